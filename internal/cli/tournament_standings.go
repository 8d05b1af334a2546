package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"gobble/internal/club/folder"
	"gobble/internal/game/solver"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

type standingsOptions struct {
	output outputFlags
	round  int
}

func standingsFormats() formats {
	return formats{report.Text, report.TSV, []report.Format{report.CSV, report.JSON}}
}

func newTournamentStandings(a *app) *cobra.Command {
	var opts standingsOptions
	cmd := &cobra.Command{
		Use:   "standings DIR",
		Short: "Score the lists and rank the players",
		Long: `Score every list in the folder and rank the players. Nothing is written to the folder.

At one table the most points win. Head to head it is wins (a draw is half, a bye is
one), then points, then the games between those still level. Any list beats a missing one.`,
		Example: `  gobble tournament standings club
  gobble tournament standings club --round 2
  gobble tournament standings club -o results.csv`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args[0]) },
	}
	cmd.Flags().IntVar(&opts.round, "round", 0, "show the verdict on every word of round `N`")
	opts.output.add(cmd, standingsFormats())
	return cmd
}

func (opts *standingsOptions) run(a *app, dir string) error {
	return opts.output.write(a, func(out output) error {
		book, err := a.openBook(dir)
		if err != nil {
			return err
		}
		if err := checkApart(book, opts.output); err != nil {
			return err
		}
		if a.flags.Changed("round") {
			return writeRoundScores(book, opts.round, out)
		}
		return a.writeStandings(book, out)
	})
}

// checkApart refuses to write results over a tournament's own files, or where they would be read as lists.
func checkApart(book *folder.Book, to outputFlags) error {
	if to.toFile() && book.Reads(to.path) {
		return console.Usagef("--output: the tournament itself reads %s; put the results elsewhere, such as %s", to.path, filepath.Join(book.Dir, "results.csv"))
	}
	return nil
}

// standingsOf scores a tournament, and notes whose lists are missing.
func (a *app) standingsOf(book *folder.Book) (report.Standings, error) {
	rounds, err := book.Score()
	if err != nil {
		return report.Standings{}, err
	}
	standings := report.Standings{Title: book.Title, Terms: termsOf(book), Pairing: book.Pairing, Players: book.Standings(rounds)}
	for _, sentence := range standings.Missing() {
		a.Note(sentence)
	}
	return standings, nil
}

func (a *app) writeStandings(book *folder.Book, out output) error {
	standings, err := a.standingsOf(book)
	if err != nil {
		return err
	}
	if standings.RoundsBegun() == 0 {
		a.Notef("no list is in yet; the first go in %s", book.RoundDir(book.Rounds[0]))
	}
	return standings.Write(out, out.format, out.style)
}

func writeRoundScores(book *folder.Book, number int, out output) error {
	round, err := findRound(book, number)
	if err != nil {
		return err
	}
	if !book.IsPaired(round) {
		return notPaired(book, round)
	}
	scores := report.RoundScores{Number: number, Terms: termsOf(book), HeadToHead: book.Pairing.HeadToHead()}
	_, scores.Byes = book.Seating(round)
	if scores.Tables, err = book.Tables(round); err != nil {
		return err
	}
	if scores.Solution, err = solver.New(book.List.Words, book.Rules).Solve(round.Board); err != nil {
		return fmt.Errorf("round %d: %w", number, err)
	}
	return scores.Write(out, out.format, out.style)
}
