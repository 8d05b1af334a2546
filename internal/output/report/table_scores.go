package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// TableScores is a round at one table, with the totals of the game so far.
type TableScores struct {
	Number    int
	Ruleset   wordlist.Ruleset
	Table     tournament.Table
	Standings []tournament.Standing
}

// Text returns the scores and, once all lists are in, the best words that nobody found.
func (s TableScores) Text(style styling.Style) string {
	rows := [][]string{style.Header("Rank", "Player", fmt.Sprintf("Round %d", s.Number), "Total")}
	say := english()
	for _, player := range s.Standings {
		points := "-"
		if s.Number <= len(player.Rounds) && player.Rounds[s.Number-1].HandedIn() {
			points = outcomeCell(say, player.Rounds[s.Number-1], style)
		}
		total := style.Bold(strconv.Itoa(player.Points))
		rows = append(rows, []string{strconv.Itoa(player.Rank), phrase.Clean(player.Name), points, total})
	}
	return styling.Table("", "rlrr", rows) + handicapsOf(s.Standings, say).text(style) +
		combinedScores(s.Ruleset, s.Table).nobodyFound(style)
}

// Totals returns the players' totals on one line.
func (s TableScores) Totals() string {
	totals := each(s.Standings, func(p tournament.Standing) string { return fmt.Sprint(p.Name, " ", p.Points) })
	text := phrase.Clean(strings.Join(totals, ", "))
	if slices.ContainsFunc(s.Standings, usedHandicap) {
		text += " (with handicaps)"
	}
	return text
}
