package solver

import (
	"math/bits"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
)

// appendBestPath is the same search as appendPath, but it goes on through every path of the word and keeps the first
// of those that score most. The frontier has been along all these paths, so their number is limited.
func (f *frontier[S]) appendBestPath(
	dst board.Path, _ uint32, letters string, scorer *rules.Scorer,
) (_ board.Path, most int) {
	var used S
	path, untried, start := &f.path, &f.untried, len(dst)
	choices := f.starts & f.cellsOf[letters[0]%maxLetters]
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
			choices = reach & f.cellsOf[letters[depth]%maxLetters]
		} else if choices = 0; reach&f.tails == 0 { // no word ends halfway through a tile
			f.candidate = f.appendTiles(f.candidate[:0], depth)
			if points := scorer.Points(f.candidate, depth); points > most {
				dst, most = append(dst[:start], f.candidate...), points
			}
		}
	}
}
