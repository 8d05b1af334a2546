package four

import (
	"cmp"
	"slices"

	"gobble/internal/base/seeded"
)

// Skill is how well the computer plays.
type Skill string

// The skills.
const (
	// Easy plays a winning move if it has one, usually blocks the opponent's, and otherwise plays at random.
	Easy Skill = "easy"
	// Hard searches as deep as a fixed amount of work allows.
	Hard Skill = "hard"
)

// hardBudget is how many positions Hard may visit for one move. The limit is on positions rather than time so that a
// seed plays the same game on every machine.
const hardBudget = 700_000

// Choose returns the column that the computer plays. The game must not be over.
func (s Skill) Choose(b *Board, random seeded.Random) int {
	p := newPosition(b)
	open := p.openColumns(&random)
	winFor := func(side int) int {
		return slices.IndexFunc(open, func(col int) bool { return p.wins(side, col, 0) })
	}
	if win := winFor(p.side()); win >= 0 {
		return open[win]
	}
	if block := winFor(1 - p.side()); block >= 0 && (s == Hard || random.Below(4) > 0) {
		return open[block]
	}
	if s == Easy {
		return open[random.Below(len(open))]
	}
	col, _ := bestMove(p, open, hardBudget)
	return col
}

// openColumns returns the columns that are not full. They are ordered from the middle outwards, since the middle is
// most often best. Whether left or right comes first is random.
func (p *position) openColumns(random *seeded.Random) []int {
	var open []int
	for col, height := range p.heights {
		if height < p.rows {
			open = append(open, col)
		}
	}
	if random.Below(2) == 0 {
		slices.Reverse(open)
	}
	offCentre := func(col int) int { return max(2*col-p.cols+1, p.cols-1-2*col) }
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(offCentre(a), offCentre(b)) })
	return open
}

const (
	// winValue is the value of a win. The number of pieces played is subtracted, so an earlier win is worth more.
	winValue = 30_000
	// decidedValue is greater than the estimate of any unfinished game, and less than the value of any win.
	decidedValue = winValue - 1000
	tableSize    = 1 << 18
)

// search is an alpha-beta search in negamax form, with a transposition table that caches earlier results.
type search struct {
	*position
	order []int
	table []tableEntry
	// budget is how many more positions may be visited. Once it is negative, the values returned are meaningless.
	budget int
}

// tableEntry is a cached result: the value of a position and its best column, when searched to some depth.
type tableEntry struct {
	hash uint64
	// The true value at that depth is between these bounds, inclusive.
	lower, upper int16
	depth, col   int8
}

// bestMove searches one move deeper at a time until the budget is spent or the outcome is known. It returns the best
// of the open columns, and the depth of the last search that it completed.
func bestMove(p *position, open []int, budget int) (col, depth int) {
	s := search{position: p, order: open, table: make([]tableEntry, tableSize), budget: budget}
	moves := slices.Clone(open)
	for depth < len(p.cells)-p.played {
		best, bestAt := -winValue, 0
		for i, col := range moves {
			if value := s.valueOf(col, depth, best, winValue); value > best {
				best, bestAt = value, i
			}
		}
		if s.budget < 0 {
			break
		}
		depth++
		col = moves[bestAt]
		moves = slices.Insert(slices.Delete(moves, bestAt, bestAt+1), 0, col)
		if best > decidedValue || best < -decidedValue {
			break
		}
	}
	return moves[0], depth
}

// valueOf returns the value of a move to the side that makes it. That side must not have an immediate win.
func (s *search) valueOf(col, depth, alpha, beta int) int {
	if s.wins(1-s.side(), col, 1) {
		return s.played + 2 - winValue
	}
	s.play(col)
	value := -s.value(depth, -beta, -alpha)
	s.undo(col)
	return value
}

// value returns what the position is worth to the side to move. That side must not have an immediate win.
func (s *search) value(depth, alpha, beta int) int {
	s.budget--
	if s.budget < 0 || s.played == len(s.cells) {
		return 0
	}
	me, you := s.side(), 1-s.side()
	forced := -1
	for _, col := range s.order {
		if s.wins(you, col, 0) {
			if forced >= 0 {
				return s.played + 2 - winValue
			}
			forced = col
		}
	}
	switch {
	case forced >= 0:
		// A forced block leaves no choice, so it does not count towards the depth.
		return s.valueOf(forced, depth, alpha, beta)
	case depth == 0:
		return s.scores[me] - s.scores[you]
	}
	return s.bestReply(depth, alpha, beta)
}

// bestReply returns the value of the best move. It tries the table's best column first, and updates the table.
func (s *search) bestReply(depth, alpha, beta int) int {
	known := &s.table[s.hash%tableSize]
	best, bestCol, first := -winValue, -1, -1
	if known.hash == s.hash {
		first = int(known.col)
		switch {
		case int(known.depth) < depth:
		case int(known.lower) >= beta, known.lower == known.upper:
			return int(known.lower)
		case int(known.upper) <= alpha:
			return int(known.upper)
		}
		best, bestCol = s.valueOf(first, depth-1, alpha, beta), first
	}
	for _, col := range s.order {
		if best >= beta {
			break
		}
		if col == first || s.heights[col] == s.rows {
			continue
		}
		if value := s.valueOf(col, depth-1, max(alpha, best), beta); value > best {
			best, bestCol = value, col
		}
	}
	*known = tableEntry{hash: s.hash, lower: -winValue, upper: winValue, depth: int8(depth), col: int8(bestCol)}
	if best > alpha {
		known.lower = int16(best)
	}
	if best < beta {
		known.upper = int16(best)
	}
	return best
}
