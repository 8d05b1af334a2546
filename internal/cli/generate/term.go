package generate

// This file has the flags that give each board a heading of its own: a table of puzzles, a class, or a range of days.

import (
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/input/lists"
	"gobble/internal/input/topics"
	"gobble/internal/system/console"
	"gobble/internal/words/puzzle"
)

type termOptions struct {
	puzzles flags.Optional[string]
	players flags.Optional[[]string]
	// days is set by check, and is empty unless --daily gives a range.
	days []string
}

func (o *termOptions) add(cmd *cobra.Command) {
	group := flags.Under(cmd, "A term or a class")
	o.puzzles.AddTo(group, "puzzles",
		"`FILE` with a table of puzzles, headed such as Week,Word,Clue or Title,Words,Level,Size")
	o.players.AddTo(group, "players",
		"pupils' `NAMES` with commas between, or a file of them; each gets a board of their own")
}

func (o *termOptions) isGiven() bool {
	return o.puzzles.Given() || o.players.Given() || len(o.days) > 0
}

// inputs returns the files that the flags may name.
func (o *termOptions) inputs() []string {
	if o.puzzles.Given() {
		return append([]string{o.puzzles.Value}, o.players.Value...)
	}
	return o.players.Value
}

// check refuses flags that cannot go together. It also replaces a range of days in --daily by its first day, because
// the settings describe a single game.
func (o *termOptions) check(a *app.App, hasCount, maximizes bool) (err error) {
	given := map[string]bool{
		"--puzzles": o.puzzles.Given(), "--players": o.players.Given(), "--count": hasCount, "--maximize": maximizes,
		"--skip": a.Flags.Has(spec.Skip), "--include": a.Flags.Has(spec.Include),
	}
	if daily, _ := a.Flags.Find(spec.Daily); strings.Contains(strings.Join(daily.Items, ""), "..") {
		if o.days, err = deal.ParseDays(daily.Items[0]); err != nil {
			return console.Usagef("--daily: %w", err)
		}
		daily.Items[0], given["--daily"] = o.days[0], true
	}
	for _, rule := range []struct {
		flag, does string
		conflicts  []string
	}{
		{"--daily", "deals one board for each day", []string{"--puzzles", "--players", "--count"}},
		{"--players", "deals one board for each pupil", []string{"--count"}},
		{"--puzzles", "deals boards for the words of a table", []string{"--include"}},
	} {
		for _, other := range append(rule.conflicts, "--skip", "--maximize") {
			if given[rule.flag] && given[other] {
				return console.Usagef("%s %s, so it cannot go with %s", rule.flag, rule.does, other)
			}
		}
	}
	return nil
}

// drafts deals the boards. Each puzzle gets count boards if there are no pupils.
func (o *termOptions) drafts(
	a *app.App, d *dealing.Dealer, count int64, output *printing.PuzzleFlags,
) (_ []puzzle.Draft, err error) {
	checkSize := func(boards, tiles int64) error {
		if err := output.CheckSize(boards, tiles); err != nil {
			return console.Usagef("%w", err)
		}
		return nil
	}
	boards := max(count, int64(len(o.days)))
	if err := checkSize(boards, boards*int64(d.Series.Size().Cells())); err != nil {
		return nil, err
	}
	if len(o.days) > 0 {
		return d.Days(o.days)
	}
	var table topics.Table
	if o.puzzles.Given() {
		if table, err = dealing.ReadTable(a, o.puzzles.Value); err != nil {
			return nil, err
		}
	}
	pupils := make([]lists.Person, count)
	if o.players.Given() {
		if pupils, err = options.ReadPlayers(a, o.players.Value, d.Game.Language); err != nil {
			return nil, err
		}
	}
	for _, pupil := range pupils {
		if bad := pupil.BadLevel; bad != nil {
			place := topics.Place{File: bad.File, Line: bad.Line, Tab: -1} // It is listed before the table's problems.
			table.Problems = append(table.Problems, topics.Problem{Place: place, Err: bad.Err})
		}
	}
	return d.Term(table, pupils, checkSize)
}
