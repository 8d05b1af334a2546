package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/solver"
)

// candidate is a board as it stands against an order.
type candidate struct {
	board        board.Board
	planted      []string
	plantedPaths []board.Path
	measure      Measure
	// cost is 0 for a board that leaves nothing to wish for. One that is met may still have some.
	cost int
	met  bool
}

// beats reports whether c is a board, and nearer to the order than other.
func (c candidate) beats(other candidate) bool {
	return c.board.Tiles != nil && (other.board.Tiles == nil || c.cost < other.cost)
}

const (
	// unusable is the cost of a board that is not worth measuring to the end, or cannot be.
	unusable = NoLimit
	// mostWords is more than any list has. It keeps a cost from overflowing, whatever number is ordered.
	mostWords = lexicon.MaxWords + 1
	// walkWork is how much more it costs to list words than to count them.
	walkWork = 4
	// smallBoard is the most cells that the solver counts words on in its quick way.
	smallBoard = 64
	// largeCellWork is what a cell of a larger board costs, where most words are found many times.
	largeCellWork = 200
)

// inspect returns the cost of the board in hand, and keeps the board if it is
// the slot's best. Once the cost is sure to be over limit, it skips the dearer tests.
func (s *search) inspect(limit int) int {
	measure := Measure{Blocked: s.countBlocked()}
	if s.leastCost(measure) > limit {
		return unusable
	}
	if s.solver != nil && s.measureWords(&measure, limit) != nil {
		s.slot.exploded = true
	}
	if s.slot.exploded {
		return unusable
	}
	faults := s.faults(measure)
	// Any fault outweighs the wish.
	found := candidate{board: s.board, measure: measure, met: faults == 0, cost: faults*(s.wish+1) + max(s.wish-measure.Familiar, 0)}
	if found.cost <= limit && found.beats(s.slot.best) {
		found.board.Tiles, found.planted, found.plantedPaths = slices.Clone(s.board.Tiles), s.planted, s.plantedPaths
		s.slot.best = found
	}
	return found.cost
}

// countBlocked counts the places where the board in hand has a blocked word that is not let through.
func (s *search) countBlocked() int { return s.countBlockedFrom(s.allCells) }

// countBlockedFrom is countBlocked for the words that start on some cells.
func (s *search) countBlockedFrom(starts []int) int {
	s.forbidden = s.forbidden[:0]
	if s.blockedFinder != nil {
		var finished bool
		if s.forbidden, finished = s.blockedFinder.scan(s.forbidden, s.board.Tiles, starts, s.plantedPaths); !finished {
			s.slot.exploded = true
		}
		s.slot.work += len(starts) + 2*s.blockedFinder.steps
	}
	if s.checksLines {
		s.forbidden = s.lineFinder.scan(s.forbidden, s.board, starts, s.plantedPaths)
		s.slot.work += len(allDirections) * len(starts)
	}
	return len(s.forbidden)
}

func (s *search) measureWords(measure *Measure, limit int) error {
	tally, err := s.solver.Tally(s.board)
	s.charge(tally.Words, false)
	measure.Words, measure.Longest, measure.Familiar = tally.Words, tally.Longest, familiar(tally, s.words)
	if err != nil || !s.order.NoDeadTiles || s.faults(*measure)*(s.wish+1) > limit {
		return err
	}
	solution, err := s.solver.Solve(s.board)
	s.charge(tally.Words, true)
	s.findDead(solution)
	measure.DeadTiles = len(s.dead)
	return err
}

// findDead goes by the one path that the solver shows for each word, so that the answers bear it out.
func (s *search) findDead(solution solver.Solution) {
	clear(s.live)
	mark := func(path board.Path) {
		for _, cell := range path {
			s.live[cell] = true
		}
	}
	for _, word := range solution.List {
		mark(word.Path)
	}
	for _, path := range s.plantedPaths {
		mark(path)
	}
	s.dead = s.dead[:0]
	for cell, live := range s.live {
		if !live {
			s.dead = append(s.dead, cell)
		}
	}
}

// charge counts the work of searching the board for so many words.
func (s *search) charge(words int, listed bool) {
	// Words too short to count are searched through all the same.
	cells, uncounted := len(s.board.Tiles), max(s.table.MinLength-3, 0)
	words *= 1 + uncounted*uncounted/4
	switch {
	case cells > smallBoard:
		s.slot.work += largeCellWork*cells + words
	case listed:
		s.slot.work += walkWork * (words + 2*cells)
	default:
		s.slot.work += words + 2*cells
	}
}

// leastCost is what a board costs for its blocked words alone.
func (m *Maker) leastCost(measure Measure) int {
	return measure.Blocked * m.faultWeight() * (m.wish + 1)
}

// faults says how far a board is from the order, in words too many or too few.
func (m *Maker) faults(measure Measure) int {
	// About one word in three is familiar.
	const familiarWeight = 3
	faults := familiarWeight * m.band.Distance(measure.Familiar)
	if m.order.Words != nil {
		faults += Range{min(m.order.Words.Min, mostWords), m.order.Words.Max}.Distance(measure.Words)
	}
	return faults + m.faultWeight()*(measure.Blocked+measure.DeadTiles+max(m.order.Longest-measure.Longest, 0))
}

// faultWeight is how many words make up for a blocked word, a dead tile or a missing letter.
func (m *Maker) faultWeight() int {
	const (
		// least is about what changing one tile of a 4x4 board does to its count of words.
		least = 10
		// A richer board swings more with each tile, so one word in share is added.
		share = 20
		// most outweighs any one change, and keeps a cost from overflowing.
		most = 1000
	)
	switch {
	case m.size.Cells() > smallBoard:
		// What mend has done must not be traded away.
		return most
	case m.order.Words == nil:
		return least
	}
	return min(least+m.order.Words.Min/share, most)
}
