package report

import (
	"slices"
	"strconv"
	"sync/atomic"

	"gobble/internal/game/board"
)

// places has the JSON of each cell of one size of board. Working it out for each step of each path took a third of a listing's time.
type places struct {
	size  board.Size
	cells []place
}

// place is "[row,column],". It has room for any board's, and is copied whole, which is faster than copying its length.
type place struct {
	text   [15]byte
	length uint8
}

// lastPlaces serves a stream, whose boards are nearly always of one size.
var lastPlaces atomic.Pointer[places]

func placesOf(size board.Size) *places {
	if last := lastPlaces.Load(); last != nil && last.size == size {
		return last
	}
	p := &places{size, make([]place, size.Cells())}
	for cell := range p.cells {
		row, col := size.Position(cell)
		text := strconv.AppendInt(append(p.cells[cell].text[:0], '['), int64(row), 10)
		text = append(strconv.AppendInt(append(text, ','), int64(col), 10), ']', ',')
		p.cells[cell].length = uint8(len(text))
	}
	lastPlaces.Store(p)
	return p
}

// appendPath appends a path as JSON: a list of [row, column] from 0.
func (p *places) appendPath(dst []byte, path board.Path) []byte {
	if len(path) == 0 {
		return append(dst, "[]"...)
	}
	const room = len(place{}.text)
	dst = slices.Grow(append(dst, '['), room*len(path))
	end := len(dst)
	for _, cell := range path {
		*(*[room]byte)(dst[end : end+room]) = p.cells[cell].text
		end += int(p.cells[cell].length)
	}
	return append(dst[:end-1], ']')
}
