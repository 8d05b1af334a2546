package solver

// The frontier is a breadth-first search with no unpredictable branch in its
// inner loops. A depth-first search asks "does this neighbour continue a word?"
// some 2,500 times for a 4x4 board, and branch mispredictions are most of its
// cost. The frontier tests all cells at once, using bit sets that fit in a machine
// word. It takes only about 500 steps, and each of them is the prefix of a word.
//
// One level of the trie is processed at a time, in two loops:
//
//	           visit                          expand
//	steps  ------------>  forks          --------------->  next level's steps
//	(node,      |         (node's letters and first child,
//	 used,      |          used,
//	 reach)     v          choices = reach & cells that hold a child's letter)
//	          found
//
// To avoid branches, both loops always write their next entry and then advance by
// 0 or 1. No load depends on the entry before it, so many cache misses can overlap.
//
// A two-letter tile becomes two cells: a head that touches only its tail, and a
// tail that touches the tile's neighbours. So level n holds the words of n
// letters, and a word spelled both with T, H and with Th is one node.
//
// wide.go handles the letters past the 32nd of an alphabet.
//
// The two loops are called the kernel. Start with kernel.go, which has them in plain
// Go. asmgen generates two faster kernels in kernel_amd64.s: the AVX2 kernel processes
// 8 steps at a time, and the AVX-512 kernel 16.

import (
	"math/bits"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

const (
	// initialQueueSize is enough for one level of nearly any dice board. The queues grow if they need more.
	initialQueueSize = 1 << 11
	// If a level needs more than maxQueueSize entries, the solver falls back to the walk, which needs no queue.
	maxQueueSize = 1 << 17
	// maxChoices is the most cells that can follow one cell.
	maxChoices = 8
	maxCells   = 64
	maxLetters = language.MaxLetters
)

// cellSet has a bit for each cell.
type cellSet interface{ uint32 | uint64 }

// step is a path that spells the prefix at node, and may go on to the cells in reach.
type step[S cellSet] struct {
	node        uint32
	reach, used S
}

// fork is a path together with its choices: the cells in reach whose letters continue its prefix in the trie.
type fork[S cellSet] struct {
	node          lexicon.Node
	used, choices S
}

// cell is what expand needs to know about the cell that it moves to.
type cell[S cellSet] struct {
	// lettersBelow is the set of the letters that come before the cell's letter in a node.
	lettersBelow uint32
	neighbours   S
}

type frontier[S cellSet] struct {
	size        board.Size
	grid        [64]S // each cell's neighbours on any board of this size
	firstColumn S

	cells [64]cell[S]
	// letters has each cell's letter. A cell with a wide letter looks like a blocked cell here.
	letters [64]language.Letter
	// cellsOf holds, for each letter, the cells that have it.
	cellsOf [maxLetters]S
	count   int
	// starts is the cells where a word can start. heads and tails are the two cells of the two-letter tiles.
	starts, heads, tails S
	// wideLetters lists the board's wide letters, and wideCells is the cells that have them. See wide.go.
	wideLetters []language.Letter
	wideCells   S

	// holding is a lookup table. For each byte of a set of letters, it gives the cells that hold any of those letters.
	holding [letterChunks][1 << chunkBits]S

	steps            []step[S]
	forks, wideQueue []fork[S]
	found            []uint32
	// columns is the vector kernels' queue. If there is a vector kernel, it is tried before the queues above.
	columns *columns

	// plan is the result of planPath. path and untried are the stack that appendPath uses.
	plan    [maxCells]S
	path    [maxCells]uint8
	untried [maxCells]S
	// candidate is the path that appendBestPath is scoring.
	candidate board.Path
}

func (f *frontier[S]) search(s *Solver, b board.Board) bool {
	f.load(b)
	if small, ok := any(f).(*frontier[uint32]); ok && hasAVX2 {
		if f.columns == nil {
			f.columns = new(columns)
		}
		if f.columns.search(s, small, b.Tiles) {
			return true
		}
	}
	f.fillHolding()
	f.reserve(initialQueueSize)
	nodes := s.lexicon.Nodes()
	f.steps[0] = step[S]{node: lexicon.Root, reach: f.starts}
	for length, steps := 0, 1; ; length++ {
		forks, found := f.visit(nodes, steps)
		s.record(f.found[:found], length)
		var wide []fork[S]
		if f.wideCells != 0 {
			wide = f.wideForks(s.lexicon, f.steps[:steps])
		}
		if forks+len(wide) == 0 {
			return true
		}
		if !f.reserve((forks+len(wide))*maxChoices + 1) {
			return false
		}
		steps = f.expand(forks + copy(f.forks[forks:], wide))
	}
}

// load turns a board into cells of one letter each.
func (f *frontier[S]) load(b board.Board) {
	if f.size != b.Size {
		f.size, f.firstColumn = b.Size, 0
		for i := range b.Tiles {
			f.grid[i] = 0
			f.firstColumn |= S(oneIf(i%b.Cols == 0)) << i
			for next := range b.Neighbours(i) {
				f.grid[i] |= 1 << next
			}
		}
	}
	f.count, f.starts, f.heads, f.tails = len(b.Tiles), 1<<len(b.Tiles)-1, 0, 0
	f.wideLetters, f.wideCells = f.wideLetters[:0], 0
	clear(f.cellsOf[:])
	for i, tile := range b.Tiles {
		// A blocked cell gets a letter that is in no set of letters, so it is never chosen.
		f.place(i, tile.First(), f.grid[i])
		if tile.IsPair() {
			f.place(f.count, tile.Second(), f.grid[i])
			f.cells[i].neighbours = 1 << f.count
			f.heads, f.tails = f.heads|1<<i, f.tails|1<<f.count
			f.count++
		}
	}
}

func (f *frontier[S]) place(i int, letter language.Letter, neighbours S) {
	f.letters[i] = letter
	if letter < maxLetters {
		if letter >= lexicon.NarrowLetters {
			if f.cellsOf[letter] == 0 {
				f.wideLetters = append(f.wideLetters, letter)
			}
			f.letters[i], f.wideCells = language.Blocked.First(), f.wideCells|1<<i
		}
		f.cellsOf[letter] |= 1 << i
	}
	f.cells[i] = cell[S]{lettersBelow: 1<<(letter%lexicon.NarrowLetters) - 1, neighbours: neighbours}
}

// reserve makes room for a level with the given number of steps, and keeps the forks. It returns false if that would
// exceed maxQueueSize.
func (f *frontier[S]) reserve(steps int) bool {
	if steps > len(f.steps) {
		if steps > maxQueueSize {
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
