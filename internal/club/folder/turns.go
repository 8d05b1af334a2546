package folder

import (
	"encoding/json"
	"os"
	"slices"
	"strings"

	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file keeps programs' turns: a line of turnsFile for each, of which the last for a round and a player counts.

const turnsVersion = 1

type storedTurn struct {
	Version int    `json:"version"`
	Round   int    `json:"round"`
	Player  string `json:"player"`
	tournament.Turn
}

// readTurns returns the turns by round and player.
func (t *Tournament) readTurns() (map[int]map[string]tournament.Turn, error) {
	turns := map[int]map[string]tournament.Turn{}
	if found, err := hasFile(t.path(turnsFile)); !found {
		return turns, err
	}
	return turns, textfile.ReadFile(t.path(turnsFile), t.note, func(source textfile.Source) error {
		damaged := false
		return textfile.EachLine(source, func(line string, number int) error {
			var stored storedTurn
			err := json.Unmarshal([]byte(line), &stored)
			switch {
			case err == nil && stored.Version == turnsVersion && stored.IsSound():
				if turns[stored.Round] == nil {
					turns[stored.Round] = map[string]tournament.Turn{}
				}
				// Playing a round again does not undo what an earlier turn changed.
				changed := slices.Concat(turns[stored.Round][stored.Player].Changed, stored.Changed)
				stored.Changed = slices.Compact(slices.Sorted(slices.Values(changed)))
				turns[stored.Round][stored.Player] = stored.Turn
			case strings.TrimSpace(line) != "" && !damaged:
				damaged = true
				source.Notef(number, "this is no turn that this gobble can read, so it and any like it are left out; no score depends on them")
			}
			return nil
		})
	})
}

// remarkStart opens the comment at the top of the list of a program that went wrong.
const remarkStart = "# The program "

// fileTurn stores a program's words and its turn. The remark, such as "failed", says what went wrong, or is "".
// It replaces no list but that of a turn that went wrong with no words.
func (t *Tournament) fileTurn(
	round tournament.Round, player string, turn tournament.Turn, remark string, words []string,
) error {
	if remark != "" {
		words = append([]string{remarkStart + remark + "."}, words...)
	}
	if _, err := hasFile(t.path(turnsFile)); err != nil {
		return err
	}
	return t.locked(func() error {
		if !t.cameToNothing(round, player) {
			if err := t.checkAwaited(round, player); err != nil {
				return err
			}
		}
		if err := t.writeList(round, player, words); err != nil {
			return err
		}
		return t.appendTurn(round, player, turn)
	})
}

func (t *Tournament) appendTurn(round tournament.Round, player string, turn tournament.Turn) error {
	if _, err := hasFile(t.path(turnsFile)); err != nil {
		return err
	}
	line, err := json.Marshal(storedTurn{turnsVersion, round.Number, player, turn})
	if err != nil {
		return err
	}
	return storage.AppendLine(t.path(turnsFile), line)
}

// cameToNothing reports whether a player's list has only the remark on a turn that went wrong.
func (t *Tournament) cameToNothing(round tournament.Round, player string) bool {
	const longest = 4 << 10
	path := t.ListPath(round, player)
	if info, err := os.Lstat(path); err != nil || !storage.IsOrdinary(info) || info.Size() > longest {
		return false
	}
	text, _ := os.ReadFile(path) // one that cannot be read is left alone
	return isOnlyRemark(string(text))
}

func isOnlyRemark(text string) bool {
	return strings.HasPrefix(text, remarkStart) && !strings.Contains(strings.TrimSpace(text), "\n")
}
