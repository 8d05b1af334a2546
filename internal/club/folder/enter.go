package folder

import (
	"cmp"
	"fmt"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
)

// This file enters what the tables report: their boards and their totals.

// EnterBoard stores the board of a round's table or, for table 0, of the round.
func (t *Tournament) EnterBoard(number, table int, b board.Board) error {
	var replaced board.Board
	err := t.change(func() error {
		round := &t.Rounds[number-1]
		if err := t.CheckTableOf(*round, table); err != nil {
			return err
		}
		switch old := round.BoardAt(table); {
		case !old.IsBlank() && !old.Equal(b):
			replaced = old
		case old.Size != b.Size:
			t.notef("this board is %s, but the tournament's are %s; if a row is lost, enter it again", b.Size, old.Size)
		}
		if table == 0 && len(round.Boards) > 0 {
			t.notef("a table that has a board of its own keeps it")
		} else if tables, _ := t.Seating(*round); table == 0 && t.Rolled && len(tables) > 1 {
			t.notef("this is the board of all %d tables; for one of them, add --table", len(tables))
		}
		round.SetBoard(table, b)
		t.noteNextIsPaired(number)
		return nil
	})
	if err == nil && !replaced.IsBlank() {
		t.notef("this takes the place of %s", replaced)
	}
	return err
}

// CheckTableOf refuses a table that a round does not have. 0 stands for all.
func (t *Tournament) CheckTableOf(round tournament.Round, table int) error {
	if table == 0 {
		return nil
	}
	return cmp.Or(t.CheckPaired(round), t.CheckTable(round, table))
}

// BoardOf returns the board that a table played or, for table 0, that all did.
func (t *Tournament) BoardOf(round tournament.Round, table int) (b board.Board, err error) {
	if err := t.CheckTableOf(round, table); err != nil {
		return b, err
	}
	if round, err = t.WithSheets(round); err != nil {
		return b, err
	}
	if b = round.BoardAt(max(table, 1)); table == 0 && !t.SharesBoard(round) {
		return b, fmt.Errorf("the tables of round %d have different boards; choose one with --table", round.Number)
	} else if b.IsBlank() {
		return b, t.noBoard(round, table)
	}
	return b, nil
}

func (t *Tournament) noBoard(round tournament.Round, table int) error {
	whose, flags := fmt.Sprintf("round %d", round.Number), fmt.Sprintf("--round %d", round.Number)
	if table > 0 && t.Pairing.HeadToHead() {
		whose, flags = fmt.Sprintf("table %d of %s", table, whose), fmt.Sprintf("%s --table %d", flags, table)
	}
	return fmt.Errorf("%s has no board yet; enter it with gobble tournament board %s %s BOARD", whose, t.Dir, flags)
}

// Total is what a table has counted for a player. Points is nil to take a total back.
type Total struct {
	Player string
	Points *int
}

// ParseTotal reads NAME=POINTS, or NAME= for none.
func ParseTotal(text string) (total Total, err error) {
	at := strings.LastIndexByte(text, '=')
	if at < 1 {
		return total, fmt.Errorf("%q is not NAME=POINTS, such as ann=23", text)
	}
	if total.Player = strings.TrimSpace(text[:at]); text[at+1:] != "" {
		total.Points = new(int)
		if *total.Points, err = tournament.ParseTotal(text[at+1:]); err != nil {
			return total, fmt.Errorf("%s: %w", total.Player, err)
		}
	}
	return total, nil
}

// EnterTotals stores all of some totals for a round, or none.
func (t *Tournament) EnterTotals(number int, totals []Total) error {
	var replaced []string // reported only once the change is saved
	err := t.change(func() error {
		round, entered := &t.Rounds[number-1], map[string]bool{}
		tables := t.TableNumbers(*round)
		for _, total := range totals {
			player, err := t.Find(total.Player)
			switch old, had := round.Totals[player]; {
			case err != nil:
				return err
			case entered[player]:
				return fmt.Errorf("%q has two totals; give one", player)
			case total.Points == nil:
				delete(round.Totals, player)
				continue
			case tables[player] == 0:
				return fmt.Errorf("%q can have no total, as %s", player, t.handIn().WhyNotPlaying(*round, player))
			case had && old != *total.Points:
				replaced = append(replaced, fmt.Sprintf("the %s that %s had", phrase.Count(old, "point"), player))
			}
			round.SetTotal(player, *total.Points)
			entered[player] = true
		}
		t.noteNextIsPaired(number)
		return nil
	})
	if err == nil {
		for _, old := range replaced {
			t.notef("this takes the place of %s", old)
		}
		_, _ = t.WithSheets(t.Rounds[number-1]) // for its notes; the totals are stored, whatever is wrong with the lists
	}
	return err
}
