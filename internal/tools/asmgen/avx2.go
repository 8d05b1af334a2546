package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The AVX2 kernel takes 8 steps at a time, one in each lane. ymm.go has what AVX2 has no instruction for.

// letterLanes turns 32 letters into, for each cell, the byte of a set of
// letters that has its letter and the bit in that byte. A blocked cell's letter
// has its top bit set, which makes the shuffle give 0 for its byte.
func letterLanes(letters reg.Register) (byteOfLetter, bitOfLetter vector) {
	all := ymmOf(loadYMM, at(letters, 0))
	blocked := ymmOf(and, eachYMMLane("topBits", 0x80808080), all)
	byteOfLetter = ymmOf(or, blocked, ymmOf(and, eachYMMLane("lowTwoBits", 0x03030303), ymmOf(build.VPSRLW, operand.U8(3), all)))
	bits := ymmOf(loadYMM, laneData("bitsOfByte", ymmLanes, func(lane uint32) uint32 { return 0x08040201 << (lane % 2 * 4) }))
	return byteOfLetter, ymmOf(build.VPSHUFB, ymmOf(and, eachYMMLane("lowThreeBits", 0x07070707), all), bits)
}

func visitAVX2(k ymmConstants) {
	build.TEXT("visitAVX2", build.NOSPLIT, "func(nodes, queue, letters *byte, count int, tails uint64) (forks, found int)")
	queue, count := columns{param("queue")}, param("count")
	byteOfLetter, bitOfLetter := letterLanes(param("letters"))

	build.Comment("While the nodes arrive, find the cells that hold their letters: a byte for each cell tests its bit.")
	fetchNodes(queue, param("nodes"), count, func(node, holding operand.Mem) {
		cells, ofCell := build.GP32(), ymmOf(build.VPSHUFB, byteOfLetter, ymmOf(build.VPBROADCASTD, node))
		build.VPMOVMSKB(ymmOf(build.VPCMPEQB, bitOfLetter, ymmOf(and, bitOfLetter, ofCell)), cells)
		build.MOVL(cells, holding)
	})
	packings, tails := addressOf(k.packings), spread(param("tails"))
	step, forks, found := zeroed(), zeroed(), zeroed()

	build.Label("next")
	_, live := nextBatch(step, count, ymmLanes)
	letters, link := splitPairs(element(queue.GPVirtual, step, nodeSize, fetchedColumn))
	node, used, reach := queue.loadYMM(nodeColumn, step), queue.loadYMM(usedColumn, step), queue.loadYMM(cellsColumn, step)

	build.Comment("Keep the forks that have a choice. They take the place of steps that have been read.")
	choices := ymmOf(and, queue.at(lookedColumn, step), reach)
	queue.pushYMM(packings, forks, k.notZero(choices, live), inColumn{lettersColumn, letters}, inColumn{linkColumn, link},
		inColumn{usedColumn, used}, inColumn{cellsColumn, choices})

	build.Comment("Keep the nodes that are words and do not end on a head.")
	isWord, isWhole := ymmOf(and, eachYMMLane("wordFlag", wordFlag), link), ymmOf(build.VPCMPEQD, k.zero, ymmOf(and, tails, reach))
	queue.pushYMM(packings, found, k.notZero(ymmOf(and, isWord, isWhole), live), inColumn{foundColumn, node})

	endVisit(step, count, forks, found, ymmLanes)
}

func expandAVX2(k ymmConstants) {
	build.TEXT("expandAVX2", build.NOSPLIT, "func(queue, cells *byte, count int) (steps int)")
	queue, cells, end := columns{param("queue")}, param("cells"), param("count")
	var belowOf, neighboursOf cellTable
	for i := range belowOf {
		below, neighbours := splitPairs(at(cells, i*ymmLanes*cellSize))
		belowOf[i], neighboursOf[i] = onStack(below), onStack(neighbours)
	}
	packings, fork := addressOf(k.packings), zeroed()

	build.Label("next")
	count, live := nextBatch(fork, end, ymmLanes)
	letters, link := queue.loadYMM(lettersColumn, fork), queue.loadYMM(linkColumn, fork)
	used, choices := queue.loadYMM(usedColumn, fork), queue.loadYMM(cellsColumn, fork)

	build.Comment("Take each fork's lowest choice, and write the step in the fork's place.")
	rest := ymmOf(and, choices, ymmOf(build.VPSUBD, k.one, choices))
	taken := ymmOf(xor, choices, rest)
	lookUp, nowUsed := k.lookerUp(taken), ymmOf(or, used, taken)
	child := ymmOf(build.VPADDD, ymmOf(build.VPSRLD, operand.U8(linkShift), link), k.countBits(ymmOf(and, letters, lookUp(belowOf))))
	build.VMOVDQU(ymmOf(and, child, ymmOf(build.VPCMPGTD, k.lane, spread(count))), queue.at(nodeColumn, fork))
	build.VMOVDQU(nowUsed, queue.at(usedColumn, fork))
	build.VMOVDQU(ymmOf(andNot, lookUp(neighboursOf), nowUsed), queue.at(cellsColumn, fork))

	build.Comment("Queue the forks that have more choices again.")
	queue.pushYMM(packings, end, k.notZero(rest, live), inColumn{lettersColumn, letters}, inColumn{linkColumn, link},
		inColumn{usedColumn, used}, inColumn{cellsColumn, rest})

	endExpand(fork, count, end)
}
