//go:build !purego

package solver

import "gobble/internal/game/lexicon"

// This file has the frontier's queue for the vector kernels. They process many steps at a time, so each field is
// stored in an array of its own (a column).

const (
	// columnCapacity is enough for one level of the search on all but the richest boards.
	columnCapacity = 1 << 12
	// The kernels write whole vectors, so they need a margin past the end. The margin is larger than that needs, so that
	// the columns fall in different cache sets.
	columnLength = columnCapacity + 9*16
)

// columns holds the steps of one level. visit turns them into forks in place, and expand turns the forks into the
// next level's steps.
type columns struct {
	// A step uses node. A fork uses letters and link, which are the fields of that node.
	node, letters, link [columnLength]uint32 //nolint:unused // the kernel uses them
	// cells is a step's reach, or a fork's choices.
	used, cells [columnLength]uint32
	found       [columnLength]uint32
	fetched     [columnLength]lexicon.Node //nolint:unused // the kernel uses it
}

// search runs the frontier's search on the board that f has loaded. It returns false if a level does not fit.
func (c *columns) search(s *Solver, f *frontier[uint32], tiles int) bool {
	// Each kernel has its own way to find the cells that hold a letter.
	visit, expand, letters := visitAVX2, expandAVX2, address(f.letters[:])
	if hasAVX512 {
		visit, expand, letters = visitAVX512, expandAVX512, address(f.cellsOf[:])
	}
	// Start with one step per tile. A single step would become one fork, whose choices expand takes only one at a time.
	for i := range tiles {
		c.node[i], c.used[i], c.cells[i] = lexicon.Root, 0, 1<<i
	}
	for length, steps := 0, tiles; steps <= columnCapacity; length++ {
		forks, found := visit(address(s.lexicon.Nodes()), address(c.node[:]), letters, steps, uint64(f.tails))
		s.record(c.found[:found], length)
		if forks == 0 {
			return true
		}
		steps = expand(address(c.node[:]), address(f.cells[:]), forks) // expand stops early if the queue overflows
	}
	return false
}
