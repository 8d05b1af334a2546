// Asmgen generates the solver's vector kernels, which are assembly versions of the loops in solver/kernel.go for
// boards of up to 32 cells. solver/frontier.go explains the terms step, fork and reach. Asmgen is a separate module
// so that the product does not depend on avo.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The sizes of solver.cell and lexicon.Node in bytes, and the layout of a node's link.
// kernel_amd64.go asserts the sizes.
const (
	cellSize, nodeSize = 8, 8

	wordFlag, linkShift = 1, 2
)

type vector = reg.VecVirtual

func main() {
	build.ConstraintExpr("amd64,!purego")
	constants := declareYMMConstants()
	visitAVX2(constants)
	expandAVX2(constants)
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

func constant32(value uint32) reg.Register {
	r := build.GP32()
	build.MOVL(operand.U32(value), r)
	return r
}

func zeroed() reg.GPVirtual {
	r := build.GP64()
	build.XORL(r.As32(), r.As32())
	return r
}

// laneData returns a constant with a value for each lane.
func laneData(name string, lanes int, value func(lane uint32) uint32) operand.Mem {
	data := build.GLOBL(name, build.RODATA|build.NOPTR)
	for lane := range lanes {
		build.DATA(4*lane, operand.U32(value(uint32(lane))))
	}
	return data
}

// bitsOfNibbles returns one 4-byte lane of a 16-byte table that gives the number of set bits in each nibble.
func bitsOfNibbles(lane uint32) uint32 { return 0x02010100 + 0x01010101*[]uint32{0, 1, 1, 2}[lane%4] }
