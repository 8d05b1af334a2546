package deal

import (
	"context"
	"math"
	"sync"

	"gobble/internal/base/ordered"
	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
)

// Goal is what a Maximizer makes the most of. Its values are those of --maximize.
type Goal string

// The goals.
const (
	MostPoints Goal = "points"
	MostWords  Goal = "words"
)

// Maximizer searches for the richest board by simulated annealing: it makes a
// small change, keeps what is better, and keeps what is worse ever more
// seldom. One such run often ends on a lesser peak, so it makes many, each from
// a board of the series. Tiles are free: a record is not bound to any dice.
type Maximizer struct {
	Series Series
	Words  *lexicon.Lexicon
	// Blocked, if not nil, holds words that must not be on the board.
	Blocked *lexicon.Lexicon
	// Unfit, if not nil, holds words that must not read in a straight line.
	Unfit *lexicon.Lexicon
	Rules rules.Rules
	Goal  Goal
	// Steps is how many boards to try. With 0 the search goes on until its context ends.
	Steps int64
	// Improved, if set, hears of each new best so far, from one goroutine at a time.
	Improved func(Record)
}

// Record is the best board of a search.
type Record struct {
	Board board.Board
	solver.Tally
	// Steps is how many boards the search tried in all.
	Steps int64

	score, run int
}

// These were tuned on 4x4 and 5x5 boards.
const (
	// A run's temperature is the share of its score that it gives up readily.
	// One tile is less of a larger board, so it is scaled down by the cells.
	firstTemperature = 0.03
	lastTemperature  = 0.01
	// stepsForFourByFour is the length of a run. Others go by the cube of their cells.
	stepsForFourByFour = 20_000
)

type climbRun struct {
	number       int
	steps, taken int64
}

// Run returns the best board found when the steps are used up or ctx ends. With
// steps, the result is the same on any number of cores. It fails only if every
// board that it tried hid a blocked word or could not be searched.
func (c Maximizer) Run(ctx context.Context) (Record, bool) {
	var (
		mutex sync.Mutex
		best  = Record{score: -1}
		steps int64
	)
	offer := func(r Record) {
		mutex.Lock()
		defer mutex.Unlock()
		if r.score > best.score || (r.score == best.score && r.run < best.run) {
			best = r
			if c.Improved != nil {
				c.Improved(r)
			}
		}
	}
	// Nothing here fails: the consumer only counts.
	_ = ordered.Run(
		func(submit func(*climbRun) bool) { c.plan(ctx, submit) },
		func() func(*climbRun) {
			climber := c.newClimber(offer)
			return func(run *climbRun) { climber.anneal(ctx, run) }
		},
		func(run *climbRun) error {
			steps += run.taken
			return nil
		})
	best.Steps = steps
	return best, best.score >= 0
}

// plan starts a large board with short runs, so that a brief search still
// cools down, and doubles them up to the length that suits the size.
func (c Maximizer) plan(ctx context.Context, submit func(*climbRun) bool) {
	const shortest, runsOfEachLength = 2000, 2
	larger := math.Pow(float64(c.Series.Size().Cells())/16, 3)
	longest := max(int64(stepsForFourByFour*larger), shortest)
	length, left := min(max(int64(stepsForFourByFour/larger), shortest), longest), c.Steps
	if left == 0 {
		left = math.MaxInt64
	}
	for number := 1; left > 0 && (number == 1 || ctx.Err() == nil); number++ {
		run := &climbRun{number: number, steps: min(length, left)}
		left -= run.steps
		submit(run)
		if number%runsOfEachLength == 0 {
			length = min(2*length, longest)
		}
	}
}
