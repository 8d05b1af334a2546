// Package history keeps the rounds that were played, and sums them up.
package history

import (
	"fmt"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/words/wordlist"
)

// Version is that of a line of the history file.
const Version = 1

// Settings are what rounds must share for their scores to be compared.
type Settings struct {
	Language string `json:"language"`
	Size     string `json:"size"`
	// Duration is in seconds, and 0 for an untimed round.
	Duration   float64 `json:"duration"`
	Rules      string  `json:"rules"`
	MinLength  int     `json:"min_length"`
	HouseTable string  `json:"house_table,omitempty"`
	// Dictionary leaves house words out, so that adding one does not start the high scores afresh.
	Dictionary string `json:"dictionary"`
	// Chosen boards were given or made to order. They can be far richer than a roll of the dice.
	Chosen bool `json:"chosen"`
}

// Round is one finished round, and one line of the file.
type Round struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time"`
	Board   string    `json:"board"`
	Settings
	// Daily is the date of a daily board.
	Daily       string       `json:"daily,omitempty"`
	Reason      round.Ending `json:"reason"`
	Elapsed     float64      `json:"elapsed"`
	Points      int          `json:"points"`
	BoardPoints int          `json:"board_points"`
	Words       []string     `json:"words"`
	Late        []string     `json:"late,omitempty"`
	Hints       int          `json:"hints"`
	Replay      bool         `json:"replay"`
}

// Counts reports whether a round can make a high score.
func (r Round) Counts() bool { return !r.Replay && r.Hints == 0 }

// label names the settings in short, leaving out what is usual: "en 4x4 3:00 gobble".
func (s Settings) label() string {
	parts := []string{s.Language, s.Size, "untimed", s.Rules}
	if s.Duration > 0 {
		parts[2] = phrase.Clock(time.Duration(s.Duration * float64(time.Second)))
	}
	if s.HouseTable != "" {
		parts = append(parts, s.HouseTable)
	}
	if usual, err := rules.Named(s.Rules); err != nil || usual.MinLength != s.MinLength {
		parts = append(parts, fmt.Sprintf("%d+", s.MinLength))
	}
	switch s.Dictionary {
	case wordlist.Builtin:
	case wordlist.None:
		parts = append(parts, "no list")
	default:
		parts = append(parts, s.Dictionary)
	}
	if s.Chosen {
		parts = append(parts, "chosen")
	}
	return phrase.Clean(strings.Join(parts, " "))
}
