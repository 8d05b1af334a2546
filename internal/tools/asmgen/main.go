// Asmgen writes the solver's vector kernels: the loops of kernel.go, for boards
// of up to 32 cells. It is a module of its own to keep avo out of the product's.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layouts of cell and lexicon.Node in bytes. kernel_amd64.go asserts the sizes.
const (
	cellLettersBelow, cellNeighbours, cellSize = 0, 4, 8
	nodeLink, nodeSize                         = 4, 8

	wordFlag, linkShift = 1, 2
)

func main() {
	build.ConstraintExpr("amd64,!purego")
	visitAVX2()
	expandAVX2()
	visitAVX512()
	expandAVX512()
	build.Generate()
}

func at(base reg.Register, offset int) operand.Mem { return operand.Mem{Base: base, Disp: offset} }

func element(base, index reg.Register, size uint8, offset int) operand.Mem {
	return operand.Mem{Base: base, Index: index, Scale: size, Disp: offset}
}

func param(name string) reg.GPVirtual {
	r := build.GP64()
	build.Load(build.Param(name), r)
	return r
}

func load32(from operand.Op) reg.GPVirtual {
	r := build.GP64()
	build.MOVL(from, r.As32())
	return r
}
