package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

type pairOptions struct {
	output    outputFlags
	add, drop []string
	round     int
	force     bool
}

func newTournamentPair(a *app) *cobra.Command {
	var opts pairOptions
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
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&opts.add, "add", nil, "`NAMES` of players who join, or come back")
	flags.StringArrayVar(&opts.drop, "drop", nil, "`NAMES` of players who withdraw; their results stand")
	flags.IntVar(&opts.round, "round", 0, "show round `N`, and join or withdraw from it on (default: the next)")
	flags.BoolVar(&opts.force, "force", false, "pair a Swiss round although lists are missing, or again after a correction")
	opts.output.addFormat(cmd, formats{report.Text, report.Text, []report.Format{report.JSON}})
	return cmd
}

func (opts *pairOptions) run(a *app, dir string) error {
	opts.add, opts.drop = splitNames(opts.add), splitNames(opts.drop)
	if (a.flags.Changed("add") && len(opts.add) == 0) || (a.flags.Changed("drop") && len(opts.drop) == 0) {
		return console.Usagef("--add and --drop need a player's name")
	}
	return opts.output.write(a, func(out output) error {
		book, err := a.openBook(dir)
		if err != nil {
			return err
		}
		var number int
		err = book.Change(func() (err error) {
			number, err = opts.change(a, book)
			return err
		})
		if err != nil || !book.IsPaired(book.Rounds[number-1]) {
			return err
		}
		seating := report.Seating{Round: number}
		seating.Tables, seating.Byes = book.Seating(book.Rounds[number-1])
		return seating.Write(out, out.format, out.style)
	})
}

// change does what the flags ask, and returns the number of the round that it was about.
func (opts *pairOptions) change(a *app, book *folder.Book) (int, error) {
	reseat, scored := len(opts.add)+len(opts.drop) > 0, book
	if reseat && !book.Pairing.HeadToHead() {
		scored = book.Quiet() // the change may make a list count, or not
	}
	rounds, err := scored.Score()
	if err != nil {
		return 0, err
	}
	next := tournament.NextRound(rounds)
	number := next
	if a.flags.Changed("round") {
		number = opts.round
	} else if next > len(book.Rounds) {
		return 0, fmt.Errorf("the last round has begun, so there is no next one; name a round with --round, or add a board under rounds in %s", book.ManifestPath())
	}
	round, err := findRound(book, number)
	if err != nil {
		return 0, err
	}
	if number < next && book.Pairing.HeadToHead() && (reseat || opts.force) {
		return 0, fmt.Errorf("round %d has lists already, so the tables up to it cannot change; give a later --round, or none", next-1)
	}
	if err := opts.changePlayers(book, number); err != nil {
		return 0, err
	}
	switch wasPaired := book.IsPaired(round); {
	case wasPaired && !reseat && !opts.force:
	case book.Pairing != tournament.Swiss:
		book.Pair(number, nil)
		noteNewSchedule(a, book, number)
	case wasPaired:
		book.Pair(number, book.Standings(rounds))
	default:
		return number, opts.pairSwiss(a, book, number, rounds, reseat)
	}
	return number, nil
}

// noteNewSchedule says what a change of players does to a round robin beyond the round that is shown.
func noteNewSchedule(a *app, book *folder.Book, from int) {
	if book.Pairing != tournament.RoundRobin {
		return
	}
	a.Notef("the tables are redrawn from round %d on; print again any sheets for those rounds", from)
	if pairs := book.NeverMeeting(); pairs > 0 {
		a.Notef("%s of players will not meet; for more rounds, add boards under rounds in %s", report.Count(pairs, "pair"), book.ManifestPath())
	}
}

func (opts *pairOptions) changePlayers(book *folder.Book, from int) error {
	for _, name := range opts.add {
		if err := book.Join(name, from); err != nil {
			return fmt.Errorf("--add: %w", err)
		}
	}
	for _, name := range opts.drop {
		if err := book.Withdraw(name, from); err != nil {
			return fmt.Errorf("--drop: %w", err)
		}
	}
	return nil
}

// pairSwiss pairs a round if the one before it is over. A change of players is worth storing even if it is not.
func (opts *pairOptions) pairSwiss(a *app, book *folder.Book, number int, rounds []tournament.Outcomes, playersChanged bool) error {
	var wait error
	if next := tournament.NextRound(rounds); number > next {
		wait = fmt.Errorf("round %d cannot be paired before round %d is played", number, next)
	} else if missing := holdingUp(book, number, rounds); len(missing) > 0 && !opts.force {
		wait = fmt.Errorf("round %d is not paired, as %s; hand in the rest, or pass --force to count them as losses", number, report.NoListFrom(number-1, missing))
	}
	switch {
	case wait == nil:
		book.Pair(number, book.Standings(rounds))
	case playersChanged:
		a.Notef("the change of players is stored; %v", wait)
	default:
		return wait
	}
	return nil
}

// holdingUp returns the players of a round whose lists for the round before are missing.
func holdingUp(book *folder.Book, number int, rounds []tournament.Outcomes) []string {
	if number == 1 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(book.Players), func(name string) bool {
		return rounds[number-2][name].Status != tournament.Missing || slices.Contains(book.Rounds[number-1].Absent, name)
	})
}
