package report

import (
	"slices"
	"strconv"
	"sync/atomic"

	"gobble/internal/game/board"
)

// cellTexts holds the JSON text of each cell for one size of board. Formatting the numbers again for every step of
// every path would take a third of the time that it takes to list a board's words.
type cellTexts struct {
	size  board.Size
	cells []cellText
}

// cellText is "[row,column],". The array is large enough for any board. It is always copied whole, because a copy of a
// fixed size is faster.
type cellText struct {
	text   [15]byte
	length uint8
}

// lastCellTexts caches one size, because the boards of a stream nearly always have the same size.
var lastCellTexts atomic.Pointer[cellTexts]

func cellTextsFor(size board.Size) *cellTexts {
	if last := lastCellTexts.Load(); last != nil && last.size == size {
		return last
	}
	p := &cellTexts{size, make([]cellText, size.Cells())}
	for cell := range p.cells {
		row, col := size.Position(cell)
		text := strconv.AppendInt(append(p.cells[cell].text[:0], '['), int64(row), 10)
		text = append(strconv.AppendInt(append(text, ','), int64(col), 10), ']', ',')
		p.cells[cell].length = uint8(len(text))
	}
	lastCellTexts.Store(p)
	return p
}

// appendPath appends a path as JSON: a list of [row, column] pairs, counted from 0.
func (p *cellTexts) appendPath(dst []byte, path board.Path) []byte {
	if len(path) == 0 {
		return append(dst, "[]"...)
	}
	const room = len(cellText{}.text)
	dst = slices.Grow(append(dst, '['), room*len(path))
	end := len(dst)
	for _, cell := range path {
		*(*[room]byte)(dst[end : end+room]) = p.cells[cell].text
		end += int(p.cells[cell].length)
	}
	return append(dst[:end-1], ']')
}
