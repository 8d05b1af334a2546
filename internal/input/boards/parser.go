package boards

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
)

// parser sorts the lines of one source by kind: codes, JSON, comments, sizes
// and rows. What the rows add up to is settled in shape.go and sized.go.
type parser struct {
	*Reader
	source   textfile.Source
	fromFile bool
	noTitles bool
	typing   bool
	stopped  bool

	next   preamble
	titles []line // held back while a size is known
	block  []line
	// heldTiles and heldRows count what is in block.
	heldTiles, heldRows int
	// blanks counts empty lines since the last row, and spacing those before it.
	blanks, spacing int
	// streak is the unbroken run of one-line boards just before this line.
	streak streak
	json   jsonText
}

// preamble is what lines above a board have said about it.
type preamble struct {
	// line is the last line that gave the size or the language.
	line     int
	size     board.Size
	language *language.Language
	// caption is the code that this program writes above a grid. It counts once the drawing starts.
	caption *board.Board
	drawn   bool
}

type streak struct{ lines, tiles, from int }

func (r *Reader) newParser(source textfile.Source) *parser {
	return &parser{Reader: r, source: source, fromFile: source.Size() > 0}
}

var (
	sizeLine = textfile.LazyPattern(`^[\s,;"]*(\d+)(?:\s*[\s,;xX×*][\s"]*(\d+))?[\s,;"]*$`)
	// sizeAndBoard matches up to the first letter of "3x4: abcd…" or "4 4 snrt…".
	sizeAndBoard = textfile.LazyPattern(`^(\d+\s*[\sxX×]\s*\d+)[\s:,]+\pL`)
	// labelledCode matches "1. fi:talo/…" and "Board: fi:talo/…".
	labelledCode = textfile.LazyPattern(`^[^#/]*[\s,;]"?([\pL-]+:[^\s:]+/.*)$`)
	summaryTail  = textfile.LazyPattern(`([\s,;"]+\d+)*(\s+#.*)?$`)
)

func (p *parser) feed(text string, number int) {
	if p.idle() && p.takePlainLine(text, number) {
		return
	}
	text = strings.TrimSpace(textfile.Tidy(text))
	if p.takeJSON(text, number) {
		return
	}
	p.feedText(text, number)
}

func (p *parser) feedText(text string, number int) {
	// A code may be a cell of a spreadsheet, or the start of a summary line.
	code, rows, isCode := cutCode(strings.Trim(text, " \t,;|"+quotes))
	if !isCode && strings.Contains(text, ":") {
		if match := labelledCode().FindStringSubmatch(text); match != nil {
			code, rows, isCode = cutCode(strings.TrimRight(match[1], ",;"+quotes))
			isCode = isCode && p.isLanguage(code)
		}
	}
	switch {
	case isEmpty(text):
		p.blank()
	case p.typing && text == "-":
		p.takeBack()
	case isCode:
		p.dropNineAsTitle()
		p.endBlock(beforeBoard)
		b, err := p.parseCode(code, summaryTail().ReplaceAllString(rows, ""))
		if b.Rows == 1 {
			p.noteOneRow(b.Cols, number)
		}
		p.whole(b, number, err)
	case len(text) > maxLetters && countLetters(text) > maxLetters:
		if text[0] != '#' {
			p.endBlock(atEnd)
			p.whole(board.Board{}, number, board.ErrTooLarge)
		}
	case text[0] == '#' && !p.couldBeRow(text), strings.HasPrefix(text, "//"), strings.HasPrefix(text, "```"), strings.HasPrefix(text, "sep="):
		p.comment(text, number)
	case isRule(text):
		p.rule(text)
	case strings.HasSuffix(strings.TrimRight(text, " ,;\"*"), ":"):
		p.endBlock(beforeBoard)
		p.streak = streak{}
		p.label(text, number)
	case (text == "1" || text == "2") && !p.typing:
		// Far more often a board's number than its size.
		p.endBlock(beforeBoard)
		p.note(number, "%s is read as a number, not as a size; write %sx%s for that", text, text, text)
	case !strings.ContainsFunc(text, isLetterButX) && sizeLine().MatchString(text):
		p.endBlock(beforeBoard)
		p.setSize(text, number)
	default:
		text = p.takeSize(text, number)
		p.label(text, number)
		p.addLine(p.spelling().split(text, number))
	}
}

// takeSize returns a line without the size that it starts with, if the rest is a board of that size.
func (p *parser) takeSize(text string, number int) string {
	if text[0] < '0' || text[0] > '9' {
		return text
	}
	match := sizeAndBoard().FindStringSubmatch(text)
	if match == nil {
		return text
	}
	rest := strings.TrimLeft(text[len(match[1]):], " \t:,")
	if size, err := parseSizeLine(match[1]); err != nil || !p.spelling().split(rest, number).flat.fits(size.Cells()) {
		return text
	}
	p.endBlock(beforeBoard)
	p.setSize(match[1], number)
	return rest
}

func parseSizeLine(text string) (board.Size, error) {
	match := sizeLine().FindStringSubmatch(text)
	return board.ParseSize(strings.TrimSuffix(match[1]+"x"+match[2], "x"))
}

func (p *parser) isLanguage(code string) bool {
	_, err := p.Languages.Language(strings.ToLower(code))
	return err == nil
}

// maxLetters is more than any board has. A line past it is not worth the memory of taking it apart.
const maxLetters = 3 * board.MaxTiles

func countLetters(text string) (count int) {
	for _, r := range text {
		if !isSeparator(r) {
			count++
		}
	}
	return count
}

func isLetterButX(r rune) bool { return language.IsLetter(r) && r != 'x' && r != 'X' }

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

