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

// parser sorts the lines of one source by kind: codes, JSON, comments, sizes
// and rows. What the rows add up to is settled in block.go.
type parser struct {
	*Reader
	source                              textfile.Source
	fromFile, noTitles, typing, stopped bool

	next  preamble
	block []line
	// heldTiles counts the tiles in block, and blanks the empty lines since its last.
	heldTiles, blanks int
	streak            streak
	json              jsonText
}

// preamble is what lines above a board have said about it.
type preamble struct {
	// line is the last line that gave the size or the language.
	line     int
	size     board.Size
	language *language.Language
	// caption is the code that this program writes above a grid. It counts once the grid is drawn.
	caption *board.Board
	// bare says that the size was a lone number, which may instead count the boards or number one.
	drawn, bare bool
}

func (r *Reader) newParser(source textfile.Source) *parser {
	return &parser{Reader: r, source: source, fromFile: source.Size() > 0}
}

var (
	// sizeLine matches "4", "3 4" and "3x4", and those of two numbers with a board after them.
	sizeLine = textfile.LazyPattern(`^[\s,;"]*(\d+)(?:\s*[\s,;xX×*][\s"]*(\d+)(?:[\s:,]+(\pL.*))?)?[\s,;"]*$`)
	// labelledCode matches "1. fi:talo/…" and "Board: fi:talo/…".
	labelledCode = textfile.LazyPattern(`^[^#/]*[\s,;]"?([\pL-]+):([^\s:]+/.*?)[,;"]*$`)
	summaryTail  = textfile.LazyPattern(`([\s,;"]+\d+)*(\s+#.*)?$`)
)

func (p *parser) feed(text string, number int) {
	if len(p.block) == 0 && p.json.text.Len() == 0 && p.next == (preamble{}) && p.takePlainLine(text, number) {
		return
	}
	if text = textfile.Tidy(text); !p.takeJSON(strings.TrimSpace(text), number) {
		p.feedText(text, number)
	}
}

func (p *parser) feedText(untrimmed string, number int) {
	// A longer line is no board however it is spaced out, and not worth the memory of taking it apart.
	const longest = 10 * board.MaxTiles
	text := strings.TrimSpace(untrimmed)
	code, rows, isCode := p.findCode(text)
	switch {
	case strings.Trim(text, " \t,;\"") == "":
		p.blank()
	case p.typing && text == "-":
		p.takeBack()
	case len(text) > longest:
		p.endBlock(false)
		p.whole(board.Board{}, number, board.ErrTooLarge)
	case isCode:
		p.endBlock(true)
		p.takeCode(code, summaryTail().ReplaceAllString(rows, ""), number)
	case text[0] == '#' && !p.couldBeRow(text), strings.HasPrefix(text, "//"), strings.HasPrefix(text, "```"), strings.HasPrefix(text, "sep="):
		p.comment(text, number)
	case isRule(text) && !p.isRowOfSigns(text):
		p.rule(text)
	case strings.HasSuffix(strings.TrimRight(text, " ,;\"*"), ":"):
		p.endBlock(true)
		p.endStreak()
		p.label(text, number)
	default:
		text = p.takeSize(text, number)
		p.label(text, number)
		l := p.spelling().split(text, number)
		l.untrimmed = untrimmed
		p.addLine(l)
	}
}

// findCode finds a code that may be a cell of a spreadsheet, follow a label, or start a summary line.
func (p *parser) findCode(text string) (code, rows string, ok bool) {
	if code, rows, ok = cutCode(strings.Trim(text, " \t,;|"+quotes)); ok || !strings.Contains(text, ":") {
		return code, rows, ok
	}
	if match := labelledCode().FindStringSubmatch(text); match != nil && p.find(match[1]) != nil {
		return match[1], strings.TrimRight(match[2], quotes), true
	}
	return "", "", false
}

// find returns the language that has a code, or nil.
func (p *parser) find(code string) *language.Language {
	lang, _ := p.Languages.Language(strings.ToLower(code)) // the text need not be meant as a code
	return lang
}

