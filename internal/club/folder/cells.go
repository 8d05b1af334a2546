package folder

import (
	"fmt"
	"maps"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
	"gobble/internal/input/boards"
	"gobble/internal/input/lists"
)

// This file takes totals and boards from sheets. What the manifest has counts first.

type total struct {
	points int
	place  string
}

func placeOf(sheet lists.Sheet, cell lists.Cell) string {
	return fmt.Sprintf("%s, line %d", sheet.Name, cell.Line)
}

// addTotals takes the totals on a sheet, where each player has so many words, and returns how many rows are players'.
func (f *finder) addTotals(sheet lists.Sheet, words map[string]int) (count int) {
	cells, rows := sheet.Totals(), map[string]int{}
	for _, cell := range cells {
		if player, ok := f.roster.named(cell.Name); ok {
			rows[player]++
			count++
		}
	}
	if count == 0 {
		return 0
	}
	for _, cell := range cells {
		player, ok := f.player(sheet, cell.Name)
		// Points beside each word are no total.
		if !ok || words[player] == 1 || (words[player] > 0 && rows[player] > 1) {
			continue
		}
		points, err := tournament.ParseTotal(cell.Text)
		switch other, twice := f.totals[player]; {
		case err != nil:
			f.note(fmt.Sprintf("%s: %v; it is not counted", placeOf(sheet, cell), err))
		case f.tables[player] == 0:
			f.note(fmt.Sprintf("%s: the total of %q is not counted, as %s", placeOf(sheet, cell), player, f.club.whyNotPlaying(f.round, player)))
		case twice && other.points != points:
			f.note(fmt.Sprintf("%s: this total of %q is not counted, as %s has another; remove one", placeOf(sheet, cell), player, other.place))
		default:
			f.totals[player] = total{points, placeOf(sheet, cell)}
		}
	}
	return count
}

// settleTotals gives the round its totals, and points out each player who has a list too.
func (f *finder) settleTotals() {
	for _, player := range f.club.Playing(f.round) {
		written, onSheet := f.totals[player]
		points, stored := f.round.Totals[player]
		switch {
		case stored && onSheet && written.points != points:
			f.note(fmt.Sprintf("%s: this total of %q gives way to the %d in %s", written.place, player, points, manifestFile))
		case onSheet:
			points = written.points
			f.round.SetTotal(player, points)
		case !stored:
			continue
		}
		f.entries[player] = slices.DeleteFunc(f.entries[player], entry.isBlank)
		if found := f.entries[player]; len(found) > 0 {
			counts := "the list counts"
			if f.round.BoardAt(f.tables[player]).IsBlank() {
				counts = "the total counts until the board is entered"
			}
			f.note(fmt.Sprintf("round %d: %q has both a total of %d and a list in %s; %s", f.round.Number, player, points, found[0].path, counts))
		}
	}
}

type writtenBoard struct {
	board.Board
	place string
}

// addBoards takes the boards on a sheet that has the lists of some players, and returns how many cells are meant as one.
func (f *finder) addBoards(sheet lists.Sheet, players map[string]int) (count int) {
	if !f.club.Rolled {
		return 0
	}
	reader := boards.Reader{Languages: f.club.languages}
	f.club.SetUp(&reader)
	cells, read := sheet.Boards(), map[string]board.Board{}
	for _, cell := range cells {
		b, seen := read[cell.Text]
		if !seen {
			var err error
			if b, err = reader.ReadText(cell.Text); err != nil {
				f.note(fmt.Sprintf("%s: this board is not used: %v", placeOf(sheet, cell), err))
				b = board.Board{}
			}
			read[cell.Text] = b
		}
		for _, table := range f.tablesOf(cell, players) {
			if !b.IsBlank() && !slices.ContainsFunc(f.boards[table], func(other writtenBoard) bool { return other.Equal(b) }) {
				f.boards[table] = append(f.boards[table], writtenBoard{b, placeOf(sheet, cell)})
			}
		}
	}
	return len(cells)
}

// tablesOf returns the tables that a row is about: its own, its player's, those of the sheet's players, or else 0 for all.
func (f *finder) tablesOf(cell lists.Cell, players map[string]int) (tables []int) {
	switch player, known := f.roster.named(cell.Name); {
	case known && f.tables[player] > 0:
		return []int{f.tables[player]}
	case cell.Table > 0 && f.club.CheckTable(f.round, cell.Table) == nil:
		return []int{cell.Table}
	case cell.Name != "" || cell.Table > 0:
		return nil
	case len(players) == 0:
		return []int{0}
	}
	for player := range players {
		if f.tables[player] > 0 {
			tables = append(tables, f.tables[player])
		}
	}
	return tables
}

// settleBoards gives each table the board that its sheets agree on, unless one was entered.
func (f *finder) settleBoards() {
	stored := f.round.Clone()
	for _, table := range slices.Sorted(maps.Keys(f.boards)) {
		written, entered := f.boards[table], stored.BoardAt(table)
		switch {
		case !entered.IsBlank():
			if at := slices.IndexFunc(written, func(w writtenBoard) bool { return !w.Equal(entered) }); at >= 0 {
				f.note(fmt.Sprintf("%s: the board %s gives way to the %s in %s", written[at].place, written[at].Board, entered, manifestFile))
			}
		case len(written) > 1:
			f.note(fmt.Sprintf("%s has the board %s, but %s has %s for the same table; correct one, or settle it with gobble tournament board",
				written[0].place, written[0].Board, written[1].place, written[1].Board))
		default:
			f.round.SetBoard(table, written[0].Board)
		}
	}
}

// SetUp has a reader take boards in the tournament's language and, where a line of letters could not show it, its shape.
func (t *Tournament) SetUp(reader *boards.Reader) {
	first := t.Rounds[0].Board
	reader.Language, reader.LanguageReason = first.Language, "the tournament is in "+first.Language.Name
	if first.Rows != first.Cols && reader.Size == (board.Size{}) {
		reader.Size = first.Size
	}
}
