package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/words/wordlist"
)

func checkWith[T any](parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		_, err := parse(text)
		return err
	}
}

func checkOneOf(choices []string) func(string) error {
	return func(text string) error {
		if !slices.Contains(choices, strings.ToLower(text)) {
			return fmt.Errorf("%q is not one of %s", text, strings.Join(choices, ", "))
		}
		return nil
	}
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "on", "true", "yes", "1":
		return true, nil
	case "off", "false", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither on nor off", text)
}

// switchValue is a boolean flag that takes on and off too.
type switchValue bool

func (s *switchValue) Set(text string) error {
	on, err := parseSwitch(text)
	*s = switchValue(on)
	return err
}

func (s *switchValue) String() string { return strconv.FormatBool(bool(*s)) }

func (s *switchValue) Type() string { return "bool" }

// IsBoolFlag keeps a default of false out of the help.
func (s *switchValue) IsBoolFlag() bool { return true }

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