func (p *parser) idle() bool {
	return len(p.block) == 0 && len(p.titles) == 0 && p.json.text.Len() == 0 && p.next == preamble{}
}

// takePlainLine takes the lines that programs send by the million: a code, or a run
// of letters in one case. It leaves whatever needs a second thought.
func (p *parser) takePlainLine(text string, number int) bool {
	if strings.IndexByte(text, ':') >= 0 {
		code, rows, ok := cutCode(text)
		if !ok {
			return false
		}
		b, err := p.parseCode(code, rows)
		if b.Rows < 2 || err != nil {
			return false
		}
		p.whole(b, number, nil)
		return true
	}
	if text == "" || len(text) > board.MaxTiles {
		return false
	}
	s, tiles := p.spelling(), p.room(len(text))
	capitals := text[0] <= 'Z'
	var previous language.Letter
	for i, char := range text {
		if capitals {
			if !unicode.IsUpper(char) {
				return false
			}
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
	if size.Cells() != len(tiles) {
		return false
	}
	p.whole(board.Board{Language: s.language, Size: size, Tiles: tiles}, number, nil)
	p.countLine(len(tiles), number)
	return true
}

func (p *parser) spelling() spelling {
	s := spelling{language: p.Language, plainQ: p.PlainQ || p.next.drawn}
	if p.next.language != nil {
		s.language = p.next.language
	}
	return s
}

// size returns the size that the next board is known to have, or zero.
func (p *parser) size() board.Size {
	if p.next.size != (board.Size{}) {
		return p.next.size
	}
	return p.Size
}

// couldBeRow reports whether a line that starts with # may start with a blocked cell.
func (p *parser) couldBeRow(text string) bool {
	// Longer ones are comments far more often, and mostly boards commented out.
	const widestFirstRow = 12
	if _, _, isCode := cutCode(strings.TrimLeft(text, "# ")); isCode {
		return false
	}
	l := p.spelling().split(text, 0)
	if _, _, bad := l.flat.firstBad(); bad || len(l.flat) < 2 || (len(l.groups) > 1 && !l.style.apart && l.groups[0].width() == 1) {
		return false
	}
	if size := p.size(); size.Cols > 0 {
		return l.flat.fits(size.Cols) || l.flat.fits(size.Cells())
	}
	if len(l.groups) > 1 {
		return l.isRows()
	}
	return len(l.flat) <= widestFirstRow || (len(p.block) > 0 && l.flat.fits(p.block[len(p.block)-1].flat.width()))
}

func (p *parser) comment(text string, number int) {
	first, _, _ := strings.Cut(strings.TrimLeft(text, "# "), " ")
	if code, rows, ok := cutCode(first); ok && len(p.block) == 0 {
		// The language is checked, and any fault reported, if a drawing follows.
		if lang, err := p.Languages.Language(code); err == nil {
			if b, err := board.ParseRows(lang, rows, nil); err == nil {
				p.next.caption = &b
			}
		}
	} else if l := p.spelling().split(text, number); !l.prose && isUsualBoard(l.flat.width()) {
		p.note(number, "%s starts with #, so it is a comment; write . for a blocked first cell", textfile.Excerpt(text))
	}
}

func (p *parser) rule(text string) {
	if !strings.ContainsAny(text, "┌┏╔╭") {
		return
	}
	p.endBlock(beforeBoard)
	if caption := p.next.caption; caption != nil {
		p.next = preamble{size: caption.Size, language: caption.Language, caption: caption, drawn: true}
	}
}

// label takes a line's label as the board's language if it is the code of one, as in "fi: talo…".
func (p *parser) label(text string, number int) {
	if code, _, found := strings.Cut(text, ":"); found && len(p.block) == 0 {
		if lang, err := p.Languages.Language(strings.ToLower(strings.TrimLeftFunc(strings.TrimSpace(code), isNotLetter))); err == nil {
			p.next.language, p.next.line = lang, number
		}
	}
}

func (p *parser) setSize(text string, number int) {
	size, err := parseSizeLine(text)
	switch {
	case err != nil:
		p.refuse(number, err)
	case p.Size != (board.Size{}) && size != p.Size:
		p.refuse(number, fmt.Errorf("this line gives the size %s, but --size says %s", size, p.Size))
	default:
		if p.next.size != (board.Size{}) {
			p.refuseUnusedPreamble()
		}
		p.next.size, p.next.line = size, number
	}
}

// refuseUnusedPreamble reports a size or a language that no board has followed.
func (p *parser) refuseUnusedPreamble() {
	switch {
	case p.next.line == 0:
	case p.next.size == board.Size{}:
		p.refuse(p.next.line, errors.New("this line gives a language, but no rows follow it"))
	default:
		p.refuse(p.next.line, fmt.Errorf("this line gives the size %s, but no rows follow it", p.next.size))
	}
}

// finish settles everything that is held.
func (p *parser) finish() {
	p.endJSON()
	p.endBlock(atEnd)
	p.endStreak()
	p.refuseUnusedPreamble()
}

// whole hands over a board that had a line to itself.
func (p *parser) whole(b board.Board, number int, err error) {
	p.streak.lines++
	p.emit(b, number, err)
}

// noteOneRow points out a code whose slashes seem forgotten. It is still taken as it stands.
func (p *parser) noteOneRow(tiles, number int) {
	if isSquare(tiles) {
		p.note(number, "this code has no / in it, so it is one row of %d tiles; put / between rows", tiles)
	}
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
	if !p.stopped {
		p.stopped = !p.Emit(Entry{Board: b, File: p.source.Name, Line: number, Err: err})
	}
}

// advise adds the way out of a wrong letter.
func (p *parser) advise(err error) error {
	var wrong *board.LetterError
	if errors.As(err, &wrong) {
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
