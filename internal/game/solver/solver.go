// Package solver finds the words on a board.
//
// There are two search algorithms. The frontier (frontier.go) is very fast, but handles only boards of up to 64
// cells with no special tiles. The walk (walk.go) handles any board. Both find nodes of the lexicon, and list.go turns
// the nodes into words. If points depend on the path, the frontier then searches for each word's best path (path.go).
package solver

import (
	"cmp"
	"errors"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
)

// ErrTooMuchWork is returned when a search would take too many steps. This happens, for example, when every tile has
// the same letter and the list has long words made of that letter.
var ErrTooMuchWork = errors.New("there are too many ways to trace words on this board; the search was stopped")

// Tally holds the totals for the words on a board.
type Tally struct {
	Words, CommonWords, Points int
	// Longest is the length of the longest word.
	Longest int
}

// Solution is all the words on a board.
type Solution struct {
	Board board.Board
	Tally
	// List holds the words, longest first, then in alphabetical order. Each word has its BestPath.
	List []board.Word
}

// Solver holds the scratch memory for searching one lexicon. It is not safe for concurrent use, but any number of
// solvers can share the lexicon.
type Solver struct {
	// Spelling, if it is set, gives the listed words their spellings. Otherwise they are spelled like their keys.
	// It must be set before the first search.
	Spelling func(key string) string
	// SkipCommonCount leaves Tally.CommonWords at 0, which saves a pass over the words of each board.
	SkipCommonCount bool

	lexicon *lexicon.Lexicon
	rules   rules.Rules
	// scorer is nil if the rules score by length.
	scorer *rules.Scorer
	// seen has a bit for each node, so that a word is counted only once. Between searches it has only the words
	// that the lexicon hides, which are therefore never recorded.
	seen  []uint64
	small *frontier[uint32]
	large *frontier[uint64]
	walk  walk

	// found holds the distinct nodes that the last search found, and spare is scratch space for sorting them.
	// countByLength counts the found words of each length.
	found, spare  []uint32
	countByLength []int
	// pointsByLength caches the rules' points, at least for the lengths in countByLength.
	pointsByLength []int
	// list holds the words made from found, cells their paths, and entries their places in the speller.
	list    []board.Word
	cells   board.Path
	speller speller
	entries []uint32
}

// New returns a solver for boards in the lexicon's language.
func New(words *lexicon.Lexicon, scoring rules.Rules) *Solver {
	s := &Solver{
		lexicon: words, rules: scoring, seen: make([]uint64, len(words.Nodes())/64+1), speller: speller{lexicon: words},
	}
	copy(s.seen, words.Hidden())
	if scoring.ByValue() {
		s.scorer = scoring.Scorer()
	}
	return s
}

// Tally counts the words on a board without listing them.
func (s *Solver) Tally(b board.Board) (Tally, error) {
	if s.scorer != nil {
		solution, err := s.SolveInPlace(b, true)
		return solution.Tally, err
	}
	tally, _, err := s.search(b)
	return tally, err
}

// Solve lists the words on a board.
func (s *Solver) Solve(b board.Board) (Solution, error) {
	s.list, s.cells = nil, nil
	solution, err := s.SolveInPlace(b, true)
	s.list, s.cells = nil, nil
	return solution, err
}

// SolveInPlace is like Solve, but it reuses the solver's memory, so the result is valid only until the solver's next
// search. The words may have no paths if withPaths is false.
func (s *Solver) SolveInPlace(b board.Board, withPaths bool) (Solution, error) {
	tally, algorithm, err := s.search(b)
	if err != nil {
		return Solution{}, err
	}
	if !withPaths && s.scorer == nil {
		algorithm = nil
	}
	list := s.listFound(b.Language, algorithm)
	if s.scorer != nil {
		tally.Points = 0
		for i := range list {
			if tally.Points += list[i].Points; list[i].Points >= rules.MaxWordPoints {
				return Solution{}, rules.ErrTooManyPoints
			}
		}
	}
	return Solution{Board: b, Tally: tally, List: list}, nil
}

