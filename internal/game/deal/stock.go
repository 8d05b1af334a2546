package deal

// Planting a long list takes most of the time of a board, above all if no blocked word may appear. So a few layouts are
// found once for a whole class. They show that the words fit, and a board whose own planting is slow uses one of them,
// turned or mirrored, with other letters around the words.

import (
	"slices"
	"sync/atomic"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// stock holds the layouts that have been found for some words on one size of board.
type stock struct {
	layouts []layout
	// work is what all the tries have taken.
	work int
	// search is nil if the words certainly do not fit.
	search *search
}

func (d *Dealer) newStock(words []string, size board.Size) *stock {
	constraints := Constraints{Include: words, SimplePaths: d.SimplePaths, Blocked: d.Blocked, Unfit: d.Unfit}
	m := &Maker{constraints: constraints, lang: d.Series.Language, words: d.lists.Answers}
	m.size, m.grid = size, newGrid(size)
	if m.spellIncluded() != nil {
		return new(stock)
	}
	s := m.newSearch(d.Series, new(atomic.Bool))
	s.random, s.checksLines = s.seeds.Fork(0), true
	return &stock{search: s}
}

// fill searches until there are count layouts or maxWork has been done in all, and reports whether there are enough.
func (k *stock) fill(count, maxWork int) bool {
	const stepsPerTry = 1_000_000
	for s := k.search; s != nil && len(k.layouts) < count && k.work < maxWork; k.work += s.slot.work + 1 {
		s.slot = new(slot)
		if s.layOut((&wordQueue{maker: s.Maker}).next(), stepsPerTry) && s.countForbidden() == 0 {
			k.layouts = append(k.layouts, s.layout)
		}
	}
	return len(k.layouts) >= count
}

// isUsable reports whether the stock has a layout with enough free cells to make many different boards.
func (k *stock) isUsable() bool {
	const minFreeCells = 4
	if k == nil || len(k.layouts) == 0 {
		return false
	}
	isPlanted := func(tile language.Tile) bool { return tile != language.Blocked }
	return len(slices.DeleteFunc(slices.Clone(k.layouts[0].pinned), isPlanted)) >= minFreeCells
}

// layOutWithStock gives the board a layout of its own if that is quick, and otherwise one from the stock.
func (s *search) layOutWithStock(words []*plantable, steps int) {
	layouts := s.stock.layouts
	if s.stock.work/len(layouts) <= 2*steps && s.layOut(words, steps) && s.countForbidden() == 0 {
		return
	}
	// Consecutive boards get different layouts and turns, and so do the first boards of different levels.
	number, step := int(s.slot.number), s.constraints.Difficulty.Step()
	turn := number + number/8 + 3*step
	isSquare, mayMirror := s.size.Rows == s.size.Cols, !s.constraints.SimplePaths
	move := func(cell int) int {
		row, col := s.size.Position(cell)
		if turn&1 != 0 && isSquare {
			row, col = col, row
		}
		if turn&2 != 0 && mayMirror {
			row = s.size.Rows - 1 - row
		}
		if turn&4 != 0 && mayMirror {
			col = s.size.Cols - 1 - col
		}
		return row*s.size.Cols + col
	}
	from := layouts[(number+step)%len(layouts)]
	to := layout{pinned: make([]language.Tile, len(from.pinned)), planted: from.planted}
	for cell, tile := range from.pinned {
		to.pinned[move(cell)] = tile
	}
	for _, path := range from.plantedPaths {
		path = slices.Clone(path)
		for i := range path {
			path[i] = move(path[i])
		}
		to.plantedPaths = append(to.plantedPaths, path)
	}
	s.useLayout(to)
}
