package bot

// This file tells a program its board and the description of the game.

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
)

// Rows is the format with a line for each row, and spaces between its tiles.
const Rows report.Format = "rows"

// BoardFormats returns the formats in which a program can get its board.
func BoardFormats() []report.Format {
	return []report.Format{report.Code, report.Letters, Rows, report.JSON}
}

// BoardFormatError says that a board cannot be written in the format that was chosen for the programs.
type BoardFormatError struct{ Err error }

func (e *BoardFormatError) Error() string { return e.Err.Error() }

// formatBoard returns a board as the text that a program gets on standard input.
func formatBoard(b board.Board, format report.Format, round int) (string, error) {
	if format != Rows {
		line, err := report.NewBoards(format, styling.Style{}, "").Append(nil, b, uint64(round))
		if err != nil {
			return "", &BoardFormatError{err}
		}
		return strings.TrimSuffix(string(line), "\n"), nil
	}
	if b.HasMarks() {
		return "", &BoardFormatError{fmt.Errorf(
			"board %d (%s) has a bonus or a tile with a value of its own, which the rows format cannot carry",
			round, b)}
	}
	var lines []string
	for _, row := range report.Rows(b) {
		lines = append(lines, strings.Join(row, " "))
	}
	return strings.Join(lines, "\n"), nil
}

// The least and the most time that a program can be given.
const (
	minTimeout = 10 * time.Millisecond
	maxTimeout = 24 * time.Hour
)

// ParseTimeout reads a program's time for a board.
func ParseTimeout(text string) (time.Duration, error) {
	timeout, err := round.ParseTime(text)
	if err == nil && (timeout < minTimeout || timeout > maxTimeout) {
		err = fmt.Errorf("%s is not from 10ms to 24h", text)
	}
	return timeout, err
}

// Environment returns the variables for a program that plays a game: this process's own, and the GOBBLE_* variables
// that describe the game. Every setting has a variable, even if it is empty, so that no setting of this computer
// reaches the program.
func Environment(game spec.Game, timeout time.Duration) ([]string, error) {
	texts, err := settingTexts(game, timeout)
	if err != nil {
		return nil, err
	}
	env := append(os.Environ(),
		config.PathVariable+"="+os.DevNull,
		"GOBBLE_TIMEOUT="+strconv.FormatFloat(timeout.Seconds(), 'f', -1, 64))
	for _, key := range config.Keys() {
		env = append(env, key.Variable()+"="+texts[key.Name])
	}
	// A bot that is "gobble solve" must also work for somebody who started ./gobble.
	if self, err := os.Executable(); err == nil && os.Getenv("PATH") != "" {
		env = append(env, "PATH="+os.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(self))
	}
	return env, nil
}

// settingTexts returns the text of each field that a program is told, by name.
func settingTexts(game spec.Game, timeout time.Duration) (map[string]string, error) {
	texts := map[string]string{}
	for _, field := range spec.Fields() {
		if field.Carriers&spec.Bots != 0 && field.Kind != spec.TextKind {
			texts[field.Name] = field.Default // "none" or "off"
		}
	}
	for _, value := range game.Values(spec.Bots) {
		// A tournament has at most one file for each list, so a comma in its path is never a separator.
		text := value.Items[0]
		if spec.IsPath(value.Name, text) {
			var err error
			if text, err = filepath.Abs(text); err != nil {
				return nil, err
			}
		}
		texts[value.Name] = text
	}
	// A program does not know the named rules, so it is always told the minimum length.
	texts[spec.MinLength] = strconv.Itoa(game.Rules.MinLength)
	// Its round lasts as long as its timeout, within the limits of the setting.
	duration := min(max(timeout, round.MinDuration), round.MaxDuration)
	texts[spec.Duration] = strconv.Itoa(int(duration / time.Second))
	return texts, nil
}
