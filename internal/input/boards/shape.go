package boards

import (
	"errors"
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
)

// This file infers boards from rows when nobody has said their size.

const (
	// maxTitles is the most lines above a board that may be titles.
	maxTitles = 3
	// smallestSide is that of the smallest board that a line is taken for unasked.
	smallestSide = 3
	nine         = smallestSide * smallestSide
)

// isUsualBoard reports whether a line of so many tiles is a board whatever is around it.
func isUsualBoard(tiles int) bool { return tiles == 16 || tiles == 25 || tiles == 36 }

func isSquare(tiles int) bool {
	_, ok := board.Square(tiles)
	return ok && tiles >= nine
}

// isRows reports whether a line is rows of one length, and too many to be anything else.
func (l line) isRows() bool {
	if len(l.groups) < 2 {
		return false
	}
	width, ragged := commonWidth(l.groups)
	return ragged == nil && (l.slashed || min(width, len(l.groups)) >= smallestSide)
}

// isNine reports whether a line is a 3x3 board, unless it is a title such as "Wednesday".
func (l line) isNine() bool {
	return l.flat.fits(nine) && (len(l.groups) == 1 || (l.isRows() && !l.slashed))
}

func (l line) isWhole() bool {
	_, usual := l.flat.fit(isUsualBoard)
	return !l.isNine() && (l.isRows() || (usual && (len(l.groups) == 1 || l.style.apart)))
}

// isSentence reports whether a line's words only happen to be as long as each other: "Our big fun day".
func (l line) isSentence() bool {
	_, usual := l.flat.fit(isUsualBoard)
	return l.prose && l.style.capitalised && !usual && l.isRows() && !l.isNine()
}

// dropNineAsTitle takes a lone "Wednesday" as the title of a board that is written in another way.
func (p *parser) dropNineAsTitle() {
	if len(p.block) == 1 && p.block[0].isNine() && p.block[0].style.capitalised && p.streak.lines == 0 && !p.Converse {
		p.dropTitles(p.block)
		p.block, p.heldTiles = nil, 0
	}
}

// ending is what ends a block of lines.
type ending int

const (
	atEnd ending = iota
	// beforeBoard is the start of another board, of which the lines may be the title.
	beforeBoard
)

func (p *parser) addLine(l line) {
	switch {
	case len(l.flat) == 0:
	case p.typing && !p.accepts(l):
	case p.size() != (board.Size{}):
		p.addSized(l)
	case p.continuesBlock(l):
		p.hold(l)
	case l.isSentence() && len(p.block) == 1 && p.block[0].isSentence():
		p.endBlock(atEnd)
		p.settleLine(l)
	case l.isSentence() && !p.typing && !p.noTitles && p.streak.lines == 0:
		p.endBlock(beforeBoard)
		p.hold(l)
	case l.isWhole(), l.isNine() && (p.typing || p.noTitles), p.spoilsStream(l):
		if !l.style.capitalised {
			p.dropNineAsTitle()
		}
		p.endBlock(beforeBoard)
		p.settleLine(l)
	case l.isNine():
		p.endBlock(beforeBoard)
		p.hold(l)
	default:
		p.hold(l)
	}
	if p.typing && p.size() == (board.Size{}) && p.holdsSquare() {
		p.endBlock(atEnd)
	}
}

// continuesBlock reports whether a line that could be a board is rather a row of a wide one.
func (p *parser) continuesBlock(l line) bool {
	if len(p.block) == 0 || len(l.groups) > 1 {
		return false
	}
	last := p.block[len(p.block)-1]
	width := last.flat.width()
	if len(p.block) == 1 && last.isNine() {
		return false
	}
	mistyped := l.isNine() && len(p.block) > 1 && !p.block[0].isNine() && (width == nine-1 || width == nine+1)
	return !last.prose && (l.flat.fits(width) || mistyped)
}

// spoilsStream reports whether a line among one-line boards is a bad one of their kind.
func (p *parser) spoilsStream(l line) bool {
	const slip = 2
	held := len(p.block) == 1 && p.block[0].isNine() && p.streak.lines > 0
	return (len(p.block) == 0 || held) && p.streak.tiles > 0 && abs(l.flat.width()-p.streak.tiles) <= slip && !l.isNine()
}

func abs(n int) int { return max(n, -n) }

func (p *parser) hold(l line) {
	p.spacing, p.blanks = p.blanks, 0
	if p.overflowed() {
		return
	}
	p.block = append(p.block, l)
	p.heldTiles += l.flat.width()
	if p.overflowed() {
		p.refuse(p.block[0].number, fmt.Errorf("%w; if these lines are many boards, give their size with --size", board.ErrTooLarge))
	}
}