func (p *parser) takeCode(code, rows string, number int) {
	b, err := p.parseCode(code, rows)
	if end := strings.IndexAny(rows, " \t\""+cellMarks); end > strings.LastIndex(rows, "/") && len(rows)-end > smallestSide {
		err = remarkError(strings.TrimFunc(rows[end:], isSeparator))
	}
	if b.Rows == 1 && isSquare(b.Cols) {
		p.note(number, "this code has no / in it, so it is one row of %d tiles; put / between rows", b.Cols)
	}
	p.whole(b, number, err)
}

// takeSize takes the size that a line gives, and returns the rest of it.
func (p *parser) takeSize(text string, number int) (rest string) {
	match := sizeLine().FindStringSubmatch(text)
	if match == nil {
		return text
	}
	size, err := board.ParseSize(strings.TrimSuffix(match[1]+"x"+match[2], "x"))
	if match[3] != "" && !p.spelling().split(match[3], number).flat.fits(size.Cells()) {
		return text
	}
	p.endBlock(true)
	switch bare := match[2] == "" && !p.typing; {
	case err != nil:
		p.refuse(number, err)
	case p.Size != (board.Size{}) && size != p.Size && !bare:
		p.refuse(number, fmt.Errorf("this line gives the size %s, but --size says %s", size, p.Size))
	default:
		if p.next.size != (board.Size{}) && !p.next.bare {
			p.refuseUnusedPreamble()
		}
		p.next.size, p.next.line, p.next.bare = size, number, bare
	}
	return match[3]
}

// checkBareNumber keeps a lone number as the size only if the first line of tiles bears it out.
func (p *parser) checkBareNumber(l line) {
	if !p.next.bare || l.hash {
		return
	}
	size, rows := p.next.size, l.rowsIn(p.next.size.Cols)
	p.next.size, p.next.bare = board.Size{}, false
	fits := rows == 1 || rows == size.Rows || (rows > 1 && size.Rows%rows == 0 && p.roleOf(l) != wholeBoard)
	if fits && size.Rows >= smallestSide && (!p.sized() || size == p.Size) {
		p.next.size = size
	} else {
		p.note(p.next.line, "%d is read as a number, not as a size; write %s for that", size.Rows, size)
	}
}

// takePlainLine takes the lines that programs send by the million: a code, or a run
// of letters in one case. It leaves whatever needs a second thought.
func (p *parser) takePlainLine(text string, number int) bool {
	if code, rows, ok := cutCode(text); ok {
		b, err := p.parseCode(code, rows)
		if b.Rows > 1 {
			p.whole(b, number, err)
		}
		return b.Rows > 1
	}
	if text == "" || len(text) > board.MaxTiles {
		return false
	}
	s, tiles, capitals := p.spelling(), p.room(len(text)), text[0] <= 'Z'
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
		tiles, previous = append(tiles, s.typed(language.Single(letter))), letter
	}
	size := p.Size
	if size == (board.Size{}) && isUsualBoard(len(tiles)) {
		size, _ = board.Square(len(tiles))
	}
	if size.Cells() == len(tiles) {
		p.whole(board.Board{Language: s.language, Size: size, Tiles: tiles}, number, nil)
		p.addToRun(len(tiles), number, false, capitals)
	}
	return size.Cells() == len(tiles)
}

func (p *parser) spelling() spelling {
	return spelling{language: cmp.Or(p.next.language, p.Language), plainQ: p.PlainQ || p.next.drawn}
}

// size returns the size that the next board is known to have, or zero.
func (p *parser) size() board.Size { return cmp.Or(p.next.size, p.Size) }

func (p *parser) sized() bool { return p.size() != board.Size{} }

// couldBeRow reports whether a line that starts with # may start with a blocked cell.
func (p *parser) couldBeRow(text string) bool {
	// Longer ones are comments far more often, and mostly boards commented out.
	const widestFirstRow = 12
	l := p.spelling().split(text, 0)
	switch _, _, bad := l.flat.firstBad(); {
	case bad, len(l.flat) < 2, strings.Contains(text, ":"), !l.style.apart && l.runs[0] == "#":
		return false
	case p.sized():
		return l.flat.fits(p.size().Cols) || l.flat.fits(p.size().Cells())
	case len(l.groups) > 1:
		return l.isRows()
	}
	return len(l.flat) <= widestFirstRow || p.continuesRows(line{flat: l.flat, role: wholeBoard})
}

