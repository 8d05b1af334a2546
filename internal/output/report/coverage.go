package report

import (
	"fmt"

	"gobble/internal/base/phrase"
	"gobble/internal/game/scoring"
	"gobble/internal/system/styling"
)

// Rank names the highest target that a list has met, or is "".
func Rank(m scoring.Coverage) string { return [...]string{"", "Good", "Great", "All"}[m.Reached] }

// Found says how many of the common words a list has: "16 of 28 common words".
func Found(m scoring.Coverage) string {
	return fmt.Sprintf("%d of %s", m.Found, phrase.Count(m.Common, "common word"))
}

// NextRank says what the next target takes, or is "" if there is none.
func NextRank(m scoring.Coverage) string {
	if m.Found == m.Common {
		return ""
	}
	return fmt.Sprintf("%d more for %s", scoring.Targets(m.Common)[m.Reached]-m.Found, Rank(scoring.Coverage{Reached: m.Reached + 1}))
}

// Bonus counts the rare words, or is "" if there are none.
func Bonus(m scoring.Coverage) string {
	if m.Rare == 0 {
		return ""
	}
	return "Bonus: " + phrase.Count(m.Rare, "rare word")
}

// Achievement sums up a round for its player.
func Achievement(style styling.Style, points int, m scoring.Coverage) string {
	first := style.Bold("You scored " + phrase.Count(points, "point"))
	if m.Common > 0 {
		first += ", with " + Found(m)
	}
	if m.Reached > 0 {
		first += ": " + style.Good(Rank(m)+"!")
	} else {
		first += "."
	}
	var more []string
	for _, sentence := range []string{Bonus(m), NextRank(m)} {
		if sentence != "" {
			more = append(more, sentence+".")
		}
	}
	if len(more) == 0 {
		return first + "\n"
	}
	return first + "\n" + style.Wrap("", more)
}
