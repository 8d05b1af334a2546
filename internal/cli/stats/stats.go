// Package stats is the command "gobble stats".
package stats

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/coach"
	"gobble/internal/game/rules"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/play/records"
	"gobble/internal/words/wordlist"
)

type statsOptions struct {
	output options.Output
	rounds bool
	player string
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o statsOptions
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show high scores and the rounds you have played",
		Long: `Show the high score, the average and the trend for each set of settings that you
have played, with your longest word and your streak of daily boards. Replays,
rounds with hints and late words never make a high score.

Below that are the share of the common words of each length that you find, and
the endings that you leave behind most.

A round with the referee counts as if you had played alone: no word is cancelled,
and there is no handicap.`,
		Example: `  gobble stats
  gobble stats --player amy
  gobble stats --history
  gobble stats --history --output rounds.csv`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return o.run(a) },
	}
	flags.Of(cmd).Add(&o.rounds, "history", "list every round with its board code")
	flags.Of(cmd).Add(&o.player, "player", "show the rounds of the player with this `NAME`, with the referee too")
	o.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (o *statsOptions) run(a *app.App) error {
	o.output.Inputs = history.Paths()
	return o.output.Write(a, func(out report.Output) error {
		rounds, err := records.Read(o.player, a.Languages, a.Note)
		if err != nil {
			return err
		}
		if o.rounds {
			return out.Show(history.ListRounds(rounds))
		}
		stats := history.Sum(rounds, time.Now())
		if pack, err := a.Languages.Open(stats.LongestLanguage); err == nil { // the language may have been removed
			stats.LongestSpelling = wordlist.UsualSpelling(pack, stats.LongestWord)
		}
		if len(rounds) > 0 && (out.Format == report.Text || out.Format == report.JSON) {
			// The rest of the stats do not depend on the settings, and are shown even if those are broken.
			if stats.Progress, err = progress(a, rounds); err != nil {
				a.Warn(fmt.Errorf("the common words are not counted: %w", err))
			}
		}
		return out.Show(stats.Forms("gobble play --daily"))
	})
}

// progress reviews the rounds in the language of the latest round. It returns nil if they had no common words.
func progress(a *app.App, rounds []history.Round) (*report.Progress, error) {
	settings, err := a.Settings()
	if err != nil {
		return nil, err
	}
	ruleset, err := settings.Ruleset(rounds[len(rounds)-1].Language, config.ForSolving, func(string) {})
	if err != nil {
		return nil, err
	}
	// Each round is measured by its own shortest word, and not by today's setting.
	ruleset.Rules.MinLength = rules.ShortestWord
	experience, _, err := records.Review(rounds, ruleset, a.Languages)
	if err != nil || experience.Progress().All.Words == (coach.ByLength{}) {
		return nil, err
	}
	return &report.Progress{Progress: experience.Progress(), List: ruleset.List}, nil
}
