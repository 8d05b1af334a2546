package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// RoundScores is one round of a tournament, with the verdict on every word.
type RoundScores struct {
	Number     int
	Ruleset    wordlist.Ruleset
	HeadToHead bool
	Tables     []tournament.Table
	Byes       []string
}

// Forms returns the round as text, tsv, csv and json. They extend the formats of Scores with the tables.
func (r RoundScores) Forms() Forms {
	return Forms{Text: r.text, JSON: r.object, CSV: r.records, TSV: r.totals}
}

func (r RoundScores) totals() (records [][]string) {
	for _, table := range r.Tables {
		records = append(records, Scores{Results: table.Results}.totals()...)
		for _, name := range table.Missing {
			records = append(records, []string{name, string(tournament.Missing)})
		}
		for _, name := range table.Waiting {
			records = append(records, []string{name, string(tournament.Waiting)})
		}
	}
	return records
}

func (r RoundScores) records() [][]string {
	records := [][]string{append(Scores{}.records()[0], "table")}
	for _, table := range r.Tables {
		number := strconv.Itoa(table.Number)
		for _, record := range (Scores{Results: table.Results}).records()[1:] {
			records = append(records, append(record, number))
		}
		for _, name := range table.Missing {
			records = append(records, []string{name, "", "", string(tournament.Missing), "", number})
		}
		for _, name := range table.Waiting {
			records = append(records, []string{name, "", "", string(tournament.Waiting), "", number})
		}
	}
	for _, name := range r.Byes {
		records = append(records, []string{name, "", "", string(tournament.Bye), "", ""})
	}
	return records
}

// sharedBoard returns the board of the round, if all the tables have the same board. That board may be blank.
func (r RoundScores) sharedBoard() (b board.Board, shared bool) {
	for _, table := range r.Tables {
		if b = r.Tables[0].Board; !table.Board.Equal(b) {
			return board.Board{}, false
		}
	}
	return b, true
}

func codeOrNull(b board.Board) *string {
	if b.IsBlank() {
		return nil
	}
	return new(b.Code())
}

func (r RoundScores) object() []any {
	type player struct {
		Name   string     `json:"name"`
		Table  int        `json:"table"`
		Rank   int        `json:"rank"`
		Points int        `json:"points"`
		Words  []JSONWord `json:"words"`
		*jsonHandicap
		*tournament.Turn
		Missed []string `json:"missed,omitzero"`
	}
	object := struct {
		Round int     `json:"round"`
		Board *string `json:"board"`
		wordlist.JSONRuleset
		Players []player  `json:"players"`
		Missing []string  `json:"missing"`
		Byes    []string  `json:"byes"`
		Waiting []string  `json:"waiting,omitempty"`
		Boards  []*string `json:"boards,omitempty"`
	}{
		Round: r.Number, JSONRuleset: r.Ruleset.JSON(),
		Players: []player{}, Missing: []string{}, Byes: append([]string{}, r.Byes...),
	}
	b, shared := r.sharedBoard()
	object.Board = codeOrNull(b)
	for _, table := range r.Tables {
		for _, result := range table.Results {
			p := player{Name: result.Name, Table: table.Number, Rank: result.Rank, Points: result.Points}
			p.Words, p.jsonHandicap = JSONWords(result.Words), handicapObject(result.Handicap, result.HandicapPoints)
			if turn, ok := table.Turns[result.Name]; ok {
				p.Turn, p.Missed = &turn, keys(missedBy(table, result))
			}
			object.Players = append(object.Players, p)
		}
		object.Missing = append(object.Missing, table.Missing...)
		object.Waiting = append(object.Waiting, table.Waiting...)
		if !shared {
			object.Boards = append(object.Boards, codeOrNull(table.Board))
		}
	}
	return []any{object}
}

func (r RoundScores) text(style styling.Style) string {
	var text strings.Builder
	b, shared := r.sharedBoard()
	if b.IsBlank() {
		text.WriteString(style.Bold(fmt.Sprintf("Round %d", r.Number)) + "\n")
	} else {
		text.WriteString(DrawGrid(style, b, r.Ruleset.Rules, fmt.Sprintf("round %d", r.Number), nil))
	}
	text.WriteString(style.DimLines(r.Ruleset.DescribeJudging()))
	for _, table := range r.Tables {
		if r.HeadToHead {
			heading := fmt.Sprintf("Table %d: %s", table.Number, phrase.Clean(phrase.JoinAnd(table.Players)))
			text.WriteString("\n" + style.Accent(heading) + "\n")
		}
		if !shared && !table.Board.IsBlank() {
			text.WriteString(DrawGrid(style, table.Board, r.Ruleset.Rules, "", nil))
		}
		text.WriteString(tableText(style, table))
		if !shared {
			text.WriteString(r.summary(style, table))
		}
	}
	for _, name := range r.Byes {
		text.WriteString("\n" + phrase.Clean(name) + " has a bye.\n")
	}
	if shared {
		text.WriteString(r.summary(style, r.Tables...))
	}
	return text.String()
}

func tableText(style styling.Style, table tournament.Table) string {
	var text strings.Builder
	for _, result := range table.Results {
		if turn, ok := table.Turns[result.Name]; ok && result.Words != nil {
			text.WriteString(turnText(style, table, result, turn))
		} else {
			text.WriteString(verdictTable(style, result))
		}
	}
	for _, name := range table.Waiting {
		text.WriteString("\n" + style.Bold(phrase.Clean(name)+":") + " waiting for the board\n")
	}
	for _, name := range table.Missing {
		text.WriteString("\n" + style.Bold(phrase.Clean(name)+":") + " " + style.Bad(string(tournament.Missing)) + "\n")
	}
	return text.String()
}

// summary returns the ranking and the missed words of tables that played the same board.
func (r RoundScores) summary(style styling.Style, tables ...tournament.Table) (text string) {
	all := combinedScores(r.Ruleset, tables...)
	if !r.HeadToHead && len(all.Results) > 0 {
		text = "\n" + all.ranking(style)
	}
	return text + all.nobodyFound(style)
}

// combinedScores returns the scores of tables that played the same board. The board's solution is included only when
// every player's words are known.
func combinedScores(ruleset wordlist.Ruleset, tables ...tournament.Table) Scores {
	all, complete := Scores{Ruleset: ruleset}, true
	for _, table := range tables {
		if all.Results = append(all.Results, table.Results...); table.Answers != nil {
			all.Solution = &table.Answers.Solution
		}
		// Somebody may still be about to play the board, and a total does not say which words were found.
		complete = complete && len(table.Missing) == 0 &&
			!slices.ContainsFunc(table.Results, func(r scoring.Result) bool { return r.Words == nil })
	}
	if !complete {
		all.Solution = nil
	}
	return all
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
