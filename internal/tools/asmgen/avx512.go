package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The AVX-512 kernel takes 16 steps at a time, one in each lane. It needs the F, CD and BW sets, which every such processor has.

const lanes = 16

// The layout of columns in bytes. kernel_amd64.go asserts the size.
const (
	columnRoom = 1 << 12
	columnSize = 4 * (columnRoom + 9*lanes)

	nodeColumn, lettersColumn, linkColumn = 0, 1 * columnSize, 2 * columnSize
	usedColumn, cellsColumn, foundColumn  = 3 * columnSize, 4 * columnSize, 5 * columnSize
	fetchedColumn                         = 6 * columnSize
)

type vector = reg.VecVirtual

// vectorOf returns a new vector with the result of an instruction.
func vectorOf(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := build.ZMM()
	instruction(append(operands, result)...)
	return result
}

// maskOf is vectorOf for an instruction that tests each lane.
func maskOf(instruction func(...operand.Op), operands ...operand.Op) reg.OpmaskVirtual {
	result := build.K()
	instruction(append(operands, result)...)
	return result
}

func constant32(value uint32) reg.Register {
	r := build.GP32()
	build.MOVL(operand.U32(value), r)
	return r
}

func inEachLane(value uint32) vector { return vectorOf(build.VPBROADCASTD, constant32(value)) }

// constantLanes returns a vector with a value for each lane.
func constantLanes(name string, value func(lane uint32) uint32) vector {
	data := build.GLOBL(name, build.RODATA|build.NOPTR)
	for lane := range lanes {
		build.DATA(4*lane, operand.U32(value(uint32(lane))))
	}
	return vectorOf(build.VMOVDQU32, data)
}

// pairSplitter returns a function that loads 16 pairs of numbers, as a vector of the first of each and one of the second.
func pairSplitter(name string) func(pairs operand.Mem) (first, second vector) {
	even := constantLanes(name, func(lane uint32) uint32 { return 2 * lane })
	odd := vectorOf(build.VPORD, inEachLane(1), even)
	return func(pairs operand.Mem) (first, second vector) {
		first, second = vectorOf(build.VMOVDQU32, pairs), vectorOf(build.VMOVDQU32, pairs)
		build.VPERMT2D(pairs.Offset(4*lanes), even, first)
		build.VPERMT2D(pairs.Offset(4*lanes), odd, second)
		return first, second
	}
}

// nextBatch returns how many of the entries from one to the end go in a vector, and the mask of their lanes.
func nextBatch(from, end reg.GPVirtual) (count reg.GPVirtual, live reg.OpmaskVirtual) {
	count, live, bits := build.GP64(), build.K(), constant32(1<<lanes-1)
	build.MOVQ(end, count)
	build.SUBQ(from, count)
	build.CMPQ(count, operand.U8(lanes))
	build.CMOVLGT(constant32(lanes), count.As32())
	build.BZHIL(count.As32(), bits, bits)
	build.KMOVW(bits, live)
	return count, live
}

// columns is the address of the queue.
type columns struct{ reg.GPVirtual }

func (c columns) load(column int, index reg.Register) vector {
	return vectorOf(build.VMOVDQU32, element(c.GPVirtual, index, 4, column))
}

func (c columns) store(column int, index reg.Register, values vector) {
	build.VMOVDQU32(values, element(c.GPVirtual, index, 4, column))
}

type inColumn struct {
	column int
	values vector
}

// push writes the kept lanes side by side at the end of some columns, and moves the end on.
// They are packed in a register, since packing straight into memory is very slow on AMD's processors.
func (c columns) push(end reg.GPVirtual, kept reg.OpmaskVirtual, entries ...inColumn) {
	for _, entry := range entries {
		// Merging, unlike zeroing, has no false dependency on Zen.
		packed := vectorOf(build.VMOVDQA32, entry.values)
		build.VPCOMPRESSD(packed, kept, packed)
		c.store(entry.column, end, packed)
	}
	count := build.GP64()
	build.KMOVW(kept, count.As32())
	build.POPCNTL(count.As32(), count.As32())
	build.ADDQ(count, end)
}

func zeroed() reg.GPVirtual {
	r := build.GP64()
	build.XORL(r.As32(), r.As32())
	return r
}

// holdingTables returns, for each four letters, the cells that hold each of the 16 sets of them.
func holdingTables(cellsOf reg.Register) (tables [8]vector) {
	var setsWith [4]reg.OpmaskVirtual
	for letter, sets := range []uint32{0xaaaa, 0xcccc, 0xf0f0, 0xff00} {
		setsWith[letter] = build.K()
		build.KMOVW(constant32(sets), setsWith[letter])
	}
	empty := inEachLane(0)
	for i := range tables {
		tables[i] = vectorOf(build.VMOVDQA32, empty)
		for letter, sets := range setsWith {
			build.VPORD_BCST(at(cellsOf, 4*(4*i+letter)), tables[i], sets, tables[i])
		}
	}
	return tables
}

// fetchNodes loads the steps' nodes, as plain loads are faster than the instruction to gather them.
// It may go a little past the count, which is safe because the column never holds anything but nodes.
func fetchNodes(queue columns, nodes, count reg.GPVirtual) {
	const atOnce = 8
	step := zeroed()
	build.Label("fetch")
	for i := range atOnce {
		node := load32(element(queue.GPVirtual, step, 4, nodeColumn+4*i))
		build.MOVQ(element(nodes, node, nodeSize, 0), node)
		build.MOVQ(node, element(queue.GPVirtual, step, nodeSize, fetchedColumn+nodeSize*i))
	}
	build.ADDQ(operand.U8(atOnce), step)
	build.CMPQ(step, count)
	build.JB(operand.LabelRef("fetch"))
}

