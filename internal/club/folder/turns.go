package folder

import (
	"os"
	"strings"

	"gobble/internal/club/turns"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file stores the lists and the turns of programs.

// Turns reads the log of the programs' turns.
func (t *Tournament) Turns() (log turns.Log, err error) {
	if found, err := hasFile(t.path(turnsFile)); !found {
		return nil, err
	}
	err = textfile.ReadFile(t.path(turnsFile), t.note, func(source textfile.Source) (err error) {
		log, err = turns.Read(source)
		return err
	})
	return log, err
}

// LogTurn stores a turn that left no list.
func (t *Tournament) LogTurn(round tournament.Round, player string, turn tournament.Turn) error {
	if _, err := hasFile(t.path(turnsFile)); err != nil {
		return err
	}
	return t.withLock(func() error { return turns.Append(t.path(turnsFile), round.Number, player, turn) })
}

// remarkStart starts the comment at the top of a program's list if its turn went wrong.
const remarkStart = "# The program "

// SaveTurn stores a program's words and its turn. The remark says what went wrong, such as "failed", or is "". The only
// list that it replaces is the empty list of a failed turn.
func (t *Tournament) SaveTurn(
	round tournament.Round, player string, turn tournament.Turn, remark string, words []string,
) error {
	if remark != "" {
		words = append([]string{remarkStart + remark + "."}, words...)
	}
	if _, err := hasFile(t.path(turnsFile)); err != nil {
		return err
	}
	return t.withLock(func() error {
		if !t.failedWithNoWords(round, player) {
			if err := t.checkAwaited(round, player); err != nil {
				return err
			}
		}
		if err := t.writeList(round, player, words); err != nil {
			return err
		}
		return turns.Append(t.path(turnsFile), round.Number, player, turn)
	})
}

// failedWithNoWords reports whether a player's list has only the remark on a turn that went wrong.
func (t *Tournament) failedWithNoWords(round tournament.Round, player string) bool {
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
