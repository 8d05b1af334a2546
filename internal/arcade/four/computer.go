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
	// Easy takes a win, usually blocks one, and otherwise plays at random.
	Easy Skill = "easy"
	// Hard searches as deep as a fixed amount of work allows.
	Hard Skill = "hard"
)

// hardWork is how many positions Hard may visit for a move. Counting work
// rather than time makes a seed play the same game on every machine.
const hardWork = 700_000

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
	col, _ := bestMove(p, open, hardWork)
	return col
}

// openColumns returns the columns with room from the middle outwards, since
// the middle is most often best. Chance decides between left and right.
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
	// won is the value of a win, less the pieces played by then, so that sooner is better.
	won = 30_000
	// decided is above every estimate and below every win.
	decided   = won - 1000
	tableSize = 1 << 18
)

// search is alpha-beta in negamax form, with a table of earlier results.
type search struct {
	*position
	order []int
	table []result
	// work is how many more positions may be visited. Once it is negative, values mean nothing.
	work int
}

type result struct {
	hash uint64
	// The true value at that depth lies from least to most.
	least, most int16
	depth, col  int8
}

// bestMove searches one move deeper at a time until the work is spent or the
// outcome is known. It returns the best of the open columns and the depth that it finished.
func bestMove(p *position, open []int, work int) (col, depth int) {
	s := search{position: p, order: open, table: make([]result, tableSize), work: work}
	moves := slices.Clone(open)
	for depth < len(p.cells)-p.played {
		best, bestAt := -won, 0
		for i, col := range moves {
			if value := s.valueOf(col, depth, best, won); value > best {
				best, bestAt = value, i
			}
		}
		if s.work < 0 {
			break
		}
		depth++
		col = moves[bestAt]
		moves = slices.Insert(slices.Delete(moves, bestAt, bestAt+1), 0, col)
		if best > decided || best < -decided {
			break
		}
	}
	return moves[0], depth
}

// valueOf returns the value of a move to the side that makes it, which has no win on the spot.
func (s *search) valueOf(col, depth, alpha, beta int) int {
	if s.wins(1-s.side(), col, 1) {
		return s.played + 2 - won
	}
	s.play(col)
	value := -s.value(depth, -beta, -alpha)
	s.undo(col)
	return value
}

// value returns what the position is worth to the side to move, which has no win on the spot.
func (s *search) value(depth, alpha, beta int) int {
	s.work--
	if s.work < 0 || s.played == len(s.cells) {
		return 0
	}
	me, you := s.side(), 1-s.side()
	forced := -1
	for _, col := range s.order {
		if s.wins(you, col, 0) {
			if forced >= 0 {
				return s.played + 2 - won
			}
			forced = col
		}
	}
	switch {
	case forced >= 0:
		// A block is no choice, so it costs no depth.
		return s.valueOf(forced, depth, alpha, beta)
	case depth == 0:
		return s.scores[me] - s.scores[you]
	}
	return s.bestReply(depth, alpha, beta)
}

func (s *search) bestReply(depth, alpha, beta int) int {
	known := &s.table[s.hash%tableSize]
	best, bestCol, first := -won, -1, -1
	if known.hash == s.hash {
		first = int(known.col)
		switch {
		case int(known.depth) < depth:
		case int(known.least) >= beta, known.least == known.most:
			return int(known.least)
		case int(known.most) <= alpha:
			return int(known.most)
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
	*known = result{hash: s.hash, least: -won, most: won, depth: int8(depth), col: int8(bestCol)}
	if best > alpha {
		known.least = int16(best)
	}
	if best < beta {
		known.most = int16(best)
	}
	return best
}