// searcher is a search algorithm: the frontier with 32-bit or 64-bit cell sets, or the walk.
type searcher interface {
	// search records every word of a board in the solver. It returns false if it runs out of memory or steps.
	search(*Solver, board.Board) bool
	// appendPath appends the first path of a word that the last search found.
	appendPath(dst board.Path, node uint32, letters string) board.Path
	// appendBestPath is like appendPath for rules that score by value. It also returns the path's points.
	appendBestPath(dst board.Path, node uint32, letters string, scorer *rules.Scorer) (board.Path, int)
}

// search fills found using the fastest algorithm that can handle the board, and returns that algorithm.
func (s *Solver) search(b board.Board) (Tally, searcher, error) {
	if s.scorer != nil {
		s.scorer.SetBoard(b)
	}
	for _, algorithm := range [...]searcher{s.frontierFor(b), &s.walk} {
		if algorithm == nil {
			continue
		}
		if tally, ok := s.searchWith(algorithm, b); ok {
			return tally, algorithm, nil
		}
	}
	return Tally{}, nil, ErrTooMuchWork
}

func (s *Solver) searchWith(algorithm searcher, b board.Board) (Tally, bool) {
	s.found, s.countByLength = s.found[:0], s.countByLength[:0]
	ok := algorithm.search(s, b)
	return s.finishSearch(), ok
}

// record adds to found the nodes that have not been seen yet, if their words are long enough. All the words must have
// the given length.
func (s *Solver) record(nodes []uint32, length int) (added int) {
	if len(nodes) == 0 || length < s.rules.MinLength {
		return 0
	}
	before, seen := len(s.found), s.seen
	s.found = slices.Grow(s.found, len(nodes))
	kept := s.found[before : before+len(nodes)]
	for _, node := range nodes {
		marks := seen[node/64]
		marked := marks | 1<<(node%64)
		seen[node/64], kept[added] = marked, node
		added += oneIf(marked != marks)
	}
	s.found = s.found[:before+added]
	for len(s.countByLength) <= length {
		s.countByLength = append(s.countByLength, 0)
	}
	s.countByLength[length] += added
	return added
}

// finishSearch counts what was found, and clears seen for the next search.
func (s *Solver) finishSearch() Tally {
	if seen, hidden := s.seen, s.lexicon.Hidden(); hidden == nil {
		for _, node := range s.found {
			seen[node/64] = 0
		}
	} else {
		for _, node := range s.found {
			seen[node/64] = hidden[node/64]
		}
	}
	tally := Tally{Words: len(s.found), Longest: max(len(s.countByLength)-1, 0)}
	if !s.SkipCommonCount {
		tally.CommonWords = s.lexicon.CountCommon(s.found)
	}
	for length, count := range s.countByLength {
		if length == len(s.pointsByLength) {
			s.pointsByLength = append(s.pointsByLength, s.rules.PointsForLength(length))
		}
		tally.Points += count * s.pointsByLength[length]
	}
	return tally
}

// frontierFor returns the frontier whose bit sets are wide enough for a board's cells, or nil if neither is or if the
// board has special tiles.
func (s *Solver) frontierFor(b board.Board) searcher {
	cells := len(b.Tiles)
	for _, tile := range b.Tiles {
		if tile.IsSpecial() {
			return nil
		}
		cells += oneIf(tile.IsPair())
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

// ForBlocked returns a solver that finds blocked words. It has no minimum word length.
func ForBlocked(blocked *lexicon.Lexicon) *Solver { return New(blocked, rules.Rules{MinLength: 1}) }

// Best returns the solution with only its count highest-scoring words listed, the best first. Among words with equal
// points, common words come first.
func (s Solution) Best(count int) Solution {
	s.List = slices.SortedStableFunc(slices.Values(s.List), func(a, b board.Word) int {
		return cmp.Or(b.Points-a.Points, oneIf(b.Common)-oneIf(a.Common))
	})[:min(count, len(s.List))]
	return s
}

// Top is like Best, but keeps the words in their original order.
func (s Solution) Top(count int) Solution {
	isBest := map[string]bool{}
	for _, word := range s.Best(count).List {
		isBest[word.Key] = true
	}
	s.List = slices.DeleteFunc(slices.Clone(s.List), func(word board.Word) bool { return !isBest[word.Key] })
	return s
}
