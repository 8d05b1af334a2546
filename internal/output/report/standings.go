package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
	"gobble/internal/term/styling"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// Standings is a tournament so far.
type Standings struct {
	Title   string
	Terms   wordlist.Terms
	Pairing tournament.Pairing
	Players []tournament.Standing
}

// Forms returns the standings as text, tsv, csv and json.
func (s Standings) Forms() Forms {
	total := func(player tournament.Standing) []string { return []string{player.Name, strconv.Itoa(player.Points)} }
	return Forms{
		Text: s.text, CSV: s.records,
		TSV:  func() [][]string { return each(s.Players, total) },
		JSON: func() []any { return each(s.Players, s.object) },
	}
}

// RoundsBegun returns the number of the last round that has any list, or 0.
func (s Standings) RoundsBegun() (last int) {
	for _, player := range s.Players {
		for i, outcome := range player.Rounds {
			if outcome.Status == tournament.Played {
				last = max(last, i+1)
			}
		}
	}
	return last
}

// Missing says whose lists are missing, in a sentence for each round that lacks any.
func (s Standings) Missing() (sentences []string) {
	for i := range s.RoundsBegun() {
		var names []string
		for _, player := range s.Players {
			if player.Rounds[i].Status == tournament.Missing {
				names = append(names, player.Name)
			}
		}
		if len(names) > 0 {
			sentences = append(sentences, tournament.NoListFrom(i+1, names))
		}
	}
	return sentences
}

func winsText(wins float64) string { return strconv.FormatFloat(wins, 'f', -1, 64) }

func (s Standings) records() [][]string {
	header := []string{"rank", "name", "points", "wins", "words", "best_word"}
	for i := range s.Players[0].Rounds {
		header = append(header, fmt.Sprintf("round_%d", i+1))
	}
	records := [][]string{header}
	for _, player := range s.Players {
		wins := ""
		if s.Pairing.HeadToHead() {
			wins = winsText(player.Wins)
		}
		record := []string{strconv.Itoa(player.Rank), player.Name, strconv.Itoa(player.Points), wins,
			strconv.Itoa(player.Words), player.Best.Text}
		for _, outcome := range player.Rounds {
			if outcome.Status == tournament.Played {
				record = append(record, strconv.Itoa(outcome.Points))
			} else {
				record = append(record, string(outcome.Status))
			}
		}
		records = append(records, record)
	}
	return records
}

func (s Standings) object(player tournament.Standing) any {
	type round struct {
		Round    int               `json:"round"`
		Status   tournament.Status `json:"status"`
		Points   *int              `json:"points"`
		Opponent string            `json:"opponent,omitempty"`
		Result   tournament.Result `json:"result,omitempty"`
	}
	object := struct {
		Rank     int      `json:"rank"`
		Name     string   `json:"name"`
		Points   int      `json:"points"`
		Wins     *float64 `json:"wins"`
		Words    int      `json:"words"`
		BestWord *string  `json:"best_word"`
		Rounds   []round  `json:"rounds"`
	}{Rank: player.Rank, Name: player.Name, Points: player.Points, Words: player.Words}
	if s.Pairing.HeadToHead() {
		object.Wins = &player.Wins
	}
	if player.Words > 0 {
		object.BestWord = &player.Best.Text
	}
	for i, outcome := range player.Rounds {
		object.Rounds = append(object.Rounds, round{i + 1, outcome.Status, nil, outcome.Opponent, outcome.Result})
		if outcome.Status == tournament.Played {
			object.Rounds[i].Points = &outcome.Points
		}
	}
	return object
}

// Rows returns the table for people, header first, with an 'l' or an 'r' for each column.
func (s Standings) Rows(say langpack.StandingsWording, style styling.Style) (rows [][]string, align string) {
	begun := s.RoundsBegun()
	row := func(rank, name, wins, points string, rounds []string, words, best string) []string {
		cells := []string{rank, name, wins, points}
		if !s.Pairing.HeadToHead() {
			cells = slices.Delete(cells, 2, 3)
		}
		return append(append(cells, rounds...), words, best)
	}
	rounds := make([]string, begun)
	for i := range rounds {
		rounds[i] = say.Round + strconv.Itoa(i+1)
	}
	rows = append(rows, style.Header(row(say.Rank, say.Player, say.Wins, say.Points, rounds, say.Words, say.BestWord)...))
	for _, player := range s.Players {
		for i := range rounds {
			rounds[i] = outcomeCell(say, player.Rounds[i], style)
		}
		best := ""
		if player.Words > 0 {
			best = player.Best.Text + style.Dim(" ("+strconv.Itoa(player.Best.Points)+")")
		}
		rows = append(rows, row(strconv.Itoa(player.Rank), phrase.Clean(player.Name), winsText(player.Wins),
			style.Bold(strconv.Itoa(player.Points)), rounds, strconv.Itoa(player.Words), best))
	}
	return rows, "rl" + strings.Repeat("r", len(rows[0])-3) + "l"
}

func outcomeCell(say langpack.StandingsWording, outcome tournament.Outcome, style styling.Style) string {
	points := strconv.Itoa(outcome.Points)
	switch {
	case outcome.Status == tournament.Missing:
		return style.Bad(say.Missing)
	case outcome.Status == tournament.Bye:
		return say.Bye
	case outcome.Status != tournament.Played:
		return style.Dim("-")
	case outcome.Result == tournament.Win:
		return points + " " + style.Good(say.Win)
	case outcome.Result == tournament.Draw:
		return points + " " + say.Draw
	case outcome.Result == tournament.Loss:
		return points + " " + say.Loss
	}
	return points
}

func (s Standings) text(style styling.Style) string {
	rows, align := s.Rows(catalog.Wording(catalog.Default).Standings, style)
	heading := fmt.Sprintf("%s: %d of %s", phrase.Clean(s.Title), s.RoundsBegun(), phrase.Count(len(s.Players[0].Rounds), "round"))
	if s.Pairing.HeadToHead() {
		heading += ", " + string(s.Pairing)
	}
	return style.Bold(heading) + "\n" + style.Dim(s.Terms.Judging()) + "\n\n" + styling.Table("", align, rows)
}