func (p *parser) comment(text string, number int) {
	first, _, _ := strings.Cut(strings.TrimLeft(text, "# "), " ")
	if code, rows, ok := cutCode(first); ok && len(p.block) == 0 && p.find(code) != nil {
		if b, err := board.ParseRows(p.find(code), rows, nil); err == nil {
			p.next.caption = &b
		}
	} else if l := p.spelling().split(text, number); !ok && !l.style.prose && isUsualBoard(l.flat.width()) {
		p.note(number, "%s starts with #, so it is a comment; write . for a blocked first cell", textfile.Excerpt(text))
	}
}

// isRowOfSigns tells a row of wild or missing tiles, "* * * *", from a rule: it stands where a row is wanted.
func (p *parser) isRowOfSigns(text string) bool {
	signs := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	return len(p.block) > 0 && len(p.block) < len(signs) && p.block[0].flat.fits(len(signs)) &&
		!slices.ContainsFunc(signs, func(sign string) bool { return sign != "*" && sign != "_" })
}

// rule starts a board at the top of a drawing.
func (p *parser) rule(text string) {
	if strings.ContainsAny(text, "┌┏╔╭") {
		p.endBlock(true)
		if caption := p.next.caption; caption != nil {
			p.next = preamble{size: caption.Size, language: caption.Language, caption: caption, drawn: true}
		}
	}
}

// label takes a line's label as the board's language if it is the code of one, as in "fi: talo…".
func (p *parser) label(text string, number int) {
	code, _, found := strings.Cut(text, ":")
	code = strings.TrimFunc(code, func(r rune) bool { return !unicode.IsLetter(r) })
	if found && len(p.block) == 0 && p.find(code) != nil {
		p.next.language, p.next.line = p.find(code), number
	}
}

// refuseUnusedPreamble reports a size or a language that no board has followed.
func (p *parser) refuseUnusedPreamble() {
	if p.next.size != (board.Size{}) && p.next.line > 0 {
		p.refuse(p.next.line, fmt.Errorf("this line gives the size %s, but no rows follow it", p.next.size))
	} else if p.next.language != nil && p.next.line > 0 {
		p.refuse(p.next.line, errors.New("this line gives a language, but no rows follow it"))
	}
}

// finish settles everything that is held.
func (p *parser) finish() {
	p.endJSON()
	p.endBlock(false)
	p.endStreak()
	p.refuseUnusedPreamble()
}

// whole hands over a board that had a line to itself.
func (p *parser) whole(b board.Board, number int, err error) {
	p.streak.boards++
	p.emit(b, number, err)
}

func (p *parser) refuse(number int, err error) { p.emit(board.Board{}, number, err) }

func (p *parser) emit(b board.Board, number int, err error) {
	if err == nil && b.Language != p.Language {
		_, err = p.named(b.Language.Code)
	}
	if err != nil {
		b, err = board.Board{}, p.advise(err)
	} else if p.next.drawn && !b.Equal(*p.next.caption) {
		p.note(number, "the grid differs from the code above it; the grid is used")
	}
	p.next = preamble{}
	p.stopped = p.stopped || !p.Emit(Entry{Board: b, File: p.source.Name, Line: number, Err: err})
}

// advise adds the way out of a wrong letter.
func (p *parser) advise(err error) error {
	if wrong, ok := errors.AsType[*board.LetterError](err); ok {
		if wrong.Char == '?' && p.source.Name == textfile.Stdin {
			return fmt.Errorf("%w. %s", err, textfile.LostLetters)
		}
		if code := p.Languages.WithLetter(wrong.Char); code != "" {
			return fmt.Errorf("%w; try --lang %s, or a code that starts with %q", err, code, code+":")
		}
	}
	return err
}

// note makes a guess visible. A long stream would repeat one without end, so each kind has a limit.
func (p *parser) note(number int, format string, args ...any) {
	const most = 20
	if count := p.countNote(format); count == most {
		p.source.Notef(number, format+" (no more notes like this will be shown)", args...)
	} else if count < most {
		p.source.Notef(number, format, args...)
	}
}

func (p *parser) countNote(kind string) int {
	if p.notes == nil {
		p.notes = map[string]int{}
	}
	p.notes[kind]++
	return p.notes[kind]
}