// overflowed reports whether the block has been refused for its size. The rest of its lines are dropped.
func (p *parser) overflowed() bool {
	const roomForTitles = 1000
	return p.heldTiles > board.MaxTiles+roomForTitles
}

// blank ends a board, unless its rows are double-spaced or so far it is only a title.
func (p *parser) blank() {
	p.blanks++
	count := len(p.block)
	if count == 0 || (count == 1 && p.block[0].isNine() && p.streak.lines > 0) || p.typing {
		p.endBlock(atEnd)
		p.endStreak()
		return
	}
	lone := count == 1
	if count > 1 && count <= maxTitles+1 {
		last, before := p.block[count-1], p.block[count-2]
		lone = before.prose || last.prose || (count == 2 && !last.flat.fits(before.flat.width()) && before.style != last.style)
	}
	if !lone && p.blanks > p.spacing {
		p.endBlock(atEnd)
		p.endStreak()
	}
}

// countLine notes a board that was a plain line of tiles.
func (p *parser) countLine(tiles, number int) {
	if p.streak.tiles != tiles {
		p.streak = streak{lines: 1, tiles: tiles, from: number}
	}
}

func (p *parser) endStreak() {
	if s := p.streak; s.lines == s.tiles && s.lines > 1 && p.Size == (board.Size{}) {
		p.note(s.from, "%d lines of %d tiles are read as %d boards; if they are one, pass --size %d", s.lines, s.lines, s.lines, s.lines)
	}
	p.streak = streak{}
}

func (p *parser) endBlock(why ending) {
	titles, lines, overflowed := p.titles, p.block, p.overflowed()
	p.titles, p.block, p.heldTiles, p.heldRows = nil, nil, 0, 0
	switch {
	case overflowed:
	case p.size() != (board.Size{}):
		p.settleSized(titles, lines, why)
	default:
		p.settle(p.withoutComments(lines), why)
	}
}

// withoutComments drops the lines starting with # that turn out not to be rows.
func (p *parser) withoutComments(lines []line) []line {
	plain := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.style.hash })
	if len(plain) == len(lines) {
		return lines
	}
	if width, ragged := commonWidth(flatRows(lines)); ragged == nil && width == len(lines) {
		return lines
	}
	if len(plain) == 0 {
		return nil
	}
	width, ragged := commonWidth(flatRows(plain))
	return slices.DeleteFunc(lines, func(l line) bool {
		fits := l.style.hash && l.flat.fits(width)
		if fits && ragged == nil && width == len(plain) {
			p.note(l.number, "%s is read as a comment; if it is a row, give the size with --size", l.quoted)
			return true
		}
		return l.style.hash && !fits
	})
}

func flatRows(lines []line) []row {
	rows := make([]row, len(lines))
	for i, l := range lines {
		rows[i] = l.flat
	}
	return rows
}

// settle turns a block into a board, or into whatever its lines are on their own.
func (p *parser) settle(lines []line, why ending) {
	if len(lines) == 0 {
		return
	}
	if size, ok := brokenSquare(lines); ok {
		p.endStreak()
		p.emit(p.assemble(lines, size))
		return
	}
	titles := p.countTitles(lines)
	if titles == 0 && p.areUnrelated(lines) {
		for _, l := range lines {
			p.settleAlone(l, why)
		}
		return
	}
	p.dropTitles(lines[:titles])
	lines = lines[titles:]
	p.endStreak()
	width, _ := commonWidth(flatRows(lines))
	size := board.Size{Rows: len(lines), Cols: width}
	b, number, err := p.assemble(lines, size)
	if err == nil {
		p.noteOblong(number, size)
	}
	p.emit(b, number, err)
}

// brokenSquare returns the size of a square whose rows are typed in pieces
// ("SN RT") or two to a line. No such line is a likely board on its own.
func brokenSquare(lines []line) (board.Size, bool) {
	var groups []row
	for _, l := range lines {
		if !l.prose || len(l.groups) != 2 || l.style != lines[0].style {
			return board.Size{}, false
		}
		groups = append(groups, l.groups...)
	}
	for _, rows := range [][]row{flatRows(lines), groups} {
		if width, ragged := commonWidth(rows); ragged == nil && width == len(rows) && width >= smallestSide {
			return board.Size{Rows: width, Cols: width}, true
		}
	}
	return board.Size{}, false
}

