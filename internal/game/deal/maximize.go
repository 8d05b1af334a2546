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

// Goal is the quantity that a Maximizer maximizes. The values are the ones that users type.
type Goal string

// The goals.
const (
	MostPoints Goal = "points"
	MostWords  Goal = "words"
)

// Maximizer searches for the richest board by simulated annealing. It makes a small change, keeps the change if the
// board is better, and keeps a worse board with a probability that falls during the run. One run often ends on a local
// maximum, so it makes many runs, each starting from a board of the series. Unless OnlyRolls is set, any tile may
// go in any cell.
type Maximizer struct {
	Series Series
	Words  *lexicon.Lexicon
	// Blocked, if not nil, holds words that must not be on the board.
	Blocked *lexicon.Lexicon
	// Unfit, if not nil, holds words that must not read in a straight line.
	Unfit *lexicon.Lexicon
	Rules rules.Rules
	Goal  Goal
	// OnlyRolls keeps to boards that the dice of the series can show: each die once, on one of its faces.
	OnlyRolls bool
	// Steps is how many boards to try. If it is 0, the search continues until its context ends.
	Steps int64
	// Improved, if set, is called with each new best board, from one goroutine at a time.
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

// These values were tuned on 4x4 and 5x5 boards.
const (
	// The temperature is roughly the fraction of the score that a run readily gives up in one step. One tile matters
	// less on a larger board, so anneal scales the temperature down by the number of cells.
	firstTemperature = 0.03
	lastTemperature  = 0.01
	// stepsForFourByFour is the length of a run on a 4x4 board. It grows with the cube of the number of cells.
	stepsForFourByFour = 20_000
)

type annealRun struct {
	number            int
	steps, stepsTaken int64
}

// Run returns the best board found by the time the steps are used up or ctx ends. If Steps is set, the result is the
// same on any number of cores. Run reports false only if every board that it tried had a forbidden word or could not be
// searched.
func (m Maximizer) Run(ctx context.Context) (Record, bool) {
	var (
		mutex sync.Mutex
		best  = Record{score: -1}
		steps int64
	)
	report := func(r Record) {
		mutex.Lock()
		defer mutex.Unlock()
		if r.score > best.score || (r.score == best.score && r.run < best.run) {
			best = r
			if m.Improved != nil {
				m.Improved(r)
			}
		}
	}
	// The consumer only counts steps, so there is no error.
	_ = ordered.Run(
		func(submit func(*annealRun) bool) { m.plan(ctx, submit) },
		func() func(*annealRun) {
			worker := m.newAnnealer(report)
			return func(run *annealRun) { worker.anneal(ctx, run) }
		},
		func(run *annealRun) error {
			steps += run.stepsTaken
			return nil
		})
	best.Steps = steps
	return best, best.score >= 0
}

// plan submits the runs. On a large board it begins with short runs, so that even a brief search reaches a low
// temperature, and then doubles their length until it suits the size.
func (m Maximizer) plan(ctx context.Context, submit func(*annealRun) bool) {
	const shortest, runsOfEachLength = 2000, 2
	relativeLength := math.Pow(float64(m.Series.Size().Cells())/16, 3)
	longest := max(int64(stepsForFourByFour*relativeLength), shortest)
	length, left := min(max(int64(stepsForFourByFour/relativeLength), shortest), longest), m.Steps
	if left == 0 {
		left = math.MaxInt64
	}
	for number := 1; left > 0 && (number == 1 || ctx.Err() == nil); number++ {
		run := &annealRun{number: number, steps: min(length, left)}
		left -= run.steps
		submit(run)
		if number%runsOfEachLength == 0 {
			length = min(2*length, longest)
		}
	}
}
