package cli

import (
	"bytes"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/play/plain"
	"gobble/internal/play/tui"
	"gobble/internal/storage"
	"gobble/internal/term/console"
	"gobble/internal/term/terminal"
)

type playOptions struct {
	deal      dealFlags
	boards    boardFlags
	seat      seatFlags
	output    outputFlags
	save      string
	untimed   bool
	plain     bool
	noHistory bool
}

func newPlay(a *app) *cobra.Command {
	var opts playOptions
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
  gobble play --tournament club --player ann
  echo "tears plaster" | gobble play en:pers/latg/sine/ters --format json`,
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args) },
	}
	cmd.Flags().BoolVar(&opts.untimed, "untimed", false, "play with no clock")
	cmd.Flags().BoolVar(&opts.plain, "plain", false, "play line by line, as suits a screen reader")
	cmd.Flags().StringVar(&opts.save, "save", "", "write the last round's words to `FILE`, as a list for gobble score")
	cmd.Flags().BoolVar(&opts.noHistory, "no-history", false, "keep these rounds out of the history")
	config.AddFlags(cmd.Flags(), config.Duration, config.Bell)
	addRuleFlags(cmd)
	opts.deal.add(cmd)
	opts.seat.add(cmd)
	opts.boards.addPlainQ(cmd)
	opts.output.addFormat(cmd, formats{report.Text, report.Text, []report.Format{report.JSON}})
	cmd.MarkFlagsMutuallyExclusive("duration", "untimed")
	return cmd
}

func (opts *playOptions) run(a *app, args []string) error {
	return opts.output.write(a, func(out output) error {
		if err := opts.checkSave(); err != nil {
			return err
		}
		s, err := newSitting(a, opts, args)
		if err != nil {
			return err
		}
		if out.format == report.Text && !opts.plain && terminal.IsScreen(a.Console) {
			return s.playOnScreen(out)
		}
		return s.playByLines(out)
	})
}

// checkSave finds out before the round, and not after it, that the words cannot be saved.
func (opts *playOptions) checkSave() error {
	switch opts.save {
	case "":
		return nil
	case "-":
		return console.Usagef("--save needs a file, since standard output has the game; for a program, use --format json")
	}
	return storage.CheckWritable(opts.save)
}

func (s *sitting) playOnScreen(out output) error {
	// Notes would tear the screen, so they wait until it is given back.
	stderr, notes := s.app.Err, new(bytes.Buffer)
	s.app.Err = notes
	err := tui.Play(s.app.Console, s)
	if now := time.Now(); s.game.Round.State(now) != round.Ready {
		s.game.Round.Interrupt(now)
		_ = s.Keep() // finish reports it
	}
	s.app.Err = stderr
	s.app.Say(notes.String())
	// The terminal may be gone, and everything is kept by now.
	_, _ = io.WriteString(out, s.last.result(out.style)+s.last.footnotes(out.style))
	return s.finish(err)
}

func (s *sitting) playByLines(out output) error {
	game := plain.Game{
		Round: s.game.Round, Solution: s.game.Solution, Terms: s.game.Terms, Seed: s.seed,
		Bell: s.game.Bell && console.IsTerminal(s.app.Out), Fixed: s.game.Fixed,
	}
	if s.game.Fixed {
		s.app.Note(s.game.Title)
	}
	err := game.Play(s.app.CatchInterrupt(), s.app.stdin(), out, out.format, out.style)
	_ = s.Keep() // finish reports it
	if err == nil && out.format == report.Text {
		_, err = io.WriteString(out, s.last.footnotes(out.style))
	}
	if game.Round.Ending(time.Now()) == round.Interrupted {
		err = console.Interrupted
	}
	return s.finish(err)
}

// finish reports what could not be kept. A lost line of history is only worth a note.
func (s *sitting) finish(err error) error {
	if s.historyErr != nil {
		s.app.Note(s.historyErr.Error())
	}
	if lost := errors.Join(s.saveErr, s.filingErr); lost != nil {
		return lost
	}
	return err
}
