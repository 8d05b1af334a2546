package pages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/deal"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// EventPages adds a tournament's pages to a document, in the language of its boards.
type EventPages struct {
	*Document
	event *tournament.Event
	say   *langpack.Wording
}

// Event returns the maker of an event's pages.
func (d *Document) Event(event *tournament.Event, say *langpack.Wording) EventPages {
	return EventPages{d, event, say}
}

// TablePuzzle is a puzzle of a round: that of one table, or of all if Table is 0. Its board may be blank.
type TablePuzzle struct {
	Puzzle
	Table int
}

// Puzzles solves the boards of some rounds.
func (p EventPages) Puzzles(rounds []tournament.Round, terms wordlist.Terms, note func(string)) ([]TablePuzzle, error) {
	var boards []deal.Dealt
	var puzzles []TablePuzzle
	for _, round := range rounds {
		tables, _ := p.event.Seating(round)
		first, last := 1, len(tables)
		if p.event.SharesBoard(round) {
			first, last = 0, 0
		}
		for table := first; table <= last; table++ {
			boards = append(boards, deal.Dealt{Board: round.BoardAt(max(table, 1)), Index: uint64(round.Number)})
			puzzles = append(puzzles, TablePuzzle{Table: table})
		}
	}
	solved, err := Solve(boards, nil, func(string) (wordlist.Terms, error) { return terms, nil }, note, func() {})
	for i, puzzle := range solved {
		puzzle.Label = fmt.Sprintf(p.say.Event.Round, puzzle.Number)
		puzzles[i].Puzzle = puzzle
	}
	return puzzles, err
}

// Solved returns the puzzles that have a board, labelled with their tables.
func (p EventPages) Solved(puzzles []TablePuzzle) (solved []Puzzle) {
	for _, puzzle := range puzzles {
		if puzzle.Table > 0 {
			puzzle.Label += fmt.Sprintf(", %s %d", p.say.Event.Table, puzzle.Table)
		}
		if !puzzle.Board.IsBlank() {
			solved = append(solved, puzzle.Puzzle)
		}
	}
	return solved
}

func (p EventPages) opponents(count int) string {
	if count > 1 {
		return p.say.Event.Opponents
	}
	return p.say.Event.Opponent
}

// AddSeating adds who sits where in some rounds.
func (p EventPages) AddSeating(rounds []tournament.Round) {
	var tables []Table
	header := []string{p.say.Event.Table, p.say.Standings.Player, p.opponents(p.event.Seats() - 1)}
	for _, round := range rounds {
		table := Table{Title: fmt.Sprintf(p.say.Event.Round, round.Number), Header: header, Align: "cll"}
		seating, byes := p.event.Seating(round)
		for i, players := range seating {
			table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), players[0], strings.Join(players[1:], ", ")})
		}
		for _, name := range byes {
			table.Rows = append(table.Rows, []string{p.say.Standings.Bye, name})
		}
		tables = append(tables, table)
	}
	p.AddTables(p.say.Event.Tables, tables...)
}

// AddSheets adds a named worksheet for each player of a puzzle.
func (p EventPages) AddSheets(puzzle TablePuzzle, duration time.Duration) {
	clock := fmt.Sprintf(p.say.Event.Time, phrase.Clock(duration))
	page := Worksheet{Puzzle: puzzle.Puzzle, NoTargets: true, Subtitle: clock}
	if p.event.Sharing == scoring.CancelShared {
		page.Rule = p.say.Event.SharedRule
	}
	if penalty := puzzle.Terms.Rules.Penalty; penalty > 0 {
		page.Rule += " " + fmt.Sprintf(p.say.Event.PenaltyRule, p.say.Points.Of(penalty))
	}
	tables, _ := p.event.Seating(p.event.Rounds[puzzle.Number-1])
	for i, players := range tables {
		if puzzle.Table != 0 && puzzle.Table != i+1 {
			continue
		}
		for _, player := range players {
			if page.Player = player; p.event.Pairing.HeadToHead() {
				others := (&tournament.Place{Players: players}).Opponents(player)
				page.Subtitle = fmt.Sprintf("%s %d  ·  %s: %s  ·  %s",
					p.say.Event.Table, i+1, p.opponents(len(others)), strings.Join(others, ", "), clock)
			}
			p.AddWorksheet(page)
		}
	}
}

// AddStandings adds the standings. Many rounds get tables of their own.
func (p EventPages) AddStandings(standings report.Standings) {
	rows, align := standings.Rows(p.say.Standings, styling.Style{})
	begun := standings.RoundsBegun()
	// The columns are rank and name, the totals, the rounds, and two about words.
	const nameEnd, mostBesideTotals, mostAlone = 2, 6, 8
	end := len(align) - 2
	start := end - begun
	columns := func(before, from, to int) Table {
		table := Table{Align: align[:before] + align[from:to]}
		for _, row := range rows {
			table.Rows = append(table.Rows, slices.Concat(row[:before], row[from:to]))
		}
		table.Header, table.Rows = table.Rows[0], table.Rows[1:]
		return table
	}
	tables := []Table{columns(0, 0, len(align))}
	if begun > mostBesideTotals {
		tables[0] = columns(start, end, len(align))
		for from := start; from < end; from += mostAlone {
			tables = append(tables, columns(nameEnd, from, min(from+mostAlone, end)))
		}
	}
	p.AddTables(fmt.Sprintf(p.say.Event.StandingsAfter, begun, len(p.event.Rounds)), tables...)
}
