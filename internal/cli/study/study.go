// Package study is the command "gobble study".
package study

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/coach"
	"gobble/internal/game/spec"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/play/plain"
	"gobble/internal/play/practice"
	"gobble/internal/play/tui/gamescreen"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

const defaultCards, defaultRows = 10, 20

type studyOptions struct {
	player      string
	count       flags.Optional[int]
	list, plain bool
	output      options.Output
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o studyOptions
	cmd := &cobra.Command{
		Use:   "study",
		Short: "Practise the words that would gain you the most points",
		Long: `Practise for a few minutes. Each card is a board with a word to learn, and you
find it and its anagrams there. A missed card comes back soon, and a known one
after longer and longer gaps.

The words are those that the dice show most often, that score most, and that you
have missed in your own rounds. --list shows them.`,
		Example: `  gobble study
  gobble study --player amy --vocabulary kids
  gobble study --list
  gobble study --list -n 200 -o anki.csv`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !o.list && (cmd.Flags().Changed("format") || cmd.Flags().Changed("output")) {
				return console.Usagef("--format and --output are for the list of words; add --list")
			}
			return o.run(a)
		},
	}
	group := flags.Under(cmd, "What to do")
	group.Add(&o.player, "player", "use the rounds and the practice of the player with this `NAME`")
	group.Add(&o.list, "list", "list the words most worth learning, instead of practising")
	o.count.AddTo(group, "count,n", "practise `N` cards (default 10), or list N rows (default 20)")
	group.Add(&o.plain, "plain", "practise line by line, as suits a screen reader")
	flags.Under(cmd, "Which boards you play").AddGame(spec.Language, spec.Size, spec.Dice, spec.BonusTiles)
	flags.AddScoring(cmd)
	flags.AddWordList(cmd)
	o.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (o *studyOptions) run(a *app.App) error {
	if o.count.Given() && o.count.Value < 1 {
		return console.Usagef("--count %d: give a number from 1 up", o.count.Value)
	}
	o.output.Inputs = history.Paths()
	return o.output.Write(a, func(out report.Output) error {
		plan, err := o.plan(a)
		if err != nil {
			return err
		}
		if !o.list {
			return o.practise(a, plan, report.Output{Writer: a.Out, Style: out.Style})
		}
		rows := plan.Rows[:min(cmp.Or(o.count.Value, defaultRows), len(plan.Rows))]
		list := report.StudyList{Ruleset: plan.Ruleset, Size: plan.Rolls[0].Size, Rows: rows, Rounds: plan.Rounds}
		return out.Show(list.Forms())
	})
}

func (o *studyOptions) plan(a *app.App) (*practice.Plan, error) {
	// A fixed seed gives the same list each time, until the player's rounds or practice change it.
	a.Flags = append(a.Flags, config.Value{Key: spec.Seed, Items: []string{"study"}, Source: config.FromFlag})
	dealer, err := dealing.New(a)
	if err != nil {
		return nil, err
	}
	ruleset, err := dealer.Ruleset(config.ForSolving)
	if err != nil {
		return nil, err
	}
	rolls, err := dealer.All(uint64(coach.RollsNeeded(dealer.Series.Size())))
	if err != nil {
		return nil, err
	}
	start := practice.Options{Player: o.player, Ruleset: ruleset, Languages: a.Languages, Note: a.Note}
	for _, roll := range rolls {
		start.Rolls = append(start.Rolls, roll.Board)
	}
	return practice.NewPlan(start)
}

func (o *studyOptions) practise(a *app.App, plan *practice.Plan, out report.Output) (err error) {
	s, ok := plan.Start(time.Now(), cmp.Or(o.count.Value, defaultCards))
	if !ok {
		return out.Print("There is nothing to practise today.\n")
	} else if taken, ok := a.In.(textfile.Taken); ok {
		return &textfile.Error{File: textfile.Stdin, Err: taken.Err}
	}
	if !o.plain && terminal.IsScreen(a.Console) {
		a.Hold(func() { err = gamescreen.RunPractice(a.Console, s, "try --plain") })
	} else {
		err = a.Files().Read("-", func(lines textfile.Source) error {
			return plain.Practice(a.CatchInterrupt(), s, lines, out)
		})
		_ = out.Print("\n")
	}
	// The terminal may be gone, so a failure to print is ignored. The answers have been stored already.
	_ = out.Print(s.Summary(time.Now()))
	return cmp.Or(s.SaveErr, err)
}
