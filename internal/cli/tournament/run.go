package tournament

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/bot"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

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
