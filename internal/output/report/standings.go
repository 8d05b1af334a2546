package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/tournament"
)

// Standings is a tournament so far.
type Standings struct {
	Title   string
	Terms   Terms
	Pairing tournament.Pairing
	Players []tournament.Standing
}

// Write writes the standings as text, tsv, csv or json.
func (s Standings) Write(w io.Writer, format Format, style Style) error {
	switch format {
	case TSV:
		var records [][]string
		for _, player := range s.Players {
			records = append(records, []string{player.Name, strconv.Itoa(player.Points)})
		}
		return WriteTSV(w, records)
	case CSV:
		return WriteCSV(w, s.records())
	case JSON:
		var lines []byte
		for _, player := range s.Players {
			lines = append(append(lines, jsonText(s.object(player))...), '\n')
		}
		_, err := w.Write(lines)
		return err
	default:
		_, err := io.WriteString(w, s.text(style))
		return err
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
			sentences = append(sentences, NoListFrom(i+1, names))
		}
	}
	return sentences
}

// NoListFrom says whose lists a round lacks.
func NoListFrom(round int, names []string) string {
	const mostNames = 10
	if names = slices.Sorted(slices.Values(names)); len(names) > mostNames {
		names = append(names[:mostNames], fmt.Sprintf("%d more", len(names)-mostNames))
	}
	return fmt.Sprintf("round %d has no list from %s", round, JoinAnd(names))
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
		record := []string{strconv.Itoa(player.Rank), player.Name, strconv.Itoa(player.Points), wins, strconv.Itoa(player.Words), player.Best.Text}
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

// StandingsWording is the text in a table of standings.
type StandingsWording struct {
	Rank, Player, Wins, Points, Words, BestWord string
	// Round goes before a round's number. Win, Draw and Loss go after a game's points.
	Round, Win, Draw, Loss string
	Missing, Bye           string
}

// EnglishStandings returns the wording that a terminal shows.
func EnglishStandings() StandingsWording {
	return StandingsWording{"Rank", "Player", "Wins", "Points", "Words", "Best word", "R", "W", "D", "L", "missing", "bye"}
}

// Rows returns the table for people, header first, with an 'l' or an 'r' for each column.
func (s Standings) Rows(say StandingsWording, style Style) (rows [][]string, align string) {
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
			rounds[i] = say.cell(player.Rounds[i], style)
		}
		best := ""
		if player.Words > 0 {
			best = player.Best.Text + style.Dim(" ("+strconv.Itoa(player.Best.Points)+")")
		}
		rows = append(rows, row(strconv.Itoa(player.Rank), Clean(player.Name), winsText(player.Wins),
			style.Bold(strconv.Itoa(player.Points)), rounds, strconv.Itoa(player.Words), best))
	}
	return rows, "rl" + strings.Repeat("r", len(rows[0])-3) + "l"
}

func (say StandingsWording) cell(outcome tournament.Outcome, style Style) string {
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

func (s Standings) text(style Style) string {
	rows, align := s.Rows(EnglishStandings(), style)
	heading := fmt.Sprintf("%s: %d of %s", Clean(s.Title), s.RoundsBegun(), Count(len(s.Players[0].Rounds), "round"))
	if s.Pairing.HeadToHead() {
		heading += ", " + string(s.Pairing)
	}
	return style.Bold(heading) + "\n" + style.Dim(s.Terms.Judging()) + "\n\n" + Table("", align, rows)
}
