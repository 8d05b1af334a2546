//go:build !purego

package solver

import (
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// This file has the frontier's queue for the vector kernels. They process many steps at a time, so each field is
// stored in an array of its own (a column).

const (
	// columnCapacity is enough for one level of the search on all but the richest boards.
	columnCapacity = 1 << 12
	// The kernels write whole vectors, so they need a margin past the end. The margin is larger than that needs, so
	// that the columns fall in different cache sets.
	columnLength = columnCapacity + 9*16
)

// columns holds the steps of one level. visit turns them into forks in place, and expand turns the forks into the
// next level's steps.
type columns struct {
	// A step uses node. A fork uses letters and link, which are the fields of that node.
	node, letters, link [columnLength]uint32
	// cells is a step's reach, or a fork's choices.
	used, cells [columnLength]uint32
	found       [columnLength]uint32
	fetched     [columnLength]lexicon.Node //nolint:unused // the kernel uses it
}

// search runs the frontier's search on the board that f has loaded. It returns false if a level does not fit.
func (c *columns) search(s *Solver, f *frontier[uint32], tiles []language.Tile) bool {
	// Each kernel has its own way to find the cells that hold a letter.
	visit, expand, letters := visitAVX2, expandAVX2, address(f.letters[:])
	if hasAVX512 {
		visit, expand, letters = visitAVX512, expandAVX512, address(f.cellsOf[:])
	}
	// The first level has only one step for each tile, so it is quicker to make it here than with the kernel.
	steps := 0
	for i, tile := range tiles {
		if node, ok := s.lexicon.Child(lexicon.Root, tile.First()); ok {
			c.node[steps], c.used[steps], c.cells[steps] = node, 1<<i, f.cells[i].neighbours
			steps++
		}
	}
	if steps == 0 {
		return true
	}
	for length := 1; steps <= columnCapacity; length++ {
		var wide []fork[uint32]
		if f.wideCells != 0 && s.lexicon.Wide() != nil {
			wide = f.wideForks(s.lexicon, c.stepsNearWide(f, s.lexicon.Wide(), steps))
		}
		forks, found := visit(address(s.lexicon.Nodes()), address(c.node[:]), letters, steps, uint64(f.tails))
		s.record(c.found[:found], length)
		if forks+len(wide) > columnCapacity {
			return false
		}
		for _, fork := range wide {
			c.letters[forks], c.link[forks] = fork.node.Letters, fork.node.Link
			c.used[forks], c.cells[forks] = fork.used, fork.choices
			forks++
		}
		if forks == 0 {
			return true
		}
		steps = expand(address(c.node[:]), address(f.cells[:]), forks) // expand stops early if the queue overflows
	}
	return false
}

// stepsNearWide returns the steps, among the first count, that may have a choice with a wide letter. Few do, and these
// short loops rule the others out much faster than wideForks would. The loop that reads wide does nothing else, so that
// its cache misses overlap. The columns that visit is about to overwrite serve as scratch space.
func (c *columns) stepsNearWide(f *frontier[uint32], wide []uint32, count int) []step[uint32] {
	var letters uint32
	for _, letter := range f.wideLetters {
		letters |= 1 << (letter % lexicon.NarrowLetters)
	}
	cells, near, kept := f.wideCells, 0, 0
	for i, reach := range c.cells[:count] {
		c.found[near] = uint32(i)
		near += oneIf(reach&cells != 0)
	}
	for at, i := range c.found[:near] {
		c.letters[at] = wide[c.node[i]]
	}
	for at, i := range c.found[:near] {
		c.link[kept] = i
		kept += oneIf(c.letters[at]&letters != 0)
	}
	f.reserve(kept)
	for at, i := range c.link[:kept] {
		f.steps[at] = step[uint32]{c.node[i], c.cells[i], c.used[i]}
	}
	return f.steps[:kept]
}
