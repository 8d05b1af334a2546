package scoring

import (
	"cmp"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/solver"
)

// Missed returns the words of a solution that are on none of the lists, in the solution's order.
func Missed(solution solver.Solution, lists ...[]Verdict) []board.Word {
	listed := map[string]bool{}
	for _, list := range lists {
		for _, v := range list {
			listed[v.Key] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(solution.List), func(w board.Word) bool { return listed[w.Key] })
}

// Best returns up to count of the words that are most worth showing: common words before rare ones, and then those
// with the most points. Words that are equal in both keep their order.
func Best(words []board.Word, count int) []board.Word {
	var common, rare []board.Word
	for _, word := range words {
		if word.Common {
			common = append(common, word)
		} else {
			rare = append(rare, word)
		}
	}
	byPoints := func(a, b board.Word) int { return cmp.Compare(b.Points, a.Points) }
	slices.SortStableFunc(common, byPoints)
	slices.SortStableFunc(rare, byPoints)
	return append(common, rare...)[:min(count, len(words))]
}

// ByLength splits words that are sorted by length into groups of one length.
func ByLength(words []board.Word) [][]board.Word {
	var groups [][]board.Word
	for len(words) > 0 {
		end := 1
		for end < len(words) && words[end].Length == words[0].Length {
			end++
		}
		groups, words = append(groups, words[:end]), words[end:]
	}
	return groups
}

// SamePoints reports whether all the words are worth the same. Words of equal length need not be.
func SamePoints(words []board.Word) bool {
	return !slices.ContainsFunc(words, func(w board.Word) bool { return w.Points != words[0].Points })
}

// TotalPoints adds up the points of the words.
func TotalPoints(words []board.Word) int {
	total := 0
	for i := range words {
		total += words[i].Points
	}
	return total
}
