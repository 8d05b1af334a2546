//go:build !amd64 || purego

package solver

import "gobble/internal/game/lexicon"

// With no vector kernels, their place is taken by the portable one.

var hasAVX2, hasAVX512 = false, false

// columns has room for nothing here.
type columns struct{}

func (*columns) search(*Solver, *frontier[uint32], int) bool { return false }

func visitVector(f *frontier[uint32], nodes []lexicon.Node, count int) (forks, found int) {
	return f.visit(nodes, count)
}

func expandVector(f *frontier[uint32], _ []lexicon.Node, count int) (steps int) {
	return f.expand(count)
}
