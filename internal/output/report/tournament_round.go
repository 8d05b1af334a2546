package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/solver"
	"gobble/internal/game/tournament"
	"gobble/internal/term/styling"
	"gobble/internal/words/wordlist"
)

// RoundScores is one round of a tournament, with the verdict on every word.
type RoundScores struct {
	Number     int
	Terms      wordlist.Terms
	Solution   solver.Solution
	HeadToHead bool
	Tables     []tournament.Table
	Byes       []string
}

// Forms returns the round as text, tsv, csv and json. Each is that of Scores, with the tables added.
func (r RoundScores) Forms() Forms {
	return Forms{Text: r.text, JSON: r.object, CSV: r.records, TSV: r.totals}
}

func (r RoundScores) totals() (records [][]string) {
	for _, table := range r.Tables {
		records = append(records, Scores{Results: table.Results}.totals()...)
		for _, name := range table.Missing {
			records = append(records, []string{name, string(tournament.Missing)})
		}
	}
	return records
}

func (r RoundScores) records() [][]string {
	records := [][]string{append(Scores{}.records()[0], "table")}
	for i, table := range r.Tables {
		number := strconv.Itoa(i + 1)
		for _, record := range (Scores{Results: table.Results}).records()[1:] {
			records = append(records, append(record, number))
		}
		for _, name := range table.Missing {
			records = append(records, []string{name, "", "", string(tournament.Missing), "", number})
		}
	}
	for _, name := range r.Byes {
		records = append(records, []string{name, "", "", string(tournament.Bye), "", ""})
	}
	return records
}

func (r RoundScores) object() []any {
	type player struct {
		Name   string     `json:"name"`
		Table  int        `json:"table"`
		Rank   int        `json:"rank"`
		Points int        `json:"points"`
		Words  []JSONWord `json:"words"`
	}
	object := struct {
		Round int    `json:"round"`
		Board string `json:"board"`
		wordlist.JSONTerms
		Players []player `json:"players"`
		Missing []string `json:"missing"`
		Byes    []string `json:"byes"`
	}{r.Number, r.Solution.Board.Code(), r.Terms.JSON(), []player{}, []string{}, append([]string{}, r.Byes...)}
	for i, table := range r.Tables {
		for _, result := range table.Results {
			object.Players = append(object.Players, player{result.Name, i + 1, result.Rank, result.Points, JSONWords(result.Words)})
		}
		object.Missing = append(object.Missing, table.Missing...)
	}
	return []any{object}
}

func (r RoundScores) text(style styling.Style) string {
	var text strings.Builder
	text.WriteString(DrawGrid(style, r.Solution.Board, fmt.Sprintf("round %d", r.Number), nil) + style.Dim(r.Terms.Judging()) + "\n")
	all := Scores{Solution: &r.Solution}
	for i, table := range r.Tables {
		if r.HeadToHead {
			text.WriteString("\n" + style.Accent(fmt.Sprintf("Table %d: %s", i+1, phrase.Clean(phrase.JoinAnd(table.Players)))) + "\n")
		}
		for _, result := range table.Results {
			text.WriteString(verdictTable(style, result))
		}
		for _, name := range table.Missing {
			text.WriteString("\n" + style.Bold(phrase.Clean(name)+":") + " " + style.Bad(string(tournament.Missing)) + "\n")
		}
		all.Results = append(all.Results, table.Results...)
	}
	for _, name := range r.Byes {
		text.WriteString("\n" + phrase.Clean(name) + " has a bye.\n")
	}
	if !r.HeadToHead && len(all.Results) > 0 {
		text.WriteString("\n" + all.ranking(style))
	}
	// Somebody may still be about to play the board.
	awaited := slices.ContainsFunc(r.Tables, func(table tournament.Table) bool { return len(table.Missing) > 0 })
	if missed := all.missed(); len(missed) > 0 && !awaited {
		text.WriteString("\nThe best that nobody found:\n" + WordsWithPoints(style, missed))
	}
	return text.String()
}

// Seating is who sits where in a round.
type Seating struct {
	Round  int        `json:"round"`
	Tables [][]string `json:"tables"`
	Byes   []string   `json:"byes"`
}

// Forms returns the seating as text and json.
func (s Seating) Forms() Forms {
	s.Tables, s.Byes = append([][]string{}, s.Tables...), append([]string{}, s.Byes...)
	return Forms{Text: s.text, JSON: func() []any { return []any{s} }}
}

func (s Seating) text(style styling.Style) string {
	var rows [][]string
	for i, table := range s.Tables {
		rows = append(rows, []string{fmt.Sprintf("Table %d", i+1), phrase.Clean(phrase.JoinAnd(table))})
	}
	for _, name := range s.Byes {
		rows = append(rows, []string{"Bye", phrase.Clean(name)})
	}
	return style.Bold(fmt.Sprintf("Round %d", s.Round)) + "\n" + styling.Table("  ", "ll", rows)
}
