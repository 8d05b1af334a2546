package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/dealer"
	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/system/console"
)

const defaultSearchTime = 10 * time.Second

// maximizeFlags ask for a search for the richest board.
type maximizeFlags struct {
	goal  deal.Goal
	time  string
	steps int64

	limit       time.Duration
	interrupted bool
}

func goals() []deal.Goal { return []deal.Goal{deal.MostPoints, deal.MostWords} }

func (f *maximizeFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(&f.goal), "maximize", "", "search for the board with the most of a `GOAL`: points or words")
	cmd.Flags().StringVar(&f.time, "time", "", "search for this `TIME`, such as 20s or 5m (default 10s)")
	cmd.Flags().Int64Var(&f.steps, "steps", 0, "search by trying `N` boards, which repeats for a seed")
	options.Offer(cmd, "maximize", goals())
}

func (f *maximizeFlags) check(a *app.App) (err error) {
	given := a.Given
	if !given("maximize") {
		if given("time") || given("steps") {
			return console.Usagef("--time and --steps bound a search; add --maximize points or words")
		}
		return nil
	}
	if name := cmp.Or(a.FirstGiven("count", "skip", "dice"), a.FirstGiven(options.OrderFlags()...)); name != "" {
		return console.Usagef("--maximize makes one board, of any tiles, so it cannot go with --%s", name)
	}
	f.goal, err = options.OneOf("maximize", "goal", string(f.goal), goals())
	switch {
	case err != nil:
		return err
	case given("steps") && f.steps < 1:
		return console.Usagef("--steps: %d is not a number of boards; give 1 or more", f.steps)
	case given("time"):
		f.limit, err = round.ParseTime(f.time)
		if err != nil || f.limit <= 0 {
			return console.Usagef("--time: %q is not a time to search for; write 20s, 5m or 1:30", f.time)
		}
	case !given("steps"):
		f.limit = defaultSearchTime
	}
	return nil
}

// run returns the best board found, even if Ctrl-C cuts the search short.
func (f *maximizeFlags) run(a *app.App, d *dealer.Dealer) (dealt deal.Dealt, err error) {
	terms, err := d.Terms(config.ForSolving)
	if err != nil {
		return dealt, err
	}
	interrupt := a.CatchInterrupt()
	ctx := interrupt
	if f.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.limit)
		defer cancel()
	}
	describe := func(r deal.Record) string {
		return phrase.Count(r.Points, "point") + ", " + phrase.Count(r.Words, "word")
	}
	progress := a.StartProgress("searching", 0)
	record, found := deal.Maximizer{
		Series: d.Series, Words: terms.List.Answers(), Blocked: terms.List.Blocked, Unfit: terms.List.Unfit(),
		Rules: terms.Rules, Goal: f.goal, Steps: f.steps,
		Improved: func(r deal.Record) { progress.SetLabel(fmt.Sprintf("best so far: %s  %s", describe(r), r.Board)) },
	}.Run(ctx)
	progress.Stop()
	f.interrupted = interrupt.Err() != nil
	if !found {
		return dealt, errors.New("every board that was tried hid a blocked word or had too many ways to trace words; search for longer")
	}
	a.Notef("%s, the best of %d boards tried (%s)", describe(record), record.Steps, terms.Solving())
	return deal.Dealt{Board: record.Board, Seed: d.Series.Seed, Index: 1}, nil
}
