package handin

import (
	"maps"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/input/lists"
)

// This file takes boards from sheets. A board in the manifest counts before one on a sheet.

type writtenBoard struct {
	board.Board
	place string
}

// addBoards takes the boards from a sheet that has lists for some players.
func (r *Round) addBoards(s sheet, players []string) {
	read := map[string]board.Board{}
	for _, cell := range s.Boards {
		if cell.IsNumber {
			continue
		}
		place := placeOf(s.name, cell.Cell)
		b, seen := read[cell.Text]
		if !seen {
			var err error
			if b, err = r.files.ReadBoard(cell.Text); err != nil {
				r.warnf("%s: this board is not used: %v", place, err)
				b = board.Board{}
			}
			read[cell.Text] = b
		}
		if b.IsBlank() {
			continue
		}
		for _, table := range r.tablesOf(cell, place, players) {
			if !slices.ContainsFunc(r.boards[table], func(other writtenBoard) bool { return other.Equal(b) }) {
				r.boards[table] = append(r.boards[table], writtenBoard{b, place})
			}
		}
	}
}

// tablesOf returns the tables that a board is for: the table of the player in its row, or the table in its row, or
// the tables of the sheet's players. On a sheet without players it is table 0, which means all tables.
func (r *Round) tablesOf(cell lists.BoardCell, place string, players []string) (tables []int) {
	switch player, known := r.files.players.named(cell.Player); {
	case known && r.TableOf[player] > 0:
		return []int{r.TableOf[player]}
	case cell.Table > 0:
		if err := r.files.CheckTable(r.Round, cell.Table); err != nil {
			r.warnf("%s: this board is not used: %v", place, err)
			return nil
		}
		return []int{cell.Table}
	case cell.Player != "":
		return nil
	case len(players) == 0:
		return []int{0}
	}
	for _, player := range players {
		if r.TableOf[player] > 0 {
			tables = append(tables, r.TableOf[player])
		}
	}
	return tables
}

// resolveBoards gives each table the board that its sheets agree on, unless a board is stored for it.
func (r *Round) resolveBoards() {
	stored := r.Clone()
	for _, table := range slices.Sorted(maps.Keys(r.boards)) {
		written, entered := r.boards[table], stored.BoardAt(table)
		switch {
		case !entered.IsBlank():
			if at := slices.IndexFunc(written, func(w writtenBoard) bool { return !w.Equal(entered) }); at >= 0 {
				r.warnf("%s: the board %s gives way to the %s in %s",
					written[at].place, written[at].Board, entered, r.files.Manifest)
			}
		case !r.files.Rolled:
			r.warnf("%s: this board is not used; enter it with gobble tournament board", written[0].place)
		case len(written) > 1:
			r.warnf("%s has the board %s, but %s has %s for the same table; "+
				"correct one, or settle it with gobble tournament board",
				written[0].place, written[0].Board, written[1].place, written[1].Board)
		default:
			r.SetBoard(table, written[0].Board)
		}
	}
}
