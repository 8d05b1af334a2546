package scoring

import (
	"slices"

	"gobble/internal/game/board"
)

// Targets returns three goals for a board with the given number of words: a good result (a quarter of the words), a
// great result (half) and all of them.
func Targets(all int) [3]int {
	good := (all + 3) / 4
	return [3]int{good, min(max((all+1)/2, good+1), all), all}
}

// Coverage compares a player's list with the words that a player can be expected to know.
type Coverage struct {
	// Common is the number of common words on the board. Found is how many of those the player found, and Rare is how
	// many other words the player found.
	Found, Common, Rare int
	// Reached counts the Targets that are met.
	Reached int
}

// CommonAmong returns a function that reports whether one of a board's words counts as common. If none of the board's
// words is marked common, they all count.
func CommonAmong(all []board.Word) func(board.Word) bool {
	noneIsCommon := !slices.ContainsFunc(all, func(w board.Word) bool { return w.Common })
	return func(w board.Word) bool { return w.Common || noneIsCommon }
}

// CoverageOf compares the words that a player found with the expected words of the board.
func CoverageOf(expected []board.Word, found []Verdict) Coverage {
	isCommon, common := CommonAmong(expected), map[string]bool{}
	for _, word := range expected {
		if isCommon(word) {
			common[word.Key] = true
		}
	}
	m := Coverage{Common: len(common)}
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
