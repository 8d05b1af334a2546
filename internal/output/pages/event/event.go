// Package event adds a tournament's pages to a document: the seating, the players' sheets, the answers and the
// standings. The pages are in the language of the tournament's boards.
package event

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
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
	"gobble/internal/words/langpack"
	"gobble/internal/words/puzzle"
)

// Pages adds the pages of some of a tournament's rounds.
type Pages struct {
	Document *pages.Document
	Event    *tournament.Event
	Rounds   []tournament.Round
	// Duration is the length of a round.
	Duration time.Duration
	Wording  *langpack.Wording
	// Title heads each sheet, and may be empty.
	Title string
	// Maker is needed only for EachPuzzle, AddSheets and AddAnswers.
	Maker *puzzle.Maker
}

// TablePuzzle is a puzzle of one round. Its board is blank if the players shake their own.
type TablePuzzle struct {
	puzzle.Puzzle
	// Table is the number of the table that plays it, or 0 if every table does.
	Table int
	// seating lists the players at each table of the round.
	seating   [][]string
	handicaps scoring.Handicaps
}

// EachPuzzle makes the puzzles of the rounds one at a time, and stops at the first error. The puzzles are not kept,
// because a large tournament with a board for each table has too many, and solving a board again is quick.
func (p Pages) EachPuzzle(visit func(TablePuzzle) error) error {
	for _, round := range p.Rounds {
		seating, _ := p.Event.Seating(round)
		first, last := 1, len(seating)
		if p.Event.SharesBoard(round) {
			first, last = 0, 0
		}
		for table := first; table <= last; table++ {
			dealt := deal.Dealt{Board: round.BoardAt(max(table, 1)), Index: uint64(round.Number)}
			made, err := p.Maker.Make(puzzle.Draft{Dealt: dealt, Heading: puzzle.Heading{Title: p.Title}})
			if err != nil {
				return err
			}
			made.Label = fmt.Sprintf(p.Wording.Event.Round, round.Number)
			if err := visit(TablePuzzle{made, table, seating, round.Handicaps}); err != nil {
				return err
			}
		}
	}
	return nil
}

// opponentsLabel returns the word for one opponent or for several.
func (p Pages) opponentsLabel(count int) string {
	if count > 1 {
		return p.Wording.Event.Opponents
	}
	return p.Wording.Event.Opponent
}

// AddSeating adds a table for each round that says who sits where.
func (p Pages) AddSeating() {
	var tables []pages.Table
	header := []string{p.Wording.Event.Table, p.Wording.Standings.Player, p.opponentsLabel(p.Event.Seats() - 1)}
	for _, round := range p.Rounds {
		table := pages.Table{Title: fmt.Sprintf(p.Wording.Event.Round, round.Number), Header: header, Align: "cll"}
		seating, byes := p.Event.Seating(round)
		for i, players := range seating {
			table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), players[0], strings.Join(players[1:], ", ")})
		}
		for _, name := range byes {
			table.Rows = append(table.Rows, []string{p.Wording.Standings.Bye, name})
		}
		tables = append(tables, table)
	}
	p.Document.AddTables(p.Wording.Event.Tables, tables...)
}

// CountSheets returns the number of pages that AddSheets adds.
func (p Pages) CountSheets() int {
	count := 0
	for _, round := range p.Rounds {
		seating, _ := p.Event.Seating(round)
		for _, players := range seating {
			count += len(players)
		}
	}
	return count
}

// AddSheets adds a named worksheet for each player in each round.
func (p Pages) AddSheets() error {
	return p.EachPuzzle(func(tp TablePuzzle) error {
		for i, players := range tp.seating {
			if tp.Table == 0 || tp.Table == i+1 {
				p.addSheetsOfTable(tp, i+1, players)
			}
		}
		return nil
	})
}

