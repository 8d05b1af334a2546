// Package show is the command "gobble show".
package show

import (
	"fmt"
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
)

type showOptions struct {
	boards          options.Boards
	timer, duration flags.Optional[string]
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o showOptions
	cmd := &cobra.Command{
		Use:   "show [BOARD]",
		Short: "Put a board and a clock on the classroom wall",
		Long: `Fill the screen with a given or a fresh board and a clock, for a room that plays on paper.
Space pauses, A reveals the answers a length at a time, and N deals the next board.`,
		Example: `  gobble show
  gobble show --timer 10m --vocabulary kids --difficulty easy
  gobble show en:pers/latg/sine/ters`,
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
			a.Flags = append(a.Flags, config.Value{Key: spec.Untimed, Items: []string{spec.On}, Source: config.FromFlag})
		}
	}
	if len(args) > 0 {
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
	a.Hold(func() { err = wallscreen.Run(a.Console, s) })
	// The terminal may be gone, so a failure to print is ignored.
	command := append([]string{"gobble show", s.Board.Code()}, flags.CommandLine(s.GivenWords())...)
	_, _ = fmt.Fprintln(a.Out, "Same board:", strings.Join(command, " "))
	return err
}
