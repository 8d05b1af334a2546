// Package history stores the rounds that were played, and computes statistics from them.
package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
	"gobble/internal/system/storage"
)

// Version is the format version of a line of the history file.
const Version = 1

// Settings are the settings that two rounds must share for their scores to be comparable.
type Settings struct {
	Language string `json:"language"`
	Size     string `json:"size"`
	// Duration is in seconds, and 0 for an untimed round.
	Duration   float64 `json:"duration"`
	Rules      string  `json:"rules"`
	MinLength  int     `json:"min_length"`
	HouseTable string  `json:"house_table,omitempty"`
	// Dictionary names the word list without its house words, so that adding one does not reset the high scores.
	Dictionary string `json:"dictionary"`
	// Chosen is true for a board that was given, or generated to meet constraints. Such a board can have far more words
	// than a random one.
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

// File is a history file, which need not exist. Each line is a complete JSON object, so a damaged line does not affect
// the others.
type File struct{ Path string }

// Default returns the history file in the data folder.
func Default() (File, error) {
	dir, err := storage.DataDir()
	return File{filepath.Join(dir, "history.jsonl")}, err
}

// Read returns the rounds in the order they ended, and the numbers of the lines that are damaged.
func (f File) Read() (rounds []Round, damaged []int, err error) {
	text, err := f.readBytes()
	if err != nil {
		return nil, nil, err
	}
	return f.parse(text)
}

func (f File) readBytes() ([]byte, error) {
	info, err := os.Stat(f.Path)
	// A device, such as a link to /dev/null, holds no rounds and may never end.
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Mode()&fs.ModeDevice != 0) {
		return nil, nil
	}
	return storage.ReadFile(f.Path)
}

func (f File) parse(text []byte) (rounds []Round, damaged []int, err error) {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		var r Round
		err := json.Unmarshal(line, &r)
		if err != nil {
			// A line in a newer format may not decode as a Round, but it still has a version.
			_ = json.Unmarshal(line, &struct{ Version *int }{&r.Version})
		}
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case r.Version > Version:
			return nil, nil, fmt.Errorf(
				"%s, line %d: it is from a newer gobble (format %d, and this one reads %d); upgrade gobble",
				f.Path, number, r.Version, Version)
		case err != nil || r.Version < 1 || r.Board == "" || r.Points < 0:
			damaged = append(damaged, number)
		default:
			rounds = append(rounds, r)
		}
	}
	return rounds, damaged, nil
}

// Put adds a round. If the file already has a round with the same time and board, Put replaces that round.
func (f File) Put(r Round) error {
	r.Version = Version
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	// A line starts with its version, time and board, which together identify the round.
	identity, _, _ := bytes.Cut(line, []byte(`,"language":`))
	return storage.Locked(f.Path, func() error {
		text, err := f.readBytes()
		if err != nil {
			return err
		}
		if _, _, err := f.parse(text); err != nil {
			return err
		}
		if before, rest, found := bytes.Cut(text, identity); found {
			_, after, _ := bytes.Cut(rest, []byte("\n"))
			return storage.WriteFile(f.Path, slices.Concat(before, line, []byte("\n"), after))
		}
		return storage.AppendLine(f.Path, line)
	})
}
