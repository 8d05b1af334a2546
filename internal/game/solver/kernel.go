package solver

import (
	"math/bits"

	"gobble/internal/game/lexicon"
)

// This is the portable kernel: the frontier's two loops in plain Go.

// A set of letters is looked up one byte at a time. Larger pieces would mean fewer lookups, but their tables would
// take more time to fill than they save.
const (
	chunkBits    = 8
	letterChunks = lexicon.NarrowLetters / chunkBits
)

// fillHolding fills the holding tables. Each letter doubles the filled part of its table: a set with the letter has
// the same cells as the set without it, plus the letter's own cells.
func (f *frontier[S]) fillHolding() {
	for letter, cells := range f.cellsOf[:lexicon.NarrowLetters] {
		half := 1 << (letter % chunkBits)
		table := &f.holding[letter/chunkBits]
		without, with := table[:half], table[half:2*half]
		if cells == 0 {
			copy(with, without)
			continue
		}
		for i := range with {
			with[i] = without[i] | cells
		}
	}
}

func (f *frontier[S]) cellsHolding(letters uint32) S {
	return f.holding[0][byte(letters)] | f.holding[1][byte(letters>>8)] |
		f.holding[2][byte(letters>>16)] | f.holding[3][byte(letters>>24)]
}

// visit turns the first count steps into forks and found words, and returns how many of each.
func (f *frontier[S]) visit(nodes []lexicon.Node, count int) (forks, found int) {
	forkQueue, foundQueue, tails := f.forks, f.found, f.tails
	for _, at := range f.steps[:count] {
		node := nodes[at.node]
		choices := at.reach & f.cellsHolding(node.Letters)
		forkQueue[forks] = fork[S]{node, at.used, choices}
		forks += oneIf(choices != 0)
		// A step that can reach a tail is halfway through a two-letter tile, and no word may end there.
		foundQueue[found] = at.node
		found += int(node.Link) & oneIf(at.reach&tails == 0)
	}
	return forks, found
}

// expand turns every choice of the first count forks into a step, and returns the number of steps. It takes one
// choice from a fork at a time, and puts the fork back in the queue if it has more.
func (f *frontier[S]) expand(count int) (steps int) {
	forks, stepQueue := f.forks, f.steps
	for ; steps < count; steps++ {
		from := forks[steps]
		rest := from.choices & (from.choices - 1)
		forks[count] = fork[S]{from.node, from.used, rest}
		count += oneIf(rest != 0)

		to := &f.cells[bits.TrailingZeros64(uint64(from.choices)|1<<63)]
		used := from.used | (from.choices ^ rest)
		child := from.node.Link>>lexicon.LinkShift + uint32(bits.OnesCount32(from.node.Letters&to.lettersBelow))
		stepQueue[steps] = step[S]{child, to.neighbours &^ used, used}
	}
	return steps
}
