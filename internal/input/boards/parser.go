package boards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
)

// parser reads the lines of one source, and tells codes, JSON, comments and sizes from lines of tiles. The methods in
// block.go then group the lines of tiles into boards.
type parser struct {
	*Reader
	source                                   textfile.Source
	fromFile, noTitles, interactive, stopped bool

	preamble preamble
	// block holds the lines of the board that is being read.
	block []line
	// blockTiles counts the tiles in block. emptyLines counts the empty lines since the last line of block.
	blockTiles, emptyLines int
	streak                 streak
	json                   jsonText
}

func (r *Reader) newParser(source textfile.Source) *parser {
	return &parser{Reader: r, source: source, fromFile: source.Size() > 0}
}

var (
	// sizeLine matches "4", "3 4" and "3x4". A size with two numbers may be followed by a board on the same line.
	sizeLine = textfile.LazyPattern(`^[\s,;"]*(\d+)(?:\s*[\s,;xX×*][\s"]*(\d+)(?:[\s:,]+(\pL.*))?)?[\s,;"]*$`)
	// labelledCode matches "1. fi:talo/…" and "Board: fi:talo/…".
	labelledCode = textfile.LazyPattern(`^[^#/]*[\s,;]"?([\pL-]+):([^\s:]+/.*?)[,;"]*$`)
	// summaryTail matches the numbers and the comment that may follow a code, as in the output of solve.
	summaryTail = textfile.LazyPattern(`([\s,;"]+\d+)*(\s+#.*)?$`)
	// markedSummaryTail is summaryTail for a code that ends in a mark. It is stricter, so that the last tile in
	// "2l=1,6" or "2l=1 6" is not dropped.
	markedSummaryTail = textfile.LazyPattern(`([\t"][\s,;"\d]*|(\s+\d+){2})?(\s+#.*)?$`)
	// markedRows matches a code that has marks but no language.
	markedRows = textfile.LazyPattern(`^[^\s:]+/[^\s:]+:\d+[LWPlwp]=`)
)

func (p *parser) readLine(text string, number int) {
	if len(p.block) == 0 && p.json.text.Len() == 0 && p.preamble == (preamble{}) && p.tryFastPath(text, number) {
		return
	}
	if text = textfile.Tidy(text); !p.collectJSON(strings.TrimSpace(text), number) {
		p.readTextLine(text, number)
	}
}

func (p *parser) readTextLine(untrimmed string, number int) {
	// A longer line cannot be a board however it is spaced, and splitting it would only waste memory.
	const maxLineBytes = 10 * board.MaxTiles
	text := strings.TrimSpace(untrimmed)
	code, rows, isCode := p.findCode(text)
	switch {
	case strings.Trim(text, " \t,;\"") == "":
		p.readEmptyLine()
	case p.interactive && text == "-":
		p.removeLastRow()
	case len(text) > maxLineBytes:
		p.endBlock(false)
		p.emitOneLineBoard(board.Board{}, number, board.ErrTooLarge)
	case isCode:
		p.endBlock(true)
		p.readCode(code, withoutSummary(rows), number)
	case text[0] == '#' && !p.couldBeRow(text),
		strings.HasPrefix(text, "//"), strings.HasPrefix(text, "```"), strings.HasPrefix(text, "sep="):
		p.readComment(text, number)
	case p.preamble.inGrid && marksLine().MatchString(text):
		p.preamble.marksLine = text
	case isBorder(text) && !p.isRowOfSigns(text):
		p.readBorder(text)
	case strings.HasSuffix(strings.TrimRight(text, " ,;\"*"), ":"):
		p.endBlock(true)
		p.endStreak()
		p.readLabel(text, number)
	default:
		text = p.readSize(text, number)
		p.readLabel(text, number)
		l := p.spelling().split(text, number)
		l.untrimmed = untrimmed
		p.applyMarksLine(&l)
		p.addLine(l)
	}
}

