//go:build !amd64 || purego

package solver

// With no vector kernels, their place is taken by the portable one.

var hasAVX2, hasAVX512 = false, false

// columns has room for nothing here.
type columns struct{}

func (*columns) search(*Solver, *frontier[uint32], int) bool { return false }
