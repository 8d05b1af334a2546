//go:build !amd64 || purego

package solver

import "gobble/internal/game/lexicon"

// With no vector kernel, its place is taken by the portable one.

var hasAVX2 = false

func visitVector(f *frontier[uint32], nodes []lexicon.Node, count int) (forks, found int) {
	return f.visit(nodes, count)
}

func expandVector(f *frontier[uint32], _ []lexicon.Node, count int) (steps int) {
	return f.expand(count)
}
