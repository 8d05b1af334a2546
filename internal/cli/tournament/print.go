package tournament

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

// The parts of a tournament's PDF. They are the values of --only.
const (
	tablesPart    = "tables"
	sheetsPart    = "sheets"
	answersPart   = "answers"
	standingsPart = "standings"
)

func printParts() []string { return []string{tablesPart, sheetsPart, answersPart, standingsPart} }

type printFlags struct {
	pages  printing.Flags
	output options.Output
	round  int
	only   []string
}

func newPrint(a *app.App) *cobra.Command {
	var f printFlags
	cmd := &cobra.Command{
		Use:   "print DIR",
		Short: "Make a PDF of sheets, answers and standings",
		Long: `Make a PDF for the event: who sits where, a named sheet for each player and round,
the referee's answers, and the standings so far. Each part starts on a page of its own.`,
		Example: `  gobble tournament print club -o event.pdf
  gobble tournament print club --round 3 -o round-3.pdf
  gobble tournament print club --only standings -o results.pdf`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, args[0]) },
	}
	cmd.Flags().IntVar(&f.round, "round", 0, "print round `N` alone (default: every round that is paired)")
	cmd.Flags().StringSliceVar(&f.only, "only", nil, "print only these `PARTS`: "+strings.Join(printParts(), ", "))
	f.pages.Add(cmd, pages.AllAnswers) // a referee needs the rare words too
	f.output.Add(cmd, report.PDF, report.PDF)
	return cmd
}

func (f *printFlags) wants(part string) bool {
	return len(f.only) == 0 || slices.Contains(f.only, part)
}

func (f *printFlags) run(a *app.App, dir string) error {
	err := f.pages.Check()
	for i := 0; i < len(f.only) && err == nil; i++ {
		f.only[i], err = options.OneOf("only", "part", f.only[i], printParts())
	}
	if err != nil {
		return err
	}
	settings, err := a.SettingsOrFlags()
	if err != nil {
		return err
	}
	return printing.WritePDF(a, &f.output, func() (*pages.Document, error) {
		club, err := openApart(a, dir, f.output)
		if err != nil {
			return nil, err
		}
		f.pages.Title = cmp.Or(f.pages.Title, club.Title)
		if club.List.Kids && !a.Given("answers") {
			f.pages.Answers = pages.CommonAnswers
		}
		document := f.pages.Document(settings)
		err = f.addParts(a, club, document.Event(club.Event, club.List.Wording()))
		if err == nil && document.Pages() == 0 {
			err = console.Usagef("--only %s leaves nothing to print for this tournament", strings.Join(f.only, ","))
		}
		return document, err
	})
}

func (f *printFlags) addParts(a *app.App, club *folder.Tournament, p pages.EventPages) error {
	rounds, err := f.chooseRounds(a, club)
	if err != nil {
		return err
	}
	if f.wants(tablesPart) && club.Pairing.HeadToHead() {
		p.AddSeating(rounds)
	}
	var puzzles []pages.TablePuzzle
	if f.wants(sheetsPart) || f.wants(answersPart) {
		for i := 0; i < len(rounds) && club.Rolled; i++ {
			if rounds[i], err = club.Settled(rounds[i]); err != nil {
				return err
			}
		}
		if puzzles, err = p.Puzzles(rounds, club.Terms, a.Note); err != nil {
			return err
		}
		if !club.Rolled {
			pages.NoteBlocked(p.Solved(puzzles), "gobble tournament new --family deals boards that hide none", a.Note)
		}
	}
	if f.wants(sheetsPart) {
		for _, puzzle := range puzzles {
			p.AddSheets(puzzle, club.Duration)
		}
	}
	if f.wants(answersPart) {
		p.AddAnswers(p.Solved(puzzles), f.pages.Answers)
	}
	if !f.wants(standingsPart) {
		return nil
	}
	standings, err := standingsOf(club, a.Note)
	if err == nil {
		p.AddStandings(standings)
	}
	return err
}

func (f *printFlags) chooseRounds(a *app.App, club *folder.Tournament) ([]tournament.Round, error) {
	if a.Given("round") {
		round, err := pairedRound(club, f.round)
		return []tournament.Round{round}, err
	}
	paired := slices.DeleteFunc(slices.Clone(club.Rounds), func(round tournament.Round) bool { return !club.IsPaired(round) })
	if later := len(club.Rounds) - len(paired); later > 0 && f.wants(sheetsPart) {
		a.Notef("%s still to be paired will need printing later, with --round", phrase.Count(later, "round"))
	}
	return paired, nil
}
