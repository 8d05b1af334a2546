package solver

// A node has room for only the first 32 letters of the alphabet, so the kernels see only those. This file handles the
// later letters, which are called wide. Their children come after the node's other children, so they can be described
// as a second node. A step then gives a second fork, which expand treats like any other.

import (
	"math/bits"

	"gobble/internal/game/lexicon"
)

// wideForks returns the forks of some steps whose choices are cells with wide letters. The next call overwrites them.
func (f *frontier[S]) wideForks(words *lexicon.Lexicon, steps []step[S]) []fork[S] {
	if len(f.wideQueue) < len(steps) {
		f.wideQueue = make([]fork[S], 2*len(steps))
	}
	nodes, forks, count := words.Nodes(), f.wideQueue, 0
	for _, at := range steps {
		letters := words.Letters(at.node)
		var choices S
		for _, letter := range f.wideLetters {
			choices |= f.cellsOf[letter%maxLetters] * S(letters>>(letter%maxLetters)&1)
		}
		choices &= at.reach
		link := nodes[at.node].Link + uint32(bits.OnesCount32(uint32(letters)))<<lexicon.LinkShift
		second := lexicon.Node{Letters: uint32(letters >> lexicon.NarrowLetters), Link: link}
		forks[count] = fork[S]{second, at.used, choices}
		count += oneIf(choices != 0)
	}
	return forks[:count]
}
