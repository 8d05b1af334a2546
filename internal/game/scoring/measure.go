package scoring

import (
	"slices"

	"gobble/internal/game/board"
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

// CommonAmong returns the test of whether one of a board's words passes for common. If none of them is marked so, all do.
func CommonAmong(all []board.Word) func(board.Word) bool {
	noneIs := !slices.ContainsFunc(all, func(w board.Word) bool { return w.Common })
	return func(w board.Word) bool { return w.Common || noneIs }
}

// MeasureAgainst measures the words that were found.
func MeasureAgainst(expected []board.Word, found []Verdict) Measure {
	isCommon, common := CommonAmong(expected), map[string]bool{}
	for _, word := range expected {
		if isCommon(word) {
			common[word.Key] = true
		}
	}
	m := Measure{Common: len(common)}
	for _, v := range found {
		if common[v.Key] {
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
