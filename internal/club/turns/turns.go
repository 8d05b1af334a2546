// Package turns reads and writes turns.jsonl, the log of how long each program took in a round and how it ended.
// The log has a line for each turn. If a program has played a round twice, the later line counts.
package turns

import (
	"encoding/json"
	"slices"
	"strings"

	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// FileName is the name of the log in a tournament's folder.
const FileName = "turns.jsonl"

const version = 1

type storedTurn struct {
	Version int    `json:"version"`
	Round   int    `json:"round"`
	Player  string `json:"player"`
	tournament.Turn
}

// Log has the turns by round and then by player.
type Log map[int]map[string]tournament.Turn

// Read reads a log. It skips damaged lines, with a note about the first one.
func Read(source textfile.Source) (Log, error) {
	log, damaged := Log{}, false
	return log, textfile.EachLine(source, func(line string, number int) error {
		var stored storedTurn
		err := json.Unmarshal([]byte(line), &stored)
		switch {
		case err == nil && stored.Version == version && stored.IsValid():
			log.add(stored)
		case strings.TrimSpace(line) != "" && !damaged:
			damaged = true
			source.Notef(number, "this is no turn that this gobble can read, so it and any like it are left out; "+
				"no score depends on them")
		}
		return nil
	})
}

func (log Log) add(stored storedTurn) {
	if log[stored.Round] == nil {
		log[stored.Round] = map[string]tournament.Turn{}
	}
	// Playing a round again does not undo what an earlier turn changed.
	changed := slices.Concat(log[stored.Round][stored.Player].Changed, stored.Changed)
	stored.Changed = slices.Compact(slices.Sorted(slices.Values(changed)))
	log[stored.Round][stored.Player] = stored.Turn
}

// Append adds a turn to the log at a path.
func Append(path string, round int, player string, turn tournament.Turn) error {
	line, err := json.Marshal(storedTurn{version, round, player, turn})
	if err != nil {
		return err
	}
	return storage.AppendLine(path, line)
}
