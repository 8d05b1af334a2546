package boards

import (
	"gobble/internal/game/board"
)

// This file decides which lines belong to the same board. There are three rules:
//
//   - A line that is a whole board by itself is read as one, unless it continues the rows above it.
//   - Other lines are collected in a block. The block ends at an empty line, at the next board, or when it has as many
//     rows as a known size needs.
//   - Lines at the top of a block that do not look like its rows are titles. See titles.go.

const (
	// maxTitles is the largest number of title lines above one board.
	maxTitles = 3
	// smallestSide is the side of the smallest board that a single line is assumed to be when no size is given.
	smallestSide = 3
	nine         = smallestSide * smallestSide
	// maxBlockTiles is the largest number of tiles in a block. It leaves room for the letters of titles.
	maxBlockTiles = board.MaxTiles + 1000
)

// isStandardCount reports whether this many tiles make a 4x4, 5x5 or 6x6 board. Such a line is read as a board without
// waiting for the next line.
func isStandardCount(tiles int) bool { return tiles == 16 || tiles == 25 || tiles == 36 }

func isSquare(tiles int) bool {
	_, ok := board.Square(tiles)
	return ok && tiles >= nine
}

// role is what a line may be, judging by that line alone.
type role int

const (
	rowOrTitle role = iota
	// A boardOrTitle is decided by the next line. "Wednesday" has nine letters, and "Our big fun day" could
	// be four rows of three.
	boardOrTitle
	wholeBoard
)

func (p *parser) roleOf(l line) role {
	size := p.size()
	_, isStandard := l.tiles.findReading(isStandardCount)
	isFlat := !p.hasSize() && (len(l.groups) == 1 || l.style.tilesSeparated)
	rowsMayBeWords := l.isSeveralRows() && !l.hasSlashes && !isStandard && (l.style.capitalised || l.tiles.fits(nine))
	switch {
	case p.preamble.inGrid:
		return rowOrTitle
	case p.hasSize() && l.rowsIn(size.Cols) == size.Rows:
		return wholeBoard
	case rowsMayBeWords, isFlat && len(l.groups) == 1 && l.tiles.fits(nine):
		if p.allowsTitles() {
			return boardOrTitle
		}
		return wholeBoard
	case l.isSeveralRows(), isFlat && isStandard:
		return wholeBoard
	case p.hasSize() && l.rowsIn(size.Cols) == 0 && !l.style.capitalised && !l.style.prose &&
		l.distanceFrom(size.Cells()) < l.distanceFrom(size.Cols):
		return wholeBoard // a mistyped board, because its length is closer to a board's than to a row's
	}
	return rowOrTitle
}

func (p *parser) allowsTitles() bool { return !p.noTitles && !p.interactive && !p.preamble.inGrid }

func (p *parser) addLine(l line) {
	if len(l.tiles) == 0 {
		return
	}
	if p.prefersPlainLine(l) {
		l = l.plainReading()
	}
	p.checkLoneNumber(l)
	l.role = p.roleOf(l)
	if p.interactive && !p.checkTypedLine(l) {
		return
	}
	if l.role != rowOrTitle && !p.continuesRows(l) {
		p.endBlock(len(p.block) > 0 && l.canHaveTitle(p.block[len(p.block)-1]))
		if l.role == wholeBoard {
			p.emitLineAsBoard(l)
			return
		}
	}
	p.addToBlock(l)
}

// canHaveTitle reports whether the line above may be this line's title. This line must be a possible board, and the
// line above must not be a similar board.
func (l line) canHaveTitle(above line) bool {
	return l.role != rowOrTitle && (above.role == rowOrTitle || !l.resembles(above))
}

// continuesRows reports whether a line that could be a whole board is really the next row of a wide board.
func (p *parser) continuesRows(l line) bool {
	if len(p.block) == 0 || len(l.groups) > 1 || p.hasSize() {
		return false
	}
	last := p.block[len(p.block)-1]
	if l.role == wholeBoard {
		return !last.style.prose && l.tiles.fits(last.tiles.width())
	}
	return l.resembles(last) && (last.role == rowOrTitle || (len(p.block) > 1 && last.tiles.width() != nine))
}

func (p *parser) addToBlock(l line) {
	l.emptyLinesAbove, p.emptyLines = p.emptyLines, 0
	if p.blockTiles > maxBlockTiles {
		return // the block has already been refused as too large
	}
	p.block, p.blockTiles = append(p.block, l), p.blockTiles+l.tiles.width()
	if p.blockTiles > maxBlockTiles {
		p.emitError(p.block[0].number, &SizeError{Doubt: MaybeManyBoards, Text: board.ErrTooLarge.Error()})
	} else if p.isFull() {
		p.endBlock(false)
	}
}

