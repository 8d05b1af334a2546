package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These are operations on AVX2's vectors, the YMM registers. There are only 16, so constants and tables stay in memory.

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

// Avo gives these instructions a fixed number of operands, which ymmOf cannot call.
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
	// packings has, for each set of lanes, their numbers side by side in bytes.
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

// spread returns a vector with a value in each lane.
func spread(value reg.GPVirtual) vector {
	values := build.YMM()
	build.VMOVD(value.As32(), values.AsX())
	build.VPBROADCASTD(values.AsX(), values)
	return values
}

// splitPairs loads 8 pairs of numbers, as a vector of the first of each and one of the second.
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

// pushYMM writes the kept lanes side by side at the end of some columns, and moves the end on.
func (c columns) pushYMM(packings, end, kept reg.GPVirtual, entries ...inColumn) {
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

// lookerUp takes a set of one cell in each lane, and returns a function that gives those cells' entries in a table.
func (k ymmConstants) lookerUp(sets vector) func(cellTable) vector {
	// A cell's number is the exponent of its set as a float. Only the low 5 bits are read, so the sign does no harm.
	const fractionBits = operand.U8(23)
	cell := ymmOf(build.VPSUBD, k.exponentOfOne, ymmOf(build.VPSRLD, fractionBits, ymmOf(build.VCVTDQ2PS, sets)))
	// A blend goes by each lane's top bit.
	inOdd, inLastTwo := ymmOf(build.VPSLLD, operand.U8(31-laneBits), cell), ymmOf(build.VPSLLD, operand.U8(30-laneBits), cell)
	return func(table cellTable) vector {
		part := func(i int) vector { return ymmOf(build.VPERMD, table[i], cell) }
		return ymmOf(blend, inLastTwo, ymmOf(blend, inOdd, part(3), part(2)), ymmOf(blend, inOdd, part(1), part(0)))
	}
}
