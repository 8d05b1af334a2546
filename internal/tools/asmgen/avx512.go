package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The AVX-512 kernel processes 16 steps at a time, one in each lane. It needs the F, CD and BW extensions, which
// every AVX-512 processor has.

const lanes = 16

// vectorOf returns a new vector with the result of an instruction.
func vectorOf(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := build.ZMM()
	instruction(append(operands, result)...)
	return result
}

// maskOf returns a new mask with the result of an instruction that tests each lane.
func maskOf(instruction func(...operand.Op), operands ...operand.Op) reg.OpmaskVirtual {
	result := build.K()
	instruction(append(operands, result)...)
	return result
}

func inEachLane(value uint32) vector { return vectorOf(build.VPBROADCASTD, constant32(value)) }

// constantLanes returns a vector with a value for each lane.
func constantLanes(name string, value func(lane uint32) uint32) vector {
	return vectorOf(build.VMOVDQU32, laneData(name, lanes, value))
}

// pairSplitter returns a function that loads 16 pairs of numbers into two vectors: the first number of each pair, and
// the second.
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

// liveMask moves a bit set of lanes into a mask register.
func liveMask(set reg.Register) reg.OpmaskVirtual {
	mask := build.K()
	build.KMOVW(set, mask)
	return mask
}

func (c columns) load(column int, index reg.Register) vector {
	return vectorOf(build.VMOVDQU32, c.at(column, index))
}

func (c columns) store(column int, index reg.Register, values vector) {
	build.VMOVDQU32(values, c.at(column, index))
}

// push appends the kept lanes to some columns with no gaps, and advances end. The lanes are compressed in a register,
// because compressing straight into memory is very slow on AMD's processors.
func (c columns) push(end reg.GPVirtual, kept reg.OpmaskVirtual, entries ...columnValues) {
	for _, entry := range entries {
		// Use merge masking, because zero masking has a false dependency on AMD Zen.
		packed := vectorOf(build.VMOVDQA32, entry.values)
		build.VPCOMPRESSD(packed, kept, packed)
		c.store(entry.column, end, packed)
	}
	count := build.GP64()
	build.KMOVW(kept, count.As32())
	build.POPCNTL(count.As32(), count.As32())
	build.ADDQ(count, end)
}

// holdingTables returns a lookup table for each group of four letters. A table maps each of the 16 subsets of its
// letters to the cells that hold a letter of that subset.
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

func visitAVX512() {
	build.TEXT("visitAVX512", build.NOSPLIT,
		"func(nodes, queue, cellsOf *byte, count int, tails uint64) (forks, found int)")
	queue, count := columns{param("queue")}, param("count")
	fetchNodes(queue, param("nodes"), count, func(_, _ operand.Mem) {})
	tables, split := holdingTables(param("cellsOf")), pairSplitter("evenOfNodes")
	tails, isWord := vectorOf(build.VPBROADCASTD, param("tails").As32()), inEachLane(wordFlag)
	step, forks, found := zeroed(), zeroed(), zeroed()

	build.Label("next")
	_, liveLanes := nextBatch(step, count, lanes)
	live := liveMask(liveLanes)
	letters, link := split(element(queue.GPVirtual, step, nodeSize, fetchedColumn))
	node, used, reach := queue.load(nodeColumn, step), queue.load(usedColumn, step), queue.load(cellsColumn, step)

	build.Comment("Look up the cells that hold the nodes' letters, four letters at a time.")
	holding := vectorOf(build.VPERMD, tables[0], letters)
	for i := 1; i < len(tables); i++ {
		four := vectorOf(build.VPSRLD, operand.U8(4*i), letters)
		build.VPORD(vectorOf(build.VPERMD, tables[i], four), holding, holding)
	}

	build.Comment("Keep the forks that have a choice. They overwrite steps that have already been read.")
	queue.push(forks, maskOf(build.VPTESTMD, reach, holding, live),
		columnValues{lettersColumn, letters}, columnValues{linkColumn, link},
		columnValues{usedColumn, used}, columnValues{cellsColumn, vectorOf(build.VPANDD, reach, holding)})

	build.Comment("Keep the nodes that are words and do not end halfway through a two-letter tile.")
	words := maskOf(build.VPTESTMD, isWord, link, live)
	queue.push(found, maskOf(build.VPTESTNMD, tails, reach, words), columnValues{foundColumn, node})

	endVisit(queue, step, count, forks, found, lanes)
}

