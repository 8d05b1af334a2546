package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has what the two kernels share: the layout of their queue, and the loops that go through it.

// The byte offsets of the fields of solver.columns. kernel_amd64.go asserts its size.
const (
	columnCapacity = 1 << 12
	columnSize     = 4 * (columnCapacity + 9*16)

	nodeColumn, lettersColumn, linkColumn = 0, 1 * columnSize, 2 * columnSize
	usedColumn, cellsColumn, foundColumn  = 3 * columnSize, 4 * columnSize, 5 * columnSize
	fetchedColumn                         = 6 * columnSize

	// lookupColumn holds the results of the lookups in fetchNodes. It can share the found column, because a word that
	// is found only overwrites a result that has already been read.
	lookupColumn = foundColumn
)

// columns is the address of the queue.
type columns struct{ reg.GPVirtual }

func (c columns) at(column int, index reg.Register) operand.Mem {
	return element(c.GPVirtual, index, 4, column)
}

// columnValues is a vector to be written, and the column that it goes in.
type columnValues struct {
	column int
	values vector
}

// fetchNodes loads the trie node of each step, one at a time, because plain loads are faster than the gather
// instruction. It calls lookUp with each node and a place to store a result. It may read a little past count, which
// is safe because the column only ever holds valid node indexes.
func fetchNodes(queue columns, nodes, count reg.GPVirtual, lookUp func(node, result operand.Mem)) {
	const unroll = 8
	step := zeroed()
	build.Label("fetch")
	for i := range unroll {
		node := load32(queue.at(nodeColumn+4*i, step))
		lookUp(element(nodes, node, nodeSize, 0), queue.at(lookupColumn+4*i, step))
		build.MOVQ(element(nodes, node, nodeSize, 0), node)
		build.MOVQ(node, element(queue.GPVirtual, step, nodeSize, fetchedColumn+nodeSize*i))
	}
	build.ADDQ(operand.U8(unroll), step)
	build.CMPQ(step, count)
	build.JB(operand.LabelRef("fetch"))
}

// nextBatch returns how many of the entries between from and end fit in one vector, and the bit set of the lanes that
// they occupy (the live lanes).
func nextBatch(from, end reg.GPVirtual, lanes uint8) (count reg.GPVirtual, live reg.Register) {
	count, live = build.GP64(), constant32(1<<lanes-1)
	build.MOVQ(end, count)
	build.SUBQ(from, count)
	build.CMPQ(count, operand.U8(lanes))
	build.CMOVLGT(constant32(uint32(lanes)), count.As32())
	build.BZHIL(count.As32(), live, live)
	return count, live
}

// prefetchChildren starts loading the first child of each fork, so that the next level's nodes arrive while expand
// runs. It may go a little past the last fork, which is safe because a prefetch of any address is allowed.
func prefetchChildren(queue columns, forks reg.GPVirtual) {
	const unroll = 16
	nodes, fork := param("nodes"), zeroed()
	build.Label("prefetch")
	for i := range unroll {
		// The link's flags add less than the size of a node to the address.
		build.PREFETCHT0(element(nodes, load32(queue.at(linkColumn+4*i, fork)), nodeSize>>linkShift, 0))
	}
	build.ADDQ(operand.U8(unroll), fork)
	build.CMPQ(fork, forks)
	build.JB(operand.LabelRef("prefetch"))
}

// endVisit loops back for the next batch of steps, or returns if there are none.
func endVisit(queue columns, step, count, forks, found reg.GPVirtual, lanes uint8) {
	build.ADDQ(operand.U8(lanes), step)
	build.CMPQ(step, count)
	build.JB(operand.LabelRef("next"))

	prefetchChildren(queue, forks)
	build.VZEROUPPER()
	build.Store(forks, build.Return("forks"))
	build.Store(found, build.Return("found"))
	build.RET()
}

// endExpand loops back for the next batch of forks, or returns if there are none or the queue is full.
func endExpand(fork, end reg.GPVirtual) {
	build.CMPQ(end, operand.U32(columnCapacity))
	build.JA(operand.LabelRef("done"))
	build.CMPQ(fork, end)
	build.JB(operand.LabelRef("next"))

	build.Label("done")
	build.VZEROUPPER()
	build.Store(end, build.Return("steps"))
	build.RET()
}
