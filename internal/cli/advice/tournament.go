package advice

import (
	"fmt"
	"strings"

	"gobble/internal/club/bot"
	"gobble/internal/club/folder"
	"gobble/internal/club/handin"
	"gobble/internal/club/organiser"
	"gobble/internal/game/tournament"
	"gobble/internal/play/referee"
)

func tournamentRules() []rule {
	return []rule{
		forType(noBoard), forType(tablesAreFixed), forType(cannotPair),
		forType(func(e *folder.UnknownPlayerError) string {
			return fmt.Sprintf("%v; to enter a player, run gobble tournament pair %s --add NAME", e, e.Dir)
		}),
		forType(func(e *folder.DifferentBoardsError) string { return e.Error() + "; choose one with --table" }),
		forType(func(e *handin.AbsentError) string {
			return fmt.Sprintf("%v; to count it, run gobble tournament pair %s --add NAME --round %d",
				e, e.Dir, e.Round)
		}),
		forType(func(e *organiser.NoNextRoundError) string {
			return fmt.Sprintf("%v; name a round with --round, or add a board under rounds in %s", e, e.Manifest)
		}),
		forType(func(w *organiser.AlreadyPairedWarning) string {
			return fmt.Sprintf("%v; if it has not begun, gobble tournament pair %s --round %d --force pairs it afresh",
				w, w.Dir, w.Round)
		}),
		forType(func(w *organiser.AllTablesWarning) string { return w.Error() + "; for one of them, add --table" }),
		forType(func(e *bot.BoardFormatError) string {
			return strings.Replace(Explain(e.Err).Error(), "--format", "--board-format", 1)
		}),
		forType(func(e *referee.NoDataDirError) string {
			return e.Error() + "; name a folder for the game with --tournament DIR"
		}),
	}
}

func noBoard(e *folder.NoBoardError) string {
	flags := fmt.Sprintf("--round %d", e.Round)
	if e.Table > 0 {
		flags += fmt.Sprintf(" --table %d", e.Table)
	}
	return fmt.Sprintf("%v; enter it with gobble tournament board %s %s BOARD", e, e.Dir, flags)
}

func tablesAreFixed(e *organiser.TablesFixedError) string {
	alternative := "give a later --round, or none"
	if e.IsLast {
		alternative = "add a round in " + e.Manifest
	}
	return fmt.Sprintf("%v; move its lists aside and take its totals back (NAME=) until you have made the change, "+
		"or else %s", e, alternative)
}

func cannotPair(e *tournament.CannotPairError) string {
	if e.NeedsBoard {
		return e.Error() + "; enter what is missing with gobble tournament board, or pass --force"
	}
	return e.Error() + "; hand in the rest, or pass --force to count them as losses"
}
