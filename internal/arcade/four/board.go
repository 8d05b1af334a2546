// Package four implements the rules of Four in a Row and a computer player.
package four

import (
	"errors"
	"slices"
)

// Player is one of the two sides, or Nobody for an empty place.
type Player uint8

// The sides.
const (
	Nobody Player = iota
	Red
	Yellow
)

// Other returns the opponent.
func (p Player) Other() Player { return Red + Yellow - p }

func (p Player) String() string { return [...]string{"Nobody", "Red", "Yellow"}[p] }

// Place is a hole in the board. Row 0 is at the bottom.
type Place struct{ Row, Col int }

// The reasons to refuse a move.
var (
	ErrNoColumn = errors.New("there is no such column")
	ErrFull     = errors.New("the column is full")
	ErrOver     = errors.New("the game is over")
)

// inARow is the length of a line that wins.
const inARow = 4

// directions returns one step along a row, a column and each diagonal.
func directions() [4]Place { return [4]Place{{0, 1}, {1, 0}, {1, 1}, {-1, 1}} }

// Board holds the state of one game.
type Board struct {
	rows, cols int
	// columns holds the pieces of each column from the bottom up.
	columns [][]Player
	moves   []int
	first   Player
	winning []Place
}

// NewBoard returns an empty board on which first has the first move.
func NewBoard(rows, cols int, first Player) *Board {
	return &Board{rows: rows, cols: cols, columns: make([][]Player, cols), first: first}
}

// Size returns the number of rows and of columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// At returns the player whose piece is at a place. It returns Nobody for a place that is empty or off the board.
func (b *Board) At(place Place) Player {
	if place.Col < 0 || place.Col >= b.cols || place.Row < 0 || place.Row >= len(b.columns[place.Col]) {
		return Nobody
	}
	return b.columns[place.Col][place.Row]
}

// Turn returns who moves next.
func (b *Board) Turn() Player {
	if len(b.moves)%2 == 0 {
		return b.first
	}
	return b.first.Other()
}

// Winner returns who has four in a row, or Nobody.
func (b *Board) Winner() Player {
	if len(b.winning) == 0 {
		return Nobody
	}
	return b.Turn().Other()
}

// IsWinning reports whether a place is in any of the lines that won.
func (b *Board) IsWinning(place Place) bool { return slices.Contains(b.winning, place) }

// Over reports whether the game is won or drawn.
func (b *Board) Over() bool { return len(b.winning) > 0 || len(b.moves) == b.rows*b.cols }

// Landing returns where a piece dropped in a column would come to rest.
func (b *Board) Landing(col int) (Place, error) {
	switch {
	case b.Over():
		return Place{}, ErrOver
	case col < 0 || col >= b.cols:
		return Place{}, ErrNoColumn
	case len(b.columns[col]) == b.rows:
		return Place{}, ErrFull
	}
	return Place{len(b.columns[col]), col}, nil
}

// Drop plays the next piece in a column.
func (b *Board) Drop(col int) error {
	place, err := b.Landing(col)
	if err != nil {
		return err
	}
	b.winning = b.linesThrough(place, b.Turn())
	b.columns[col] = append(b.columns[col], b.Turn())
	b.moves = append(b.moves, col)
	return nil
}

// linesThrough returns the places of every line that a piece at place would
// complete. It looks both ways, since the piece may be in the middle.
func (b *Board) linesThrough(place Place, player Player) []Place {
	var places []Place
	for _, step := range directions() {
		line := []Place{place}
		for _, sign := range []int{1, -1} {
			for n := sign; b.At(place.plus(step, n)) == player; n += sign {
				line = append(line, place.plus(step, n))
			}
		}
		if len(line) >= inARow {
			places = append(places, line...)
		}
	}
	return places
}

func (p Place) plus(step Place, times int) Place {
	return Place{p.Row + step.Row*times, p.Col + step.Col*times}
}

// Match is a series of games with a running score. The sides take turns to start.
type Match struct {
	Board *Board
	// results counts the earlier finished games, indexed by the winner.
	results [Yellow + 1]int
}

// NewMatch returns a match in which Red starts.
func NewMatch(rows, cols int) *Match { return &Match{Board: NewBoard(rows, cols, Red)} }

// Wins returns how many games a player has won. Wins(Nobody) is the number of draws.
func (m *Match) Wins(player Player) int {
	if m.Board.Over() && m.Board.Winner() == player {
		return m.results[player] + 1
	}
	return m.results[player]
}

// NextGame clears the board. A game that was not finished does not count.
func (m *Match) NextGame() {
	if m.Board.Over() {
		m.results[m.Board.Winner()]++
	}
	m.Board = NewBoard(m.Board.rows, m.Board.cols, m.Board.first.Other())
}
