package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This is what the two kernels share: their queue, and the way that they go through it.

// The layout of columns in bytes. kernel_amd64.go asserts the size.
const (
	columnRoom = 1 << 12
	columnSize = 4 * (columnRoom + 9*16)

	nodeColumn, lettersColumn, linkColumn = 0, 1 * columnSize, 2 * columnSize
	usedColumn, cellsColumn, foundColumn  = 3 * columnSize, 4 * columnSize, 5 * columnSize
	fetchedColumn                         = 6 * columnSize

	// The words found take the place of what has been read here.
	lookedColumn = foundColumn
)

// columns is the address of the queue.
type columns struct{ reg.GPVirtual }

func (c columns) at(column int, index reg.Register) operand.Mem {
	return element(c.GPVirtual, index, 4, column)
}

type inColumn struct {
	column int
	values vector
}

// fetchNodes loads the steps' nodes, as plain loads are faster than the instruction to gather them. It shows each to look,
// with a place for a result. It may go a little past the count, which is safe because the column never holds anything but nodes.
func fetchNodes(queue columns, nodes, count reg.GPVirtual, look func(node, result operand.Mem)) {
	const atOnce = 8
	step := zeroed()
	build.Label("fetch")
	for i := range atOnce {
		node := load32(queue.at(nodeColumn+4*i, step))
		look(element(nodes, node, nodeSize, 0), queue.at(lookedColumn+4*i, step))
		build.MOVQ(element(nodes, node, nodeSize, 0), node)
		build.MOVQ(node, element(queue.GPVirtual, step, nodeSize, fetchedColumn+nodeSize*i))
	}
	build.ADDQ(operand.U8(atOnce), step)
	build.CMPQ(step, count)
	build.JB(operand.LabelRef("fetch"))
}

// nextBatch returns how many of the entries from one to the end go in a vector, and the set of their lanes.
func nextBatch(from, end reg.GPVirtual, lanes uint8) (count reg.GPVirtual, live reg.Register) {
	count, live = build.GP64(), constant32(1<<lanes-1)
	build.MOVQ(end, count)
	build.SUBQ(from, count)
	build.CMPQ(count, operand.U8(lanes))
	build.CMOVLGT(constant32(uint32(lanes)), count.As32())
	build.BZHIL(count.As32(), live, live)
	return count, live
}

// endVisit goes on to the next batch of steps, if there is one.
func endVisit(step, count, forks, found reg.GPVirtual, lanes uint8) {
	build.ADDQ(operand.U8(lanes), step)
	build.CMPQ(step, count)
	build.JB(operand.LabelRef("next"))

	build.VZEROUPPER()
	build.Store(forks, build.Return("forks"))
	build.Store(found, build.Return("found"))
	build.RET()
}

// endExpand goes on to the next batch of forks, unless there are none or the queue is full.
func endExpand(fork, count, end reg.GPVirtual) {
	build.ADDQ(count, fork)
	build.CMPQ(end, operand.U32(columnRoom))
	build.JA(operand.LabelRef("done"))
	build.CMPQ(fork, end)
	build.JB(operand.LabelRef("next"))

	build.Label("done")
	build.VZEROUPPER()
	build.Store(end, build.Return("steps"))
	build.RET()
}
