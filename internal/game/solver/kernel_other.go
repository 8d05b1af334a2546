//go:build !amd64 || purego

package solver

import "gobble/internal/game/language"

// This build has no vector kernels, so the portable kernel is always used.

var hasAVX2, hasAVX512 = false, false

// columns is a placeholder whose search always fails.
type columns struct{}

func (*columns) search(*Solver, *frontier[uint32], []language.Tile) bool { return false }
