package four

// Match is a run of games with a running score. The sides take turns to start.
type Match struct {
	Board *Board
	// results counts the finished games before this one by winner.
	results [Yellow + 1]int
}

// NewMatch returns a match in which Red starts.
func NewMatch(rows, cols int) *Match { return &Match{Board: NewBoard(rows, cols, Red)} }

// Wins returns how many games a player has won. Those of Nobody are the draws.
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
