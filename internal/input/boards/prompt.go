package boards

import (
	"fmt"

	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

// Ask reads boards from a person at a terminal. It calls prompt before each
// line with the number of the row that it wants. Rows are a board as soon as
// they make a square, a bad row is asked for again, and "-" takes one back.
func (r *Reader) Ask(source textfile.Source, prompt func(row int)) {
	p := r.newParser(source)
	p.typing = true
	p.read(func() { prompt(len(p.block) + 1) })
}

// accepts reports whether a typed line can follow the rows so far, and says why not.
func (p *parser) accepts(l line) bool {
	if len(p.block) == 0 && (len(l.groups) > 1 || l.role == wholeBoard) {
		if _, ragged := commonWidth(l.groups); ragged == nil || p.size().Cols > 0 || len(l.groups) < smallestSide {
			return true
		}
		p.settleLine(l)
		return false
	}
	number, width := len(p.block)+1, p.size().Cols
	if width == 0 && len(p.block) > 0 {
		if _, ragged := commonWidth(append(flatRows(p.block), l.flat)); ragged != nil {
			width, _ = commonWidth(flatRows(p.block))
		}
	}
	var err error
	if char, at, bad := l.flat.firstBad(); bad {
		err = p.advise(p.letterError(l, char, number, at+1))
	} else if width > 0 && !l.flat.fits(width) {
		err = &board.RaggedError{Row: number, Tiles: l.flat.width(), Want: width}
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

func (p *parser) takeBack() {
	held := p.block
	p.block, p.heldTiles = nil, 0
	for _, l := range held[:max(len(held)-1, 0)] {
		p.hold(l)
	}
}
