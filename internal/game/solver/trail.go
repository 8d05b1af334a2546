package solver

import (
	"math/bits"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
)

// mark is a step that remembers how it was reached.
type mark[S cellSet] struct {
	index uint32
	// node is nodes[index], loaded with the rest of its level so that the cache misses overlap.
	node        lexicon.Node
	reach, used S
	previous    int32
	cell        int32
}

// trail is the frontier's search with every level kept, which gives each word
// its path. Choices are taken in rising order, so it is the path that the walk
// would find first. It puts the words in the solver's finds.
func (f *frontier[S]) trail(s *Solver, b board.Board) bool {
	f.lay(b)
	f.fillHolding()
	nodes := s.lexicon.Nodes()
	if f.marks == nil {
		// Memory costs nothing until it is touched, whereas growing into it is most of a rich board's first solving.
		const marks, words, cells = 1 << 14, 1 << 11, 1 << 14
		f.marks, s.finds.hits, s.finds.paths = make([]mark[S], marks), make([]hit, 0, words), make(board.Path, 0, cells)
	}
	marks := f.marks[:1]
	marks[0] = mark[S]{index: lexicon.Root, reach: f.starts}
	for from, length := 0, 0; from < len(marks); length++ {
		to := len(marks)
		if to > maxQueue {
			s.forget()
			return false
		}
		for i := from; i < to; i++ {
			marks[i].node = nodes[marks[i].index]
		}
		for ; from < to; from++ {
			at := marks[from]
			if at.node.IsWord() && at.reach&f.tails == 0 && s.isNew(at.index, length) {
				f.record(s, marks, from, length)
			}
			for choices := at.reach & f.cellsHolding(at.node.Letters); choices != 0; choices &= choices - 1 {
				cell := bits.TrailingZeros64(uint64(choices)) % len(f.cells)
				used := at.used | 1<<cell
				marks = append(marks, mark[S]{
					index: at.node.Link>>lexicon.LinkShift + uint32(bits.OnesCount32(at.node.Letters&f.cells[cell].lettersBelow)),
					reach: f.cells[cell].neighbours &^ used, used: used, previous: int32(from), cell: int32(cell),
				})
			}
		}
	}
	f.marks = marks
	return true
}

// record follows the marks back from a word's last, leaving out the tails of two-letter tiles.
func (f *frontier[S]) record(s *Solver, marks []mark[S], last, length int) {
	var cells [64]int
	start := len(cells)
	for i := int32(last); i > 0; i = marks[i].previous {
		cells[start-1] = int(marks[i].cell)
		start -= oneIf(f.tails>>marks[i].cell&1 == 0)
	}
	s.record(marks[last].index, length, cells[start:])
}