func visitAVX512() {
	build.TEXT("visitAVX512", build.NOSPLIT, "func(nodes, queue, cellsOf *byte, count int, tails uint64) (forks, found int)")
	queue, count := columns{param("queue")}, param("count")
	fetchNodes(queue, param("nodes"), count)
	tables, split := holdingTables(param("cellsOf")), pairSplitter("evenOfNodes")
	tails, isWord := vectorOf(build.VPBROADCASTD, param("tails").As32()), inEachLane(wordFlag)
	step, forks, found := zeroed(), zeroed(), zeroed()

	build.Label("next")
	_, live := nextBatch(step, count)
	letters, link := split(element(queue.GPVirtual, step, nodeSize, fetchedColumn))
	node, used, reach := queue.load(nodeColumn, step), queue.load(usedColumn, step), queue.load(cellsColumn, step)

	build.Comment("Look up the cells that hold the nodes' letters, four letters at a time.")
	holding := vectorOf(build.VPERMD, tables[0], letters)
	for i := 1; i < len(tables); i++ {
		four := vectorOf(build.VPSRLD, operand.U8(4*i), letters)
		build.VPORD(vectorOf(build.VPERMD, tables[i], four), holding, holding)
	}

	build.Comment("Keep the forks that have a choice. They take the place of steps that have been read.")
	queue.push(forks, maskOf(build.VPTESTMD, reach, holding, live), inColumn{lettersColumn, letters}, inColumn{linkColumn, link},
		inColumn{usedColumn, used}, inColumn{cellsColumn, vectorOf(build.VPANDD, reach, holding)})

	build.Comment("Keep the nodes that are words and do not end on a head.")
	queue.push(found, maskOf(build.VPTESTNMD, tails, reach, maskOf(build.VPTESTMD, isWord, link, live)), inColumn{foundColumn, node})

	build.ADDQ(operand.U8(lanes), step)
	build.CMPQ(step, count)
	build.JB(operand.LabelRef("next"))

	build.VZEROUPPER()
	build.Store(forks, build.Return("forks"))
	build.Store(found, build.Return("found"))
	build.RET()
}

// bitCounter returns a function that counts the bits in each lane. The instruction for that is only in later processors.
func bitCounter() func(vector) vector {
	ofNibble := constantLanes("bitsOfNibble", func(lane uint32) uint32 { return 0x02010100 + 0x01010101*[]uint32{0, 1, 1, 2}[lane%4] })
	nibbles, eachByte, eachHalf := inEachLane(0x0f0f0f0f), inEachLane(0x01010101), inEachLane(0x00010001)
	return func(sets vector) vector {
		low := vectorOf(build.VPANDD, nibbles, sets)
		high := vectorOf(build.VPANDD, nibbles, vectorOf(build.VPSRLD, operand.U8(4), sets))
		ofBytes := vectorOf(build.VPADDB, vectorOf(build.VPSHUFB, low, ofNibble), vectorOf(build.VPSHUFB, high, ofNibble))
		return vectorOf(build.VPMADDWD, eachHalf, vectorOf(build.VPMADDUBSW, eachByte, ofBytes))
	}
}

func expandAVX512() {
	build.TEXT("expandAVX512", build.NOSPLIT, "func(queue, cells *byte, count int) (steps int)")
	queue, cells, end := columns{param("queue")}, param("cells"), param("count")
	split, countBits, one, lastBit := pairSplitter("evenOfCells"), bitCounter(), inEachLane(1), inEachLane(31)
	lowBelow, lowNeighbours := split(at(cells, 0))
	highBelow, highNeighbours := split(at(cells, lanes*cellSize))
	fork := zeroed()

	build.Label("next")
	count, live := nextBatch(fork, end)
	letters, link := queue.load(lettersColumn, fork), queue.load(linkColumn, fork)
	used, choices := queue.load(usedColumn, fork), queue.load(cellsColumn, fork)

	build.Comment("Take each fork's lowest choice, and write the step in the fork's place.")
	rest := vectorOf(build.VPANDD, choices, vectorOf(build.VPSUBD, one, choices))
	taken := vectorOf(build.VPXORD, choices, rest)
	below := vectorOf(build.VPXORD, lastBit, vectorOf(build.VPLZCNTD, taken))
	neighbours := vectorOf(build.VMOVDQA32, below)
	build.VPERMI2D(highBelow, lowBelow, below) // each holds the number of the cell until it is looked up
	build.VPERMI2D(highNeighbours, lowNeighbours, neighbours)
	first, nowUsed := vectorOf(build.VPSRLD, operand.U8(linkShift), link), vectorOf(build.VPORD, used, taken)
	child := countBits(vectorOf(build.VPANDD, letters, below))
	build.VPADDD_Z(first, child, live, child)
	queue.store(nodeColumn, fork, child)
	queue.store(usedColumn, fork, nowUsed)
	queue.store(cellsColumn, fork, vectorOf(build.VPANDND, neighbours, nowUsed))

	build.Comment("Queue the forks that have more choices again.")
	queue.push(end, maskOf(build.VPTESTMD, rest, rest, live), inColumn{lettersColumn, letters}, inColumn{linkColumn, link},
		inColumn{usedColumn, used}, inColumn{cellsColumn, rest})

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
