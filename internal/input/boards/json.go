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
		// The brackets are only decoration, or this is a Python list, or a list of tiles that may be just one row. All
		// of those are read as ordinary text.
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
	isSingle := func(item any) bool { return item == "" || isSingleLetter(item) }
	isNested := func(item any) bool {
		text, _ := item.(string)
		return nestingLevel(item) > 0 && !tileAndMarks().MatchString(text)
	}
	return slices.ContainsFunc(items, isSingle) && !slices.ContainsFunc(items, isNested)
}

func isSingleLetter(item any) bool {
	text, _ := item.(string)
	return utf8.RuneCountInString(text) == 1
}

// nestingLevel returns 0 for a tile, 1 for a row, 2 for a board, and more for a list of boards.
func nestingLevel(value any) int {
	text, _ := value.(string)
	items, _ := value.([]any)
	switch _, isObject := value.(map[string]any); {
	case len(items) > 0:
		first, isText := items[0].(string)
		if isText && utf8.RuneCountInString(first) == len(items) && isStandardCount(len(items)) {
			return 2 // 16 strings of 16 letters are one board, not 16 boards
		}
		if slices.ContainsFunc(items, isSingleLetter) {
			return 1 // the first tile may be a special one, which looks like a row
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
			err = p.checkAgreement(b, rows, object["marks"], number)
		}
	case hasRows:
		// In the JSON that Gobble writes, which names the language, tiles are spelled out in full, so "q" is a Q alone.
		s := spelling{language: p.spelling().language, plainQ: p.PlainQ || p.preamble.language != nil, areCells: true}
		if b, err = p.fromRows(rows, s, number); err == nil {
			err = addJSONMarks(&b, object["marks"])
		}
	default:
		p.fromJSON(object["board"], number)
		return
	}
	p.emitOneLineBoard(b, number, err)
}

// checkAgreement fails if the keys of an object contradict each other, as when only one of them was edited.
func (p *parser) checkAgreement(b board.Board, rows []any, marks any, number int) error {
	if cmp.Or(p.preamble.language, b.Language) != b.Language {
		return errors.New(`"board" and "language" disagree`)
	}
	p.preamble.size, p.preamble.language = b.Size, b.Language
	drawn, err := p.fromRows(rows, spelling{language: b.Language, plainQ: true, areCells: true}, number)
	if rows != nil && (err != nil || !slices.Equal(drawn.Tiles, b.Tiles)) {
		return errors.New(`"board" and "rows" disagree; keep the one that is right`)
	}
	marked := b
	marked.Marks = nil
	if err := addJSONMarks(&marked, marks); marks != nil && (err != nil || !marked.Equal(b)) {
		return cmp.Or(err, errors.New(`"board" and "marks" disagree; keep "board", or "rows" and "marks"`))
	}
	return nil
}

// addJSONMarks puts the value of the key "marks", which may be nil, on a board.
func addJSONMarks(b *board.Board, value any) error {
	var items []struct {
		Cell                []int
		Letter, Word, Value *int
	}
	text, _ := json.Marshal(value) // the value came from JSON
	if json.Unmarshal(text, &items) != nil {
		return errors.New(`"marks" is not a list of objects such as {"cell": [0, 1], "letter": 3, "word": 1}`)
	}
	for i, item := range items {
		if at := item.Cell; len(at) != 2 || slices.Min(at) < 0 || at[0] >= b.Rows || at[1] >= b.Cols {
			return fmt.Errorf(`mark %d: "cell" is not a row and a column of the board, counted from 0`, i+1)
		}
		cell := item.Cell[0]*b.Cols + item.Cell[1]
		units := [...]byte{board.LetterUnit, board.WordUnit, board.ValueUnit}
		for k, number := range []*int{item.Letter, item.Word, item.Value} {
			if number == nil || (*number == 1 && units[k] != board.ValueUnit) {
				continue
			}
			if err := b.AddMark(cell, *number, units[k]); err != nil {
				return fmt.Errorf("mark %d: %w", i+1, err)
			}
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
		text, _ := item.(string)
		cells, _ := item.([]any)
		lines[i] = spelling{language: s.language, plainQ: s.plainQ}.split(textfile.Tidy(text), number)
		if plain := lines[i].plainReading(); plain.tiles.fits(len(items)) {
			lines[i] = plain
		}
		areCells := s.areCells || slices.ContainsFunc(cells, isSingleLetter)
		for k, cell := range cells {
			text, ok := cell.(string)
			text = cmp.Or(strings.TrimSpace(textfile.Tidy(text)), ".")
			tile := s.scanTile(text)
			if len(tile) > 1 && areCells {
				if special, ok := s.scanSpecial(text); ok {
					tile = row{special}
				}
			}
			if (!ok && cell != nil) || len(tile) > 1 {
				return board.Board{}, fmt.Errorf(
					`row %d, tile %d: a tile is a text such as "a", "qu", "ing", "de-", "-er", "u/m" or "@"`, i+1, k+1)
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
