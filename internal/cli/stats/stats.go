// Package stats is gobble stats.
package stats

import (
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
)

type flags struct {
	output options.Output
	rounds bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var f flags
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
		RunE: func(*cobra.Command, []string) error { return f.run(a) },
	}
	cmd.Flags().BoolVar(&f.rounds, "history", false, "list every round with its board code")
	f.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (f *flags) run(a *app.App) error {
	if file, err := history.Default(); err == nil {
		f.output.Inputs = []string{file.Path}
	}
	return f.output.Write(a, func(out report.Output) error {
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
		if f.rounds {
			return out.Show(history.ListRounds(rounds))
		}
		return out.Show(history.Sum(rounds, time.Now()).Forms())
	})
}
