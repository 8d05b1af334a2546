package tournament

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/bot"
	"gobble/internal/club/folder"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

func newPair(a *app.App) *cobra.Command {
	var (
		output options.Output
		change folder.Reseating
	)
	cmd := &cobra.Command{
		Use:   "pair DIR",
		Short: "Seat the next round; let players join or withdraw",
		Long: `Show who sits where in the next round, which is the one after the last that has a list.
In a Swiss tournament this makes and stores the round: by standing, with no rematch
while that is possible. Running it again shows the same tables.`,
		Example: `  gobble tournament pair club
  gobble tournament pair club --add dee --drop bob
  gobble tournament pair club --add eve --round 2
  gobble tournament pair club --force`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error {
			return output.Write(a, func(out report.Output) error { return pair(a, args[0], change, out) })
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&change.Add, "add", nil, "`NAMES` of players who join, or come back")
	flags.StringArrayVar(&change.Drop, "drop", nil, "`NAMES` of players who withdraw; their results stand")
	flags.IntVar(&change.Round, "round", 0, "show round `N`, and join or withdraw from it on (default: the next)")
	flags.BoolVar(&change.Force, "force", false, "pair a Swiss round although lists are missing, or again after a correction")
	output.AddFormat(cmd, report.Text, report.Text, report.JSON)
	return cmd
}

func pair(a *app.App, dir string, change folder.Reseating, out report.Output) error {
	change.Add, change.Drop = lists.SplitAtCommas(change.Add), lists.SplitAtCommas(change.Drop)
	if (a.Given("add") && len(change.Add) == 0) || (a.Given("drop") && len(change.Drop) == 0) {
		return console.Usagef("--add and --drop need a player's name")
	}
	club, err := folder.Open(dir, a.Languages, a.Note)
	if err == nil && a.Given("round") {
		err = checkRound(club, change.Round)
	}
	if err != nil {
		return err
	}
	round, err := club.Reseat(change)
	if err != nil || !club.IsPaired(round) {
		return err
	}
	seating := report.Seating{Round: round.Number}
	seating.Tables, seating.Byes = club.Seating(round)
	return out.Show(seating.Forms())
}

type runFlags struct {
	output options.Output
	bots   []string
}

func newRun(a *app.App) *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run DIR --bot NAME=COMMAND ...",
		Short: "Have programs play their rounds",
		Long: `Have programs play every round that they have no list for, then show the standings.

A command runs in the shell, once for each round. It gets the board's code on standard
input, the rules and word list as GOBBLE_* variables, and the seconds allowed as
GOBBLE_DURATION. It prints words until it exits or the time is up. One that hangs,
crashes or floods is stopped, and keeps the words that it gave in time.
Run again after an interruption to go on where it stopped.`,
		Example: `  gobble tournament new match --players perfect,mine --pairing round-robin --rounds 10
  gobble tournament run match --bot perfect='gobble solve' --bot mine='python3 bot.py'`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, args[0]) },
	}
	cmd.Flags().StringArrayVar(&f.bots, "bot", nil,
		"a player and the command that plays for them, as `NAME=COMMAND`; repeat for each")
	f.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (f *runFlags) run(a *app.App, dir string) error {
	if len(f.bots) == 0 {
		return console.Usagef("name a program to play, such as --bot perfect='gobble solve'")
	}
	if _, err := f.output.Choose(a); err != nil {
		return err
	}
	club, err := openApart(a, dir, f.output)
	if err == nil {
		err = f.output.Check(a)
	}
	if err != nil {
		return err
	}
	match, err := bot.NewMatch(club, f.bots, a.Console)
	if err != nil {
		return console.Usagef("--bot: %w", err)
	}
	ctx := a.CatchInterrupt()
	err = match.Play(ctx)
	if ctx.Err() != nil {
		a.Note("interrupted; the rounds that were finished are kept, and the same command plays the rest")
		return console.Interrupted
	}
	if err == nil {
		err = f.output.Write(a, func(out report.Output) error { return writeStandings(a, club, out) })
	}
	if err == nil && match.Failed() {
		return console.Failed
	}
	return err
}
