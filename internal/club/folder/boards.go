package folder

import (
	"cmp"
	"fmt"

	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
)

// This file finds the table and the board that a command asks for.

// CheckPaired returns an error if a round's tables are not known yet.
func (t *Tournament) CheckPaired(round tournament.Round) error {
	if t.IsPaired(round) {
		return nil
	}
	return fmt.Errorf("round %d is not paired yet; when the lists before it are in, run gobble tournament pair %s",
		round.Number, t.Dir)
}

// CheckTableOf returns an error if a round has no such table. Table 0 means all tables.
func (t *Tournament) CheckTableOf(round tournament.Round, table int) error {
	if table == 0 {
		return nil
	}
	return cmp.Or(t.CheckPaired(round), t.CheckTable(round, table))
}

// BoardOf returns the board of a table or, for table 0, the board that all tables share.
func (t *Tournament) BoardOf(round tournament.Round, table int) (b board.Board, err error) {
	if err := t.CheckTableOf(round, table); err != nil {
		return b, err
	}
	if round, err = t.WithSheets(round); err != nil {
		return b, err
	}
	if b = round.BoardAt(max(table, 1)); table == 0 && !t.SharesBoard(round) {
		return b, &DifferentBoardsError{round.Number}
	} else if b.IsBlank() {
		return b, t.noBoard(round, table)
	}
	return b, nil
}

// DifferentBoardsError says that a round has no single board.
type DifferentBoardsError struct{ Round int }

func (e *DifferentBoardsError) Error() string {
	return fmt.Sprintf("the tables of round %d have different boards", e.Round)
}

// NoBoardError says that a board has not been entered. Table is 0 if it is the board of the whole round.
type NoBoardError struct {
	Dir          string
	Round, Table int
}

func (e *NoBoardError) Error() string {
	if e.Table > 0 {
		return fmt.Sprintf("table %d of round %d has no board yet", e.Table, e.Round)
	}
	return fmt.Sprintf("round %d has no board yet", e.Round)
}

func (t *Tournament) noBoard(round tournament.Round, table int) error {
	if !t.Pairing.HeadToHead() {
		table = 0
	}
	return &NoBoardError{t.Dir, round.Number, table}
}
