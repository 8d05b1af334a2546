package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// A word in a straight line is seen by anyone who looks at the board, without searching for it. So a family board has
// no blocked or unfit word along a row, a column or a diagonal, in either direction.
//
// The one exception is a word inside a planted word that lies whole in the same line and reads forwards, because the
// reader then sees the planted word. With "zebra" planted and "bra" unfit:
//
//	Z E B R A     . . . . .     A R B E Z     Z E B R .
//	. . . . .     Z E . . .     . . . . .     . . . A .
//	. . . . .     . B R A .     . . . . .     . . . . .
//	 allowed      forbidden     forbidden      allowed

// direction is the step from one cell of a straight line to the next.
type direction struct{ rows, cols int }

var allDirections = [...]direction{{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}}

// lineFinder finds the words of some lists that can be read in a straight line.
type lineFinder struct {
	lists []*lexicon.Lexicon
	// path is reused between calls.
	path board.Path
}

// newLineFinder returns a finder for the lists that are not nil.
func newLineFinder(lists ...*lexicon.Lexicon) *lineFinder {
	return &lineFinder{lists: slices.DeleteFunc(lists, func(list *lexicon.Lexicon) bool { return list == nil })}
}

// scan appends to found the straight paths that begin on one of the start cells and spell a listed word, except
// inside a planted word that reads forwards in the same line.
func (f *lineFinder) scan(found []board.Path, b board.Board, starts []int, planted []board.Path) []board.Path {
	var buffer [2]language.Letter
	for _, list := range f.lists {
		for _, cell := range starts {
			// A reader does not see the edges of tiles, so a word may begin on the u of Qu.
			for letters := b.Tiles[cell].AppendLetters(buffer[:0]); len(letters) > 0; letters = letters[1:] {
				for _, step := range allDirections {
					found = f.read(found, list, b, cell, letters, step, planted)
				}
			}
		}
	}
	return found
}

// read follows one line for as long as it spells the beginning of a listed word. The line begins with the given
// letters of cell, and ends at a blank tile or at the edge of the board.
func (f *lineFinder) read(found []board.Path, list *lexicon.Lexicon, b board.Board, cell int,
	letters []language.Letter, step direction, planted []board.Path) []board.Path {
	var buffer [2]language.Letter
	row, col := b.Position(cell)
	node := lexicon.Root
	for f.path = f.path[:0]; len(letters) > 0; letters = b.Tiles[row*b.Cols+col].AppendLetters(buffer[:0]) {
		f.path = append(f.path, row*b.Cols+col)
		for _, letter := range letters {
			var ok bool
			if node, ok = list.Child(node, letter); !ok {
				return found
			}
			if list.Nodes()[node].IsWord() && !isInsideReadableWord(f.path, b.Size, planted) {
				found = append(found, slices.Clone(f.path))
			}
		}
		row, col = row+step.rows, col+step.cols
		if row < 0 || row >= b.Rows || col < 0 || col >= b.Cols {
			break
		}
	}
	return found
}

// isInsideReadableWord reports whether path is a part of a planted word that reads forwards in a straight line.
func isInsideReadableWord(path board.Path, size board.Size, planted []board.Path) bool {
	return slices.ContainsFunc(planted, func(word board.Path) bool {
		firstRow, firstCol := size.Position(word[0])
		lastRow, lastCol := size.Position(word[len(word)-1])
		readsForwards := lastCol > firstCol || (lastCol == firstCol && lastRow >= firstRow)
		return readsForwards && isPartOf(path, word) && size.ShapeOf(word).Turns == 0
	})
}
