package tournament

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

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
	cmd.Flags().StringSliceVar(&f.only, "only", nil, "print only these `PARTS`: "+strings.Join(printing.EventParts(), ", "))
	f.pages.Add(cmd, pages.AllAnswers) // a referee needs the rare words too
	// The default depends on the tournament, so the usage text gives it.
	answers := cmd.Flags().Lookup("answers")
	answers.Usage += " (default: all, or common if the tournament's vocabulary is kids)"
	answers.DefValue = ""
	cmd.Flags().Lookup("title").Usage += " (default: the tournament's title)"
	f.output.Add(cmd, report.PDF, report.PDF)
	return cmd
}

func (f *printFlags) run(a *app.App, dir string) error {
	err := f.pages.Check()
	for i := 0; i < len(f.only) && err == nil; i++ {
		f.only[i], err = options.OneOf("only", "part", f.only[i], printing.EventParts())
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
		event := printing.Event{Club: club, Only: f.only, Answers: f.pages.Answers, Note: a.Note}
		if a.Given("round") {
			round, err := pairedRound(club, f.round)
			if err != nil {
				return nil, err
			}
			event.Round = &round
		}
		document := f.pages.Document(settings)
		err = event.AddTo(document)
		if err == nil && document.Pages() == 0 {
			err = console.Usagef("--only %s leaves nothing to print for this tournament", strings.Join(f.only, ","))
		}
		return document, err
	})
}
