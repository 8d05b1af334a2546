// Package solver finds the words on a board.
//
// The frontier (frontier.go) counts the words of a board of up to 64 cells, very
// fast, and the trail (trail.go) lists them with their paths. The walk (walk.go)
// does both, for any board that those cannot take.
package solver

import (
	"cmp"
	"errors"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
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
	finds finds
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
	defer s.forget()
	err := s.walk.search(s, b)
	return s.finds.tally, err
}

// Solve lists the words on a board.
func (s *Solver) Solve(b board.Board) (Solution, error) {
	defer s.forget()
	if f := s.frontierFor(b); f == nil || !f.trail(s, b) {
		if err := s.walk.search(s, b); err != nil {
			return Solution{}, err
		}
	}
	return Solution{Board: b, Tally: s.finds.tally, List: s.list(b)}, nil
}

// tallyByFrontier fails for a board that only the walk can take.
func (s *Solver) tallyByFrontier(b board.Board) (Tally, bool) {
	if f := s.frontierFor(b); f != nil {
		return f.tally(s, b)
	}
	return Tally{}, false
}

// anyFrontier is a frontier with sets of either width. Its searches fail if a queue overflows.
type anyFrontier interface {
	tally(*Solver, board.Board) (Tally, bool)
	trail(*Solver, board.Board) bool
}

// frontierFor returns the frontier whose sets hold a board's cells and letters, or nil.
func (s *Solver) frontierFor(b board.Board) anyFrontier {
	cells := len(b.Tiles)
	for _, tile := range b.Tiles {
		if tile&0xff > lexicon.NarrowLetters || tile>>8 > lexicon.NarrowLetters {
			return nil
		}
		cells += oneIf(tile > 0xff)
	}
	switch {
	case cells <= 32:
		if s.small == nil {
			s.small = new(frontier[uint32])
		}
		return s.small
	case cells <= 64:
		if s.large == nil {
			s.large = new(frontier[uint64])
		}
		return s.large
	}
	return nil
}

// ForBlocked returns a solver for a list of blocked words, which count however short they are.
func ForBlocked(blocked *lexicon.Lexicon) *Solver { return New(blocked, rules.Rules{MinLength: 1}) }

// Top returns the solution with only its best words listed, in the same order. Of equal ones, the common come first.
func (s Solution) Top(count int) Solution {
	places := make([]int, len(s.List))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(i, j int) int {
		return cmp.Or(s.List[j].Points-s.List[i].Points, oneIf(s.List[j].Common)-oneIf(s.List[i].Common))
	})
	all := s.List
	s.List = nil
	for _, place := range slices.Sorted(slices.Values(places[:min(count, len(places))])) {
		s.List = append(s.List, all[place])
	}
	return s
}
