package board

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/language"
)

// Code returns the board on one line: "en:pers/latg/sine/ters".
func (b Board) Code() string { return string(b.AppendCode(nil)) }

// AppendCode appends the board's code to dst. In a code, "." is a blocked cell and "t+h" is one tile with two letters.
// In a language with a Qu tile, "q" is that tile and "q_" is a Q alone. The special tiles are "i+n+g", "d+e+-"
// (a prefix), "-+e+r" (a suffix), "u=m" (either) and "@" (wild). Marks follow the rows, as in ":2l=5:3w=1.6:12p=16".
func (b Board) AppendCode(dst []byte) []byte {
	dst = append(dst, b.Language.Code...)
	qu, hasQu := b.Language.Qu()
	loneQ := language.Single(qu.First())
	alphabet := b.Language.Alphabet()
	separator := byte(':')
	for row := range b.Rows {
		dst = append(dst, separator)
		separator = '/'
		for _, tile := range b.Row(row) {
			if letter := uint(tile) - 1; letter < uint(len(alphabet)) && tile != loneQ { // the usual tile, one letter
				dst = utf8.AppendRune(dst, alphabet[letter])
				continue
			}
			if tile == language.Blocked {
				dst = append(dst, '.')
				continue
			}
			if tile.IsSpecial() {
				dst = appendSpecialTile(dst, b.Language, tile)
				continue
			}
			dst = utf8.AppendRune(dst, alphabet[tile.First()])
			if tile.Len() == 2 && tile != qu {
				dst = utf8.AppendRune(append(dst, '+'), alphabet[tile.Second()])
			} else if tile == loneQ && hasQu {
				dst = append(dst, '_')
			}
		}
	}
	if b.Marks != nil {
		dst = b.appendMarks(dst)
	}
	return dst
}

// appendSpecialTile appends the tile's text with "+" between its characters. A slash would end the row, so an either-or
// tile has "=" instead.
func appendSpecialTile(dst []byte, lang *language.Language, tile language.Tile) []byte {
	text := lang.TileText(tile)
	if tile.Kind() == language.Either {
		return append(dst, strings.Replace(text, "/", "=", 1)...)
	}
	return append(dst, strings.Join(strings.Split(text, ""), "+")...)
}

// LetterError reports a character that cannot be on a board in this language.
type LetterError struct {
	Language *language.Language
	Char     rune
	// Row and Tile count from 1. Row is 0 on a line whose rows are not marked.
	Row, Tile int
}

func (e *LetterError) Error() string {
	place := fmt.Sprintf("tile %d", e.Tile)
	if e.Row > 0 {
		place = fmt.Sprintf("row %d, %s", e.Row, place)
	}
	if e.Char == '?' || e.Char == '*' {
		return fmt.Sprintf("%s: %q is not a letter; for a wild tile, write @", place, e.Char)
	}
	if !language.IsLetter(e.Char) {
		return fmt.Sprintf("%s: %q is not a letter", place, e.Char)
	}
	return fmt.Sprintf("%s: %q is not a letter in %s", place, e.Char, e.Language.Name)
}

// TileError reports a special tile that is malformed.
type TileError struct {
	// Row and Tile count from 1.
	Row, Tile int
	Text      string
}

func (e *TileError) Error() string {
	return fmt.Sprintf("row %d, tile %d: %.20q is not a tile; a tile has up to %d letters, "+
		"and in a code it is written as i+n+g, d+e+- (starts a word), -+e+r (ends a word) or u=m (either letter)",
		e.Row, e.Tile, e.Text, language.MaxTileLetters)
}

// RaggedError reports a row whose length differs from the other rows.
type RaggedError struct {
	// Row counts from 1.
	Row, Tiles, Want int
}

func (e *RaggedError) Error() string {
	if e.Tiles == 1 {
		return fmt.Sprintf("row %d has 1 tile, not %d", e.Row, e.Want)
	}
	return fmt.Sprintf("row %d has %d tiles, not %d", e.Row, e.Tiles, e.Want)
}

// ParseRows reads the part of a code that follows the language. It stores the tiles in buffer if they fit there.
func ParseRows(lang *language.Language, text string, buffer []language.Tile) (Board, error) {
	b := Board{Language: lang, Tiles: buffer[:0]}
	text, marks, hasMarks := strings.Cut(text, ":")
	for row := range strings.SplitSeq(text, "/") {
		b.Rows++
		start := len(b.Tiles)
		for row != "" {
			tile, rest, ok := cutTile(lang, row)
			if !ok {
				return Board{}, explainTile(lang, row[:len(row)-len(rest)], b.Rows, len(b.Tiles)-start+1)
			}
			if len(b.Tiles) == MaxTiles {
				return Board{}, ErrTooLarge
			}
			b.Tiles, row = append(b.Tiles, tile), rest
		}
		if width := len(b.Tiles) - start; b.Rows == 1 {
			b.Cols = width
		} else if width != b.Cols {
			return Board{}, &RaggedError{b.Rows, width, b.Cols}
		}
	}
	if b.Cols == 0 {
		return Board{}, errors.New("the code has no tiles")
	}
	if hasMarks {
		for mark := range strings.SplitSeq(marks, ":") {
			if err := b.parseMark(mark); err != nil {
				return Board{}, &MarkError{mark, err}
			}
		}
	}
	return b, nil
}

// cutTile reads the first tile of a row. rest follows the tile, even if the tile is not valid.
func cutTile(lang *language.Language, row string) (tile language.Tile, rest string, ok bool) {
	r, size := utf8.DecodeRuneInString(row)
	rest = row[size:]
	switch {
	case r == '.':
		return language.Blocked, rest, true
	case startsWithJoin(rest):
		return cutJoinedTile(lang, row)
	case r == '@':
		return language.Wild, rest, true
	}
	first, ok := lang.Letter(r)
	if !ok {
		if first, ok = lang.Letter(lang.Lower(r)); !ok {
			return 0, rest, false
		}
	}
	if qu, hasQu := lang.Qu(); hasQu && first == qu.First() {
		if rest, lone := strings.CutPrefix(rest, "_"); lone {
			return language.Single(first), rest, true
		}
		return qu, rest, true
	}
	return language.Single(first), rest, true
}

func startsWithJoin(text string) bool { return len(text) > 1 && (text[0] == '+' || text[0] == '=') }

// cutJoinedTile is cutTile for a tile whose characters are joined by "+" or "=".
func cutJoinedTile(lang *language.Language, row string) (tile language.Tile, rest string, ok bool) {
	text := make([]byte, 0, 16)
	for {
		r, size := utf8.DecodeRuneInString(row)
		text, row = utf8.AppendRune(text, lang.Lower(r)), row[size:]
		if !startsWithJoin(row) {
			tile, ok = lang.ParseAnyTile(string(text))
			return tile, row, ok
		}
		if row[0] == '=' {
			text = append(text, '/')
		}
		row = row[1:]
	}
}

// explainTile returns the error for the text of a tile that cutTile refused.
func explainTile(lang *language.Language, text string, row, tile int) error {
	isJoined := utf8.RuneCountInString(text) > 1
	for _, char := range text {
		isSign := isJoined && strings.ContainsRune("+=-@", char)
		if _, isLetter := lang.Letter(lang.Lower(char)); !isLetter && !isSign {
			return &LetterError{lang, char, row, tile}
		}
	}
	return &TileError{row, tile, text}
}
