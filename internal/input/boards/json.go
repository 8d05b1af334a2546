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

// jsonText gathers a JSON value that may run over many lines.
type jsonText struct {
	text        strings.Builder
	from, depth int
}

// takeJSON reports whether a line starts or continues a JSON value.
func (p *parser) takeJSON(text string, number int) bool {
	// An object that was cut short must not swallow the boards after it.
	if open := p.json.text.String(); open != "" && text != "" &&
		(!strings.ContainsRune(`[]{}"',-0123456789`, rune(text[0])) || (text[0] == '{' && open[0] == '{' && number == p.json.from+1)) {
		p.endJSON()
	}
	if p.json.text.Len() == 0 && strings.IndexAny(text, "[{") != 0 {
		return false
	}
	p.json.from = cmp.Or(p.json.from, number)
	p.json.text.WriteString(text + "\n")
	for i, part := range strings.Split(strings.ReplaceAll(strings.ReplaceAll(text, `\\`, ""), `\"`, ""), `"`) {
		if i%2 == 0 { // outside any string
			p.json.depth += strings.Count(part, "[") + strings.Count(part, "{") - strings.Count(part, "]") - strings.Count(part, "}")
		}
	}
	if p.json.depth <= 0 || p.json.text.Len() > textfile.MaxLine {
		p.endJSON()
	}
	return true
}

func (p *parser) endJSON() {
	text, number, closed := strings.TrimSpace(p.json.text.String()), p.json.from, p.json.depth <= 0
	p.json = jsonText{}
	var value any
	switch err := json.Unmarshal([]byte(strings.TrimSuffix(text, ",")), &value); {
	case text == "":
	case err != nil && closed && !strings.Contains(text, ":"), err == nil && areTiles(value):
		// Brackets as mere decoration, a Python list, or a list of tiles that may be just one row.
		p.feedText(strings.NewReplacer("\n", " ", `""`, ".").Replace(text), number)
	case err != nil:
		p.endBlock(true)
		p.whole(board.Board{}, number, fmt.Errorf("this is not valid JSON: %w", err))
	default:
		p.endBlock(true)
		if p.next.bare {
			p.next.size = board.Size{} // JSON has its own shape
		}
		p.fromJSON(value, number)
	}
}

// areTiles tells a list of tiles from one of short rows.
func areTiles(value any) bool {
	items, _ := value.([]any)
	isSingle := func(item any) bool { text, ok := item.(string); return ok && utf8.RuneCountInString(text) < 2 }
	return slices.ContainsFunc(items, isSingle) && !slices.ContainsFunc(items, func(item any) bool { return depth(item) > 0 })
}

// depth is 0 for a tile, 1 for a row, 2 for a board, and more for a list of boards.
func depth(value any) int {
	text, _ := value.(string)
	items, _ := value.([]any)
	switch _, isObject := value.(map[string]any); {
	case len(items) > 0:
		if first, ok := items[0].(string); ok && utf8.RuneCountInString(first) == len(items) && isUsualBoard(len(items)) {
			return 2 // 16 rows of 16
		}
		return 1 + depth(items[0])
	case isObject, strings.ContainsAny(text, ":/"), isUsualBoard(utf8.RuneCountInString(text)):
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
		p.takeCode(code, rows, number)
	} else if l := p.spelling().split(textfile.Tidy(text), number); len(l.flat) > 0 {
		p.settleLine(l)
	} else if depth(items) <= 2 {
		b, err := p.fromRows(items, p.spelling(), number)
		p.whole(b, number, err)
	} else {
		for _, item := range items {
			p.fromJSON(item, number)
		}
	}
}

func (p *parser) fromObject(object map[string]any, number int) {
	var err error
	if code, ok := object["language"].(string); ok {
		p.next.language, err = p.named(code)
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
		// As this program writes them, rows spell tiles out, so "q" is a lone Q.
		b, err = p.fromRows(rows, spelling{p.spelling().language, p.PlainQ || p.next.language != nil}, number)
	default:
		p.fromJSON(object["board"], number)
		return
	}
	p.whole(b, number, err)
}

// checkAgreement refuses an object in which only some of the keys were edited.
func (p *parser) checkAgreement(b board.Board, rows []any, number int) error {
	if cmp.Or(p.next.language, b.Language) != b.Language {
		return errors.New(`"board" and "language" disagree`)
	}
	p.next.size, p.next.language = b.Size, b.Language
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
			lines[i].flat = append(lines[i].flat, tile...)
		}
		if len(lines[i].flat) == 0 {
			return board.Board{}, fmt.Errorf("row %d holds no tiles", i+1)
		}
	}
	width, _ := commonWidth(flatRows(lines))
	b, _, err := p.fill(lines, cmp.Or(p.size(), board.Size{Rows: len(lines), Cols: width}))
	return b, err
}
