package folder

import (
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

// EnsureRound adds one round, unless the round with this number exists already. The new round's board may be blank.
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
	return asSaveError(t.withLock(func() error {
		handIns, err := t.readHandIns(round, IgnoreWarning)
		if err != nil {
			return err
		}
		var words []string
		if path := handIns.ListPath(player); path != "" {
			// Only the player's own text file can be rewritten, and not a sheet or a file with another name.
			if !storage.SameFile(path, t.ListPath(round, player)) {
				return fmt.Errorf("the list of %s is in %s; correct it there", player, path)
			}
			if words, err = handIns.WordsOf(player); err != nil {
				return err
			}
		}
		if words = edit(words); len(words) == 0 {
			words = []string{noWords}
		}
		return t.writeList(round, player, words)
	}))
}

// RuleOnWord allows or refuses a word for the whole tournament. It replaces any earlier ruling on the word.
func (t *Tournament) RuleOnWord(word string, allowed bool) error {
	word = t.List.Language.Fold(word)
	if _, inAlphabet := t.List.Language.Spell(nil, word); !inAlphabet {
		return fmt.Errorf("%q is not written in %s letters", word, t.List.Language.Name)
	}
	err := t.withLock(func() error {
		if err := t.setRuling(allowFile, word, allowed); err != nil {
			return err
		}
		return t.setRuling(denyFile, word, !allowed)
	})
	if err != nil {
		return asSaveError(err)
	}
	return t.load()
}

// setRuling adds a folded word to a file of rulings, or removes the word from it.
func (t *Tournament) setRuling(fileName, word string, include bool) error {
	var lines []string
	path := t.path(fileName)
	found, err := hasFile(path)
	if found {
		err = textfile.ReadFile(path, nil, func(source textfile.Source) error {
			return textfile.EachLine(source, func(line string, _ int) error {
				words := lists.AppendWords(nil, line)
				others := slices.DeleteFunc(slices.Clone(words), func(other string) bool {
					return t.List.Language.Key(other) == word
				})
				if len(others) == len(words) {
					lines = append(lines, line) // a line without the word stays as it was written
				} else {
					lines = append(lines, others...)
				}
				return nil
			})
		})
	}
	if err != nil {
		return err
	}
	if include {
		lines = append(lines, word)
	}
	return storage.WriteFile(path, []byte(strings.Join(append(lines, ""), "\n")))
}
