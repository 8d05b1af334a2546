package solver

// The frontier does not keep the paths that it follows. This file finds the path of a word again.

import (
	"math/bits"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
)

// planPath works backwards through a word. For each letter, it finds the cells that have the letter and from which the
// rest of the word can be reached. A search that keeps to these cells seldom goes wrong, so its branches are
// predictable. The plan may allow too much: it ignores that a cell is used only once, and does not narrow down the
// cells of two-letter tiles.
func (f *frontier[S]) planPath(letters string) {
	allowed, cols := ^uint64(0), uint(f.size.Cols)%maxCells
	notFirst, pairs := uint64(^f.firstColumn), uint64(f.heads|f.tails)
	for i := len(letters) - 1; i >= 0; i-- {
		cells := allowed & uint64(f.cellsOf[letters[i]%maxLetters])
		f.plan[uint(i)%maxCells] = S(cells)
		beside := (cells&notFirst)>>1 | (cells<<1)&notFirst
		allowed = beside | (beside|cells)<<cols | (beside|cells)>>cols | pairs
	}
}

// appendPath finds a word's path by a depth-first search, trying cells in ascending order.
func (f *frontier[S]) appendPath(dst board.Path, _ uint32, letters string) board.Path {
	f.planPath(letters)
	var used S
	path, untried := &f.path, &f.untried
	choices := f.starts & f.plan[0]
	for depth := uint(0); ; {
		if choices == 0 {
			depth--
			used, choices = used&^(1<<path[depth]), untried[depth]
			continue
		}
		cell := uint(bits.TrailingZeros64(uint64(choices))) % maxCells
		path[depth%maxCells], untried[depth%maxCells], used = uint8(cell), choices&(choices-1), used|choices&-choices
		reach := f.cells[cell].neighbours &^ used
		if depth++; depth < uint(len(letters)) {
			choices = reach & f.plan[depth%maxCells]
		} else if choices = 0; reach&f.tails == 0 { // no word ends halfway through a tile
			break
		}
	}
	return f.appendTiles(dst, len(letters))
}

// appendBestPath is the same search as appendPath, but it goes on through every path of the word and keeps the first
// of those that score most. The frontier has been along all these paths, so their number is limited.
func (f *frontier[S]) appendBestPath(
	dst board.Path, _ uint32, letters string, scorer *rules.Scorer,
) (_ board.Path, most int) {
	f.planPath(letters)
	var used S
	path, untried, start := &f.path, &f.untried, len(dst)
	choices := f.starts & f.plan[0]
	most = -1
	for depth := 0; ; {
		for choices == 0 {
			if depth--; depth < 0 {
				return dst, most
			}
			used, choices = used&^(1<<path[depth]), untried[depth]
		}
		cell := bits.TrailingZeros64(uint64(choices)) % maxCells
		path[depth], untried[depth], used = uint8(cell), choices&(choices-1), used|1<<cell
		reach := f.cells[cell].neighbours &^ used
		if depth++; depth < len(letters) {
			choices = reach & f.plan[depth]
		} else if choices = 0; reach&f.tails == 0 { // no word ends halfway through a tile
			f.candidate = f.appendTiles(f.candidate[:0], depth)
			if points := scorer.Points(f.candidate, depth); points > most {
				dst, most = append(dst[:start], f.candidate...), points
			}
		}
	}
}

// appendTiles appends the board's cells for the first letters of path. A two-letter tile is one cell on the board.
func (f *frontier[S]) appendTiles(dst board.Path, letters int) board.Path {
	end, tails := len(dst), uint64(f.tails)
	dst = slices.Grow(dst, letters)[:end+letters]
	for _, cell := range f.path[:letters] {
		dst[end] = int(cell)
		end += oneIf(tails>>(cell%maxCells)&1 == 0)
	}
	return dst[:end]
}
