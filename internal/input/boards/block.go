package boards

import (
	"fmt"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

// This file decides which lines make a board together. The rules:
//
//   - A line that is a board on its own is one, unless it continues the rows above it.
//   - Other lines are held as a block, up to an empty line, the next board, or a known size.
//   - Lines at the top of a block that are unlike its rows are titles.

const (
	// maxTitles is the most lines above a board that may be titles.
	maxTitles = 3
	// smallestSide is that of the smallest board that a line is taken for unasked.
	smallestSide = 3
	nine         = smallestSide * smallestSide
	// maxHeld is the most tiles in a block, with room for titles.
	maxHeld = board.MaxTiles + 1000
)

// isUsualBoard reports whether a line of so many tiles is a board whatever is around it.
func isUsualBoard(tiles int) bool { return tiles == 16 || tiles == 25 || tiles == 36 }

func isSquare(tiles int) bool {
	_, ok := board.Square(tiles)
	return ok && tiles >= nine
}

// role is what a line is, going by the line alone.
type role int

const (
	rowOrTitle role = iota
	// boardOrTitle waits for the next line: "Wednesday" has nine letters, and "Our big fun day" four rows.
	boardOrTitle
	wholeBoard
)

func (p *parser) roleOf(l line) role {
	size := p.size()
	_, usual := l.flat.fit(isUsualBoard)
	isFlat := !p.sized() && (len(l.groups) == 1 || l.style.apart)
	switch {
	case p.next.drawn:
		return rowOrTitle
	case p.sized() && l.rowsIn(size.Cols) == size.Rows:
		return wholeBoard
	case l.isRows() && !l.slashed && !usual && (l.style.capitalised || l.flat.fits(nine)), isFlat && len(l.groups) == 1 && l.flat.fits(nine):
		if p.takesTitles() {
			return boardOrTitle
		}
		return wholeBoard
	case l.isRows(), isFlat && usual:
		return wholeBoard
	case p.sized() && l.rowsIn(size.Cols) == 0 && !l.style.capitalised && !l.style.prose && l.off(size.Cells()) < l.off(size.Cols):
		return wholeBoard // a mistyped one
	}
	return rowOrTitle
}

func (p *parser) takesTitles() bool { return !p.noTitles && !p.typing && !p.next.drawn }

func (p *parser) addLine(l line) {
	if len(l.flat) == 0 {
		return
	}
	p.checkBareNumber(l)
	l.role = p.roleOf(l)
	if p.typing && !p.accepts(l) {
		return
	}
	if l.role != rowOrTitle && !p.continuesRows(l) {
		p.endBlock(len(p.block) > 0 && l.canHaveTitle(p.block[len(p.block)-1]))
		if l.role == wholeBoard {
			p.settleLine(l)
			return
		}
	}
	p.hold(l)
}

// canHaveTitle reports whether a line may be a board, and the one above is not another of its kind.
func (l line) canHaveTitle(above line) bool {
	return l.role != rowOrTitle && (above.role == rowOrTitle || !l.isLike(above))
}

// continuesRows reports whether a line that could be a board is rather the next row of a wide one.
func (p *parser) continuesRows(l line) bool {
	if len(p.block) == 0 || len(l.groups) > 1 || p.sized() {
		return false
	}
	last := p.block[len(p.block)-1]
	if l.role == wholeBoard {
		return !last.style.prose && l.flat.fits(last.flat.width())
	}
	return l.isLike(last) && (last.role == rowOrTitle || (len(p.block) > 1 && last.flat.width() != nine))
}

func (p *parser) hold(l line) {
	l.blanks, p.blanks = p.blanks, 0
	if p.heldTiles > maxHeld {
		return // the rest of a block that has been refused
	}
	p.block, p.heldTiles = append(p.block, l), p.heldTiles+l.flat.width()
	if p.heldTiles > maxHeld {
		p.refuse(p.block[0].number, fmt.Errorf("%w; if these lines are many boards, give their size with --size", board.ErrTooLarge))
	} else if p.isFull() {
		p.endBlock(false)
	}
}

// isFull reports whether the block has all its rows, not counting lines at the top that may yet be titles.
func (p *parser) isFull() bool {
	size, rows := p.size(), p.block
	if !p.sized() {
		return p.typing && len(rows) > 1 && squareSide(rows) == len(rows)
	}
	for titles := 0; titles < maxTitles && len(rows) > 0 && p.takesTitles(); titles++ {
		isNoRow := countRows(rows[:1], size.Cols) == 0 && (rows[0].off(size.Cols) > 1 || rows[0].style.capitalised)
		if isNoRow || (len(rows) >= smallestSide && standsOut(rows) && !standsOut(rows[1:])) {
			rows = rows[1:]
		}
	}
	return len(rows) >= size.Rows || (p.heldTiles >= size.Cells() && countRows(rows, size.Cols) >= size.Rows)
}

// countRows returns how many rows of a width there are in lines. "Friday" is not two of three tiles.
func countRows(lines []line, cols int) (count int) {
	for _, l := range lines {
		if rows := l.rowsIn(cols); rows == 1 || !l.style.capitalised {
			count += rows
		}
	}
	return count
}

// blank ends a board, unless its rows are double-spaced or so far there are only titles and a first row.
func (p *parser) blank() {
	p.blanks++
	if count := len(p.block); count > 0 && !p.typing {
		last := p.block[count-1]
		_, whole := p.shapeOf(p.block)
		if count == 1 || p.blanks <= last.blanks || (count <= maxTitles+1 && !whole && (last.style.prose || !last.isLike(p.block[count-2]))) {
			return
		}
	}
	p.endBlock(false)
	p.endStreak()
}

// endBlock settles the lines that are held. If a board follows, they may all be its titles.
func (p *parser) endBlock(boardFollows bool) {
	lines, refused := p.block, p.heldTiles > maxHeld
	p.block, p.heldTiles = nil, 0
	if lines = p.withoutComments(lines); refused || len(lines) == 0 {
		return
	}
	titles := p.countTitles(lines)
	if _, whole := p.shapeOf(lines[titles:]); !whole && len(lines)-titles >= smallestSide {
		if number, err := checkHoles(lines[titles:]); err != nil {
			p.endStreak()
			p.refuse(number, err)
			return
		}
	}
	if titles == 0 && p.areUnrelated(lines) {
		for i, l := range lines {
			isAboveBoard := boardFollows || (i+1 < len(lines) && lines[i+1].canHaveTitle(l))
			if isAboveBoard && l.isWords() && p.streak.boards == 0 && p.takesTitles() {
				p.noteTitle(l)
			} else {
				p.settleLine(l)
			}
		}
		return
	}
	for _, l := range lines[:titles] {
		p.noteTitle(l)
	}
	p.endStreak()
	p.emit(p.assemble(lines[titles:]))
}

func (p *parser) noteTitle(l line) {
	p.note(l.number, "%s is read as a title; if it is a row, check it and give the size with --size", textfile.Excerpt(l.text))
}

// withoutComments drops the lines that start with #, except those that the board lacks as rows.
func (p *parser) withoutComments(lines []line) []line {
	plain := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.hash })
	if _, whole := p.shapeOf(lines); whole || len(plain) == len(lines) {
		return lines
	}
	size, whole := p.shapeOf(plain)
	return slices.DeleteFunc(lines, func(l line) bool {
		if l.hash && l.flat.fits(size.Cols) && whole {
			p.note(l.number, "%s is read as a comment; if it is a row, give the size with --size", textfile.Excerpt(l.text))
		}
		return l.hash && (whole || len(plain) == 0 || !l.flat.fits(size.Cols))
	})
}

