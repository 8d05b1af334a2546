package report

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
)

// This file says which handicaps went into a result.

// DescribeHandicap returns a handicap in the words of a language: "x2, keeps shared words".
func DescribeHandicap(h scoring.Handicap, say langpack.StandingsWording) string {
	return strings.Join(h.Parts(say.HandicapLength, say.HandicapKeep), ", ")
}

func english() langpack.StandingsWording { return catalog.Wording(catalog.Default).Standings }

// HandicapInEnglish is DescribeHandicap for the terminal.
func HandicapInEnglish(h scoring.Handicap) string { return DescribeHandicap(h, english()) }

// jsonHandicap has the keys that a player's round gets if it was played with a handicap.
type jsonHandicap struct {
	Handicap       string `json:"handicap"`
	HandicapPoints int    `json:"handicap_points"`
}

func handicapObject(h scoring.Handicap, points int) *jsonHandicap {
	if h.IsZero() {
		return nil
	}
	return &jsonHandicap{h.String(), points}
}

// handicapLine returns the line that goes below a player's points for a round, or "" if they have no handicap.
func handicapLine(style styling.Style, result scoring.Result) string {
	if result.Handicap.IsZero() {
		return ""
	}
	text := "handicap: " + HandicapInEnglish(result.Handicap)
	if result.HandicapPoints != 0 {
		text += fmt.Sprintf("; it turns %s into %d", phrase.Count(result.Points-result.HandicapPoints, "point"),
			result.Points)
	}
	return "  " + style.Accent(text) + "\n"
}

// HandicapRows has a row for each handicap that was played with: the player, the handicap, and the rounds if the
// result has several.
type HandicapRows [][]string

// Handicaps returns the handicaps of the players at the table.
func (s Scores) Handicaps() (rows HandicapRows) {
	for _, result := range s.Results {
		if !result.Handicap.IsZero() {
			rows = append(rows, []string{phrase.Clean(result.Name), HandicapInEnglish(result.Handicap)})
		}
	}
	return rows
}

// Handicaps returns the handicaps of the players at all tables.
func (r RoundScores) Handicaps() HandicapRows {
	return combinedScores(r.Ruleset, r.Tables...).Handicaps()
}

// Handicaps returns the handicaps of the rounds that have been scored.
func (s Standings) Handicaps() HandicapRows { return s.HandicapsIn(english()) }

// HandicapsIn is Handicaps in the words of a language.
func (s Standings) HandicapsIn(say langpack.StandingsWording) HandicapRows {
	return handicapsOf(s.Players, say)
}

// Handicaps returns the handicaps of all the events, with the event's title before the rounds.
func (s Season) Handicaps() HandicapRows { return s.handicapsIn(english()) }

func (s Season) handicapsIn(say langpack.StandingsWording) (rows HandicapRows) {
	for _, event := range s.Events {
		for _, row := range event.HandicapsIn(say) {
			rows = append(rows, []string{row[0], row[1], phrase.Clean(event.Title) + " " + row[2]})
		}
	}
	return rows
}

// handicapsOf returns a row for each run of rounds that a player has played with the same handicap.
func handicapsOf(players []tournament.Standing, say langpack.StandingsWording) (rows HandicapRows) {
	for _, player := range players {
		var previous scoring.Handicap
		var firstRound string
		for i, outcome := range player.Rounds {
			switch h, round := outcome.Handicap, fmt.Sprint(say.Round, i+1); {
			case outcome.Status != tournament.Played: // a bye or an absence does not end a run
				continue
			case h.IsZero():
			case h == previous:
				rows[len(rows)-1][2] = firstRound + "-" + round
			default:
				firstRound = round
				rows = append(rows, []string{phrase.Clean(player.Name), DescribeHandicap(h, say), round})
			}
			previous = outcome.Handicap
		}
	}
	return rows
}

// usedHandicap reports whether a handicap went into a player's total for an event, or for a season.
func usedHandicap(player tournament.Standing) bool {
	return slices.ContainsFunc(player.Rounds, func(o tournament.Outcome) bool { return !o.Handicap.IsZero() }) ||
		slices.ContainsFunc(player.Events, func(e tournament.Appearance) bool {
			return e.Counted && usedHandicap(*e.Standing)
		})
}

// Notes returns a sentence for each row if the format is CSV or TSV, whose columns cannot show a handicap.
func (rows HandicapRows) Notes(format Format) []string {
	if format != CSV && format != TSV {
		return nil
	}
	return each(rows, func(row []string) string {
		return strings.Join(append([]string{row[0] + " has a handicap"}, row[2:]...), " in ") + ": " + row[1]
	})
}

func (rows HandicapRows) text(style styling.Style) (text string) {
	if len(rows) == 0 {
		return ""
	}
	for _, row := range rows {
		text += style.WrapAfter("  "+row[0]+": ", strings.Fields(row[1]+" ("+row[2]+")"))
	}
	return "\nHandicaps:\n" + text
}

func (rows HandicapRows) webTable(say langpack.StandingsWording) markup {
	if len(rows) == 0 {
		return ""
	}
	header := []string{say.Player, say.Handicap, ""}
	return webTable("programs", append([][]string{header}, rows...), "lll", len(header))
}
