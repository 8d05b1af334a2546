package solver

import (
	"math/bits"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
)

// maxSteps limits a search to a few seconds. It is a count and not a time, so
// that the answer is the same on every machine. A 100x100 board of dice takes
// about 2 million steps.
const maxSteps = 100_000_000

// walk is a depth-first search, for boards of any size, alphabet and kind of tile.
type walk struct {
	solver *Solver
	size   board.Size
	cells  []walkCell

	path      board.Path
	stepsLeft int
	// best has the best path so far of each word that is found.
	best map[uint32]scoredPath
}

// scoredPath has points only under rules that score by value.
type scoredPath struct {
	path   board.Path
	points int
}

type walkCell struct {
	// around is the set of the first letters of the neighbouring tiles. It is empty for a suffix tile.
	around uint64
	// open is the set of the tile's first letters. It is empty for a prefix tile, and while the path uses the tile.
	open       uint64
	neighbours [maxChoices]uint16
	degree     uint8
	length     uint8
	tile       language.Tile
}

func (w *walk) search(s *Solver, b board.Board) bool {
	w.solver, w.stepsLeft, w.best = s, maxSteps, map[uint32]scoredPath{}
	w.load(b)
	for i, tile := range b.Tiles {
		for letters := tile.FirstLetters() & s.lexicon.Letters(lexicon.Root); letters != 0; letters &= letters - 1 {
			w.enter(i, lowestLetter(letters), lexicon.Root, 0)
		}
	}
	return w.stepsLeft >= 0
}

func lowestLetter(letters uint64) language.Letter {
	return language.Letter(bits.TrailingZeros64(letters))
}

func (w *walk) appendPath(dst board.Path, node uint32, _ string) board.Path {
	return append(dst, w.best[node].path...)
}

func (w *walk) appendBestPath(dst board.Path, node uint32, _ string, _ *rules.Scorer) (board.Path, int) {
	best := w.best[node]
	return append(dst, best.path...), best.points
}

// record notes the word that the path spells, if it counts and is new or scores more than before.
func (w *walk) record(node uint32, length int) {
	// Scoring a path and looking up its word take about as long as this many steps.
	const stepsPerScore = 8
	isBest, points := w.solver.record([]uint32{node}, length) > 0, 0
	if scorer := w.solver.scorer; scorer != nil && length >= w.solver.rules.MinLength {
		w.stepsLeft -= stepsPerScore
		points = scorer.Points(w.path, length)
		isBest = isBest || points > w.best[node].points
	}
	if isBest {
		w.best[node] = scoredPath{slices.Clone(w.path), points}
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
		c := &w.cells[i]
		c.tile, c.length, c.open = tile, uint8(tile.Len()), tile.FirstLetters()
		if tile.Kind() == language.Prefix {
			c.open = 0
		}
	}
	for i := range w.cells {
		c := &w.cells[i]
		if c.around = 0; c.tile.Kind() == language.Suffix {
			continue
		}
		for _, next := range c.neighbours[:c.degree] {
			c.around |= w.cells[next].open
		}
	}
}

// enter moves onto a cell with a first letter that is known to follow node.
func (w *walk) enter(i int, first language.Letter, node uint32, length int) {
	w.stepsLeft--
	if w.stepsLeft < 0 {
		return
	}
	words, c := w.solver.lexicon, &w.cells[i]
	node, _ = words.Child(node, first)
	for k := 1; k < int(c.length); k++ {
		var ok bool
		if node, ok = words.Child(node, c.tile.At(k)); !ok {
			return
		}
	}
	length += int(c.length)
	w.path = append(w.path, i)
	if words.Nodes()[node].IsWord() {
		w.record(node, length)
	}
	if letters := words.Letters(node); letters&c.around != 0 {
		open := c.open
		c.open = 0
		for _, next := range c.neighbours[:c.degree] {
			for choices := w.cells[next].open & letters; choices != 0; choices &= choices - 1 {
				w.enter(int(next), lowestLetter(choices), node, length)
			}
		}
		c.open = open
	}
	w.path = w.path[:len(w.path)-1]
}
