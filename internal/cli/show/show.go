// Package show is gobble show.
package show

import (
	"fmt"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/play/session"
	"gobble/internal/play/tui/wallscreen"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

type flags struct {
	deal   options.Deal
	boards options.Boards
	timer  string
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "show [BOARD]",
		Short: "Put a board and a clock on the classroom wall",
		Long: `Fill the screen with a given or a fresh board and a clock, for a room that plays on paper.
Space pauses, A reveals the answers a length at a time, and N deals the next board.`,
		Example: `  gobble show
  gobble show --timer 10m --vocabulary kids --difficulty easy
  gobble show en:pers/latg/sine/ters`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, args) },
	}
	cmd.Flags().StringVar(&f.timer, "timer", "", "`TIME` on the clock, up to an hour, or off to count up (default: the duration setting)")
	options.Offer(cmd, "timer", []string{"3m", "5m", "10m", "off"})
	config.AddFlags(cmd.Flags(), config.Bell)
	options.AddRules(cmd)
	f.deal.Add(cmd)
	f.boards.AddPlainQ(cmd)
	return cmd
}

func (f *flags) run(a *app.App, args []string) (err error) {
	var o session.Options
	if a.Given("timer") {
		if o.Timer, err = round.ParseTimer(f.timer); err != nil {
			return console.Usagef("--timer: %w", err)
		}
		o.Untimed = o.Timer == round.Untimed
	}
	if len(args) > 0 {
		o.Board, o.Settings, err = f.boards.ToPlay(a, args)
	} else {
		o.Deal, o.Settings, err = f.deal.Request(a)
	}
	if err != nil {
		return err
	}
	if !terminal.IsScreen(a.Console) {
		return fmt.Errorf("%w; to write a board out, use gobble generate or gobble print", terminal.ErrNoScreen)
	}
	s, err := options.StartSession(a, o)
	if err != nil {
		return err
	}
	a.Hold(func() { err = wallscreen.Run(a.Console, s) })
	_, _ = fmt.Fprintf(a.Out, "Same board: gobble show %s\n", s.Game().Solution.Board) // the terminal may be gone
	return err
}
