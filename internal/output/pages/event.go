package pages

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/deal"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/term/styling"
	"gobble/internal/words/catalog"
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
func (d *Document) Event(event *tournament.Event) EventPages {
	return EventPages{d, event, catalog.Wording(event.Rounds[0].Board.Language.Code)}
}

// Puzzles solves the boards of some rounds.
func (p EventPages) Puzzles(rounds []tournament.Round, terms wordlist.Terms, note func(string)) ([]Puzzle, error) {
	var boards []deal.Dealt
	for _, round := range rounds {
		boards = append(boards, deal.Dealt{Board: round.Board, Index: uint64(round.Number)})
	}
	puzzles, err := Solve(boards, func(string) (wordlist.Terms, error) { return terms, nil }, note, func() {})
	for i := range puzzles {
		puzzles[i].Label = fmt.Sprintf(p.say.Event.Round, puzzles[i].Number)
	}
	return puzzles, err
}

// AddSeating adds who sits where in some rounds.
func (p EventPages) AddSeating(rounds []tournament.Round) {
	var tables []Table
	header := []string{p.say.Event.Table, p.say.Standings.Player, p.say.Event.Opponent}
	for _, round := range rounds {
		table := Table{Title: fmt.Sprintf(p.say.Event.Round, round.Number), Header: header, Align: "cll"}
		seating, byes := p.event.Seating(round)
		for i, players := range seating {
			table.Rows = append(table.Rows, append([]string{strconv.Itoa(i + 1)}, players...))
		}
		for _, name := range byes {
			table.Rows = append(table.Rows, []string{p.say.Standings.Bye, name})
		}
		tables = append(tables, table)
	}
	p.AddTables(p.say.Event.Tables, tables...)
}

// AddSheets adds a named worksheet for each player of a puzzle's round.
func (p EventPages) AddSheets(puzzle Puzzle, duration time.Duration) {
	page := Worksheet{Puzzle: puzzle, NoTargets: true, Subtitle: fmt.Sprintf(p.say.Event.Time, phrase.Clock(duration))}
	if p.event.Sharing == scoring.CancelShared {
		page.Rule = p.say.Event.SharedRule
	}
	clock := page.Subtitle
	tables, _ := p.event.Seating(p.event.Rounds[puzzle.Number-1])
	for i, players := range tables {
		for k, player := range players {
			page.Player = player
			if p.event.Pairing.HeadToHead() {
				page.Subtitle = fmt.Sprintf("%s %d  ·  %s: %s  ·  %s", p.say.Event.Table, i+1, p.say.Event.Opponent, players[1-k], clock)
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
