// Package board holds the grid of tiles and its one-line code.
package board

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/language"
)

// MaxTiles is the largest number of tiles that a board may have.
const MaxTiles = 10_000

// ErrTooLarge is the error for a board with more than MaxTiles tiles.
var ErrTooLarge = fmt.Errorf("the board is over the limit of %d tiles", MaxTiles)

// Size is the shape of a board. Its cells are numbered from 0, row by row.
type Size struct{ Rows, Cols int }

// ParseSize reads "5" or "3x4" (rows by columns).
func ParseSize(text string) (Size, error) {
	rows, cols, found := strings.Cut(strings.NewReplacer("×", "x", "X", "x", "*", "x").Replace(text), "x")
	if !found {
		cols = rows
	}
	r, rowsErr := strconv.Atoi(strings.TrimSpace(rows))
	c, colsErr := strconv.Atoi(strings.TrimSpace(cols))
	if rowsErr != nil || colsErr != nil || r < 1 || c < 1 {
		return Size{}, fmt.Errorf("%q is not a size; write 5, or 3x4 for rows by columns", text)
	}
	if r > MaxTiles || c > MaxTiles || r*c > MaxTiles {
		return Size{}, fmt.Errorf("%dx%d: %w", r, c, ErrTooLarge)
	}
	return Size{r, c}, nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Rows * s.Cols }

// Position returns the row and column of a cell, both counted from 0.
func (s Size) Position(cell int) (row, col int) { return cell / s.Cols, cell % s.Cols }

// Neighbours yields the cells that touch cell, including diagonally, in ascending order.
func (s Size) Neighbours(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		row, col := s.Position(cell)
		for r := max(row-1, 0); r <= min(row+1, s.Rows-1); r++ {
			for c := max(col-1, 0); c <= min(col+1, s.Cols-1); c++ {
				if next := r*s.Cols + c; next != cell && !yield(next) {
					return
				}
			}
		}
	}
}

// Board is a rectangle of tiles in one language.
type Board struct {
	Language *language.Language
	Size
	// Tiles has a tile for each cell.
	Tiles []language.Tile
	// Marks has a mark for each cell. It is nil if no tile has a bonus or a value of its own.
	Marks []Mark
	// Unsure lists the cells that may have been misread. It is nil unless the board was read from a picture.
	Unsure []int
}

// Path is the cells that a word runs through, in order.
type Path []int

// IsBlank reports whether the board has no tiles, as when the dice have not been shaken yet.
func (b Board) IsBlank() bool { return len(b.Tiles) == 0 }

// String returns the board's code.
func (b Board) String() string { return b.Code() }

// Row returns the tiles of one row.
func (b Board) Row(row int) []language.Tile { return b.Tiles[row*b.Cols : (row+1)*b.Cols] }

// Equal reports whether two boards have the same language, shape, tiles and marks.
func (b Board) Equal(other Board) bool {
	return b.Language.Code == other.Language.Code && b.Size == other.Size && slices.Equal(b.Tiles, other.Tiles) &&
		(slices.Equal(b.Marks, other.Marks) || (!b.HasMarks() && !other.HasMarks()))
}

// AppendSpelling appends the word that a path spells to dst. A tile that leaves its letter to the player gives "@".
func (b Board) AppendSpelling(dst []byte, path Path) []byte {
	letters := make([]language.Letter, 0, language.MaxTileLetters)
	for _, cell := range path {
		if tile := b.Tiles[cell]; tile.IsChoice() {
			dst = append(dst, '@')
		} else {
			dst = b.Language.AppendText(dst, tile.AppendLetters(letters)...)
		}
	}
	return dst
}

// Square returns the square size with this many cells, if there is one.
func Square(cells int) (Size, bool) {
	side := int(math.Sqrt(float64(cells)))
	return Size{side, side}, side*side == cells
}
