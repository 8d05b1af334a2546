// Package play is gobble play.
package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/play/plain"
	"gobble/internal/play/session"
	"gobble/internal/play/tui/gamescreen"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/system/terminal"
)

type flags struct {
	deal               options.Deal
	boards             options.Boards
	tournament, player string
	output             options.Output
	save, challenge    string
	untimed            bool
	plain              bool
	noHistory          bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play a timed round",
		Long: `Play a round on a given board, a seed's board or a fresh one.

On a terminal the game is full-screen: type words, or click or drag across the
cubes. Its keys are shown at the bottom. With --plain, or in a pipe, it goes line
by line: each word is answered at once, -word takes one back, and /help lists the
rest. Finished rounds are kept for gobble stats.`,
		Example: `  gobble play
  gobble play --lang fi --duration 90
  gobble play --daily
  gobble play en:pers/latg/sine/ters --untimed --save ann.txt
  gobble play --challenge CODE
  gobble play --tournament club --player ann
  echo "tears plaster" | gobble play en:pers/latg/sine/ters --format json`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, args) },
	}
	cmd.Flags().BoolVar(&f.untimed, "untimed", false, "play with no clock")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "play line by line, as suits a screen reader")
	cmd.Flags().StringVar(&f.save, "save", "", "write the last round's words to `FILE`, as a list for gobble score")
	cmd.Flags().BoolVar(&f.noHistory, "no-history", false, "keep these rounds out of the history")
	config.AddFlags(cmd.Flags(), config.Duration, config.Bell)
	options.AddRules(cmd)
	f.deal.Add(cmd)
	cmd.Flags().StringVar(&f.tournament, "tournament", "", "play your next round of the tournament in `DIR`, and hand in the list")
	cmd.Flags().StringVar(&f.player, "player", "", "your `NAME` in the tournament")
	cmd.Flags().StringVar(&f.challenge, "challenge", "", "play the round that a friend sent as a `CODE`, or see their answer to yours")
	cmd.MarkFlagsMutuallyExclusive("challenge", "tournament")
	cmd.MarkFlagsRequiredTogether("tournament", "player")
	f.boards.AddPlainQ(cmd)
	f.output.AddFormat(cmd, report.Text, report.Text, report.JSON)
	cmd.MarkFlagsMutuallyExclusive("duration", "untimed")
	return cmd
}

func (f *flags) run(a *app.App, args []string) error {
	return f.output.Write(a, func(out report.Output) error {
		o, err := f.options(a, args)
		if err != nil {
			return err
		}
		if o.Challenge != nil && o.Challenge.IsAnswered() {
			return showAnswer(a, o, out)
		}
		s, err := options.StartSession(a, o)
		if err != nil {
			return err
		}
		if taken, ok := a.In.(textfile.Taken); ok {
			return &textfile.Error{File: textfile.Stdin, Err: taken.Err}
		}
		if out.Format == report.Text && !f.plain && terminal.IsScreen(a.Console) {
			a.Hold(func() { err = gamescreen.Run(a.Console, s) })
			lost := s.Finish()
			// The terminal may be gone, and everything is kept by now.
			_ = out.Print(s.Result(out.Style) + s.Footnotes(out.Style))
			return cmp.Or(lost, err)
		}
		return playByLines(a, s, out)
	})
}

func playByLines(a *app.App, s *session.Session, out report.Output) error {
	game := s.Game()
	game.Bell = game.Bell && console.IsTerminal(a.Out)
	if game.Entered {
		a.Note(game.Title)
	}
	err := a.Files().Read("-", func(words textfile.Source) error { return plain.Play(a.CatchInterrupt(), game, words, out) })
	lost := s.Finish()
	defer a.DropTyping(game.Round.Ending(time.Now()) == round.TimeUp)
	if err == nil && out.Format == report.Text {
		err = out.Print(s.Footnotes(out.Style))
	}
	if game.Round.Ending(time.Now()) == round.Interrupted {
		err = console.Interrupted
	}
	return cmp.Or(lost, err)
}

func (f *flags) options(a *app.App, args []string) (session.Options, error) {
	o := session.Options{Untimed: f.untimed, Save: f.save, History: history.Default, NoHistory: f.noHistory}
	err := f.checkSave(a, args)
	switch {
	case err != nil:
	case f.tournament != "" || f.player != "":
		o.Seat, o.Settings, err = f.seat(a, args)
	case a.Given("challenge"):
		o.Challenge, o.Settings, err = f.readChallenge(a, args)
	case len(args) > 0:
		o.Board, o.Settings, err = f.boards.ToPlay(a, args)
	default:
		o.Deal, o.Settings, err = f.deal.Request(a)
	}
	return o, err
}

// checkSave finds out before the round, and not after it, that the words cannot be saved.
func (f *flags) checkSave(a *app.App, inputs []string) error {
	switch {
	case f.save == "":
		return nil
	case f.save == "-":
		return console.Usagef("--save needs a file, since standard output has the game; for a program, use --format json")
	case options.IsDocument(f.save):
		return console.Usagef("--save %s: the words are plain text; give a name such as words.txt", f.save)
	case storage.SameFile(folder.Owner(f.save), f.tournament):
		return console.Usagef("--save: the tournament itself reads %s, and gets the list anyway; save a copy elsewhere", f.save)
	}
	if file, err := history.Default(); err == nil {
		inputs = append(slices.Clip(inputs), file.Path)
	}
	if err := options.CheckTarget(a, f.save, inputs, []string{"-"}); err != nil {
		return console.Usagef("--save: %w", err)
	}
	return storage.CheckWritable(f.save)
}

// seat finds the player's next round. The tournament fixes every setting but the bell.
func (f *flags) seat(a *app.App, args []string) (*folder.Seat, *config.Settings, error) {
	settings, err := a.SettingsOrFlags()
	fixed := a.FirstGiven(slices.Concat(options.DealFlags(), options.RulesFlags(), options.WordListFlags(), []string{"untimed"})...)
	switch {
	case err != nil:
		return nil, nil, err
	case len(args) > 0:
		return nil, nil, console.Usagef("a board cannot go with --tournament, which has its own; leave it out")
	case fixed != "":
		return nil, nil, console.Usagef(
			"--%s cannot go with --tournament, which fixes the board, the rules and the time; leave it out", fixed)
	}
	club, err := folder.Open(f.tournament, a.Languages, a.Note)
	if err != nil {
		return nil, nil, err
	}
	seat, err := club.NextSeat(f.player)
	return seat, settings, err
}