// isFull reports whether the block has all its rows, not counting lines at the top that may turn out to be titles.
func (p *parser) isFull() bool {
	size, rows := p.size(), p.block
	if !p.hasSize() {
		return p.interactive && len(rows) > 1 && squareSide(rows) == len(rows)
	}
	for titles := 0; titles < maxTitles && len(rows) > 0 && p.allowsTitles(); titles++ {
		isNoRow := countRows(rows[:1], size.Cols) == 0 &&
			(rows[0].distanceFrom(size.Cols) > 1 || rows[0].style.capitalised)
		if isNoRow || (len(rows) >= smallestSide && firstLineDiffers(rows) && !firstLineDiffers(rows[1:])) {
			rows = rows[1:]
		}
	}
	return len(rows) >= size.Rows || (p.blockTiles >= size.Cells() && countRows(rows, size.Cols) >= size.Rows)
}

// countRows returns how many rows of this width the lines hold. A capitalised word such as "Friday" does not count as
// two rows of three.
func countRows(lines []line, cols int) (count int) {
	for _, l := range lines {
		if rows := l.rowsIn(cols); rows == 1 || !l.style.capitalised {
			count += rows
		}
	}
	return count
}

// readEmptyLine ends the block, unless its rows are double-spaced, or it has only titles and a first row so far.
func (p *parser) readEmptyLine() {
	p.emptyLines++
	if count := len(p.block); count > 0 && !p.interactive {
		last := p.block[count-1]
		_, complete := p.sizeOf(p.block)
		if count == 1 || p.emptyLines <= last.emptyLinesAbove {
			return
		}
		if count <= maxTitles+1 && !complete && (last.style.prose || !last.resembles(p.block[count-2])) {
			return
		}
	}
	p.endBlock(false)
	p.endStreak()
}

// endBlock turns the lines of the block into boards, titles or errors. If a board follows directly, all the lines may
// be its titles.
func (p *parser) endBlock(boardFollows bool) {
	lines, refused := p.block, p.blockTiles > maxBlockTiles
	p.block, p.blockTiles = nil, 0
	if plain := p.plainLines(lines); plain != nil && !refused {
		for _, l := range plain {
			p.emptyLines = l.emptyLinesAbove
			p.addLine(l)
		}
		p.endBlock(boardFollows)
		return
	}
	if lines = p.withoutComments(lines); refused || len(lines) == 0 {
		return
	}
	titles := p.countTitles(lines)
	if _, complete := p.sizeOf(lines[titles:]); !complete && len(lines)-titles >= smallestSide {
		if number, err := checkHoles(lines[titles:]); err != nil {
			p.endStreak()
			p.emitError(number, err)
			return
		}
	}
	if titles == 0 && p.areUnrelated(lines) {
		for i, l := range lines {
			isAboveBoard := boardFollows || (i+1 < len(lines) && lines[i+1].canHaveTitle(l))
			if isAboveBoard && l.looksLikeWords() && p.streak.boards == 0 && p.allowsTitles() {
				p.noteTitle(l)
			} else {
				p.emitLineAsBoard(l)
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

// sizeOf returns the size that the lines are probably meant to have. complete is true if they clearly make a whole
// board of that size.
func (p *parser) sizeOf(lines []line) (size board.Size, complete bool) {
	if size = p.size(); p.hasSize() {
		return size, len(lines) <= size.Rows && countRows(lines, size.Cols) == size.Rows
	}
	if side := squareSide(lines); side > 1 {
		return board.Size{Rows: side, Cols: side}, true
	}
	width, _ := commonWidth(rowsOf(lines))
	return board.Size{Rows: len(lines), Cols: width}, false
}

// squareSide returns the side of the square that the lines make, with one row in each line or in each group. It returns
// 0 if they make no square.
func squareSide(lines []line) int {
	var words []row
	for _, l := range lines {
		words = append(words, l.groups...)
	}
	for _, rows := range [][]row{rowsOf(lines), words} {
		if width, ragged := commonWidth(rows); ragged == nil && width == len(rows) {
			return width
		}
	}
	return 0
}

func rowsOf(lines []line) (rows []row) {
	for _, l := range lines {
		rows = append(rows, l.tiles)
	}
	return rows
}
