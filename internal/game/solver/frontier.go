package solver

// The frontier is a breadth-first search with no unpredictable branch in its
// inner loops. A depth-first search asks "does this neighbour continue a word?"
// some 2,500 times for a 4x4 board, and the processor guesses wrong so often
// that guessing is most of its cost. Here the question is put to all cells at
// once, as sets in a machine word, so each of the 500 or so steps is a real one.
//
// One level of the trie is done at a time, in two loops:
//
//	           visit                          expand
//	steps  ------------>  forks          --------------->  next level's steps
//	(node,      |         (node's letters and first child,
//	 used,      |          used,
//	 reach)     v          choices = reach & cells that hold a child's letter)
//	          found
//
// Both loops always write their next entry and then advance by 0 or 1. No load
// depends on the entry before it, so many cache misses are in flight together.
//
// A two-letter tile becomes two cells: a head that touches only its tail, and a
// tail that touches the tile's neighbours. So level n holds the words of n
// letters, and a word spelled both with T, H and with Th is one node.
//
// The two loops are the kernel. Read kernel.go, which has them in plain Go.
// asmgen writes two faster ones into kernel_amd64.s: AVX2 takes 8 steps at a
// time, and AVX-512 takes 16.

import (
	"math/bits"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

const (
	// firstQueue holds a level of nearly any dice board; queues grow from there.
	firstQueue = 1 << 11
	// maxQueue is where the walk takes over, in memory that does not grow.
	maxQueue = 1 << 17
	// maxChoices is the most cells that can follow one cell.
	maxChoices = 8
	maxCells   = 64
)

// cellSet has a bit for each cell.
type cellSet interface{ uint32 | uint64 }

// step is a path that spells the prefix at node, and may go on to the cells in reach.
type step[S cellSet] struct {
	node        uint32
	reach, used S
}

// fork is a path with the cells that really continue it.
type fork[S cellSet] struct {
	node          lexicon.Node
	used, choices S
}

// cell is what expand needs to know of the cell that it moves to.
type cell[S cellSet] struct {
	// lettersBelow is the set of the letters before the cell's own.
	lettersBelow uint32
	neighbours   S
}

type frontier[S cellSet] struct {
	size board.Size
	grid [64]S // each cell's neighbours on any board of this size

	cells   [64]cell[S]
	letters [64]language.Letter
	// cellsOf has the cells with each letter.
	cellsOf       [lexicon.NarrowLetters]S
	count         int
	starts, tails S

	// holding gives, for each slice of a set of letters, the cells that hold one of them.
	holding [letterSlices][1 << sliceBits]S

	steps []step[S]
	forks []fork[S]
	found []uint32
	// columns is tried before those queues, where there is a vector kernel.
	columns *columns

	// path and untried are the stack of appendPath.
	path    [maxCells]uint8
	untried [maxCells]S
}

func (f *frontier[S]) search(s *Solver, b board.Board) bool {
	f.lay(b)
	if small, ok := any(f).(*frontier[uint32]); ok && hasAVX2 {
		if f.columns == nil {
			f.columns = new(columns)
		}
		if f.columns.search(s, small, len(b.Tiles)) {
			return true
		}
	}
	f.fillHolding()
	f.reserve(firstQueue)
	nodes := s.lexicon.Nodes()
	f.steps[0] = step[S]{node: lexicon.Root, reach: f.starts}
	for length, steps := 0, 1; ; length++ {
		forks, found := f.visit(nodes, steps)
		s.keep(f.found[:found], length)
		if forks == 0 {
			return true
		}
		if !f.reserve(forks*maxChoices + 1) {
			return false
		}
		steps = f.expand(forks)
	}
}

// lay turns a board into cells of one letter each.
func (f *frontier[S]) lay(b board.Board) {
	if f.size != b.Size {
		f.size = b.Size
		for i := range b.Tiles {
			f.grid[i] = 0
			for next := range b.Neighbours(i) {
				f.grid[i] |= 1 << next
			}
		}
	}
	f.count, f.starts, f.tails = len(b.Tiles), 0, 0
	clear(f.cellsOf[:])
	for i, tile := range b.Tiles {
		// A blocked cell gets a letter that no set of letters holds.
		f.place(i, tile.First(), f.grid[i])
		f.starts |= 1 << i
		if tile.Len() == 2 {
			f.place(f.count, tile.Second(), f.grid[i])
			f.cells[i].neighbours = 1 << f.count
			f.tails |= 1 << f.count
			f.count++
		}
	}
}

func (f *frontier[S]) place(i int, letter language.Letter, neighbours S) {
	f.letters[i] = letter
	if letter < lexicon.NarrowLetters {
		f.cellsOf[letter] |= 1 << i
	}
	f.cells[i] = cell[S]{lettersBelow: 1<<(letter%lexicon.NarrowLetters) - 1, neighbours: neighbours}
}

// reserve makes room for a level of so many steps, keeping the forks.
func (f *frontier[S]) reserve(steps int) bool {
	if steps > len(f.steps) {
		if steps > maxQueue {
			return false
		}
		steps = 1 << bits.Len(uint(steps-1))
		f.steps, f.found = make([]step[S], steps), make([]uint32, steps)
		f.forks = append(f.forks, make([]fork[S], steps-len(f.forks))...)
	}
	return true
}

// oneIf compiles to a flag-setting instruction, not a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
