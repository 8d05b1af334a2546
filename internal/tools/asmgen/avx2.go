package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The AVX2 kernel processes 8 steps at a time, one in each lane. ymm.go builds the
// operations for which AVX2 has no instruction.

// letterLanes prepares the test of whether each cell's letter is in a 32-bit set of letters. Given the letters of 32
// cells, it returns two vectors with one byte per cell: the index of the byte of the set that covers the cell's
// letter, and the letter's bit within that byte. A blocked cell's letter has its top bit set, which makes the shuffle
// return 0 for that cell.
func letterLanes(letters reg.Register) (byteOfLetter, bitOfLetter vector) {
	all := ymmOf(loadYMM, at(letters, 0))
	blocked := ymmOf(and, eachYMMLane("topBits", 0x80808080), all)
	byteOfLetter = ymmOf(or, blocked,
		ymmOf(and, eachYMMLane("lowTwoBits", 0x03030303), ymmOf(build.VPSRLW, operand.U8(3), all)))
	bitsOfByte := laneData("bitsOfByte", ymmLanes, func(lane uint32) uint32 { return 0x08040201 << (lane % 2 * 4) })
	bits := ymmOf(loadYMM, bitsOfByte)
	return byteOfLetter, ymmOf(build.VPSHUFB, ymmOf(and, eachYMMLane("lowThreeBits", 0x07070707), all), bits)
}

func visitAVX2(k ymmConstants) {
	build.TEXT("visitAVX2", build.NOSPLIT,
		"func(nodes, queue, letters *byte, count int, tails uint64) (forks, found int)")
	queue, count := columns{param("queue")}, param("count")
	byteOfLetter, bitOfLetter := letterLanes(param("letters"))

	build.Comment("While the nodes load, find the cells that hold their letters. Each cell tests its bit in one byte.")
	fetchNodes(queue, param("nodes"), count, func(node, holding operand.Mem) {
		cells, ofCell := build.GP32(), ymmOf(build.VPSHUFB, byteOfLetter, ymmOf(build.VPBROADCASTD, node))
		build.VPMOVMSKB(ymmOf(build.VPCMPEQB, bitOfLetter, ymmOf(and, bitOfLetter, ofCell)), cells)
		build.MOVL(cells, holding)
	})
	packings, tails := addressOf(k.packings), broadcast(param("tails"))
	step, forks, found := zeroed(), zeroed(), zeroed()

	build.Label("next")
	_, live := nextBatch(step, count, ymmLanes)
	letters, link := splitPairs(element(queue.GPVirtual, step, nodeSize, fetchedColumn))
	node := queue.loadYMM(nodeColumn, step)
	used, reach := queue.loadYMM(usedColumn, step), queue.loadYMM(cellsColumn, step)

	build.Comment("Keep the forks that have a choice. They overwrite steps that have already been read.")
	choices := ymmOf(and, queue.at(lookupColumn, step), reach)
	queue.pushYMM(packings, forks, k.notZero(choices, live),
		columnValues{lettersColumn, letters}, columnValues{linkColumn, link},
		columnValues{usedColumn, used}, columnValues{cellsColumn, choices})

	build.Comment("Keep the nodes that are words and do not end halfway through a two-letter tile.")
	isWord := ymmOf(and, eachYMMLane("wordFlag", wordFlag), link)
	isWhole := ymmOf(build.VPCMPEQD, k.zero, ymmOf(and, tails, reach))
	queue.pushYMM(packings, found, k.notZero(ymmOf(and, isWord, isWhole), live), columnValues{foundColumn, node})

	endVisit(queue, step, count, forks, found, ymmLanes)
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

	build.Comment("Take each fork's lowest choice, and overwrite the fork with the resulting step.")
	rest := ymmOf(and, choices, ymmOf(build.VPSUBD, k.one, choices))
	taken := ymmOf(xor, choices, rest)
	lookUp, nowUsed := k.cellLookup(taken), ymmOf(or, used, taken)
	firstChild := ymmOf(build.VPSRLD, operand.U8(linkShift), link)
	child := ymmOf(build.VPADDD, firstChild, k.countBits(ymmOf(and, letters, lookUp(belowOf))))
	build.VMOVDQU(ymmOf(and, child, ymmOf(build.VPCMPGTD, k.lane, broadcast(count))), queue.at(nodeColumn, fork))
	build.VMOVDQU(nowUsed, queue.at(usedColumn, fork))
	build.VMOVDQU(ymmOf(andNot, lookUp(neighboursOf), nowUsed), queue.at(cellsColumn, fork))

	build.Comment("Put the forks that still have choices back in the queue.")
	queue.pushYMM(packings, end, k.notZero(rest, live),
		columnValues{lettersColumn, letters}, columnValues{linkColumn, link},
		columnValues{usedColumn, used}, columnValues{cellsColumn, rest})

	build.ADDQ(count, fork)
	endExpand(fork, end)
}
