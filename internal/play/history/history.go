// Package history stores the rounds that were played and the cards that were practised, and computes statistics from
// the rounds.
package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/system/storage"
	"gobble/internal/words/wordlist"
)

// Settings are the settings that two rounds must share for their scores to be comparable.
type Settings struct {
	Language string `json:"language"`
	Size     string `json:"size"`
	// Duration is in seconds, and 0 for an untimed round.
	Duration   float64 `json:"duration"`
	Rules      string  `json:"rules"`
	MinLength  int     `json:"min_length"`
	HouseTable string  `json:"house_table,omitempty"`
	// Values are the player's own letter values, if any.
	Values     string `json:"values,omitempty"`
	BonusTiles int    `json:"bonus_tiles,omitempty"`
	// Dictionary names the word list without its house words, so that adding one does not reset the high scores.
	Dictionary string `json:"dictionary"`
	// Chosen is true for a board that was given, or generated to meet constraints. Such a board can have far more words
	// than a random one.
	Chosen bool `json:"chosen"`
}

// SettingsOf returns the settings of a round on a rolled board.
func SettingsOf(ruleset wordlist.Ruleset, words spec.Words, size board.Size, duration time.Duration) Settings {
	var names []string
	for _, source := range words.Dict {
		names = append(names, filepath.Base(source))
	}
	return Settings{
		Language: ruleset.List.Language.Code, Size: size.String(), Duration: duration.Seconds(),
		Rules: ruleset.Rules.Name, MinLength: ruleset.Rules.MinLength, HouseTable: ruleset.Rules.HouseTable(),
		Values: ruleset.Rules.HouseValuesText(), Dictionary: strings.Join(names, "+"),
	}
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
	// Player is "" for a round that was played without a name.
	Player string `json:"player,omitempty"`
	// Refereed marks a round that comes from the folder of a refereed game. Such a round is never in the file.
	Refereed bool `json:"refereed,omitempty"`
}

func (r Round) version() int { return r.Version }

func (r Round) isComplete() bool { return r.Board != "" && r.Points >= 0 }

// Counts reports whether a round is eligible for a high score.
func (r Round) Counts() bool { return !r.Replay && r.Hints == 0 }

// label describes the settings briefly, leaving out the defaults: "en 4x4 3:00 gobble".
func (s Settings) label() string {
	parts := []string{s.Language, s.Size, "untimed", s.Rules}
	if s.Duration > 0 {
		parts[2] = phrase.Clock(time.Duration(s.Duration * float64(time.Second)))
	}
	if s.HouseTable != "" {
		parts = append(parts, s.HouseTable)
	}
	if s.Values != "" {
		parts = append(parts, s.Values)
	}
	if s.BonusTiles > 0 {
		parts = append(parts, phrase.Count(s.BonusTiles, "bonus tile"))
	}
	if named, err := rules.Named(s.Rules); err != nil || named.MinLength != s.MinLength {
		parts = append(parts, fmt.Sprintf("%d+", s.MinLength))
	}
	switch s.Dictionary {
	case spec.Builtin:
	case spec.None:
		parts = append(parts, "no list")
	default:
		parts = append(parts, s.Dictionary)
	}
	if s.Chosen {
		parts = append(parts, "chosen")
	}
	return phrase.Clean(strings.Join(parts, " "))
}

// File is a history file. Its rounds are in the order in which they ended.
type File struct{ Log[Round] }

// FileAt returns the history file at a path.
func FileAt(path string) File { return File{Log[Round]{path}} }

// Default returns the history file in the data folder.
func Default() (File, error) {
	log, err := logInDataDir[Round]("history.jsonl")
	return File{log}, err
}

// Paths returns the paths of the files that hold the players' records, so that no output is written over them.
func Paths() []string {
	rounds, err := Default()
	if err != nil {
		return nil
	}
	// These fail only if Default does.
	practice, _ := Practice()
	games, _ := GameFolders()
	return []string{rounds.Path, practice.Path, games.Path}
}

// Put adds a round. If the file already has a round with the same time and board, Put replaces that round.
func (f File) Put(r Round) error {
	r.Version = max(r.Version, Version)
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	// A line starts with its version, time and board, which together identify the round.
	identity, _, _ := bytes.Cut(line, []byte(`,"language":`))
	return f.change(func(text []byte) error {
		if before, rest, found := bytes.Cut(text, identity); found {
			_, after, _ := bytes.Cut(rest, []byte("\n"))
			return storage.WriteFile(f.Path, slices.Concat(before, line, []byte("\n"), after))
		}
		return storage.AppendLine(f.Path, line)
	})
}

// OfPlayer returns one player's rounds, or all the rounds if name is "".
func OfPlayer(rounds []Round, name string) []Round {
	if name == "" {
		return rounds
	}
	return slices.DeleteFunc(slices.Clone(rounds), func(r Round) bool { return !IsSamePlayer(r.Player, name) })
}

// IsSamePlayer reports whether two names differ only in details such as case and spacing.
func IsSamePlayer(a, b string) bool { return a == b || scoring.NameKey(a) == scoring.NameKey(b) }
