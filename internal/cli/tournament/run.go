package tournament

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/bot"
	"gobble/internal/club/folder"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

type runOptions struct {
	output      options.Output
	bots        []string
	timeout     flags.Optional[string]
	boardFormat string
}

func newRun(a *app.App) *cobra.Command {
	o := runOptions{boardFormat: string(report.Code)}
	cmd := &cobra.Command{
		Use:   "run DIR --bot NAME=COMMAND ...",
		Short: "Have programs play their rounds",
		Long: `Have programs play every round that they have no list for, then show the standings.

A command runs in the shell, once for each round. It gets the board on standard
input, the rules and word list as GOBBLE_* variables, and the seconds allowed as
GOBBLE_TIMEOUT. It prints words until it exits or the time is up. One that hangs,
crashes or floods is stopped, and keeps the words that it gave in time.
Run again to go on after an interruption, or to replay the turns that failed with no words.`,
		Example: `  gobble tournament new match --players perfect,mine --pairing round-robin --rounds 10
  gobble tournament run match --bot perfect='gobble solve' --bot mine='python3 bot.py'`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, args[0]) },
	}
	group := flags.Under(cmd, "The programs")
	group.Add(&o.bots, "bot", "a player and the command that plays for them, as `NAME=COMMAND`; repeat for each")
	o.timeout.AddTo(group, "timeout",
		"a program's `TIME` for each board, such as 500ms or 2s (default: the tournament's duration)")
	help := "`FORMAT` in which a program gets the board: " + flags.List(bot.BoardFormats())
	flags.Offer(cmd, group.Add(&o.boardFormat, "board-format", help), bot.BoardFormats())
	o.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON, report.HTML)
	return cmd
}

func (o *runOptions) run(a *app.App, dir string) error {
	if len(o.bots) == 0 {
		return console.Usagef("name a program to play, such as --bot perfect='gobble solve'")
	}
	if _, err := o.output.Choose(a); err != nil {
		return err
	}
	club, err := openForOutput(a, dir, o.output)
	if err == nil {
		err = o.output.Check(a)
	}
	if err != nil {
		return err
	}
	match, err := o.match(a, club)
	if err != nil {
		return err
	}
	ctx := a.CatchInterrupt()
	err = match.Play(ctx)
	if ctx.Err() != nil {
		a.Note("interrupted; the rounds that were finished are kept, and the same command plays the rest")
		return console.Interrupted
	}
	if err == nil {
		err = o.output.Write(a, func(out report.Output) error { return writeStandings(a, club, out) })
	}
	if err == nil && match.Failed() {
		return console.Failed
	}
	return err
}

func (o *runOptions) match(a *app.App, club *folder.Tournament) (*bot.Match, error) {
	match, err := bot.NewMatch(club, o.bots, a.Console)
	if err != nil {
		return nil, console.Usagef("--bot: %w", err)
	}
	if o.timeout.Given() {
		if match.Timeout, err = bot.ParseTimeout(o.timeout.Value); err != nil {
			return nil, console.Usagef("--timeout: %w", err)
		}
	}
	match.BoardFormat, err = flags.OneOf("--board-format", "format", o.boardFormat, bot.BoardFormats())
	return match, err
}
