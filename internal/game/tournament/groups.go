package tournament

import "slices"

// groupInOrder seats players, who are sorted by rank, at tables of up to size. It uses as few tables as possible and
// fills them evenly. Each table takes the next players who have met its members least often. Players are then swapped
// between tables for as long as that avoids a rematch.
func groupInOrder(players []string, size int, met meetings) [][]string {
	tables, left := make([][]string, (len(players)+size-1)/size), slices.Clone(players)
	for i := range tables {
		toFill := len(tables) - i
		for range (len(left) + toFill - 1) / toFill {
			at := leastMet(left, tables[i], met)
			tables[i] = append(tables[i], left[at])
			left = slices.Delete(left, at, at+1)
		}
	}
	for swapped := true; swapped; {
		swapped = false
		for i, table := range tables {
			for seat, name := range table {
				if met.with(name, table) > 0 && swapSeat(tables, i, seat, met) {
					swapped = true
				}
			}
		}
	}
	return tables
}

// leastMet returns the index of the first candidate who has had the fewest games against the players at a table.
func leastMet(candidates, table []string, met meetings) (at int) {
	for i := 1; i < len(candidates) && met.with(candidates[at], table) > 0; i++ {
		if met.with(candidates[i], table) < met.with(candidates[at], table) {
			at = i
		}
	}
	return at
}

// swapSeat swaps a player with somebody at the nearest table where that gives fewer rematches. It reports whether it
// found such a swap.
func swapSeat(tables [][]string, from, seat int, met meetings) bool {
	here := tables[from]
	for distance := 1; distance < len(tables); distance++ {
		for _, to := range []int{from - distance, from + distance} {
			if to < 0 || to >= len(tables) {
				continue
			}
			there, a := tables[to], here[seat]
			for other, b := range there {
				if met.with(a, there)+met.with(b, here)-2*met[a][b] < met.with(a, here)+met.with(b, there) {
					here[seat], there[other] = b, a
					return true
				}
			}
		}
	}
	return false
}
