package tournament

import (
	"fmt"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/club/organiser"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// This file has the commands that deal with one table's game: board, result and check.

// place is --round and --table.
type place struct {
	round, table flags.Optional[int]
	// needsBoard is for a command that is about a board that has been entered.
	needsBoard bool
}

func (p *place) addRound(cmd *cobra.Command) *flags.Group {
	group := flags.Of(cmd)
	p.round.AddTo(group, "round", "the number `N` of the round (default: the round that is being played)")
	return group
}

func (p *place) add(cmd *cobra.Command) *flags.Group {
	group := p.addRound(cmd)
	p.table.AddTo(group, "table", "the number `T` of the table (default: all tables of the round)")
	return group
}

func (p *place) open(a *app.App, dir string) (club *folder.Tournament, round tournament.Round, err error) {
	if p.table.Given() && p.table.Value < 1 {
		return nil, round, console.Usagef("--table: there is no table %d; they count from 1", p.table.Value)
	}
	if club, err = folder.Open(dir, a.Languages, a.Warn); err != nil {
		return nil, round, err
	}
	number := p.round.Value
	if p.round.Given() {
		err = checkRound(club, number)
	} else if number, err = organiser.CurrentRound(club, p.needsBoard); err == nil && len(club.Rounds) > 1 {
		a.Notef("this is for round %d; for another round, give --round", number)
	}
	if err != nil {
		return nil, round, err
	}
	round = club.Rounds[number-1]
	if err := club.CheckTableOf(round, p.table.Value); err != nil {
		return nil, round, console.Usagef("--table: %w", err)
	}
	return club, round, nil
}

func newBoard(a *app.App) *cobra.Command {
	var (
		at      place
		reading options.Boards
	)
	cmd := &cobra.Command{
		Use:   "board DIR [--round N] [--table T] [BOARD]",
		Short: "Enter a board that was shaken at a table",
		Long: `Enter the board of a round, or of one of its tables: typed, in a file or as a photo.
To correct it, enter it again.`,
		Example: `  gobble tournament board club --round 1 pers latg sine ters
  gobble tournament board club --round 1 --table 2 IMG_2041.jpg`,
		Args: app.NeedArgs(1, -1, "the tournament's folder"),
		RunE: func(_ *cobra.Command, args []string) error {
			club, round, err := at.open(a, args[0])
			if err != nil {
				return err
			}
			reader, err := reading.ReaderOf(a, club.List.Language)
			if err != nil {
				return err
			}
			club.SetUpReader(reader)
			b, err := reader.ReadOne(options.Paths(args[1:]))
			if err == nil {
				err = organiser.EnterBoard(club, round.Number, at.table.Value, b)
			}
			if err == nil {
				heading := club.Describe(round, at.table.Value)
				_, err = fmt.Fprint(a.Out, report.DrawGrid(a.Style(a.Out), b, club.Rules, heading, nil))
			}
			return err
		},
	}
	reading.Add(at.add(cmd))
	return cmd
}

func newResult(a *app.App) *cobra.Command {
	var at place
	cmd := &cobra.Command{
		Use:   "result DIR [--round N] NAME=POINTS ...",
		Short: "Enter totals that a table has counted itself",
		Long: `Enter players' totals for a round, in place of their lists. To correct one, enter it
again; NAME= with no points takes it back.`,
		Example: `  gobble tournament result club --round 1 ann=23 bob=17 "Cy Young=9"`,
		Args:    app.NeedArgs(2, -1, "the tournament's folder, and a total such as ann=23"),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			totals := make([]organiser.Total, len(args)-1)
			for i, text := range args[1:] {
				if totals[i], err = organiser.ParseTotal(text); err != nil {
					return console.Usagef("%w", err)
				}
			}
			club, round, err := at.open(a, args[0])
			if err == nil {
				err = organiser.EnterTotals(club, round.Number, totals)
			}
			if err == nil {
				count := phrase.Count(len(club.Rounds[round.Number-1].Totals), "total")
				_, err = fmt.Fprintf(a.Out, "Round %d has %s.\n", round.Number, count)
			}
			return err
		},
	}
	at.addRound(cmd)
	return cmd
}

type checkOptions struct {
	at     place
	output options.Output
}

func newCheck(a *app.App) *cobra.Command {
	o := checkOptions{at: place{needsBoard: true}}
	cmd := &cobra.Command{
		Use:   "check DIR [--round N] [--table T] WORD ...",
		Short: "Decide whether a word counts",
		Long: `Rule on words under the tournament's own board, rules and rulings, with the path and
the meaning of each. The exit status is 3 if any does not count. To overrule it, add
the word to allow.txt or deny.txt in the folder.`,
		Example: `  gobble tournament check club --round 1 --table 2 plaster`,
		Args:    app.NeedArgs(2, -1, "the tournament's folder, and a word"),
		RunE: func(_ *cobra.Command, args []string) error {
			words := lists.SplitAtCommas(args[1:])
			return o.output.Write(a, func(out report.Output) error { return o.run(a, args[0], words, out) })
		},
	}
	o.at.add(cmd)
	o.output.AddFormat(cmd, report.Text, report.Text, report.CSV, report.JSON)
	return cmd
}

func (o *checkOptions) run(a *app.App, dir string, words []string, out report.Output) error {
	if len(words) == 0 {
		return console.Usagef("a word is empty; give the word to rule on")
	}
	club, round, err := o.at.open(a, dir)
	if err != nil {
		return err
	}
	b, err := club.BoardOf(round, o.at.table.Value)
	if err != nil {
		return err
	}
	verdicts, allCount, err := club.Ruleset.Judge(&b).CheckEach(words)
	if err == nil {
		err = out.Rulings(club.Ruleset, b, verdicts)
	}
	if err == nil && !allCount {
		return console.AnswerIsNo
	}
	return err
}
