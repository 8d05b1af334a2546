package tournament

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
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
while that is possible. Running it again shows the same tables. When somebody joins
or withdraws after the pairing, as few tables change as can, and a note says which.`,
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