// areUnrelated reports whether lines are each a board or a mistake, rather than rows.
func (p *parser) areUnrelated(lines []line) bool {
	if len(lines) == 1 || (len(lines) == 2 && lines[0].isNine()) ||
		!slices.ContainsFunc(lines, func(l line) bool { return !l.prose && !l.slashed }) {
		return true
	}
	width, _ := commonWidth(flatRows(lines))
	odd := slices.DeleteFunc(flatRows(lines), func(r row) bool { return r.fits(width) })
	return (p.Converse || p.streak.lines > 0) && 2*len(odd) >= len(lines)
}

// countTitles returns how many lines at the top of a block are not rows.
func (p *parser) countTitles(lines []line) int {
	width, ragged := commonWidth(flatRows(lines))
	if p.noTitles || p.typing || (ragged == nil && width == len(lines) && !lines[0].prose) {
		return 0
	}
	count := 0
	for count < maxTitles && count < len(lines)-2 {
		title, rest := lines[count], lines[count+1:]
		last := rest[len(rest)-1]
		width, ragged := commonWidth(flatRows(rest))
		fits := title.flat.fits(width)
		leavesSquare := ragged == nil && width == len(rest) && width >= smallestSide
		standsOut := title.style != last.style || title.prose != last.prose
		switch {
		case leavesSquare && (standsOut || !fits):
			return count + 1
		case last.prose, fits, !title.prose && (!standsOut || abs(title.flat.width()-width) <= 1):
			return count
		}
		count++
	}
	return count
}

func (p *parser) dropTitles(titles []line) {
	for _, l := range titles {
		p.note(l.number, "%s is read as a title; if it is a row, check it and give the size with --size", l.quoted)
	}
}

// settleAlone takes a line that no rows go with as a board, or as the title of the next.
func (p *parser) settleAlone(l line, why ending) {
	isTitle := why == beforeBoard && !p.Converse && !p.noTitles && p.streak.lines == 0 &&
		l.style.capitalised && !l.slashed && !l.isNine() && (l.prose || len(l.flat) < 12)
	if isTitle {
		p.dropTitles([]line{l})
	} else {
		p.settleLine(l)
	}
}

// settleLine takes one line as a board.
func (p *parser) settleLine(l line) {
	size := p.size()
	_, usual := l.flat.fit(isUsualBoard)
	isFlat := len(l.groups) == 1 || (l.style.apart && !l.slashed && len(l.groups) < smallestSide && (usual || l.gapped))
	if !isFlat {
		rows := make([]line, len(l.groups))
		for i, group := range l.groups {
			rows[i] = l
			rows[i].flat = group
		}
		inferred := size == board.Size{}
		if inferred {
			width, _ := commonWidth(l.groups)
			size = board.Size{Rows: len(rows), Cols: width}
		}
		b, _, err := p.assemble(rows, size)
		if err == nil && inferred && !l.slashed {
			p.noteOblong(l.number, size)
		}
		p.whole(b, l.number, err)
		return
	}
	if size == (board.Size{}) {
		reading, ok := l.flat.fit(isUsualBoard)
		if !ok {
			reading, ok = l.flat.fit(isSquare)
		}
		if !ok {
			p.whole(board.Board{}, l.number, p.shapeless(l))
			return
		}
		size, _ = board.Square(l.flat.count(reading))
	}
	b, _, err := p.assemble([]line{l}, size)
	p.whole(b, l.number, err)
	p.countLine(size.Cells(), l.number)
}

// shapeless says why a lone line is no board.
func (p *parser) shapeless(l line) error {
	if char, at, bad := l.flat.firstBad(); bad {
		return &board.LetterError{Language: p.spelling().language, Char: char, Tile: at + 1}
	}
	if l.flat.width() > board.MaxTiles {
		return board.ErrTooLarge
	}
	if most, _ := board.Square(len(l.flat)); most.Cells() > l.flat.width() && len(l.flat) >= nine {
		return errors.New("it is unclear which qu is one tile; write q alone for the Qu tile")
	}
	return fmt.Errorf("%s has %s, and a square board has 9, 16, 25 or 36; check it, or give its shape with --size, such as --size 3x4",
		l.quoted, phrase.Count(l.flat.width(), "tile"))
}

func (p *parser) noteOblong(number int, size board.Size) {
	if size.Rows != size.Cols && !p.typing {
		p.note(number, "this is read as one board of %d rows by %d; pass --size %s to confirm it, or another --size if it is several boards",
			size.Rows, size.Cols, size)
	}
}
