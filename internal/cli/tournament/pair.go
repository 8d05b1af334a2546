package tournament

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/club/organiser"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

type pairOptions struct {
	output    options.Output
	add, drop flags.Optional[[]string]
	round     flags.Optional[int]
	force     bool
}

func newPair(a *app.App) *cobra.Command {
	var o pairOptions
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
			return o.output.Write(a, func(out report.Output) error { return o.run(a, args[0], out) })
		},
	}
	group := flags.Of(cmd)
	o.add.AddTo(group, "add", "`NAMES` of players who join, or come back")
	o.drop.AddTo(group, "drop", "`NAMES` of players who withdraw; their results stand")
	o.round.AddTo(group, "round", "show round `N`, and join or withdraw from it on (default: the next)")
	group.Add(&o.force, "force", "pair a Swiss round although lists are missing, or again after a correction")
	o.output.AddFormat(cmd, report.Text, report.Text, report.JSON)
	return cmd
}

func (o *pairOptions) run(a *app.App, dir string, out report.Output) error {
	change := organiser.Reseating{
		Add: lists.SplitAtCommas(o.add.Value), Drop: lists.SplitAtCommas(o.drop.Value),
		Round: o.round.Value, Force: o.force,
	}
	if (o.add.Given() && len(change.Add) == 0) || (o.drop.Given() && len(change.Drop) == 0) {
		return console.Usagef("--add and --drop need a player's name")
	}
	club, err := folder.Open(dir, a.Languages, a.Warn)
	if err == nil && o.round.Given() {
		err = checkRound(club, change.Round)
	}
	if err != nil {
		return err
	}
	round, err := organiser.Reseat(club, change)
	if err != nil || !club.IsPaired(round) {
		return err
	}
	seating := report.Seating{Round: round.Number}
	seating.Tables, seating.Byes = club.Seating(round)
	return out.Show(seating.Forms())
}
