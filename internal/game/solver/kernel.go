package solver

import (
	"math/bits"

	"gobble/internal/game/lexicon"
)

// This is the portable kernel: the frontier's two loops in plain Go.

// A set of letters is looked up in slices: fewer would need tables that take
// longer to fill than to use.
const (
	sliceBits    = 8
	letterSlices = lexicon.NarrowLetters / sliceBits
)

func (f *frontier[S]) fillHolding() {
	for letter, cells := range f.cellsOf {
		half := 1 << (letter % sliceBits)
		table := &f.holding[letter/sliceBits]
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
	return f.holding[0][byte(letters)] | f.holding[1][byte(letters>>8)] | f.holding[2][byte(letters>>16)] | f.holding[3][byte(letters>>24)]
}

// visit turns the first count steps into forks and found words, and returns how many of each.
func (f *frontier[S]) visit(nodes []lexicon.Node, count int) (forks, found int) {
	forkQueue, foundQueue, tails := f.forks, f.found, f.tails
	for _, at := range f.steps[:count] {
		node := nodes[at.node]
		choices := at.reach & f.cellsHolding(node.Letters)
		forkQueue[forks] = fork[S]{node, at.used, choices}
		forks += oneIf(choices != 0)
		// Only a head reaches a tail, and no word ends halfway through a tile.
		foundQueue[found] = at.node
		found += int(node.Link) & oneIf(at.reach&tails == 0)
	}
	return forks, found
}

// expand takes every choice of the first count forks and returns the number of
// steps. A fork gives up one choice at a time, and rejoins the queue with the rest.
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
