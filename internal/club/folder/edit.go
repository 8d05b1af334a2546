package folder

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file makes the corrections that a person could also make in an editor: to lists, to rulings and to the number of
// rounds.

// EnsureRound adds a round if the tournament ends just before it. The round's board may be blank.
func (t *Tournament) EnsureRound(number int, b board.Board) error {
	return t.Change(func() error {
		if number <= len(t.Rounds) {
			return nil
		}
		return t.AddRound(b)
	})
}

// noWords is the content of the list of a player who found no words.
const noWords = "# No words."

// EditList replaces a player's words in a round with the result of calling edit on them.
func (t *Tournament) EditList(round tournament.Round, player string, edit func(words []string) []string) error {
	return asSaveError(t.locked(func() error {
		f, err := t.find(round, IgnoreWarning)
		if err != nil {
			return err
		}
		var words []string
		if path := f.ListPath(player); path != "" {
			if !storage.SameFile(path, t.ListPath(round, player)) {
				return fmt.Errorf("the list of %s is in %s; correct it there", player, path)
			}
			if words, err = f.WordsOf(player); err != nil {
				return err
			}
		}
		if words = edit(words); len(words) == 0 {
			words = []string{noWords}
		}
		return t.writeList(round, player, words)
	}))
}

// Rule allows or refuses a word for the whole tournament. It replaces any earlier ruling on the word.
func (t *Tournament) Rule(word string, allowed bool) error {
	word = t.List.Language.Fold(word)
	if _, ok := t.List.Language.Spell(nil, word); !ok {
		return fmt.Errorf("%q is not written in %s letters", word, t.List.Language.Name)
	}
	err := t.locked(func() error {
		return cmp.Or(t.setRuling(allowFile, word, allowed), t.setRuling(denyFile, word, !allowed))
	})
	if err != nil {
		return asSaveError(err)
	}
	return t.read()
}

// setRuling adds a word to a file of rulings, or removes it.
func (t *Tournament) setRuling(name, word string, has bool) error {
	var lines []string
	found, err := hasFile(t.path(name))
	if found {
		err = textfile.ReadFile(t.path(name), nil, func(source textfile.Source) error {
			return textfile.EachLine(source, func(line string, _ int) error {
				words := lists.AppendWords(nil, line)
				others := slices.DeleteFunc(slices.Clone(words), func(other string) bool {
					return t.List.Language.Key(other) == word
				})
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