// findCode finds a board code in a line. The code may be a spreadsheet cell, follow a label, or start a summary line.
func (p *parser) findCode(text string) (code, rows string, ok bool) {
	if code, rows, ok = cutCode(strings.Trim(text, " \t,;|"+quotes)); ok || !strings.Contains(text, ":") {
		return code, rows, ok
	}
	if markedRows().MatchString(text) {
		return p.spelling().language.Code, text, true
	}
	if match := labelledCode().FindStringSubmatch(text); match != nil && p.findLanguage(match[1]) != nil {
		return match[1], strings.TrimRight(match[2], quotes), true
	}
	return "", "", false
}

func withoutSummary(rows string) string {
	if code, _, _ := strings.Cut(rows, "#"); strings.Contains(code, ":") {
		return markedSummaryTail().ReplaceAllString(rows, "")
	}
	return summaryTail().ReplaceAllString(rows, "")
}

// findLanguage returns the language with this code, or nil.
func (p *parser) findLanguage(code string) *language.Language {
	lang, _ := p.Languages.Language(strings.ToLower(code)) // the text may not be a code at all
	return lang
}

func (p *parser) readCode(code, rows string, number int) {
	b, err := p.parseCode(code, rows)
	end := strings.IndexAny(rows, " \t\""+cellMarks)
	listsTiles := strings.Contains(rows[:max(end, 0)], ":") && strings.IndexAny(rows[end+1:], "0123456789") == 0
	if end > strings.LastIndex(rows, "/") && len(rows)-end > smallestSide && !listsTiles {
		err = remarkError(strings.TrimFunc(rows[end:], isSeparator))
	}
	if b.Rows == 1 && isSquare(b.Cols) {
		p.note(number, "this code has no / in it, so it is one row of %d tiles; put / between rows", b.Cols)
	}
	p.emitOneLineBoard(b, number, err)
}

// tryFastPath reads the lines that programs send by the million: a code, or letters that are all in one case. It
// reports false for any line that needs a closer look.
func (p *parser) tryFastPath(text string, number int) bool {
	if code, rows, ok := cutCode(text); ok {
		b, err := p.parseCode(code, rows)
		if b.Rows > 1 {
			p.emitOneLineBoard(b, number, err)
		}
		return b.Rows > 1
	}
	if text == "" || len(text) > board.MaxTiles {
		return false
	}
	s, tiles, capitals := p.spelling(), p.allocateTiles(len(text)), text[0] <= 'Z'
	var previous language.Letter
	for i, char := range text {
		if capitals && !unicode.IsUpper(char) {
			return false
		} else if capitals {
			char = s.language.Lower(char)
		}
		letter, ok := s.language.Letter(char)
		if !ok || (i > 0 && s.language.IsUsualPair(language.Pair(previous, letter))) {
			return false
		}
		tiles, previous = append(tiles, s.typedTile(language.Single(letter))), letter
	}
	size := p.Size
	if size == (board.Size{}) && isStandardCount(len(tiles)) {
		size, _ = board.Square(len(tiles))
	}
	if size.Cells() == len(tiles) {
		p.emitOneLineBoard(board.Board{Language: s.language, Size: size, Tiles: tiles}, number, nil)
		p.addToRun(len(tiles), number, false, capitals)
	}
	return size.Cells() == len(tiles)
}

func (p *parser) spelling() spelling {
	inGrid := p.preamble.inGrid
	return spelling{language: cmp.Or(p.preamble.language, p.Language), plainQ: p.PlainQ || inGrid, areCells: inGrid}
}

// size returns the size that the next board is known to have, or zero.
func (p *parser) size() board.Size { return cmp.Or(p.preamble.size, p.Size) }

func (p *parser) hasSize() bool { return p.size() != board.Size{} }

