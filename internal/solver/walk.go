package solver

import (
	"slices"

	"gobble/internal/board"
	"gobble/internal/language"
	"gobble/internal/lexicon"
)

// maxSteps bounds a search to a few seconds. It is a count and not a time, so
// that the answer is the same on every machine. A 100x100 board of dice takes
// about 2 million steps.
const maxSteps = 100_000_000

// walk is a depth-first search, for boards of any size and alphabet.
type walk struct {
	solver *Solver
	board  board.Board
	size   board.Size
	cells  []walkCell

	path      board.Path
	stepsLeft int

	tally Tally
	hits  []hit
	paths board.Path // the hits' paths, end to end
	order []uint64
}

type walkCell struct {
	// around is the set of the letters that its neighbours start with.
	around uint64
	// open is the set of the tile's first letter while no path uses it, else empty.
	open       uint64
	neighbours [maxChoices]uint16
	degree     uint8
	tile       language.Tile
}

// hit is a word as it is first found.
type hit struct {
	node     uint32
	length   int
	from, to int // its part of walk.paths
}

func (w *walk) search(s *Solver, b board.Board) error {
	w.solver, w.board, w.stepsLeft = s, b, maxSteps
	w.tally, w.hits, w.paths = Tally{}, w.hits[:0], w.paths[:0]
	w.lay(b)
	first := s.lexicon.Letters(lexicon.Root)
	for i := range w.cells {
		if w.cells[i].open&first != 0 {
			w.enter(i, lexicon.Root, 0)
		}
	}
	for _, h := range w.hits {
		s.seen[h.node/64] = 0
	}
	if w.stepsLeft < 0 {
		return ErrTooMuchWork
	}
	return nil
}

func (w *walk) lay(b board.Board) {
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
		// The shift leaves nothing for a blocked tile.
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
	if w.stepsLeft--; w.stepsLeft < 0 {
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
	if words.Nodes()[node].IsWord() && length >= w.solver.rules.MinLength {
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

func (w *walk) record(node uint32, length int) {
	seen := &w.solver.seen[node/64]
	if *seen>>(node%64)&1 != 0 {
		return
	}
	*seen |= 1 << (node % 64)
	w.hits = append(w.hits, hit{node, length, len(w.paths), len(w.paths) + len(w.path)})
	w.paths = append(w.paths, w.path...)
	w.tally.Words++
	w.tally.CommonWords += oneIf(w.solver.lexicon.Nodes()[node].IsCommon())
	w.tally.Points += w.solver.rules.Points(length)
	w.tally.Longest = max(w.tally.Longest, length)
}

// list returns the last search's words. They share one text and one array of paths.
func (w *walk) list() []Word {
	// In the order of their nodes, words go by rising length, then by alphabet.
	w.order = w.order[:0]
	for i, h := range w.hits {
		w.order = append(w.order, uint64(h.node)<<32|uint64(i))
	}
	slices.Sort(w.order)

	words, paths := make([]Word, 0, len(w.hits)), slices.Clone(w.paths)
	text, ends := make([]byte, 0, 2*len(paths)), make([]int, 0, len(w.hits))
	for rest := w.order; len(rest) > 0; {
		start, length := len(rest)-1, w.hits[uint32(rest[len(rest)-1])].length
		for start > 0 && w.hits[uint32(rest[start-1])].length == length {
			start--
		}
		points := w.solver.rules.Points(length)
		for _, key := range rest[start:] {
			h := w.hits[uint32(key)]
			path := paths[h.from:h.to:h.to]
			text = w.board.AppendSpelling(text, path)
			ends = append(ends, len(text))
			words = append(words, Word{
				Length: length, Points: points, Path: path, Common: w.solver.lexicon.Nodes()[h.node].IsCommon(),
			})
		}
		rest = rest[:start]
	}
	all, start := string(text), 0
	for i, end := range ends {
		words[i].Text, start = all[start:end], end
	}
	return words
}
