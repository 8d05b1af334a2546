package boards

import (
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
)

// This file makes boards of a known size out of lines.

// rowsIn returns how many whole rows of a width a line's tiles make, or 0.
func (r row) rowsIn(cols int) int {
	reading, ok := r.fit(func(count int) bool { return count%cols == 0 })
	if !ok {
		return 0
	}
	return r.count(reading) / cols
}

func (p *parser) addSized(l line) {
	size := p.size()
	rows := l.flat.rowsIn(size.Cols)
	if l.prose && rows > 1 && !l.isRows() && slices.ContainsFunc(l.groups, func(g row) bool { return g.rowsIn(size.Cols) == 0 }) {
		rows = 0
	}
	off := func(tiles int) int { return abs(l.flat.width() - tiles) }
	meantAsBoard := l.isRows() || l.slashed || (!l.prose && !l.style.capitalised && off(size.Cells()) < off(size.Cols))
	meantAsRow := rows == 1 || (rows > 1 && !l.style.capitalised) || (!l.prose && off(size.Cols) <= 1 && !l.style.capitalised)
	if p.next.drawn {
		meantAsBoard, meantAsRow = false, true
	}
	switch {
	case rows == size.Rows, meantAsBoard && (rows == 0 || rows > size.Rows || l.isRows()):
		p.endBlock(beforeBoard)
		p.settleLine(l)
		return
	case len(p.block) == 0 && !meantAsRow && !p.noTitles && !p.typing && len(p.titles) < maxTitles:
		p.titles = append(p.titles, l)
		return
	case p.heldRows == size.Rows:
		// One row too many: the first was a title after all.
		p.titles, p.block = append(p.titles, p.block[0]), p.block[1:]
		p.heldRows--
	}
	p.hold(l)
	p.heldRows += max(rows, 1)
	if p.heldRows > size.Rows || (p.heldRows == size.Rows && !p.mayHoldTitle()) {
		p.endBlock(atEnd)
	}
}

// mayHoldTitle reports whether a full block's first line stands out from the others.
func (p *parser) mayHoldTitle() bool {
	if p.typing || p.noTitles || len(p.block) < smallestSide || len(p.block) != p.heldRows {
		return false
	}
	return !slices.ContainsFunc(p.block[1:], func(l line) bool { return l.style == p.block[0].style || l.style != p.block[1].style })
}

func (p *parser) settleSized(titles, lines []line, why ending) {
	onlyComments := len(lines) < p.size().Rows && !slices.ContainsFunc(lines, func(l line) bool { return !l.style.hash })
	if len(lines) == 0 || onlyComments {
		for _, l := range titles {
			p.settleAlone(l, why)
		}
		return
	}
	p.dropTitles(titles)
	p.emit(p.assemble(lines, p.size()))
}

// assemble makes a board of lines that each hold a whole number of its rows. It
// returns the number of the first line, or of the line at fault.
func (p *parser) assemble(lines []line, size board.Size) (board.Board, int, error) {
	if size.Cells() > board.MaxTiles {
		return board.Board{}, lines[0].number, board.ErrTooLarge
	}
	s := p.spelling()
	b := board.Board{Language: s.language, Size: size, Tiles: p.room(size.Cells())}
	// A long row is not several when the lines are as many as the rows.
	want := func(count int) bool { return count == size.Cols || (count%size.Cols == 0 && len(lines) < size.Rows) }
	if len(lines) == 1 {
		want = func(count int) bool { return count == size.Cells() }
	}
	var above []int
	for _, l := range lines {
		rowNumber := len(b.Tiles)/size.Cols + 1
		reading, fits := l.flat.fit(want)
		char, at, bad := l.flat.firstBad()
		switch {
		case bad && len(lines) == 1:
			return b, l.number, &board.LetterError{Language: s.language, Char: char, Row: at/size.Cols + 1, Tile: at%size.Cols + 1}
		case bad:
			return b, l.number, &board.LetterError{Language: s.language, Char: char, Row: rowNumber, Tile: at + 1}
		case l.gapped:
			return b, l.number, fmt.Errorf("row %d has an empty cell; fill it in, or write . if it is blocked", rowNumber)
		case !fits && len(lines) == 1:
			return b, l.number, fmt.Errorf("%s has %s, but a %s board has %d", l.quoted, phrase.Count(l.flat.width(), "tile"), size, size.Cells())
		case !fits:
			return b, l.number, &board.RaggedError{Row: rowNumber, Tiles: l.flat.width(), Want: size.Cols}
		case len(l.columns) == len(above) && !slices.Equal(l.columns, above):
			return b, l.number, fmt.Errorf("row %d has its tiles in other columns than the row above; "+
				"fill in each empty cell, or write . if it is blocked", rowNumber)
		}
		above = l.columns
		var split bool
		b.Tiles, split = s.appendTiles(b.Tiles, l.flat, reading)
		p.noteReading(l, split)
	}
	if len(b.Tiles) != size.Cells() {
		return b, lines[0].number, fmt.Errorf("the board has %d rows, but a %s board has %d", len(b.Tiles)/size.Cols, size, size.Rows)
	}
	return b, lines[0].number, nil
}

func (p *parser) noteReading(l line, splitPair bool) {
	if splitPair && p.countNote("split") == 1 {
		p.source.Notef(l.number, `"qu" is read as two tiles, Qu and U, to make the count right; if it is one, a letter is missing`)
	}
	if l.oddPair != "" && p.countNote("pair") == 1 {
		p.source.Notef(l.number, "%q is read as one tile of two letters", l.oddPair)
	}
}
