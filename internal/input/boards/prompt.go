package boards

import (
	"fmt"

	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

// Ask reads boards from a person at a terminal. Before each line, it calls prompt with the number of the next row. The
// rows become a board as soon as they make a square. A bad row is asked for again, and "-" removes the last row.
func (r *Reader) Ask(source textfile.Source, prompt func(row int)) {
	p := r.newParser(source)
	p.interactive = true
	p.read(func() { prompt(len(p.block) + 1) })
}

// checkTypedLine reports whether a typed line can follow the rows so far. If not, it tells the person why.
func (p *parser) checkTypedLine(l line) bool {
	if len(p.block) == 0 && (len(l.groups) > 1 || l.role == wholeBoard) {
		if _, ragged := commonWidth(l.groups); ragged == nil || p.size().Cols > 0 || len(l.groups) < smallestSide {
			return true
		}
		p.emitLineAsBoard(l)
		return false
	}
	number, width := len(p.block)+1, p.size().Cols
	if width == 0 && len(p.block) > 0 {
		if _, ragged := commonWidth(append(rowsOf(p.block), l.tiles)); ragged != nil {
			width, _ = commonWidth(rowsOf(p.block))
		}
	}
	var err error
	if char, at, invalid := l.tiles.firstInvalid(); invalid {
		err = p.addAdvice(p.letterError(l, char, number, at+1))
	} else if l.tiles.firstError() != nil {
		err = l.tiles.firstError()
	} else if width > 0 && !l.tiles.fits(width) {
		err = &board.RaggedError{Row: number, Tiles: l.tiles.width(), Want: width}
	}
	if err != nil && p.source.Note != nil {
		advice := "Type it again"
		if number > 1 {
			advice += fmt.Sprintf(", or - to go back to row %d", number-1)
		}
		p.source.Note(fmt.Sprintf("%v. %s.", err, advice))
	}
	return err == nil
}

func (p *parser) removeLastRow() {
	held := p.block
	p.block, p.blockTiles = nil, 0
	for _, l := range held[:max(len(held)-1, 0)] {
		p.addToBlock(l)
	}
}
