package boards

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

// jsonText collects a JSON value that may span many lines.
type jsonText struct {
	text             strings.Builder
	firstLine, depth int
}

// collectJSON takes a line that starts or continues a JSON value, and reports whether the line did.
func (p *parser) collectJSON(text string, number int) bool {
	// If a value was cut short, end it here, so that the boards after it are still read.
	if open := p.json.text.String(); open != "" && text != "" {
		looksLikeJSON := strings.ContainsRune(`[]{}"',-0123456789`, rune(text[0]))
		startsNextObject := text[0] == '{' && open[0] == '{' && number == p.json.firstLine+1
		if !looksLikeJSON || startsNextObject {
			p.endJSON()
		}
	}
	if p.json.text.Len() == 0 && strings.IndexAny(text, "[{") != 0 {
		return false
	}
	p.json.firstLine = cmp.Or(p.json.firstLine, number)
	p.json.text.WriteString(text + "\n")
	withoutEscapes := strings.ReplaceAll(strings.ReplaceAll(text, `\\`, ""), `\"`, "")
	for i, part := range strings.Split(withoutEscapes, `"`) {
		if i%2 == 0 { // outside any string
			p.json.depth += strings.Count(part, "[") + strings.Count(part, "{")
			p.json.depth -= strings.Count(part, "]") + strings.Count(part, "}")
		}
	}
	if p.json.depth <= 0 || p.json.text.Len() > textfile.MaxLine {
		p.endJSON()
	}
	return true
}

func (p *parser) endJSON() {
	text, number, closed := strings.TrimSpace(p.json.text.String()), p.json.firstLine, p.json.depth <= 0
	p.json = jsonText{}
	var value any
	switch err := json.Unmarshal([]byte(strings.TrimSuffix(text, ",")), &value); {
	case text == "":
	case err != nil && closed && !strings.Contains(text, ":"), err == nil && isListOfTiles(value):
		// The brackets are only decoration, or this is a Python list, or a list of tiles that may be just one row. All of
		// those are read as ordinary text.
		p.readTextLine(strings.NewReplacer("\n", " ", `""`, ".").Replace(text), number)
	case err != nil:
		p.endBlock(true)
		p.emitOneLineBoard(board.Board{}, number, fmt.Errorf("this is not valid JSON: %w", err))
	default:
		p.endBlock(true)
		if p.preamble.sizeIsLoneNumber {
			p.preamble.size = board.Size{} // a JSON board gives its own size
		}
		p.fromJSON(value, number)
	}
}

// isListOfTiles distinguishes a list of tiles from a list of short rows.
func isListOfTiles(value any) bool {
	items, _ := value.([]any)
	isSingle := func(item any) bool { text, ok := item.(string); return ok && utf8.RuneCountInString(text) < 2 }
	isNested := func(item any) bool { return nestingLevel(item) > 0 }
	return slices.ContainsFunc(items, isSingle) && !slices.ContainsFunc(items, isNested)
}

// nestingLevel returns 0 for a tile, 1 for a row, 2 for a board, and more for a list of boards.
func nestingLevel(value any) int {
	text, _ := value.(string)
	items, _ := value.([]any)
	switch _, isObject := value.(map[string]any); {
	case len(items) > 0:
		if first, ok := items[0].(string); ok && utf8.RuneCountInString(first) == len(items) && isStandardCount(len(items)) {
			return 2 // 16 strings of 16 letters are one board, not 16 boards
		}
		return 1 + nestingLevel(items[0])
	case isObject, strings.ContainsAny(text, ":/"), isStandardCount(utf8.RuneCountInString(text)):
		return 2
	case utf8.RuneCountInString(text) > 2:
		return 1
	}
	return 0
}

var errNoJSONBoard = errors.New(`this JSON holds no board; give a list of rows, or an object with "board" or "rows"`)

func (p *parser) fromJSON(value any, number int) {
	text, _ := value.(string)
	items, _ := value.([]any)
	if object, ok := value.(map[string]any); ok {
		p.fromObject(object, number)
	} else if code, rows, ok := cutCode(text); ok {
		p.readCode(code, rows, number)
	} else if l := p.spelling().split(textfile.Tidy(text), number); len(l.tiles) > 0 {
		p.emitLineAsBoard(l)
	} else if nestingLevel(items) <= 2 {
		b, err := p.fromRows(items, p.spelling(), number)
		p.emitOneLineBoard(b, number, err)
	} else {
		for _, item := range items {
			p.fromJSON(item, number)
		}
	}
}

func (p *parser) fromObject(object map[string]any, number int) {
	var err error
	if code, ok := object["language"].(string); ok {
		p.preamble.language, err = p.languageFor(code)
	}
	rows, hasRows := object["rows"].([]any)
	text, _ := object["board"].(string)
	var b board.Board
	switch code, codeRows, hasCode := cutCode(text); {
	case err != nil:
	case hasCode:
		if b, err = p.parseCode(code, codeRows); err == nil {
			err = p.checkAgreement(b, rows, number)
		}
	case hasRows:
		// In the JSON that Gobble writes, which names the language, tiles are spelled out in full, so "q" is a Q alone.
		b, err = p.fromRows(rows, spelling{p.spelling().language, p.PlainQ || p.preamble.language != nil}, number)
	default:
		p.fromJSON(object["board"], number)
		return
	}
	p.emitOneLineBoard(b, number, err)
}

// checkAgreement fails if the keys of an object contradict each other, as when only one of them was edited.
func (p *parser) checkAgreement(b board.Board, rows []any, number int) error {
	if cmp.Or(p.preamble.language, b.Language) != b.Language {
		return errors.New(`"board" and "language" disagree`)
	}
	p.preamble.size, p.preamble.language = b.Size, b.Language
	if drawn, err := p.fromRows(rows, spelling{b.Language, true}, number); rows != nil && (err != nil || !drawn.Equal(b)) {
		return errors.New(`"board" and "rows" disagree; keep the one that is right`)
	}
	return nil
}

func (p *parser) fromRows(items []any, s spelling, number int) (board.Board, error) {
	if len(items) == 0 {
		return board.Board{}, errNoJSONBoard
	}
	lines := make([]line, len(items))
	for i, item := range items {
		text, _ := item.(string)
		cells, _ := item.([]any)
		lines[i] = s.split(textfile.Tidy(text), number)
		for k, cell := range cells {
			text, ok := cell.(string)
			tile := s.scanTile(cmp.Or(strings.TrimSpace(textfile.Tidy(text)), "."))
			if (!ok && cell != nil) || len(tile) > 1 {
				return board.Board{}, fmt.Errorf("row %d, tile %d: a tile is a text of one or two letters", i+1, k+1)
			}
			tile[0].exact = tile[0].exact || s.plainQ
			lines[i].tiles = append(lines[i].tiles, tile...)
		}
		if len(lines[i].tiles) == 0 {
			return board.Board{}, fmt.Errorf("row %d holds no tiles", i+1)
		}
	}
	width, _ := commonWidth(rowsOf(lines))
	b, _, err := p.fill(lines, cmp.Or(p.size(), board.Size{Rows: len(lines), Cols: width}))
	return b, err
}
