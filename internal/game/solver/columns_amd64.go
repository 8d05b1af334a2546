//go:build !purego

package solver

import "gobble/internal/game/lexicon"

// This is the frontier's queue for the vector kernels, which take many steps at a time and so need each field in a column.

const (
	// columnRoom holds a level of any board but the very richest.
	columnRoom = 1 << 12
	// The kernel writes whole vectors past the end. The rest of the margin keeps the columns in different sets of the cache.
	columnLength = columnRoom + 9*16
)

// columns holds a level's steps, which visit turns into forks in place, and expand into the next level's steps.
type columns struct {
	// A step has a node, and a fork that node's letters and link.
	node, letters, link [columnLength]uint32 //nolint:unused // the kernel uses them
	// cells is a step's reach, or a fork's choices.
	used, cells [columnLength]uint32
	found       [columnLength]uint32
	fetched     [columnLength]lexicon.Node //nolint:unused // likewise
}

// search is the frontier's search of a board that has been laid. It fails if a level has no room.
func (c *columns) search(s *Solver, f *frontier[uint32], tiles int) bool {
	// Each kernel has its own way to find the cells that hold a letter.
	visit, expand, letters := visitAVX2, expandAVX2, address(f.letters[:])
	if hasAVX512 {
		visit, expand, letters = visitAVX512, expandAVX512, address(f.cellsOf[:])
	}
	// Each tile starts from a root of its own, since one fork would give up its choices one at a time.
	for i := range tiles {
		c.node[i], c.used[i], c.cells[i] = lexicon.Root, 0, 1<<i
	}
	for length, steps := 0, tiles; steps <= columnRoom; length++ {
		forks, found := visit(address(s.lexicon.Nodes()), address(c.node[:]), letters, steps, uint64(f.tails))
		s.keep(c.found[:found], length)
		if forks == 0 {
			return true
		}
		steps = expand(address(c.node[:]), address(f.cells[:]), forks) // it stops once they are too many
	}
	return false
}
