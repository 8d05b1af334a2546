package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The AVX2 kernel takes one step at a time, and uses a vector only to find the cells that hold a set of letters.

// The layouts of step and fork in bytes.
const (
	stepNode, stepReach, stepUsed, stepSize                = 0, 4, 8, 12
	forkLetters, forkLink, forkUsed, forkChoices, forkSize = 0, 4, 8, 12, 16
)

// advanceUnlessZero moves a queue's end on if the last result was not zero.
func advanceUnlessZero(end reg.GPVirtual, size int) {
	next := build.GP64()
	build.LEAQ(at(end, size), next)
	build.CMOVQNE(next, end)
}

// returnCount returns how many entries lie between a parameter and end.
func returnCount(result, start string, end reg.GPVirtual, sizeShift uint8) {
	build.SUBQ(param(start), end)
	build.SHRQ(operand.U8(sizeShift), end)
	build.Store(end, build.Return(result))
}

func visitAVX2() {
	build.TEXT("visitAVX2", build.NOSPLIT,
		"func(nodes, steps, forkQueue, foundQueue, letters *byte, count int, tails uint64) (forks, found int)")
	nodes, step, fork, found := param("nodes"), param("steps"), param("forkQueue"), param("foundQueue")
	count, tails := param("count"), param("tails")
	byteOfLetter, bitOfLetter := letterLanes(param("letters"))
	zero := build.GP32()
	build.XORL(zero, zero)

	build.Label("next")
	index := load32(at(step, stepNode))
	reach := load32(at(step, stepReach))

	build.Comment("Each lane takes the byte of the node's letters that has its cell's letter, and tests the bit.")
	lanes, choices := build.YMM(), build.GP32()
	build.VPBROADCASTD(element(nodes, index, nodeSize, 0), lanes)
	build.VPSHUFB(byteOfLetter, lanes, lanes)
	build.VPAND(bitOfLetter, lanes, lanes)
	build.VPCMPEQB(bitOfLetter, lanes, lanes)
	build.VPMOVMSKB(lanes, choices)

	build.Comment("Write the fork, and keep it if it has a choice.")
	node := build.GP64()
	build.MOVQ(element(nodes, index, nodeSize, 0), node)
	build.MOVQ(node, at(fork, forkLetters))
	build.MOVL(load32(at(step, stepUsed)).As32(), at(fork, forkUsed))
	build.ANDL(reach.As32(), choices)
	build.MOVL(choices, at(fork, forkChoices))
	advanceUnlessZero(fork, forkSize)

	build.Comment("Write the node, and keep it if it is a word that does not end on a head.")
	build.MOVL(index.As32(), at(found, 0))
	build.SHRQ(operand.U8(nodeLink*8), node)
	build.ANDL(tails.As32(), reach.As32())
	build.CMOVLNE(zero, node.As32())
	build.ANDL(operand.U8(wordFlag), node.As32())
	build.LEAQ(element(found, node, 4, 0), found)

	build.ADDQ(operand.U8(stepSize), step)
	build.DECQ(count)
	build.JNZ(operand.LabelRef("next"))

	build.VZEROUPPER()
	returnCount("forks", "forkQueue", fork, 4)
	returnCount("found", "foundQueue", found, 2)
	build.RET()
}

// letterLanes turns 32 letters into, for each cell, the byte of a set of
// letters that has its letter and the bit in that byte. A blocked cell's letter
// has its top bit set, which makes the shuffle give 0 for its byte.
func letterLanes(letters reg.Register) (byteOfLetter, bitOfLetter reg.VecVirtual) {
	repeated := func(pattern uint64) reg.VecVirtual {
		value, vector := build.GP64(), build.YMM()
		build.MOVQ(operand.U64(pattern), value)
		build.VMOVQ(value, vector.AsX())
		build.VPBROADCASTQ(vector.AsX(), vector)
		return vector
	}
	all, blocked, byteOfLetter, bitOfLetter := build.YMM(), build.YMM(), build.YMM(), build.YMM()
	build.VMOVDQU(at(letters, 0), all)
	build.VPSRLW(operand.U8(3), all, byteOfLetter)
	build.VPAND(repeated(0x0303030303030303), byteOfLetter, byteOfLetter)
	build.VPAND(repeated(0x8080808080808080), all, blocked)
	build.VPOR(blocked, byteOfLetter, byteOfLetter)
	build.VPAND(repeated(0x0707070707070707), all, bitOfLetter)
	build.VPSHUFB(bitOfLetter, repeated(0x8040201008040201), bitOfLetter)
	return byteOfLetter, bitOfLetter
}

func expandAVX2() {
	build.TEXT("expandAVX2", build.NOSPLIT,
		"func(nodes, forks, stepQueue, cells *byte, count int) (steps int)")
	nodes, fork, step, cells, end := param("nodes"), param("forks"), param("stepQueue"), param("cells"), param("count")
	build.SHLQ(operand.U8(4), end)
	build.ADDQ(fork, end)

	build.Label("next")
	build.Comment("Take the lowest choice, and queue the fork again if it has more.")
	node, to, rest := build.GP64(), build.GP64(), build.GP32()
	build.MOVQ(at(fork, forkLetters), node)
	used, choices := load32(at(fork, forkUsed)), load32(at(fork, forkChoices))
	build.TZCNTL(choices.As32(), to.As32())
	build.MOVQ(node, at(end, forkLetters))
	build.MOVL(used.As32(), at(end, forkUsed))
	build.BLSRL(choices.As32(), rest)
	build.MOVL(rest, at(end, forkChoices))
	advanceUnlessZero(end, forkSize)

	build.Comment("Find the child, and start loading it for the next visit.")
	child := load32(element(cells, to, cellSize, cellLettersBelow))
	build.ANDL(node.As32(), child.As32())
	build.POPCNTL(child.As32(), child.As32())
	build.SHRQ(operand.U8(forkLink*8+linkShift), node)
	build.ADDL(node.As32(), child.As32())
	build.PREFETCHT0(element(nodes, child, nodeSize, 0))
	build.MOVL(child.As32(), at(step, stepNode))

	build.BTSL(to.As32(), used.As32())
	build.MOVL(used.As32(), at(step, stepUsed))
	build.ANDNL(element(cells, to, cellSize, cellNeighbours), used.As32(), used.As32())
	build.MOVL(used.As32(), at(step, stepReach))

	build.ADDQ(operand.U8(stepSize), step)
	build.ADDQ(operand.U8(forkSize), fork)
	build.CMPQ(fork, end)
	build.JB(operand.LabelRef("next"))

	returnCount("steps", "forks", end, 4)
	build.RET()
}
