package folder

import (
	"bytes"
	"cmp"
	"fmt"
	"os"

	"gobble/internal/system/storage"
)

// Renaming a player changes the manifest and the name of each of their lists. These writes cannot happen at once, so
// they are ordered in such a way that the scores are right wherever the program is killed. To rename mum to Mary:
//
//  1. Copy mum.txt to Mary.txt in every round. The manifest says mum, so mum.txt counts.
//  2. Write the manifest. From here on Mary.txt counts.
//  3. Remove mum.txt.
//
// A kill leaves at most a spare copy, which the standings name in a note. When both file names lead to the player, as
// mum.txt and Mum.txt do, a copy would be a second list, so the file is moved instead.

// listMove is the old and the new path of one of a player's lists.
type listMove struct{ from, to string }

// Rename gives a player another name, and renames the files of their lists.
func (t *Tournament) Rename(player, name string) error { return t.rename(player, name, func() {}) }

// rename calls afterWrite after each write, so that a test can look at every state that a kill could leave.
func (t *Tournament) rename(player, name string, afterWrite func()) error {
	forEach := func(moves []listMove, write func(listMove) error) error {
		for _, move := range moves {
			if err := write(move); err != nil {
				return asSaveError(err)
			}
			afterWrite()
		}
		return nil
	}
	return t.withLock(func() error {
		var plan renamePlan
		err := t.changeWhileLocked(func() (err error) {
			if plan, err = t.planRename(player, name); err != nil {
				return err
			}
			if err := forEach(plan.moveFirst, listMove.move); err != nil {
				return err
			}
			return forEach(plan.copy, listMove.copy)
		})
		if err != nil {
			for _, move := range plan.copy {
				_ = storage.Remove(move.to) // it may not have been made, and a copy that stays does no harm
			}
			return err
		}
		afterWrite()
		return cmp.Or(forEach(plan.moveLast, listMove.move), forEach(plan.copy, listMove.removeOld))
	})
}

// renamePlan sorts a player's lists by how they get their new name.
type renamePlan struct {
	// moveFirst are moved before the manifest is written, because the new file name already leads to the player.
	moveFirst []listMove
	// moveLast are moved after the manifest is written, because the old file name still leads to the player.
	moveLast []listMove
	// copy are copied before the manifest is written, and their old files are removed afterwards.
	copy []listMove
}

// planRename renames the player in memory, and decides what to do with each list. It writes nothing.
func (t *Tournament) planRename(player, name string) (plan renamePlan, err error) {
	oldOwnerOfNewFile := t.HandIns().OwnerOf(ListName(name))
	if err := t.Event.Rename(player, name); err != nil {
		return renamePlan{}, err
	}
	newOwnerOfOldFile := t.HandIns().OwnerOf(ListName(player))
	for _, round := range t.Rounds {
		if _, err := t.hasRoundDir(round); err != nil {
			return renamePlan{}, err
		}
		move := listMove{t.ListPath(round, player), t.ListPath(round, name)}
		hasList, err := hasFile(move.from)
		if err != nil {
			return renamePlan{}, err
		}
		_, err = os.Lstat(move.to)
		isTaken := err == nil
		switch {
		case isTaken && !hasList && oldOwnerOfNewFile == player: // an interrupted rename has moved it already
		case isTaken && !move.isCopiedAlready():
			return renamePlan{}, fmt.Errorf("%s is in the way", move.to)
		case !hasList:
		case oldOwnerOfNewFile == player:
			plan.moveFirst = append(plan.moveFirst, move)
		case newOwnerOfOldFile == name:
			plan.moveLast = append(plan.moveLast, move)
		default:
			plan.copy = append(plan.copy, move)
		}
	}
	return plan, nil
}

// isCopiedAlready reports whether the new path holds the same list as the old one, as after an interrupted rename.
func (m listMove) isCopiedAlready() bool {
	if isPlain, _ := hasFile(m.to); !isPlain {
		return false
	}
	original, originalErr := storage.ReadFile(m.from)
	copied, copiedErr := storage.ReadFile(m.to)
	return originalErr == nil && copiedErr == nil && bytes.Equal(original, copied)
}

func (m listMove) copy() error {
	list, err := storage.ReadFile(m.from)
	if err != nil {
		return err
	}
	return storage.WriteFile(m.to, list)
}

func (m listMove) move() error { return storage.Rename(m.from, m.to) }

func (m listMove) removeOld() error { return storage.Remove(m.from) }
