package scoring

import (
	"slices"

	"gobble/internal/game/solver"
)

// Targets returns the numbers of words that are good, great and all: a quarter, a half and the whole.
func Targets(all int) [3]int {
	good := (all + 3) / 4
	return [3]int{good, min(max((all+1)/2, good+1), all), all}
}

// Measure holds a list against the words that a player can be expected to know.
type Measure struct {
	// Found of the board's Common words are on the list, and Rare others.
	Found, Common, Rare int
	// Reached counts the Targets that are met.
	Reached int
}

// MeasureAgainst measures the words that were found. If none of the expected ones is common, all are taken to be.
func MeasureAgainst(expected []solver.Word, found []Verdict) Measure {
	anyCommon, common := slices.ContainsFunc(expected, func(w solver.Word) bool { return w.Common }), map[string]bool{}
	for _, word := range expected {
		if word.Common || !anyCommon {
			common[word.Text] = true
		}
	}
	m := Measure{Common: len(common)}
	for _, v := range found {
		if common[v.Word] {
			m.Found++
		} else {
			m.Rare++
		}
	}
	for _, target := range Targets(m.Common) {
		if m.Found > 0 && m.Found >= target {
			m.Reached++
		}
	}
	return m
}
