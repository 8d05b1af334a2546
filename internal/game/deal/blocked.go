package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// containsListedWord reports whether any word of the list is a part of word, forwards or backwards.
func containsListedWord(word []language.Letter, list *lexicon.Lexicon) bool {
	backwards := slices.Clone(word)
	slices.Reverse(backwards)
	for from := range word {
		for to := from + 1; to <= len(word); to++ {
			if list.Has(word[from:to]) || list.Has(backwards[from:to]) {
				return true
			}
		}
	}
	return false
}

// blockedFinder finds every path that spells a blocked word, however short the word is. The solver cannot do this,
// because it reports only one path for each word, and a blocked word may be allowed on one path (inside a planted
// word) and forbidden on another.
type blockedFinder struct {
	blocked    *lexicon.Lexicon
	neighbours [][]int

	// The remaining fields are the state of one scan.
	tiles   []language.Tile
	planted []board.Path
	path    board.Path
	steps   int
	found   []board.Path
}

// maxScanSteps stops a scan that would take exponential time, as it does with a blocked word such as "aaaa…".
// A 100x100 board takes about 100,000 steps.
const maxScanSteps = 5_000_000

// scan appends to found the paths that begin on one of the start cells, spell a blocked word, and are not a part of a
// planted word. It reports false if it gave up after maxScanSteps.
func (f *blockedFinder) scan(
	found []board.Path, tiles []language.Tile, starts []int, planted []board.Path,
) (_ []board.Path, finished bool) {
	f.tiles, f.planted, f.found, f.steps = tiles, planted, found, 0
	firstLetters := f.blocked.Letters(lexicon.Root)
	for _, cell := range starts {
		// The First of a blank tile is so large that the shift gives 0, so blank tiles are skipped.
		if firstLetters&(1<<tiles[cell].First()) != 0 {
			f.visit(cell, lexicon.Root)
		}
	}
	return f.found, f.steps <= maxScanSteps
}

// visit extends the current path with a cell. The caller has checked that the cell's first letter can follow node.
func (f *blockedFinder) visit(cell int, node uint32) {
	f.steps++
	if f.steps > maxScanSteps {
		return
	}
	tile := f.tiles[cell]
	node, ok := f.blocked.Child(node, tile.First())
	if tile.Len() == 2 {
		node, ok = f.blocked.Child(node, tile.Second())
	}
	if !ok {
		return
	}
	f.path = append(f.path, cell)
	if f.blocked.Nodes()[node].IsWord() && !slices.ContainsFunc(f.planted, f.pathIsPartOf) {
		f.found = append(f.found, slices.Clone(f.path))
	}
	nextLetters := f.blocked.Letters(node)
	for _, next := range f.neighbours[cell] {
		if nextLetters&(1<<f.tiles[next].First()) != 0 && !slices.Contains(f.path, next) {
			f.visit(next, node)
		}
	}
	f.path = f.path[:len(f.path)-1]
}

func (f *blockedFinder) pathIsPartOf(whole board.Path) bool { return isPartOf(f.path, whole) }

// isPartOf reports whether part is a run of consecutive cells of whole, forwards or backwards.
func isPartOf(part, whole board.Path) bool {
	at := slices.Index(whole, part[0])
	for _, cell := range part[1:] {
		next := slices.Index(whole, cell)
		if at < 0 || next < 0 || (next != at+1 && next != at-1) {
			return false
		}
		at = next
	}
	return at >= 0
}