func (p Pages) addSheetsOfTable(tp TablePuzzle, table int, players []string) {
	wording := &p.Wording.Event
	timeLimit := fmt.Sprintf(wording.Time, phrase.Clock(p.Duration))
	for _, player := range players {
		handicap := tp.handicaps[player]
		sheet := pages.Worksheet{Puzzle: tp.Puzzle, NoTargets: true, NamesRules: true, Subtitle: timeLimit}
		sheet.Player = player
		sheet.Ruleset.Rules = handicap.Rules(sheet.Ruleset.Rules)
		if handicap.MinLength > 0 { // the sheet would take any shorter answer for a theme word
			sheet.Answers = slices.DeleteFunc(slices.Clone(sheet.Answers), func(a puzzle.Answer) bool {
				return a.Length < handicap.MinLength
			})
		}
		sheet.ExtraRule = p.extraRules(sheet.Ruleset.Rules.Penalty, handicap)
		if p.Event.Pairing.HeadToHead() {
			opponents := (&tournament.Place{Players: players}).Opponents(player)
			sheet.Subtitle = fmt.Sprintf("%s %d  ·  %s: %s  ·  %s",
				wording.Table, table, p.opponentsLabel(len(opponents)), strings.Join(opponents, ", "), timeLimit)
		}
		p.Document.AddWorksheet(sheet)
	}
}

// extraRules returns the sentences that a tournament adds to "How to play" on one player's sheet.
func (p Pages) extraRules(penalty int, handicap scoring.Handicap) string {
	var sentences []string
	if p.Event.Sharing == scoring.CancelShared && !handicap.KeepsShared {
		sentences = append(sentences, p.Wording.Event.SharedRule)
	}
	if penalty > 0 {
		sentences = append(sentences, fmt.Sprintf(p.Wording.Event.PenaltyRule, p.Wording.Points.Of(penalty)))
	}
	if say := p.Wording.Standings; !handicap.IsZero() {
		sentences = append(sentences, say.Handicap+": "+report.DescribeHandicap(handicap, say)+".")
	}
	return strings.Join(sentences, " ")
}

// AddAnswers adds an answer key for each board that is known.
func (p Pages) AddAnswers(which pages.Answers) error {
	answers := p.Document.NewAnswerPages(which)
	return p.EachPuzzle(func(tp TablePuzzle) error {
		if tp.Table > 0 {
			tp.Label += fmt.Sprintf(", %s %d", p.Wording.Event.Table, tp.Table)
		}
		if !tp.Board.IsBlank() {
			answers.Add(tp.Puzzle)
		}
		return nil
	})
}

// AddStandings adds the standings. If there are too many rounds to fit beside the totals, the totals get one table and
// the rounds get as many more as they need.
func (p Pages) AddStandings(standings report.Standings) {
	// The columns are the rank and the name, then the totals, then one for each round, and last two about words.
	const nameColumns, wordColumns = 2, 2
	const maxRoundsBesideTotals, maxRoundsPerTable = 6, 8
	rows, align := standings.Rows(p.Wording.Standings, styling.Style{})
	rounds := standings.RoundsBegun()
	roundsEnd := len(align) - wordColumns
	roundsStart := roundsEnd - rounds
	// pick makes a table from some leading columns, followed by the columns from start up to end.
	pick := func(leading, start, end int) pages.Table {
		table := pages.Table{Align: align[:leading] + align[start:end]}
		for _, row := range rows {
			table.Rows = append(table.Rows, slices.Concat(row[:leading], row[start:end]))
		}
		table.Header, table.Rows = table.Rows[0], table.Rows[1:]
		return table
	}
	tables := []pages.Table{pick(0, 0, len(align))}
	if rounds > maxRoundsBesideTotals {
		tables[0] = pick(roundsStart, roundsEnd, len(align))
		for start := roundsStart; start < roundsEnd; start += maxRoundsPerTable {
			tables = append(tables, pick(nameColumns, start, min(start+maxRoundsPerTable, roundsEnd)))
		}
	}
	if handicaps := standings.HandicapsIn(p.Wording.Standings); len(handicaps) > 0 {
		header := []string{p.Wording.Standings.Player, p.Wording.Standings.Handicap}
		tables = append(tables, pages.Table{Header: header, Align: "lll", Rows: handicaps})
	}
	p.Document.AddTables(fmt.Sprintf(p.Wording.Event.StandingsAfter, rounds, len(p.Event.Rounds)), tables...)
}
