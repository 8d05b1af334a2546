package tournament

import (
	"cmp"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/input/lists"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
)

type printOptions struct {
	pages  printing.Flags
	output options.Output
	round  flags.Optional[int]
	only   []string
}

func newPrint(a *app.App) *cobra.Command {
	var o printOptions
	cmd := &cobra.Command{
		Use:   "print DIR",
		Short: "Make a PDF of sheets, answers and standings",
		Long: `Make a PDF for the event: who sits where, a named sheet for each player and round,
the referee's answers, and the standings so far. Each part starts on a page of its own.`,
		Example: `  gobble tournament print club -o event.pdf
  gobble tournament print club --round 3 -o round-3.pdf
  gobble tournament print club --only standings -o results.pdf`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, args[0]) },
	}
	which := flags.Under(cmd, "What to print")
	o.round.AddTo(which, "round", "print round `N` alone (default: every round that is paired)")
	which.Add(&o.only, "only", "print only these `PARTS`, with commas between: "+flags.List(printing.EventParts()))
	o.pages.Add(cmd, "the tournament's title", "all, or common if the tournament's vocabulary is kids")
	o.output.Add(cmd, report.PDF, report.PDF)
	return cmd
}

func (o *printOptions) run(a *app.App, dir string) error {
	o.only = lists.SplitAtCommas(o.only)
	err := o.pages.Check()
	for i := 0; i < len(o.only) && err == nil; i++ {
		o.only[i], err = flags.OneOf("--only", "part", o.only[i], printing.EventParts())
	}
	if err != nil {
		return err
	}
	settings, err := a.SettingsOrDefaults()
	if err != nil {
		return err
	}
	return printing.WritePDF(a, &o.output, func() (printing.PDF, error) {
		club, err := openForOutput(a, dir, o.output)
		if err != nil {
			return printing.PDF{}, err
		}
		o.pages.Title = cmp.Or(o.pages.Title, club.Title)
		// A referee needs the rare words too, except among children.
		if o.pages.SetDefaultAnswers(pages.AllAnswers); club.List.ExpectsOnlyCommon() {
			o.pages.SetDefaultAnswers(pages.CommonAnswers)
		}
		event := printing.Event{Club: club, Title: o.pages.Title, Only: o.only, Answers: o.pages.Answers, Note: a.Note}
		if o.round.Given() {
			round, err := pairedRound(club, o.round.Value)
			if err != nil {
				return printing.PDF{}, err
			}
			event.Round = &round
		}
		return event.Prepare(o.pages.Document(settings))
	})
}
