package scoring

import (
	"cmp"
	"slices"
)

// RankBy sorts players, the best first, and gives each a rank that counts from 1. Players who compare equal keep their
// order and share a rank, and the ranks after them are skipped: 1, 2, 2, 4.
func RankBy[Player any](players []Player, compare func(a, b Player) int, setRank func(player *Player, rank int)) {
	slices.SortStableFunc(players, compare)
	rank := 0
	for i := range players {
		if i == 0 || compare(players[i-1], players[i]) != 0 {
			rank = i + 1
		}
		setRank(&players[i], rank)
	}
}

// Rank ranks the results of one table by points. Players who share a rank are sorted by name.
func Rank(results []Result) {
	slices.SortFunc(results, func(a, b Result) int { return cmp.Compare(a.Name, b.Name) })
	RankBy(results,
		func(a, b Result) int { return cmp.Compare(b.Points, a.Points) },
		func(result *Result, rank int) { result.Rank = rank })
}
