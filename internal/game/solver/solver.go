// Package solver finds the words on a board.
//
// The frontier (frontier.go) searches a board of up to 64 cells, very fast, and the
// walk (walk.go) any other. Both find nodes of the lexicon, of which list.go makes words.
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

	// found has the different nodes of the last search, by length. list and cells hold the words made of them.
	found   [][]uint32
	list    []Word
	cells   board.Path
	spelled spellings
}

// New returns a solver for boards in the lexicon's language.
func New(words *lexicon.Lexicon, scoring rules.Rules) *Solver {
	return &Solver{lexicon: words, rules: scoring, seen: make([]uint64, len(words.Nodes())/64+1)}
}

// Tally counts the words on a board without listing them.
func (s *Solver) Tally(b board.Board) (Tally, error) {
	tally, _, err := s.search(b)
	return tally, err
}

// Solve lists the words on a board.
func (s *Solver) Solve(b board.Board) (Solution, error) {
	s.list, s.cells = nil, nil
	solution, err := s.Glance(b, true)
	s.list, s.cells = nil, nil
	return solution, err
}

// Glance is Solve in memory that the solver's next search may take back. Paths are left out unless they are wanted.
func (s *Solver) Glance(b board.Board, withPaths bool) (Solution, error) {
	const usualPath = 6
	tally, paths, err := s.search(b)
	if err != nil {
		return Solution{}, err
	}
	s.list, s.cells = slices.Grow(s.list[:0], tally.Words+1), s.cells[:0]
	if withPaths {
		s.cells = slices.Grow(s.cells, usualPath*tally.Words)
	} else {
		paths = nil
	}
	for length := tally.Longest; length > 0; length-- {
		s.add(b.Language, s.found[length], length, paths)
	}
	return Solution{Board: b, Tally: tally, List: s.list}, nil
}

// search fills found, and returns what can trace those words.
func (s *Solver) search(b board.Board) (Tally, tracing, error) {
	if f := s.frontierFor(b); f != nil {
		if tally, ok := f.search(s, b); ok {
			return tally, f, nil
		}
	}
	tally, err := s.walk.search(s, b)
	return tally, &s.walk, err
}

// level returns the place in found for the words of a length.
func (s *Solver) level(length int) *[]uint32 {
	for len(s.found) <= length {
		s.found = append(s.found, nil)
	}
	return &s.found[length]
}

// forget empties found.
func (s *Solver) forget() {
	for i := range s.found {
		s.found[i] = s.found[i][:0]
	}
}

// count adds some words of one length.
func (t *Tally) count(words, common, length int, table *rules.Rules) {
	t.Words, t.CommonWords, t.Points = t.Words+words, t.CommonWords+common, t.Points+words*table.Points(length)
	t.Longest = max(t.Longest, length)
}

// anyFrontier is a frontier with sets of either width. Its search fails if a queue overflows.
type anyFrontier interface {
	search(*Solver, board.Board) (Tally, bool)
	tracing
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
	case cells <= maxCells:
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
