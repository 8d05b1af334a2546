// Package solver finds the words on a board.
//
// There are two searches. The frontier (frontier.go) only counts, and is very
// fast. The walk (walk.go) takes any board, and also gives words and paths.
package solver

import (
	"errors"

	"gobble/internal/board"
	"gobble/internal/lexicon"
	"gobble/internal/rules"
)

// ErrTooMuchWork refuses a search that explodes, as it does with one letter on
// every tile and long words of that letter.
var ErrTooMuchWork = errors.New("there are too many ways to trace words on this board; the search was stopped")

// Tally sums up the words on a board.
type Tally struct {
	Words, CommonWords, Points int
	// Longest is the length of the longest word.
	Longest int
}

// Word is a word on a board.
type Word struct {
	Text           string
	Length, Points int
	Common         bool
	// Path is the first way to trace it, taking cells in rising order.
	Path board.Path
}

// Solution is everything on a board.
type Solution struct {
	Board board.Board
	Tally
	// List holds the words, longest first, then in alphabetical order.
	List []Word
}

// Solver holds the scratch memory for searching one lexicon. It serves one
// goroutine; any number of solvers can share the lexicon.
type Solver struct {
	lexicon *lexicon.Lexicon
	rules   rules.Rules
	// seen has a bit for each node, to count a word once. It is clear between searches.
	seen  []uint64
	small *frontier[uint32]
	large *frontier[uint64]
	walk  walk
}

// New returns a solver for boards in the lexicon's language.
func New(words *lexicon.Lexicon, scoring rules.Rules) *Solver {
	return &Solver{lexicon: words, rules: scoring, seen: make([]uint64, len(words.Nodes())/64+1)}
}

// Tally counts the words on a board without listing them.
func (s *Solver) Tally(b board.Board) (Tally, error) {
	if tally, ok := s.tallyByFrontier(b); ok {
		return tally, nil
	}
	err := s.walk.search(s, b)
	return s.walk.tally, err
}

// Solve lists the words on a board.
func (s *Solver) Solve(b board.Board) (Solution, error) {
	if err := s.walk.search(s, b); err != nil {
		return Solution{}, err
	}
	return Solution{Board: b, Tally: s.walk.tally, List: s.walk.list()}, nil
}
