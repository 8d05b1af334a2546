package report

import (
	"fmt"

	"gobble/internal/base/phrase"
	"gobble/internal/game/scoring"
	"gobble/internal/system/styling"
)

// Rank returns the name of the highest target that a list has met, or "" if it has met none.
func Rank(c scoring.Coverage) string { return [...]string{"", "Good", "Great", "All"}[c.Reached] }

// Found says how many of the common words a list has: "16 of 28 common words".
func Found(c scoring.Coverage) string {
	return fmt.Sprintf("%d of %s", c.Found, phrase.Count(c.Common, "common word"))
}

// NextRank says how many more words the next target needs. It returns "" if every target is met.
func NextRank(c scoring.Coverage) string {
	if c.Found == c.Common {
		return ""
	}
	needed := scoring.Targets(c.Common)[c.Reached] - c.Found
	return phrase.Count(needed, "more common word") + " for " + Rank(scoring.Coverage{Reached: c.Reached + 1})
}

// Bonus says how many rare words a list has. It returns "" if there are none.
func Bonus(c scoring.Coverage) string {
	if c.Rare == 0 {
		return ""
	}
	return "Bonus: " + phrase.Count(c.Rare, "rare word")
}

// Achievement sums up a round for its player.
func Achievement(style styling.Style, points int, c scoring.Coverage) string {
	first := style.Bold("You scored " + phrase.Count(points, "point"))
	if c.Common > 0 {
		first += ", with " + Found(c)
	}
	if c.Reached > 0 {
		first += ": " + style.Good(Rank(c)+"!")
	} else {
		first += "."
	}
	var more []string
	for _, sentence := range []string{Bonus(c), NextRank(c)} {
		if sentence != "" {
			more = append(more, sentence+".")
		}
	}
	if len(more) == 0 {
		return first + "\n"
	}
	return first + "\n" + style.Wrap("", more)
}
