package options

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/flags"
	"gobble/internal/game/scoring"
	"gobble/internal/system/console"
)

// Handicaps is the flag --handicap.
type Handicaps struct{ texts []string }

// Add adds the flag to the ones that flags.AddScoring adds.
func (h *Handicaps) Add(cmd *cobra.Command) {
	flags.Under(cmd, "Scoring").Add(&h.texts, "handicap", "a player's handicap, as `NAME=WHAT`: +5 or -5 points "+
		"each round, x2 to multiply them, min4 for the shortest word, or keep to keep shared words; repeat for more")
}

// For returns the handicaps that were given for some players.
func (h *Handicaps) For(players []string) (scoring.Handicaps, error) {
	handicaps, err := scoring.ParseHandicaps(h.texts, players)
	if err != nil {
		return nil, console.Usagef("--handicap: %w", err)
	}
	return handicaps, nil
}
