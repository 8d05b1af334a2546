package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has operations on AVX2's vectors, the YMM registers. There are only 16 of them, so constants and tables
// stay in memory.

const (
	ymmLanes, laneBits = 8, 3
	ymmSize            = 4 * ymmLanes
)

// ymmOf returns a new vector with the result of an instruction.
func ymmOf(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := build.YMM()
	instruction(append(operands, result)...)
	return result
}

// Avo's functions for these instructions are not variadic, so ymmOf needs these wrappers to call them.
func and(o ...operand.Op)     { build.VPAND(o[0], o[1], o[2]) }
func andNot(o ...operand.Op)  { build.VPANDN(o[0], o[1], o[2]) }
func or(o ...operand.Op)      { build.VPOR(o[0], o[1], o[2]) }
func xor(o ...operand.Op)     { build.VPXOR(o[0], o[1], o[2]) }
func blend(o ...operand.Op)   { build.VBLENDVPS(o[0], o[1], o[2], o[3]) }
func loadYMM(o ...operand.Op) { build.VMOVDQU(o[0], o[1]) }

func eachYMMLane(name string, value uint32) operand.Mem {
	return laneData(name, ymmLanes, func(uint32) uint32 { return value })
}

type ymmConstants struct {
	zero, one, lane, exponentOfOne            operand.Mem
	nibbles, bitsOfNibble, eachByte, eachHalf operand.Mem
	// packings is a table for moving lanes together. For each bit set of lanes it lists their indexes, one per byte.
	packings operand.Mem
}

func declareYMMConstants() ymmConstants {
	k := ymmConstants{
		zero: eachYMMLane("zero", 0), one: eachYMMLane("one", 1), exponentOfOne: eachYMMLane("exponentOfOne", 127),
		lane:    laneData("lane", ymmLanes, func(lane uint32) uint32 { return lane }),
		nibbles: eachYMMLane("nibbles", 0x0f0f0f0f), bitsOfNibble: laneData("bitsOfNibbleYMM", ymmLanes, bitsOfNibbles),
		eachByte: eachYMMLane("eachByte", 0x01010101), eachHalf: eachYMMLane("eachHalf", 0x00010001),
		packings: build.GLOBL("packings", build.RODATA|build.NOPTR),
	}
	for set := range 1 << ymmLanes {
		var numbers uint64
		for lane := ymmLanes - 1; lane >= 0; lane-- {
			if set>>lane&1 == 1 {
				numbers = numbers<<8 | uint64(lane)
			}
		}
		build.DATA(8*set, operand.U64(numbers))
	}
	return k
}

func onStack(values vector) operand.Mem {
	place := build.AllocLocal(ymmSize)
	build.VMOVDQU(values, place)
	return place
}

func addressOf(data operand.Mem) reg.GPVirtual {
	r := build.GP64()
	build.LEAQ(data, r)
	return r
}

// broadcast returns a vector with the same value in every lane.
func broadcast(value reg.GPVirtual) vector {
	values := build.YMM()
	build.VMOVD(value.As32(), values.AsX())
	build.VPBROADCASTD(values.AsX(), values)
	return values
}

// splitPairs loads 8 pairs of numbers into two vectors: the first number of each pair, and the second.
func splitPairs(pairs operand.Mem) (first, second vector) {
	const evens, odds, inOrder = operand.U8(0x88), operand.U8(0xdd), operand.U8(0xd8)
	low, high := ymmOf(loadYMM, pairs), pairs.Offset(ymmSize)
	first, second = ymmOf(build.VSHUFPS, evens, high, low), ymmOf(build.VSHUFPS, odds, high, low)
	return ymmOf(build.VPERMQ, inOrder, first), ymmOf(build.VPERMQ, inOrder, second)
}

// notZero returns the set of the live lanes whose value is not 0.
func (k ymmConstants) notZero(values vector, live reg.Register) reg.GPVirtual {
	set := build.GP64()
	build.VMOVMSKPS(ymmOf(build.VPCMPEQD, k.zero, values), set.As32())
	build.ANDNL(live, set.As32(), set.As32())
	return set
}

func (c columns) loadYMM(column int, index reg.Register) vector {
	return ymmOf(loadYMM, c.at(column, index))
}

// pushYMM appends the kept lanes to some columns with no gaps, and advances end.
func (c columns) pushYMM(packings, end, kept reg.GPVirtual, entries ...columnValues) {
	packing := ymmOf(build.VPMOVZXBD, element(packings, kept, 8, 0))
	for _, entry := range entries {
		build.VMOVDQU(ymmOf(build.VPERMD, entry.values, packing), c.at(entry.column, end))
	}
	build.POPCNTL(kept.As32(), kept.As32())
	build.ADDQ(kept, end)
}

func (k ymmConstants) countBits(sets vector) vector {
	ofNibble := ymmOf(loadYMM, k.bitsOfNibble)
	low, high := ymmOf(and, k.nibbles, sets), ymmOf(and, k.nibbles, ymmOf(build.VPSRLD, operand.U8(4), sets))
	ofBytes := ymmOf(build.VPADDB, ymmOf(build.VPSHUFB, low, ofNibble), ymmOf(build.VPSHUFB, high, ofNibble))
	return ymmOf(build.VPMADDWD, k.eachHalf, ymmOf(build.VPMADDUBSW, k.eachByte, ofBytes))
}

// cellTable has a number for each of 32 cells.
type cellTable [4]operand.Mem

// cellLookup takes a vector in which each lane is a set of exactly one cell. It returns a function that looks those
// cells up in a table.
func (k ymmConstants) cellLookup(sets vector) func(cellTable) vector {
	// Converting a set to a float puts the cell's index in the exponent. Only the low 5 bits are used, so the sign bit
	// does no harm.
	const fractionBits = operand.U8(23)
	cell := ymmOf(build.VPSUBD, k.exponentOfOne, ymmOf(build.VPSRLD, fractionBits, ymmOf(build.VCVTDQ2PS, sets)))
	// A blend selects by the top bit of each lane, so shift the bits that choose a part of the table up there.
	inOdd := ymmOf(build.VPSLLD, operand.U8(31-laneBits), cell)
	inLastTwo := ymmOf(build.VPSLLD, operand.U8(30-laneBits), cell)
	return func(table cellTable) vector {
		part := func(i int) vector { return ymmOf(build.VPERMD, table[i], cell) }
		return ymmOf(blend, inLastTwo, ymmOf(blend, inOdd, part(3), part(2)), ymmOf(blend, inOdd, part(1), part(0)))
	}
}
