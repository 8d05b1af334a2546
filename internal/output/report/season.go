package report

import (
	"fmt"
	"slices"
	"strconv"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
	"gobble/internal/words/langpack"
)

// Season is the combined result of several tournaments.
type Season struct {
	Events  []Standings
	Players []tournament.Standing
	// Best is how many of a player's events count, or 0 for all.
	Best   int
	byWins bool
}

// NewSeason ranks the players of some events: by wins and then points if all are head to head, and else by points.
func NewSeason(events []Standings, best int) Season {
	byWins := !slices.ContainsFunc(events, func(s Standings) bool { return !s.Event.Pairing.HeadToHead() })
	tables := each(events, func(s Standings) []tournament.Standing { return s.Players })
	return Season{events, tournament.Season(tables, best, byWins), best, byWins}
}

// Forms returns the season as text, tsv, csv, json and html.
func (s Season) Forms() Forms {
	return Forms{
		Text: s.text, CSV: s.records, HTML: s.page,
		TSV:  func() [][]string { return each(s.Players, nameAndPoints) },
		JSON: func() []any { return each(s.Players, s.object) },
	}
}

func (s Season) records() [][]string {
	records := [][]string{totalsHeader()}
	for i := range s.Events {
		records[0] = append(records[0], fmt.Sprintf("event_%d", i+1))
	}
	points := func(event tournament.Appearance) string {
		if event.Standing == nil {
			return string(tournament.Absent)
		}
		return strconv.Itoa(event.Points)
	}
	for _, player := range s.Players {
		records = append(records, append(totalsRecord(player, s.byWins), each(player.Events, points)...))
	}
	return records
}

func (s Season) object(player tournament.Standing) any {
	type event struct {
		Event int    `json:"event"`
		Title string `json:"title"`
		jsonTotals
		Counted bool `json:"counted"`
	}
	var events []event
	for i, played := range player.Events {
		if played.Standing != nil {
			totals := totalsObject(*played.Standing, s.byWins)
			events = append(events, event{i + 1, s.Events[i].Title, totals, played.Counted})
		}
	}
	return struct {
		jsonTotals
		Events []event `json:"events"`
	}{totalsObject(player, s.byWins), events}
}

func (s Season) rows(say langpack.StandingsWording, style styling.Style) (rows [][]string, align string) {
	titles := each(s.Events, func(event Standings) string { return phrase.Clean(event.Title) })
	return rankingRows(s.Players, s.byWins, titles, func(player tournament.Standing, i int) string {
		event := player.Events[i]
		if event.Standing == nil {
			return style.Dim("-")
		}
		text := strconv.Itoa(event.Points)
		if s.byWins {
			text = winsText(event.Wins) + " / " + text
		}
		if !event.Counted {
			return style.Dim("(" + text + ")")
		}
		return text
	}, say, style)
}

func (s Season) heading(say langpack.StandingsWording) (title, subtitle string) {
	if s.Best > 0 && s.Best < len(s.Events) {
		subtitle = fmt.Sprintf(say.BestOf, s.Best)
	}
	return fmt.Sprintf(say.Season, len(s.Events)), subtitle
}

func (s Season) text(style styling.Style) string {
	say := english()
	title, subtitle := s.heading(say)
	if subtitle != "" {
		title += "; " + subtitle
	}
	rows, align := s.rows(say, style)
	return style.Bold(title) + "\n\n" + styling.Table("", align, rows) + s.Handicaps().text(style) +
		warningsText(style, s.ChangedFiles())
}
