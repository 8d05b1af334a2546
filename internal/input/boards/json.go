package boards

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
)

// jsonText gathers a JSON value that may run over many lines.
type jsonText struct {
	text         strings.Builder
	from, depth  int
	severalLines bool
}

func (j *jsonText) add(line string) {
	j.severalLines = j.text.Len() > 0
	j.text.WriteString(line)
	j.text.WriteByte('\n')
	inString := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '[' || c == '{':
			j.depth++
		case c == ']' || c == '}':
			j.depth--
		}
	}
}

// takeJSON reports whether a line starts or continues a JSON value.
func (p *parser) takeJSON(text string, number int) bool {
	// An object that was cut short must not swallow the boards after it.
	if open := p.json.text.String(); open != "" && text != "" &&
		(!strings.ContainsRune(`[]{}"',-0123456789`, rune(text[0])) || (text[0] == '{' && open[0] == '{' && !p.json.severalLines)) {
		p.endJSON()
	}
	if p.json.text.Len() == 0 {
		if text == "" || (text[0] != '[' && text[0] != '{') {
			return false
		}
		p.json.from = number
	}
	p.json.add(text)
	if p.json.depth <= 0 || p.json.text.Len() > textfile.MaxLine {
		p.endJSON()
	}
	return true
}

func (p *parser) endJSON() {
	text, number := strings.TrimSuffix(p.json.text.String(), "\n"), p.json.from
	if text == "" {
		return
	}
	closed := p.json.depth <= 0
	p.json = jsonText{}
	var value any
	err := json.Unmarshal([]byte(strings.TrimSuffix(text, ",")), &value)
	items, _ := value.([]any)
	switch {
	case err != nil && closed && !strings.Contains(text, ":"), err == nil && len(items) > 0 && areTiles(items):
		// Brackets as mere decoration, a Python list, or a list of tiles that may be just one row.
		p.feedText(strings.NewReplacer("\n", " ", `""`, ".").Replace(text), number)
	case err != nil:
		p.endBlock(beforeBoard)
		p.whole(board.Board{}, number, fmt.Errorf("this is not valid JSON: %w", err))
	default:
		p.endBlock(beforeBoard)
		p.fromJSON(value, number)
	}
}

func areTiles(items []any) bool {
	singles := 0
	for _, item := range items {
		text, ok := item.(string)
		if length := utf8.RuneCountInString(text); !ok || length > 2 {
			return false
		} else if length < 2 {
			singles++
		}
	}
	return singles > 0
}

var errNoJSONBoard = errors.New(`this JSON holds no board; give a list of rows, or an object with "board" or "rows"`)

func (p *parser) fromJSON(value any, number int) {
	switch value := value.(type) {
	case string:
		if code, rows, ok := cutCode(value); ok {
			b, err := p.parseCode(code, rows)
			p.whole(b, number, err)
		} else if l := p.spelling().split(textfile.Tidy(value), number); len(l.flat) > 0 {
			p.settleLine(l)
		} else {
			p.whole(board.Board{}, number, errNoJSONBoard)
		}
	case map[string]any:
		p.fromObject(value, number)
	case []any:
		if !areBoards(value) {
			b, err := p.fromRows(value, p.spelling(), number)
			p.whole(b, number, err)
			return
		}
		for _, item := range value {
			p.fromJSON(item, number)
		}
	default:
		p.whole(board.Board{}, number, errNoJSONBoard)
	}
}

// areBoards tells a list of boards from a list of rows.
func areBoards(items []any) bool {
	if len(items) == 0 {
		return false
	}
	switch first := items[0].(type) {
	case map[string]any:
		return true
	case string:
		length := utf8.RuneCountInString(first)
		return strings.ContainsAny(first, ":/") || (isUsualBoard(length) && len(items) != length)
	case []any:
		return len(first) > 0 && !areTiles(first) && (len(first) > 1 || areBoards(first)) && isLong(first[0])
	}
	return false
}

// isLong reports whether a JSON value is more than a tile.
func isLong(value any) bool {
	text, isText := value.(string)
	return !isText || utf8.RuneCountInString(text) > 2
}

func (p *parser) fromObject(object map[string]any, number int) {
	if code, ok := object["language"].(string); ok {
		lang, err := p.named(code)
		if err != nil {
			p.whole(board.Board{}, number, err)
			return
		}
		p.next.language = lang
	}
	rows, hasRows := object["rows"].([]any)
	text, _ := object["board"].(string)
	code, codeRows, hasCode := cutCode(text)
	switch {
	case hasCode:
		b, err := p.parseCode(code, codeRows)
		if err == nil {
			err = p.checkAgreement(b, rows, number)
		}
		p.whole(b, number, err)
	case hasRows:
		// As this program writes them, rows spell tiles out, so "q" is a lone Q.
		s := p.spelling()
		s.plainQ = s.plainQ || p.next.language != nil
		b, err := p.fromRows(rows, s, number)
		p.whole(b, number, err)
	default:
		p.fromJSON(object["board"], number)
	}
}

// checkAgreement refuses an object in which only some of the keys were edited.
func (p *parser) checkAgreement(b board.Board, rows []any, number int) error {
	if lang := p.next.language; lang != nil && lang != b.Language {
		return errors.New(`"board" and "language" disagree`)
	}
	if rows != nil {
		p.next.size = b.Size
		if drawn, err := p.fromRows(rows, spelling{language: b.Language, plainQ: true}, number); err != nil || !drawn.Equal(b) {
			return errors.New(`"board" and "rows" disagree; keep the one that is right`)
		}
	}
	return nil
}

func (p *parser) fromRows(items []any, s spelling, number int) (board.Board, error) {
	if len(items) == 0 {
		return board.Board{}, errNoJSONBoard
	}
	lines := make([]line, len(items))
	for i, item := range items {
		lines[i].number = number
		switch item := item.(type) {
		case string:
			lines[i] = s.split(textfile.Tidy(item), number)
		case []any:
			for k, cell := range item {
				text, ok := cell.(string)
				tile := s.scanTile(strings.TrimSpace(textfile.Tidy(text)))
				if (!ok && cell != nil) || len(tile) > 1 {
					return board.Board{}, fmt.Errorf("row %d, tile %d: a tile is a text of one or two letters", i+1, k+1)
				}
				if len(tile) == 0 {
					tile = row{{tile: language.Blocked}}
				}
				tile[0].exact = tile[0].exact || s.plainQ
				lines[i].flat = append(lines[i].flat, tile...)
			}
		}
		if len(lines[i].flat) == 0 {
			return board.Board{}, fmt.Errorf("row %d holds no tiles", i+1)
		}
	}
	p.next.language = s.language
	size := p.size()
	if size == (board.Size{}) {
		width, _ := commonWidth(flatRows(lines))
		size = board.Size{Rows: len(lines), Cols: width}
	}
	b, _, err := p.assemble(lines, size)
	return b, err
}
