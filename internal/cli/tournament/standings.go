package tournament

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/output/report"
	"gobble/internal/storage"
	"gobble/internal/term/console"
)

type standingsFlags struct {
	output options.Output
	round  int
}

func newStandings(a *app.App) *cobra.Command {
	var f standingsFlags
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
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, args[0]) },
	}
	cmd.Flags().IntVar(&f.round, "round", 0, "show the verdict on every word of round `N`")
	f.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (f *standingsFlags) run(a *app.App, dir string) error {
	if _, err := f.output.Choose(a); err != nil {
		return err
	}
	club, err := openApart(a, dir, f.output)
	if err != nil {
		return err
	}
	return f.output.Write(a, func(out report.Output) error {
		if a.Given("round") {
			return writeRoundScores(club, f.round, out)
		}
		return writeStandings(a, club, out)
	})
}

// openApart opens a tournament, unless the results would go where it would read them.
func openApart(a *app.App, dir string, to options.Output) (*folder.Tournament, error) {
	if to.ToFile() && storage.SameFile(folder.Owner(to.Path), dir) {
		return nil, console.Usagef("--output: the tournament itself reads %s; put the results elsewhere, such as %s",
			to.Path, filepath.Join(dir, "results.csv"))
	}
	return folder.Open(dir, a.Languages, a.Note)
}

// standingsOf scores a tournament, and notes whose lists are missing.
func standingsOf(a *app.App, club *folder.Tournament) (report.Standings, error) {
	rounds, err := club.Score()
	if err != nil {
		return report.Standings{}, err
	}
	standings := report.Standings{Title: club.Title, Terms: club.Terms, Pairing: club.Pairing, Players: club.Standings(rounds)}
	for _, sentence := range standings.Missing() {
		a.Note(sentence)
	}
	return standings, nil
}

func writeStandings(a *app.App, club *folder.Tournament, out report.Output) error {
	standings, err := standingsOf(a, club)
	if err != nil {
		return err
	}
	if standings.RoundsBegun() == 0 {
		a.Notef("no list is in yet; the first go in %s", club.RoundDir(club.Rounds[0]))
	}
	return out.Show(standings.Forms())
}

func writeRoundScores(club *folder.Tournament, number int, out report.Output) error {
	round, err := pairedRound(club, number)
	if err != nil {
		return err
	}
	scores := report.RoundScores{Number: number, Terms: club.Terms, HeadToHead: club.Pairing.HeadToHead()}
	_, scores.Byes = club.Seating(round)
	if scores.Tables, err = club.Tables(round); err != nil {
		return err
	}
	if scores.Solution, err = club.Solver().Solve(round.Board); err != nil {
		return fmt.Errorf("round %d: %w", number, err)
	}
	return out.Show(scores.Forms())
}