// shapeOf returns the size that lines are meant to have, and whether they are beyond doubt a whole board of it.
func (p *parser) shapeOf(lines []line) (size board.Size, whole bool) {
	if size = p.size(); p.sized() {
		return size, len(lines) <= size.Rows && countRows(lines, size.Cols) == size.Rows
	}
	if side := squareSide(lines); side > 1 {
		return board.Size{Rows: side, Cols: side}, true
	}
	width, _ := commonWidth(flatRows(lines))
	return board.Size{Rows: len(lines), Cols: width}, false
}

// squareSide returns the side of the square that lines make, a row to a line or to a word, or else 0.
func squareSide(lines []line) int {
	var words []row
	for _, l := range lines {
		words = append(words, l.groups...)
	}
	for _, rows := range [][]row{flatRows(lines), words} {
		if width, ragged := commonWidth(rows); ragged == nil && width == len(rows) {
			return width
		}
	}
	return 0
}

func flatRows(lines []line) (rows []row) {
	for _, l := range lines {
		rows = append(rows, l.flat)
	}
	return rows
}

// standsOut reports whether the first of several lines is written unlike the last, or set apart.
func standsOut(lines []line) bool {
	last := lines[len(lines)-1]
	return lines[0].style != last.style || (lines[1].blanks > 0 && last.blanks == 0)
}

// countTitles returns how many lines at the top of a block are not rows. A
// title leaves a whole board below it, or is unlike a row by more than a slip of the hand.
func (p *parser) countTitles(lines []line) (count int) {
	if _, whole := p.shapeOf(lines); whole || !p.takesTitles() {
		return 0
	}
	for ; count < maxTitles && count < len(lines)-2; count++ {
		title, rest := lines[count], lines[count+1:]
		size, whole := p.shapeOf(rest)
		off, differs := title.off(size.Cols), standsOut(lines[count:])
		if whole && (p.sized() || size.Rows >= smallestSide) && (differs || off > 0) {
			return count + 1
		}
		isSlip := !title.style.prose && (off == 1 || (!differs && !p.sized()))
		if off == 0 || isSlip || isTopRowWithHoles(lines[count:]) || (title.remark() != "" && !title.style.capitalised) || (rest[len(rest)-1].style.prose && !p.sized()) {
			break
		}
	}
	return count
}

// areUnrelated reports whether lines are each a board, a title or a mistake, rather than rows.
func (p *parser) areUnrelated(lines []line) bool {
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		// Right below a one-line board, a long line is a mistyped one of its kind.
		isLong := p.streak.boards > 0 && l.flat.width() > min(2*len(lines)+1, nine-2)
		return l.role != rowOrTitle || l.style.prose || l.slashed || isLong
	})
	_, whole := p.shapeOf(lines)
	return len(lines) == 1 || (!whole && 2*len(rows) <= len(lines))
}
