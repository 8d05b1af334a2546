// Package organiser makes the changes that the organiser of a tournament asks for: it enters boards and totals, pairs
// rounds, and lets players join and withdraw.
package organiser

import (
	"fmt"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
)

// EnterBoard stores the board of one table or, for table 0, the board of the whole round.
func EnterBoard(t *folder.Tournament, number, table int, b board.Board) error {
	var replaced board.Board
	err := t.Change(func() error {
		round := &t.Rounds[number-1]
		if err := t.CheckTableOf(*round, table); err != nil {
			return err
		}
		switch old := round.BoardAt(table); {
		case !old.IsBlank() && !old.Equal(b):
			replaced = old
		case old.Size != b.Size:
			t.Warnf("this board is %s, but the tournament's are %s; if a row is lost, enter it again", b.Size, old.Size)
		}
		if table == 0 && len(round.Boards) > 0 {
			t.Warnf("a table that has a board of its own keeps it")
		} else if tables, _ := t.Seating(*round); table == 0 && t.Rolled && len(tables) > 1 {
			t.Warn(&AllTablesWarning{len(tables)})
		}
		round.SetBoard(table, b)
		noteNextIsPaired(t, number)
		return nil
	})
	if err == nil && !replaced.IsBlank() {
		t.Warnf("this takes the place of %s", replaced)
	}
	return err
}

// Total is a score that the players have counted themselves. Points is nil to remove a total.
type Total struct {
	Player string
	Points *int
}

// ParseTotal reads NAME=POINTS, or NAME= to remove a total.
func ParseTotal(text string) (total Total, err error) {
	at := strings.LastIndexByte(text, '=')
	if at < 1 {
		return total, fmt.Errorf("%q is not NAME=POINTS, such as ann=23; "+
			"to hand in a spreadsheet, save it in the round's folder, such as round-01", text)
	}
	if total.Player = strings.TrimSpace(text[:at]); text[at+1:] != "" {
		total.Points = new(int)
		if *total.Points, err = tournament.ParseTotal(text[at+1:]); err != nil {
			return total, fmt.Errorf("%s: %w", total.Player, err)
		}
	}
	return total, nil
}

// EnterTotals stores totals for a round. If one of them is invalid, it stores none.
func EnterTotals(t *folder.Tournament, number int, totals []Total) error {
	var replaced []string // reported only once the change is saved
	err := t.Change(func() error {
		round, entered := &t.Rounds[number-1], map[string]bool{}
		tables := t.TableNumbers(*round)
		for _, total := range totals {
			player, err := t.PlayerName(total.Player)
			switch old, had := round.Totals[player]; {
			case err != nil:
				return err
			case entered[player]:
				return fmt.Errorf("%q has two totals; give one", player)
			case total.Points == nil:
				delete(round.Totals, player)
				continue
			case tables[player] == 0:
				return fmt.Errorf("%q can have no total, as %w", player, t.HandIns().WhyNotPlaying(*round, player))
			case had && old != *total.Points:
				replaced = append(replaced, fmt.Sprintf("the %s that %s had", phrase.Count(old, "point"), player))
			}
			round.SetTotal(player, *total.Points)
			entered[player] = true
		}
		noteNextIsPaired(t, number)
		return nil
	})
	if err == nil {
		for _, old := range replaced {
			t.Warnf("this takes the place of %s", old)
		}
		noteHandicaps(t, t.Rounds[number-1], totals)
		// This is called only for its notes. The totals are stored even if a list cannot be read.
		_, _ = t.WithSheets(t.Rounds[number-1])
	}
	return err
}

// noteHandicaps says what handicaps make of totals, in case the table has already counted them in.
func noteHandicaps(t *folder.Tournament, round tournament.Round, totals []Total) {
	for _, total := range totals {
		player, _ := t.PlayerName(total.Player) // EnterTotals has checked the name
		result := round.Handicaps[player].Apply(scoring.Result{Points: round.Totals[player]})
		if total.Points != nil && result.HandicapPoints != 0 {
			t.Warnf("the handicap %s turns the total of %s into %d; enter totals without it",
				result.Handicap, player, result.Points)
		}
	}
}
