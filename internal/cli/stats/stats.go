// Package stats is the command "gobble stats".
package stats

import (
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/words/wordlist"
)

type statsOptions struct {
	output options.Output
	rounds bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o statsOptions
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show high scores and the rounds you have played",
		Long: `Show the high score, the average and the trend for each set of settings that you
have played, with your longest word and your streak of daily boards. Replays,
rounds with hints and late words never make a high score.`,
		Example: `  gobble stats
  gobble stats --history
  gobble stats --history --output rounds.csv`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return o.run(a) },
	}
	flags.Of(cmd).Add(&o.rounds, "history", "list every round with its board code")
	o.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (o *statsOptions) run(a *app.App) error {
	if file, err := history.Default(); err == nil {
		o.output.Inputs = []string{file.Path}
	}
	return o.output.Write(a, func(out report.Output) error {
		file, err := history.Default()
		if err != nil {
			return err
		}
		rounds, damaged, err := file.Read()
		if err != nil {
			return err
		}
		if len(damaged) > 0 {
			a.Notef("%s, line %d: skipped %s", file.Path, damaged[0], phrase.Count(len(damaged), "damaged line"))
		}
		if o.rounds {
			return out.Show(history.ListRounds(rounds))
		}
		stats := history.Sum(rounds, time.Now())
		if pack, err := a.Languages.Open(stats.LongestLanguage); err == nil { // the language may have been removed
			stats.LongestSpelling = wordlist.UsualSpelling(pack, stats.LongestWord)
		}
		return out.Show(stats.Forms("gobble play --daily"))
	})
}
