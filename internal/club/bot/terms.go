package bot

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// This file tells a program the board and the terms.

// Rows is the format with a line for each row, and spaces between its tiles.
const Rows report.Format = "rows"

// BoardFormats returns the forms in which a program can get its board.
func BoardFormats() []report.Format {
	return []report.Format{report.Code, report.Letters, Rows, report.JSON}
}

func spell(b board.Board, format report.Format, round int) (string, error) {
	if format != Rows {
		line, err := report.NewBoards(format, styling.Style{}, "").Append(nil, b, uint64(round))
		if err != nil {
			return "", errors.New(strings.Replace(err.Error(), "--format", "--board-format", 1))
		}
		return strings.TrimSuffix(string(line), "\n"), nil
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

// environment returns this process's variables, with those that put a gobble, or any program that reads them, under
// the tournament's terms. Every setting is there, if only as an empty value, so that none of the machine's is left.
func environment(t *folder.Tournament, timeout time.Duration) ([]string, error) {
	dir, err := filepath.Abs(t.Dir)
	if err != nil {
		return nil, err
	}
	// Each list is one file at most, so no comma in its path can split it.
	place := func(list []string) string {
		if len(list) == 0 || list[0] == wordlist.None {
			return wordlist.None
		}
		if list[0] == wordlist.Builtin {
			return wordlist.Builtin
		}
		return filepath.Join(dir, filepath.Base(list[0]))
	}
	// The setting has limits that a timeout has not.
	duration := min(max(timeout, round.MinDuration), round.MaxDuration)
	values := map[string]string{
		config.Language: t.List.Language.Code, config.Duration: strconv.Itoa(int(duration / time.Second)),
		config.Points: t.Rules.HouseTable(), config.MinLength: strconv.Itoa(t.Rules.MinLength),
		config.Dict: place(t.Choice.Sources), config.Allow: place(t.Choice.Allow), config.Deny: place(t.Choice.Deny),
		config.Family: "off",
	}
	if t.Rules.Name != rules.House {
		values[config.Rules] = t.Rules.Name
	}
	if t.Choice.Family {
		values[config.Family] = "on"
	}
	if t.Choice.Kids {
		values[config.Vocabulary] = wordlist.KidsVocabulary
	}
	env := append(os.Environ(), config.PathVariable+"="+os.DevNull, "GOBBLE_TIMEOUT="+strconv.FormatFloat(timeout.Seconds(), 'f', -1, 64))
	for _, key := range config.Keys() {
		env = append(env, key.Variable()+"="+values[key.Name])
	}
	// "gobble solve" must work for somebody who ran ./gobble.
	if self, err := os.Executable(); err == nil && os.Getenv("PATH") != "" {
		env = append(env, "PATH="+os.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(self))
	}
	return env, nil
}