// bitCounter returns a function that counts the set bits in each lane. Only later
// processors have an instruction for this.
func bitCounter() func(vector) vector {
	ofNibble := constantLanes("bitsOfNibble", bitsOfNibbles)
	nibbles, eachByte, eachHalf := inEachLane(0x0f0f0f0f), inEachLane(0x01010101), inEachLane(0x00010001)
	return func(sets vector) vector {
		low := vectorOf(build.VPANDD, nibbles, sets)
		high := vectorOf(build.VPANDD, nibbles, vectorOf(build.VPSRLD, operand.U8(4), sets))
		ofBytes := vectorOf(build.VPADDB,
			vectorOf(build.VPSHUFB, low, ofNibble), vectorOf(build.VPSHUFB, high, ofNibble))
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
	count, liveLanes := nextBatch(fork, end, lanes)
	live := liveMask(liveLanes)
	letters, link := queue.load(lettersColumn, fork), queue.load(linkColumn, fork)
	used, choices := queue.load(usedColumn, fork), queue.load(cellsColumn, fork)

	build.Label("loaded")
	build.Comment("Take each fork's lowest choice, and overwrite the fork with the resulting step.")
	rest := vectorOf(build.VPANDD, choices, vectorOf(build.VPSUBD, one, choices))
	taken := vectorOf(build.VPXORD, choices, rest)
	below := vectorOf(build.VPXORD, lastBit, vectorOf(build.VPLZCNTD, taken))
	neighbours := vectorOf(build.VMOVDQA32, below)
	build.VPERMI2D(highBelow, lowBelow, below) // below and neighbours hold the cell's index until this lookup
	build.VPERMI2D(highNeighbours, lowNeighbours, neighbours)
	first, nowUsed := vectorOf(build.VPSRLD, operand.U8(linkShift), link), vectorOf(build.VPORD, used, taken)
	child := countBits(vectorOf(build.VPANDD, letters, below))
	build.VPADDD_Z(first, child, live, child)
	queue.store(nodeColumn, fork, child)
	queue.store(usedColumn, fork, nowUsed)
	queue.store(cellsColumn, fork, vectorOf(build.VPANDND, neighbours, nowUsed))

	unfinished := maskOf(build.VPTESTMD, rest, rest, live)
	build.ADDQ(count, fork)
	build.CMPQ(fork, end)
	build.JB(operand.LabelRef("requeue"))

	// This can repeat seven times without a check of the capacity, which the margin of the columns allows for.
	build.Comment("The queue is empty. Keep the unfinished forks in registers, as reloading them at once is slow.")
	build.KMOVW(unfinished, count.As32())
	build.POPCNTL(count.As32(), count.As32())
	build.JZ(operand.LabelRef("done"))
	build.ADDQ(count, end)
	for _, field := range []vector{letters, link, used, rest} {
		build.VPCOMPRESSD(field, unfinished, field)
	}
	build.VMOVDQA32(rest, choices)
	build.BZHIL(count.As32(), constant32(1<<lanes-1), liveLanes)
	build.KMOVW(liveLanes, live)
	build.JMP(operand.LabelRef("loaded"))

	build.Label("requeue")
	build.Comment("Put the forks that still have choices back in the queue.")
	queue.push(end, unfinished,
		columnValues{lettersColumn, letters}, columnValues{linkColumn, link},
		columnValues{usedColumn, used}, columnValues{cellsColumn, rest})

	endExpand(fork, end)
}
