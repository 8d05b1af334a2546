package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

const defaultSearchTime = 10 * time.Second

// maximizeFlags ask for a search for the richest board.
type maximizeFlags struct {
	goal, time string
	steps      int64

	limit       time.Duration
	interrupted bool
}

func goals() []string { return []string{string(deal.MostPoints), string(deal.MostWords)} }

func (f *maximizeFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.goal, "maximize", "", "search for the board with the most of a `GOAL`: points or words")
	cmd.Flags().StringVar(&f.time, "time", "", "search for this `TIME`, such as 20s or 5m (default 10s)")
	cmd.Flags().Int64Var(&f.steps, "steps", 0, "search by trying `N` boards, which repeats for a seed")
	offer(cmd, "maximize", goals)
}

func (f *maximizeFlags) check(a *app) (err error) {
	given := a.flags.Changed
	if !given("maximize") {
		if given("time") || given("steps") {
			return console.Usagef("--time and --steps bound a search; add --maximize points or words")
		}
		return nil
	}
	for _, name := range append([]string{"count", "skip", "dice"}, orderFlagNames...) {
		if given(name) {
			return console.Usagef("--maximize makes one board, of any tiles, so it cannot go with --%s", name)
		}
	}
	switch f.goal = strings.ToLower(f.goal); {
	case !slices.Contains(goals(), f.goal):
		return console.Usagef("--maximize: there is no goal %q; choose from %s", f.goal, strings.Join(goals(), ", "))
	case given("steps") && f.steps < 1:
		return console.Usagef("--steps: %d is not a number of boards; give 1 or more", f.steps)
	case given("time"):
		if f.limit, err = config.ParseTime(f.time); err != nil || f.limit <= 0 {
			return console.Usagef("--time: %q is not a time to search for; write 20s, 5m or 1:30", f.time)
		}
	case !given("steps"):
		f.limit = defaultSearchTime
	}
	return nil
}

// run returns the best board found, even if Ctrl-C cuts the search short.
func (f *maximizeFlags) run(a *app, d *dealer) (dealt deal.Dealt, err error) {
	terms, err := d.terms(forSolving)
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
		return report.Count(r.Points, "point") + ", " + report.Count(r.Words, "word")
	}
	progress := a.StartProgress("searching", 0)
	record, found := deal.Climb{
		Series: d.series, Words: terms.List.Words, Blocked: terms.List.Blocked, Rules: terms.Rules, Goal: deal.Goal(f.goal), Steps: f.steps,
		Improved: func(r deal.Record) { progress.SetLabel(fmt.Sprintf("best so far: %s  %s", describe(r), r.Board)) },
	}.Run(ctx)
	progress.Stop()
	f.interrupted = interrupt.Err() != nil
	if !found {
		return dealt, errors.New("every board that was tried hid a blocked word or had too many ways to trace words; search for longer")
	}
	a.Notef("%s, the best of %d boards tried (%s)", describe(record), record.Steps, terms.Solving())
	return deal.Dealt{Board: record.Board, Seed: d.series.Seed, Index: 1}, nil
}
