package generate

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/game/spec"
	"gobble/internal/system/console"
)

const defaultSearchTime = 10 * time.Second

// maximizeOptions ask for a search for the board with the most points or words.
type maximizeOptions struct {
	goal  flags.Optional[string]
	time  flags.Optional[string]
	steps flags.Optional[int64]

	// These are the results of check and run.
	parsedGoal  deal.Goal
	limit       time.Duration
	interrupted bool
}

func goals() []deal.Goal { return []deal.Goal{deal.MostPoints, deal.MostWords} }

func (o *maximizeOptions) add(cmd *cobra.Command) {
	group := flags.Under(cmd, "Record boards")
	goal := o.goal.AddTo(group, "maximize", "search for the board with the most of a `GOAL`: points or words")
	flags.Offer(cmd, goal, goals())
	o.time.AddTo(group, "time", "search for this `TIME`, such as 20s or 5m (default 10s)")
	o.steps.AddTo(group, "steps", "try `N` boards; unlike --time, this gives the same result for the same seed")
}

func (o *maximizeOptions) check(given config.Flags, hasCount bool) (err error) {
	if !o.goal.Given() {
		if o.time.Given() || o.steps.Given() {
			return console.Usagef("--time and --steps bound a search; add --maximize points or words")
		}
		return nil
	}
	if given.Has(spec.BonusTiles) {
		return console.Usagef("--maximize searches only for letters, so it cannot go with --bonus-tiles")
	}
	conflict := given.FirstOf(append([]string{spec.Skip}, spec.Names(spec.ConstraintPart)...)...)
	if hasCount {
		conflict = "--count"
	}
	if conflict != "" {
		return console.Usagef("--maximize makes the one richest board, so it cannot go with %s", conflict)
	}
	o.parsedGoal, err = flags.OneOf("--maximize", "goal", o.goal.Value, goals())
	switch {
	case err != nil:
		return err
	case o.steps.Given() && o.steps.Value < 1:
		return console.Usagef("--steps: %d is not a number of boards; give 1 or more", o.steps.Value)
	case o.time.Given():
		o.limit, err = round.ParseTime(o.time.Value)
		if err != nil || o.limit <= 0 {
			return console.Usagef("--time: %q is not a time to search for; write 20s, 5m or 1:30", o.time.Value)
		}
	case !o.steps.Given():
		o.limit = defaultSearchTime
	}
	return nil
}

// run returns the best board found, even if Ctrl-C cuts the search short.
func (o *maximizeOptions) run(a *app.App, d *dealing.Dealer) (dealt deal.Dealt, err error) {
	ruleset, err := d.Ruleset(config.ForSolving)
	if err != nil {
		return dealt, err
	}
	interrupt := a.CatchInterrupt()
	ctx := interrupt
	if o.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.limit)
		defer cancel()
	}
	describe := func(r deal.Record) string {
		return phrase.Count(r.Points, "point") + ", " + phrase.Count(r.Words, "word")
	}
	progress := a.StartProgress("searching", 0)
	record, found := deal.Maximizer{
		Series: d.Series, Words: ruleset.List.Answers(), Blocked: ruleset.List.Blocked, Unfit: ruleset.List.Unfit(),
		Rules: ruleset.Rules, Goal: o.parsedGoal, Steps: o.steps.Value, OnlyRolls: a.Flags.Has(spec.Dice),
		Improved: func(r deal.Record) { progress.SetLabel(fmt.Sprintf("best so far: %s  %s", describe(r), r.Board)) },
	}.Run(ctx)
	progress.Stop()
	o.interrupted = interrupt.Err() != nil
	if !found {
		return dealt, errors.New(
			"every board that was tried hid a blocked word or had too many ways to trace words; search for longer")
	}
	a.Notef("%s, the best of %d boards tried (%s)", describe(record), record.Steps, ruleset.DescribeSolving())
	return deal.Dealt{Board: record.Board, Seed: d.Series.Seed, Index: 1}, nil
}
