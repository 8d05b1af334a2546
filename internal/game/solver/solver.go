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

// Solution is everything on a board.
type Solution struct {
	Board board.Board
	Tally
	// List holds the words, longest first, then in alphabetical order. Each has the first path that spells it, taking
	// cells in rising order.
	List []board.Word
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

	// found has the different nodes of the last search, and ofLength how many there are of each length.
	found, spare []uint32
	ofLength     []int
	// list and cells hold the words made of them.
	list    []board.Word
	cells   board.Path
	speller speller
}

// New returns a solver for boards in the lexicon's language.
func New(words *lexicon.Lexicon, scoring rules.Rules) *Solver {
	return &Solver{lexicon: words, rules: scoring, seen: make([]uint64, len(words.Nodes())/64+1), speller: speller{lexicon: words}}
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
	tally, by, err := s.search(b)
	if err != nil {
		return Solution{}, err
	}
	if !withPaths {
		by = nil
	}
	return Solution{Board: b, Tally: tally, List: s.listFound(b.Language, by)}, nil
}

// searcher is the frontier, with sets of either width, or the walk.
type searcher interface {
	// search has the solver keep every word of a board. It fails if that takes more memory or steps than it has.
	search(*Solver, board.Board) bool
	// appendPath gives the first path of a word that the last search found.
	appendPath(dst board.Path, node uint32, letters string) board.Path
}

// search fills found by the fastest means that can, and returns that means.
func (s *Solver) search(b board.Board) (Tally, searcher, error) {
	for _, by := range [...]searcher{s.frontierFor(b), &s.walk} {
		if by == nil {
			continue
		}
		if tally, ok := s.searchBy(by, b); ok {
			return tally, by, nil
		}
	}
	return Tally{}, nil, ErrTooMuchWork
}

func (s *Solver) searchBy(by searcher, b board.Board) (Tally, bool) {
	s.found, s.ofLength = s.found[:0], s.ofLength[:0]
	ok := by.search(s, b)
	return s.sumUp(), ok
}

// keep adds to found those of some nodes that it lacks, if their words are long enough. They are all of one length.
func (s *Solver) keep(nodes []uint32, length int) (added int) {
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
	for len(s.ofLength) <= length {
		s.ofLength = append(s.ofLength, 0)
	}
	s.ofLength[length] += added
	return added
}

// sumUp ends a search: it counts what was found, and clears seen.
func (s *Solver) sumUp() Tally {
	nodes, seen, common := s.lexicon.Nodes(), s.seen, uint32(0)
	for _, node := range s.found {
		seen[node/64] = 0
		common += nodes[node].Link & lexicon.CommonFlag
	}
	tally := Tally{Words: len(s.found), CommonWords: int(common / lexicon.CommonFlag), Longest: max(len(s.ofLength)-1, 0)}
	for length := s.rules.MinLength; length <= tally.Longest; length++ {
		tally.Points += s.ofLength[length] * s.rules.PointsForLength(length)
	}
	return tally
}

// frontierFor returns the frontier whose sets hold a board's cells and letters, or nil.
func (s *Solver) frontierFor(b board.Board) searcher {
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