// couldBeRow reports whether a line that starts with # may be a row whose first cell is blocked.
func (p *parser) couldBeRow(text string) bool {
	// Longer lines are far more often comments, usually boards that have been commented out.
	const maxWidth = 12
	l := p.spelling().split(text, 0)
	switch _, _, invalid := l.tiles.firstInvalid(); {
	case invalid, len(l.tiles) < 2, strings.Contains(text, ":"), !l.style.tilesSeparated && l.tokens[0] == "#":
		return false
	case p.hasSize():
		return l.tiles.fits(p.size().Cols) || l.tiles.fits(p.size().Cells())
	case len(l.groups) > 1:
		return l.isSeveralRows()
	}
	return len(l.tiles) <= maxWidth || p.continuesRows(line{tiles: l.tiles, role: wholeBoard})
}

// isRowOfSigns distinguishes a row of wild or missing tiles, such as "* * * *", from a border. It is a row if the block
// still needs a row of that length.
func (p *parser) isRowOfSigns(text string) bool {
	signs := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	return len(p.block) > 0 && len(p.block) < len(signs) && p.block[0].tiles.fits(len(signs)) &&
		!slices.ContainsFunc(signs, func(sign string) bool { return sign != "*" && sign != "_" })
}

// finish processes all the lines that are still waiting.
func (p *parser) finish() {
	p.endJSON()
	p.endBlock(false)
	p.endStreak()
	p.reportUnusedPreamble()
}

// emitOneLineBoard emits a board, or an error, that had a line to itself.
func (p *parser) emitOneLineBoard(b board.Board, number int, err error) {
	p.streak.boards++
	p.emit(b, number, err)
}

func (p *parser) emitError(number int, err error) { p.emit(board.Board{}, number, err) }

func (p *parser) emit(b board.Board, number int, err error) {
	if err == nil && b.Language != p.Language {
		_, err = p.languageFor(b.Language.Code)
	}
	if err != nil {
		b, err = board.Board{}, p.addAdvice(err)
	} else if p.preamble.inGrid && !b.Equal(*p.preamble.caption) {
		p.note(number, "the grid differs from the code above it; the grid is used")
	}
	if b.Marks != nil && !p.KeepsMarks && p.Rules != nil && !p.Rules.ByValue() && p.countNote("marks") == 1 {
		p.source.Notef(number, "%v", p.explain(&IgnoredMarksError{p.Rules.Name}))
	}
	p.preamble = preamble{}
	p.stopped = p.stopped || !p.Emit(Entry{Board: b, File: p.source.Name, Line: number, Err: err})
}

// addAdvice adds a suggestion to an error about a letter that is not in the language.
func (p *parser) addAdvice(err error) error {
	if letterErr, ok := errors.AsType[*board.LetterError](err); ok {
		if letterErr.Char == '?' && p.source.Name == textfile.Stdin {
			return fmt.Errorf("%w. %s", err, textfile.LostLetters)
		}
		if code := p.Languages.WithLetter(letterErr.Char); code != "" {
			return p.explain(&OtherLanguageError{err, code})
		}
	}
	return p.explain(err)
}

// note tells the user about a guess. A long stream could repeat one note endlessly, so each kind of note has a limit.
func (p *parser) note(number int, format string, args ...any) {
	p.noteProblem(number, format, fmt.Errorf(format, args...))
}

// noteSize is note for a guess that the size of the boards would settle.
func (p *parser) noteSize(number int, doubt Doubt, size board.Size, format string, args ...any) {
	p.noteProblem(number, format, &SizeError{doubt, fmt.Sprintf(format, args...), size})
}

func (p *parser) noteProblem(number int, kind string, problem error) {
	const limit = 20
	if count := p.countNote(kind); count == limit {
		p.source.Notef(number, "%v (no more notes like this will be shown)", p.explain(problem))
	} else if count < limit {
		p.source.Notef(number, "%v", p.explain(problem))
	}
}

func (p *parser) countNote(kind string) int {
	if p.noteCounts == nil {
		p.noteCounts = map[string]int{}
	}
	p.noteCounts[kind]++
	return p.noteCounts[kind]
}
