package config

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/words/wordlist"
)

// This file reads the settings that are lists of files.

// splitList splits values at commas and at the system's path separator, except
// where a value is the name of a file as it stands. Relative names are under dir.
func splitList(values []string, dir string) []string {
	var items []string
	for _, value := range values {
		if _, err := os.Stat(resolve(value, dir)); err == nil {
			items = append(items, value)
			continue
		}
		for item := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == os.PathListSeparator }) {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

func isKeyword(item string) bool { return item == wordlist.Builtin || item == wordlist.None }

// resolve returns where a listed file is, if its name is relative to dir.
func resolve(item, dir string) string {
	if rest, found := strings.CutPrefix(item, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if dir == "" || isKeyword(item) || filepath.IsAbs(item) {
		return item
	}
	return filepath.Join(dir, item)
}

func checkList(key Key, items []string) error {
	switch {
	case len(items) == 0 || slices.Contains(items, ""):
		return errors.New("no file is named")
	case len(items) > 1 && slices.Contains(items, wordlist.None):
		return errors.New("none cannot be combined with a word list")
	case key.Name != Dict && slices.Contains(items, wordlist.Builtin):
		return errors.New("builtin is not a file of house words")
	}
	return nil
}
