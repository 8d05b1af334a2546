package solver

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// maxSteps limits a search to a few seconds. It is a count and not a time, so
// that the answer is the same on every machine. A 100x100 board of dice takes
// about 2 million steps.
const maxSteps = 100_000_000

// walk is a depth-first search, for boards of any size and alphabet.
type walk struct {
	solver *Solver
	size   board.Size
	cells  []walkCell

	path      board.Path
	stepsLeft int
	// paths has the first path of each word that is found.
	paths map[uint32]board.Path
}

type walkCell struct {
	// around is the set of the first letters of the neighbouring tiles.
	around uint64
	// open is a set that holds the tile's first letter. It is empty while the current path uses the tile.
	open       uint64
	neighbours [maxChoices]uint16
	degree     uint8
	tile       language.Tile
}

func (w *walk) search(s *Solver, b board.Board) bool {
	w.solver, w.stepsLeft, w.paths = s, maxSteps, map[uint32]board.Path{}
	w.load(b)
	first := s.lexicon.Letters(lexicon.Root)
	for i := range w.cells {
		if w.cells[i].open&first != 0 {
			w.enter(i, lexicon.Root, 0)
		}
	}
	return w.stepsLeft >= 0
}

func (w *walk) appendPath(dst board.Path, node uint32, _ string) board.Path {
	return append(dst, w.paths[node]...)
}

// record notes the word that the path spells, if it counts and is new.
func (w *walk) record(node uint32, length int) {
	if w.solver.record([]uint32{node}, length) > 0 {
		w.paths[node] = slices.Clone(w.path)
	}
}

func (w *walk) load(b board.Board) {
	if w.size != b.Size {
		w.size, w.cells = b.Size, make([]walkCell, len(b.Tiles))
		for i := range w.cells {
			c := &w.cells[i]
			for next := range b.Neighbours(i) {
				c.neighbours[c.degree] = uint16(next)
				c.degree++
			}
		}
	}
	for i, tile := range b.Tiles {
		// For a blocked tile the shift overflows, which gives the empty set.
		w.cells[i].tile, w.cells[i].open = tile, 1<<tile.First()
	}
	for i := range w.cells {
		c := &w.cells[i]
		c.around = 0
		for _, next := range c.neighbours[:c.degree] {
			c.around |= w.cells[next].open
		}
	}
}

// enter moves onto a cell whose first letter is known to follow node.
func (w *walk) enter(i int, node uint32, length int) {
	w.stepsLeft--
	if w.stepsLeft < 0 {
		return
	}
	words, c := w.solver.lexicon, &w.cells[i]
	node, _ = words.Child(node, c.tile.First())
	length++
	if c.tile.Len() == 2 {
		var ok bool
		if node, ok = words.Child(node, c.tile.Second()); !ok {
			return
		}
		length++
	}
	w.path = append(w.path, i)
	if words.Nodes()[node].IsWord() {
		w.record(node, length)
	}
	if letters := words.Letters(node); letters&c.around != 0 {
		open := c.open
		c.open = 0
		for _, next := range c.neighbours[:c.degree] {
			if w.cells[next].open&letters != 0 {
				w.enter(int(next), node, length)
			}
		}
		c.open = open
	}
	w.path = w.path[:len(w.path)-1]
}
