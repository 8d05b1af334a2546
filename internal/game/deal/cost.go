package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/solver"
)

// candidate is a board, with how well it meets the constraints.
type candidate struct {
	board        board.Board
	planted      []string
	plantedPaths []board.Path
	measure      Measure
	// cost is 0 for a board that cannot be improved. A board that meets the constraints still has a cost if its number
	// of familiar words is not the preferred one.
	cost             int
	meetsConstraints bool
}

// isBetterThan reports whether c has a board, and that board has a lower cost than the other one.
func (c candidate) isBetterThan(other candidate) bool {
	return c.board.Tiles != nil && (other.board.Tiles == nil || c.cost < other.cost)
}

const (
	// unusable is the cost of a board that cannot be measured, or is so bad that measuring stopped early.
	unusable = NoLimit
	// maxWordCount is more words than any list has. It keeps a cost from overflowing, whatever number is requested.
	maxWordCount = lexicon.MaxWords + 1
	// listingWorkFactor is how many times more work it is to list the words of a board than to count them.
	listingWorkFactor = 4
	// maxSmallBoardCells is the largest board on which the solver uses its fast way of counting words.
	maxSmallBoardCells = 64
	// workPerLargeBoardCell is the work for each cell of a larger board, where most words are found many times.
	workPerLargeBoardCell = 200
)

// evaluate returns the cost of the current board, and saves the board if it is the best of the slot so far. Once the
// cost is certain to exceed limit, it skips the slower checks.
func (s *search) evaluate(limit int) int {
	measure := Measure{Blocked: s.countForbidden()}
	if s.forbiddenWordCost(measure) > limit {
		return unusable
	}
	if s.solver != nil && s.measureWords(&measure, limit) != nil {
		s.slot.tooManyPaths = true
	}
	if s.slot.tooManyPaths {
		return unusable
	}
	violation := s.violation(measure)
	// A broken constraint costs more than any distance from the preferred number of familiar words.
	cost := violation*(s.maxPreferenceCost+1) + min(s.preferred.Distance(measure.Familiar), s.maxPreferenceCost)
	found := candidate{board: s.board, measure: measure, meetsConstraints: violation == 0, cost: cost}
	if found.cost <= limit && found.isBetterThan(s.slot.best) {
		found.board.Tiles, found.planted, found.plantedPaths = slices.Clone(s.board.Tiles), s.planted, s.plantedPaths
		s.slot.best = found
	}
	return found.cost
}

// countForbidden counts the paths on the current board that Constraints.Blocked and Constraints.Unfit forbid, and
// leaves those paths in s.forbidden.
func (s *search) countForbidden() int { return s.countForbiddenFrom(s.allCells) }

// countForbiddenFrom is like countForbidden, but counts only the paths that begin on one of the given cells.
func (s *search) countForbiddenFrom(starts []int) int {
	s.forbidden = s.forbidden[:0]
	if s.blockedFinder != nil {
		var finished bool
		s.forbidden, finished = s.blockedFinder.scan(s.forbidden, s.board.Tiles, starts, s.plantedPaths)
		if !finished {
			s.slot.tooManyPaths = true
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
	s.addSolvingWork(tally.Words, false)
	measure.Words, measure.Longest, measure.Familiar = tally.Words, tally.Longest, countFamiliar(tally, s.words)
	if err == nil && s.needsLongCommon && s.violation(*measure)*(s.maxPreferenceCost+1) <= limit {
		measure.MissingCommonLetters = s.missingCommonLetters()
	}
	if err != nil || !s.constraints.NoDeadTiles || s.violation(*measure)*(s.maxPreferenceCost+1) > limit {
		return err
	}
	solution, err := s.solver.Solve(s.board)
	s.addSolvingWork(tally.Words, true)
	s.findDeadCells(solution)
	measure.DeadTiles = len(s.dead)
	return err
}

// findDeadCells lists the cells that are in no word. It uses only the one path that the solver gives for each word, so
// that the printed answers really use every tile.
func (s *search) findDeadCells(solution solver.Solution) {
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

// addSolvingWork adds the work of solving a board with this many words to the slot.
func (s *search) addSolvingWork(words int, listed bool) {
	// The solver also passes through words that are too short to count, and that takes time too.
	cells, uncounted := len(s.board.Tiles), max(s.gameRules.MinLength-3, 0)
	words *= 1 + uncounted*uncounted/4
	switch {
	case cells > maxSmallBoardCells:
		s.slot.work += workPerLargeBoardCell*cells + words
	case listed:
		s.slot.work += listingWorkFactor * (words + 2*cells)
	default:
		s.slot.work += words + 2*cells
	}
}

// forbiddenWordCost returns the part of a board's cost that comes from its forbidden words.
func (m *Maker) forbiddenWordCost(measure Measure) int {
	return measure.Blocked * m.defectWeight() * (m.maxPreferenceCost + 1)
}

// violation says how far a board is from meeting the constraints. Its unit is one word too many or too few.
func (m *Maker) violation(measure Measure) int {
	// About one word in three is familiar.
	const familiarWeight = 3
	words := familiarWeight * m.band.Distance(measure.Familiar)
	if m.constraints.Words != nil {
		words += Range{min(m.constraints.Words.Min, maxWordCount), m.constraints.Words.Max}.Distance(measure.Words)
	}
	missingLetters := max(m.constraints.Longest-measure.Longest, 0) + measure.MissingCommonLetters
	return words + m.defectWeight()*(measure.Blocked+measure.DeadTiles+missingLetters)
}

// defectWeight returns how many words are equivalent to one forbidden word, one dead tile, or one letter that the
// longest word lacks.
func (m *Maker) defectWeight() int {
	const (
		// minWeight is about how much the word count of a 4x4 board changes when one tile changes.
		minWeight = 10
		// The word count of a richer board changes more with each tile, so the weight grows with the minimum count.
		wordsPerExtraWeight = 20
		// maxWeight is more than any single change can gain. It also keeps a cost from overflowing.
		maxWeight = 1000
	)
	switch {
	case m.size.Cells() > maxSmallBoardCells:
		// The climb must not undo the work of repair in exchange for a better word count.
		return maxWeight
	case m.constraints.Words == nil:
		return minWeight
	}
	return min(minWeight+m.constraints.Words.Min/wordsPerExtraWeight, maxWeight)
}
