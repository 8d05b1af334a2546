package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// Standings is the result of a tournament so far.
type Standings struct {
	Title   string
	Ruleset wordlist.Ruleset
	Event   *tournament.Event
	Rounds  []tournament.Outcomes
	Players []tournament.Standing
}

// Forms returns the standings as text, tsv, csv, json and html.
func (s Standings) Forms() Forms {
	return Forms{
		Text: s.text, CSV: s.records, HTML: s.page,
		TSV:  func() [][]string { return each(s.Players, nameAndPoints) },
		JSON: func() []any { return each(s.Players, s.object) },
	}
}

func nameAndPoints(player tournament.Standing) []string {
	return []string{player.Name, strconv.Itoa(player.Points)}
}

// RoundsBegun returns the number of the last round that has any list, or 0.
func (s Standings) RoundsBegun() int { return tournament.NextRound(s.Rounds) - 1 }

// Missing says whose lists and which boards are missing, in a sentence for each round that lacks any.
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
		if waiting := s.Rounds[i].Waiting(i + 1); waiting != "" {
			sentences = append(sentences, waiting+"; see gobble tournament board")
		}
	}
	return sentences
}

func winsText(wins float64) string { return strconv.FormatFloat(wins, 'f', -1, 64) }

func totalsHeader() []string { return []string{"rank", "name", "points", "wins", "words", "best_word"} }

func totalsRecord(player tournament.Standing, byWins bool) []string {
	wins := ""
	if byWins {
		wins = winsText(player.Wins)
	}
	rank, points, words := strconv.Itoa(player.Rank), strconv.Itoa(player.Points), strconv.Itoa(player.Words)
	return []string{rank, player.Name, points, wins, words, player.Best.Key}
}

func (s Standings) records() [][]string {
	header := totalsHeader()
	for i := range s.Players[0].Rounds {
		header = append(header, fmt.Sprintf("round_%d", i+1))
	}
	records := [][]string{header}
	for _, player := range s.Players {
		record := totalsRecord(player, s.Event.Pairing.HeadToHead())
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

// jsonTotals are the keys that a player has in an event and in a season.
type jsonTotals struct {
	Rank        int      `json:"rank"`
	Name        string   `json:"name"`
	Points      int      `json:"points"`
	Wins        *float64 `json:"wins"`
	Words       int      `json:"words"`
	BestWord    *string  `json:"best_word"`
	Handicapped bool     `json:"handicapped,omitempty"`
}

func totalsObject(player tournament.Standing, byWins bool) jsonTotals {
	object := jsonTotals{Rank: player.Rank, Name: player.Name, Points: player.Points, Words: player.Words}
	object.Handicapped = usedHandicap(player)
	if byWins {
		object.Wins = &player.Wins
	}
	if player.Words > 0 {
		object.BestWord = &player.Best.Key
	}
	return object
}

func (s Standings) object(player tournament.Standing) any {
	type round struct {
		Round     int               `json:"round"`
		Status    tournament.Status `json:"status"`
		Points    *int              `json:"points"`
		Opponent  string            `json:"opponent,omitempty"`
		Opponents []string          `json:"opponents,omitempty"`
		Result    tournament.Result `json:"result,omitempty"`
		*jsonHandicap
		*tournament.Accuracy
		*tournament.Turn
	}
	rounds := make([]round, len(player.Rounds))
	for i, outcome := range player.Rounds {
		rounds[i] = round{
			Round: i + 1, Status: outcome.Status, Result: outcome.Result,
			Accuracy: outcome.Accuracy, Turn: outcome.Turn,
			jsonHandicap: handicapObject(outcome.Handicap, outcome.HandicapPoints),
		}
		if outcome.Status == tournament.Played {
			rounds[i].Points = &outcome.Points
		}
		if outcome.Place == nil || !s.Event.Pairing.HeadToHead() {
			continue
		}
		opponents := outcome.Place.Opponents(player.Name)
		if len(opponents) == 1 {
			rounds[i].Opponent = opponents[0]
		}
		if s.Event.Seats() > tournament.Pairs {
			rounds[i].Opponents = opponents
		}
	}
	return struct {
		jsonTotals
		Rounds []round `json:"rounds"`
	}{totalsObject(player, s.Event.Pairing.HeadToHead()), rounds}
}

// Rows returns the table for people, header first. align has an 'l' (left) or an 'r' (right) for each column.
func (s Standings) Rows(say langpack.StandingsWording, style styling.Style) (rows [][]string, align string) {
	rounds := make([]string, s.RoundsBegun())
	for i := range rounds {
		rounds[i] = say.Round + strconv.Itoa(i+1)
	}
	cell := func(player tournament.Standing, i int) string { return outcomeCell(say, player.Rounds[i], style) }
	return rankingRows(s.Players, s.Event.Pairing.HeadToHead(), rounds, cell, say, style)
}

// rankingRows returns a table of players. parts names the rounds of an event or the events of a season, which each get
// a column after the totals. cell returns a player's text in such a column.
func rankingRows(
	players []tournament.Standing, byWins bool, parts []string, cell func(tournament.Standing, int) string,
	say langpack.StandingsWording, style styling.Style,
) (rows [][]string, align string) {
	row := func(rank, name, wins, points, words, best string) []string {
		cells := []string{rank, name, wins, points}
		if !byWins {
			cells = slices.Delete(cells, 2, 3)
		}
		return append(append(cells, parts...), words, best)
	}
	rows = append(rows, style.Header(row(say.Rank, say.Player, say.Wins, say.Points, say.Words, say.BestWord)...))
	for _, player := range players {
		for i := range parts {
			parts[i] = cell(player, i)
		}
		best := ""
		if player.Words > 0 {
			best = withPoints(style, player.Best.Spelling, player.Best.Points)
		}
		points := style.Bold(strconv.Itoa(player.Points))
		if player.HasOnlyWaitingLists() {
			points = say.Waiting
		}
		rank, words := strconv.Itoa(player.Rank), strconv.Itoa(player.Words)
		rows = append(rows, row(rank, phrase.Clean(player.Name), winsText(player.Wins), points, words, best))
	}
	return rows, "rl" + strings.Repeat("r", len(rows[0])-3) + "l"
}

func outcomeCell(say langpack.StandingsWording, outcome tournament.Outcome, style styling.Style) string {
	points := strconv.Itoa(outcome.Points)
	switch {
	case outcome.Status == tournament.Missing:
		return style.Bad(say.Missing)
	case outcome.Status == tournament.Waiting:
		return say.Waiting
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
	rows, align := s.Rows(english(), style)
	rounds := phrase.Count(len(s.Players[0].Rounds), "round")
	heading := fmt.Sprintf("%s: %d of %s", phrase.Clean(s.Title), s.RoundsBegun(), rounds)
	if s.Event.Pairing.HeadToHead() {
		heading += ", " + string(s.Event.Pairing)
	}
	return style.Bold(heading) + "\n" + style.DimLines(s.Ruleset.DescribeJudging()) + "\n" +
		styling.Table("", align, rows) + s.Handicaps().text(style) + s.programsText(style)
}
