package tournament

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
)

type standingsOptions struct {
	output      options.Output
	round, best flags.Optional[int]
}

func newStandings(a *app.App) *cobra.Command {
	var o standingsOptions
	cmd := &cobra.Command{
		Use:   "standings DIR [DIR ...]",
		Short: "Score the lists and rank the players",
		Long: `Score every list in the folder and rank the players. Nothing is written to the folder.

With everybody at one table, the most points win. In a round robin or a Swiss, players
rank by wins, then by points, and then by the games between the tied players. A draw is
half a win, and a bye is a win. Any list beats a missing one.

Several folders are a season: each player's events are added up.`,
		Example: `  gobble tournament standings club
  gobble tournament standings club --round 2
  gobble tournament standings club -o index.html
  gobble tournament standings january february march --best 2`,
		Args: app.NeedArgs(1, -1, "the tournament's folder"),
		RunE: func(_ *cobra.Command, args []string) error {
			dirs, err := textfile.ExpandFolders(args)
			if err != nil {
				return err
			}
			return o.run(a, dirs)
		},
	}
	group := flags.Of(cmd)
	o.round.AddTo(group, "round", "show the verdict on every word of round `N`")
	o.best.AddTo(group, "best", "count only each player's `N` best events of a season")
	o.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON, report.HTML)
	return cmd
}

func (o *standingsOptions) run(a *app.App, dirs []string) error {
	switch format, err := o.output.Choose(a); {
	case err != nil:
		return err
	case o.best.Given() && o.best.Value < 1:
		return console.Usagef("--best: %d is not a number of events; give 1 or more", o.best.Value)
	case o.round.Given() && len(dirs) > 1:
		return console.Usagef("--round is for one tournament, but %d are given", len(dirs))
	case o.round.Given() && format == report.HTML:
		return console.Usagef("--round has no html; leave it out for the page, which has every round")
	case len(dirs) > 1:
		return o.output.Write(a, func(out report.Output) error { return o.writeSeason(a, dirs, out) })
	}
	club, err := openForOutput(a, dirs[0], o.output)
	if err != nil {
		return err
	}
	return o.output.Write(a, func(out report.Output) error {
		if o.round.Given() {
			return writeRoundScores(a, club, o.round.Value, out)
		}
		return writeStandings(a, club, out)
	})
}

func (o *standingsOptions) writeSeason(a *app.App, dirs []string, out report.Output) error {
	events := make([]report.Standings, len(dirs))
	for i, dir := range dirs {
		if slices.ContainsFunc(dirs[:i], func(other string) bool { return storage.SameFile(other, dir) }) {
			return console.Usagef("%s is given twice, and would count twice", dir)
		}
		club, err := openForOutput(a, dir, o.output)
		if err == nil {
			events[i], err = results.ReportForSeason(club, func(text string) { a.Note(dir + ": " + text) })
		}
		if err != nil {
			return err
		}
	}
	season := report.NewSeason(events, o.best.Value)
	for _, note := range tournament.NotesOnSimilarNames(season.Players) {
		a.Note(note)
	}
	noteHandicaps(a, season.Handicaps(), out)
	return out.Show(season.Forms())
}

// openForOutput opens a tournament, after checking that the output is not a file that the tournament itself reads.
func openForOutput(a *app.App, dir string, to options.Output) (*folder.Tournament, error) {
	if to.ToFile() && storage.SameFile(folder.Owner(to.Path), dir) {
		return nil, console.Usagef("--output: the tournament itself reads %s; put the results elsewhere, such as %s",
			to.Path, filepath.Join(dir, "results.csv"))
	}
	return folder.Open(dir, a.Languages, a.Warn)
}

func writeStandings(a *app.App, club *folder.Tournament, out report.Output) error {
	standings, err := results.Report(club, a.Note)
	if err != nil {
		return err
	}
	if standings.RoundsBegun() == 0 {
		a.Notef("no list is in yet; the first go in %s", club.RoundDir(club.Rounds[0]))
	}
	noteHandicaps(a, standings.Handicaps(), out)
	return out.Show(standings.Forms())
}

func writeRoundScores(a *app.App, club *folder.Tournament, number int, out report.Output) error {
	round, err := pairedRound(club, number)
	if err != nil {
		return err
	}
	scores, err := results.RoundReport(club, round)
	if err != nil {
		return err
	}
	noteHandicaps(a, scores.Handicaps(), out)
	return out.Show(scores.Forms())
}

func noteHandicaps(a *app.App, handicaps report.HandicapRows, out report.Output) {
	for _, note := range handicaps.Notes(out.Format) {
		a.Note(note)
	}
}
