package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/system/styling"
)

// Boards writes the boards of one seed in the formats code, letters, grid and json.
type Boards struct {
	// Rules give the values that a grid shows.
	Rules rules.Rules

	format   Format
	style    styling.Style
	seed     string
	seedJSON []byte
	started  bool
}

// NewBoards returns a writer of boards. The seed is "" for boards that were not dealt.
func NewBoards(format Format, style styling.Style, seed string) *Boards {
	return &Boards{format: format, style: style, seed: seed, seedJSON: jsonText(seed)}
}

// Append appends a board and its line end to dst.
func (w *Boards) Append(dst []byte, b board.Board, index uint64) ([]byte, error) {
	switch w.format {
	case Letters:
		return appendLetters(dst, b, index)
	case JSON:
		return w.appendJSON(dst, b, index), nil
	case Grid:
		if w.started {
			dst = append(dst, '\n')
		}
		w.started = true
		caption := ""
		if w.seed != "" {
			caption = fmt.Sprintf("seed %s, board %d", w.seed, index)
		}
		return append(dst, DrawGrid(w.style, b, w.Rules, caption, nil)...), nil
	default:
		return append(b.AppendCode(dst), '\n'), nil
	}
}

// LettersFormatError says that a board has something that the letters format cannot express.
type LettersFormatError struct {
	Index uint64
	Board board.Board
	// What is the thing that cannot be expressed, such as "a blocked cell".
	What string
}

func (e *LettersFormatError) Error() string {
	return fmt.Sprintf("board %d (%s) has %s, which the letters format cannot carry", e.Index, e.Board, e.What)
}

// appendLetters writes a letter for each tile, with q for Qu, as other solvers expect.
func appendLetters(dst []byte, b board.Board, index uint64) ([]byte, error) {
	start := len(dst)
	refuse := func(what string) ([]byte, error) { return dst[:start], &LettersFormatError{index, b, what} }
	if square, ok := board.Square(b.Cells()); ok && square != b.Size {
		return refuse("a shape that would be taken for a square")
	}
	if b.HasMarks() {
		return refuse("a bonus or a tile with a value of its own")
	}
	qu, hasQu := b.Language.Qu()
	for _, tile := range b.Tiles {
		switch {
		case tile == language.Blocked:
			return refuse("a blocked cell")
		case tile.IsSpecial():
			return refuse("the tile " + b.Language.TileFace(tile))
		case tile.Len() == 2 && tile != qu:
			return refuse("the two-letter tile " + b.Language.TileFace(tile))
		case hasQu && tile == language.Single(qu.First()):
			return refuse("a Q with no U")
		}
		dst = b.Language.AppendText(dst, tile.First())
	}
	return append(dst, '\n'), nil
}

// appendJSON is written by hand for speed. Codes and tiles hold nothing that needs escaping.
func (w *Boards) appendJSON(dst []byte, b board.Board, index uint64) []byte {
	dst = b.AppendCode(append(dst, `{"board":"`...))
	dst = append(append(dst, `","language":"`...), b.Language.Code...)
	if dst = append(dst, '"'); w.seed != "" {
		dst = append(append(dst, `,"seed":`...), w.seedJSON...)
	}
	dst = strconv.AppendUint(append(dst, `,"index":`...), index, 10)
	dst = append(appendUnsure(dst, b), `,"rows":[`...)
	for row := range b.Rows {
		dst = append(dst, '[')
		for _, tile := range b.Row(row) {
			dst = b.Language.AppendTileText(append(dst, '"'), tile)
			dst = append(dst, '"', ',')
		}
		dst = append(dst[:len(dst)-1], ']', ',')
	}
	if dst = append(dst[:len(dst)-1], ']'); b.HasMarks() {
		dst = append(append(dst, `,"marks":`...), jsonText(Marks(b))...)
	}
	return append(dst, "}\n"...)
}

// JSONMark is an item of the JSON key "marks": a tile with a bonus or a value of its own. A factor is 1 if the tile has
// no such bonus.
type JSONMark struct {
	Cell   [2]int `json:"cell"`
	Letter int    `json:"letter"`
	Word   int    `json:"word"`
	Value  *int   `json:"value,omitempty"`
}

// Marks returns the items of the JSON key "marks", which goes with "rows".
func Marks(b board.Board) (marks []JSONMark) {
	for cell, mark := range b.Marks {
		if mark == (board.Mark{}) {
			continue
		}
		row, col := b.Position(cell)
		item := JSONMark{Cell: [2]int{row, col}, Letter: max(mark.Letter, 1), Word: max(mark.Word, 1)}
		if mark.HasValue {
			item.Value = &mark.Value
		}
		marks = append(marks, item)
	}
	return marks
}

// appendUnsure appends the JSON key "unsure", which only a board that was read from a picture has.
func appendUnsure(dst []byte, b board.Board) []byte {
	if b.Unsure == nil {
		return dst
	}
	return cellTextsFor(b.Size).appendPath(append(dst, `,"unsure":`...), b.Unsure)
}

// JSONUnsure adds the key "unsure" to the object that embeds it.
type JSONUnsure struct {
	Unsure json.RawMessage `json:"unsure,omitempty"`
}

// UnsureOf returns the key "unsure" of a board.
func UnsureOf(b board.Board) (key JSONUnsure) {
	if b.Unsure != nil {
		key.Unsure = cellTextsFor(b.Size).appendPath(nil, b.Unsure)
	}
	return key
}

// Face returns a tile as it is drawn.
func Face(b board.Board, tile language.Tile) string {
	return cmp.Or(b.Language.TileFace(tile), BlockedFace)
}

// DrawUnsure draws a board without borders, with a question mark after each tile that is unsure.
func DrawUnsure(s styling.Style, b board.Board) string {
	rows := make([][]string, b.Rows)
	for cell, tile := range b.Tiles {
		text := Face(b, tile)
		if bonus := b.Mark(cell).Bonus(); bonus != "" {
			text += "(" + bonus + ")"
		}
		face := s.Bold(text) + " "
		if slices.Contains(b.Unsure, cell) {
			face = s.Bad(text + "?")
		}
		rows[cell/b.Cols] = append(rows[cell/b.Cols], face)
	}
	return styling.Table("  ", strings.Repeat("l", b.Cols), rows)
}

// BlockedFace is how a blocked cell is drawn.
const BlockedFace = "■"

// Rows returns the text of each tile, row by row, for the JSON key "rows".
func Rows(b board.Board) [][]string {
	rows := make([][]string, b.Rows)
	for i := range rows {
		for _, tile := range b.Row(i) {
			rows[i] = append(rows[i], b.Language.TileText(tile))
		}
	}
	return rows
}
