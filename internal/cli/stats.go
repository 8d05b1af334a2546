package cli

import (
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/output/report"
	"gobble/internal/play/history"
)

type statsOptions struct {
	output outputFlags
	rounds bool
}

func newStats(a *app) *cobra.Command {
	var opts statsOptions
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
		RunE: func(*cobra.Command, []string) error { return opts.run(a) },
	}
	cmd.Flags().BoolVar(&opts.rounds, "history", false, "list every round with its board code")
	opts.output.add(cmd, formats{report.Text, report.TSV, []report.Format{report.CSV, report.JSON}})
	return cmd
}

func (opts *statsOptions) run(a *app) error {
	return opts.output.write(a, func(out output) error {
		file, err := history.Default()
		if err != nil {
			return err
		}
		rounds, damaged, err := file.Read()
		if err != nil {
			return err
		}
		if len(damaged) > 0 {
			a.Notef("%s, line %d: skipped %s", file.Path, damaged[0], report.Count(len(damaged), "damaged line"))
		}
		if opts.rounds {
			return history.WriteRounds(out, rounds, out.format, out.style)
		}
		return history.Sum(rounds, time.Now()).Write(out, out.format, out.style)
	})
}
