// Package show is the command "gobble show".
package show

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/spec"
	"gobble/internal/play/session"
	"gobble/internal/play/tui/wallscreen"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/term"
)

type showOptions struct {
	boards          options.Boards
	timer, duration flags.Optional[string]
	puzzles         flags.Optional[string]
	wall            wallscreen.Options
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	o := showOptions{wall: wallscreen.Options{Bank: puzzle.NoBank}}
	cmd := &cobra.Command{
		Use:   "show [BOARD]",
		Short: "Put a board and a clock on the classroom wall",
		Long: `Fill the screen with a given or a fresh board and a clock, for a room that plays on paper.
Space pauses, A reveals the answers a length at a time, the down arrow draws the path of
each one, and N deals the next board.`,
		Example: `  gobble show
  gobble show --timer 10m --vocabulary kids --difficulty easy
  gobble show en:pers/latg/sine/ters
  gobble show fr:chie/tanl/oupx/rsem --puzzles term.xlsx --word-bank clues --lowercase`,
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, args) },
	}
	clock := flags.Under(cmd, "The clock")
	timer := o.timer.AddTo(clock, "timer",
		"`TIME` on the clock, up to an hour, or off to count up (default: the duration setting)")
	duration := o.duration.AddTo(clock, "duration,d", "another name for --timer, with the same `TIME`")
	for _, flag := range []*pflag.Flag{timer, duration} {
		flags.Offer(cmd, flag, []string{"3m", "5m", "10m", "off"})
	}
	clock.Exclusive(timer.Name, duration.Name)
	clock.AddGame(config.Bell)
	sheet := flags.Under(cmd, "As on a sheet")
	bank := sheet.Add((*string)(&o.wall.Bank), "word-bank",
		"`WHAT` to show of the planted words: words, initials, clues or none")
	flags.Offer(cmd, bank, puzzle.Banks())
	sheet.Add(&o.wall.Lowercase, "lowercase", "put small letters on the tiles")
	o.puzzles.AddTo(sheet, "puzzles", "`FILE` with the table of puzzles that the given board was made from")
	which := flags.Under(cmd, "Which board")
	dealing.AddSeriesFlags(which)
	o.boards.AddPlainQ(which)
	dealing.AddConstraintFlagsBriefly(cmd)
	flags.AddWordList(cmd)
	flags.AddScoring(cmd)
	return cmd
}

func (o *showOptions) run(a *app.App, args []string) (err error) {
	var start session.Options
	flag, timer := "--timer", o.timer
	if o.duration.Given() {
		flag, timer = "--duration", o.duration
	}
	if timer.Given() {
		if start.Timer, err = round.ParseTimer(timer.Value); err != nil {
			return console.Usagef("%s: %w", flag, err)
		}
		if start.Timer == round.Untimed {
			untimed := config.Value{Key: spec.Untimed, Items: []string{spec.On}, Source: config.FromFlag}
			a.Flags = append(a.Flags, untimed)
		}
	}
	include, hasInclude := a.Flags.Find(spec.Include)
	if err := o.checkTheme(hasInclude, len(args) > 0); err != nil {
		return err
	}
	if len(args) > 0 {
		// With a given board, the words are only marked.
		a.Flags = slices.DeleteFunc(a.Flags, func(value config.Value) bool { return value.Key == spec.Include })
		start.Board, start.Settings, err = o.boards.ToPlay(a, args)
	} else {
		start.Settings, _, err = dealing.Settings(a)
	}
	if err != nil {
		return err
	}
	if !terminal.IsScreen(a.Console) {
		return fmt.Errorf("%w; to write a board out, use gobble generate or gobble print", terminal.ErrNoScreen)
	}
	s, err := options.StartSession(a, start)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		o.wall.Theme = puzzle.PlainTheme(s.Game().Description.Dealing.Include)
	} else if o.wall.Theme, err = o.themeOfGivenBoard(a, s.Game(), include.Items); err != nil {
		return err
	}
	a.Hold(func() { err = wallscreen.Run(a.Console, s, o.wall) })
	// The terminal may be gone, so a failure to print is ignored.
	command := append([]string{"gobble show", s.Board.Code()}, flags.CommandLine(s.GivenWords())...)
	_, _ = fmt.Fprintln(a.Out, "Same board:", strings.Join(command, " "))
	return err
}

func (o *showOptions) checkTheme(hasInclude, hasBoard bool) (err error) {
	o.wall.Bank, err = flags.OneOf("--word-bank", "choice", string(o.wall.Bank), puzzle.Banks())
	switch {
	case err != nil:
		return err
	case o.puzzles.Given() && (hasInclude || !hasBoard):
		return console.Usagef(
			"--puzzles finds the words of a printed sheet; give the code under its board, and no --include")
	case o.wall.Bank != puzzle.NoBank && !hasInclude && !o.puzzles.Given():
		return console.Usagef("--word-bank shows the planted words; give them with --include")
	}
	return nil
}

func (o *showOptions) themeOfGivenBoard(a *app.App, game session.Game, include []string) ([]puzzle.ThemeWord, error) {
	if !o.puzzles.Given() {
		words, err := dealing.ReadIncluded(include, game.Solution.Board.Language, a.Files())
		return puzzle.PlainTheme(words), err
	}
	table, err := dealing.ReadTable(a, o.puzzles.Value)
	theme := term.ThemeOf(game.Solution.Board, table, game.Ruleset.List)
	if err == nil && theme == nil {
		err = fmt.Errorf("%s: none of its words is on this board", o.puzzles.Value)
	}
	return theme, err
}
