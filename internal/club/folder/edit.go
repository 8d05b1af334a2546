package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file makes the corrections that a person could make in an editor: to lists, rulings, names and the number of rounds.

// Reach adds a round with a board, which may be blank, if the tournament ends just before it.
func (t *Tournament) Reach(number int, b board.Board) error {
	return t.change(func() error {
		if number <= len(t.Rounds) {
			return nil
		}
		return t.AddRound(b)
	})
}

// noWords is all that is in the file of a player who found none.
const noWords = "# No words."

// EditList replaces a player's words in a round with what edit makes of them.
func (t *Tournament) EditList(round tournament.Round, player string, edit func(words []string) []string) error {
	return t.locked(func() error {
		f, err := t.find(round, quiet)
		if err != nil {
			return err
		}
		var words []string
		if found := f.entries[player]; len(found) > 0 && !found[0].isBlank() {
			if !storage.SameFile(found[0].path, t.ListPath(round, player)) {
				return fmt.Errorf("the list of %s is in %s; correct it there", player, found[0].path)
			}
			if words, err = f.wordsOf(player, found[0]); err != nil {
				return err
			}
		}
		if words = edit(words); len(words) == 0 {
			words = []string{noWords}
		}
		return t.writeList(round, player, words)
	})
}

// Rule allows or strikes a word for the whole tournament, whatever was ruled before.
func (t *Tournament) Rule(word string, allowed bool) error {
	word = t.List.Language.Fold(word)
	if _, ok := t.List.Language.Spell(nil, word); !ok {
		return fmt.Errorf("%q is not written in %s letters", word, t.List.Language.Name)
	}
	err := t.locked(func() error {
		return cmp.Or(t.setRuling(allowFile, word, allowed), t.setRuling(denyFile, word, !allowed))
	})
	if err != nil {
		return err
	}
	return t.read()
}

// setRuling sees to it that a file has a word, or has not.
func (t *Tournament) setRuling(name, word string, has bool) error {
	var lines []string
	found, err := hasFile(t.path(name))
	if found {
		err = textfile.ReadFile(t.path(name), nil, func(source textfile.Source) error {
			return textfile.EachLine(source, func(line string, _ int) error {
				words := lists.AppendWords(nil, line)
				others := slices.DeleteFunc(slices.Clone(words), func(other string) bool { return t.List.Language.Fold(other) == word })
				if len(others) == len(words) {
					others = []string{line}
				}
				lines = append(lines, others...)
				return nil
			})
		})
	}
	if err != nil {
		return err
	}
	if has {
		lines = append(lines, word)
	}
	return storage.WriteFile(t.path(name), []byte(strings.Join(append(lines, ""), "\n")))
}

// Rename gives a player, and the files of their lists, another name.
func (t *Tournament) Rename(player, name string) error {
	return t.change(func() error {
		if err := t.Event.Rename(player, name); err != nil {
			return err
		}
		for _, round := range t.Rounds {
			from, to := t.ListPath(round, player), t.ListPath(round, name)
			if _, err := t.hasRoundDir(round); err != nil {
				return err
			}
			if _, err := os.Lstat(to); err == nil && !storage.SameFile(from, to) {
				return fmt.Errorf("%s is in the way", to)
			}
		}
		for _, round := range t.Rounds {
			if err := storage.Rename(t.ListPath(round, player), t.ListPath(round, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return nil
	})
}
