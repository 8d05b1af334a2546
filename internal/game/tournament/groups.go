package tournament

import "slices"

// groupInOrder seats players, the best first, at the fewest tables of up to size, as even as they can be. Each table takes
// the nearest players who have met it least, and then players trade places for as long as that spares a rematch.
func groupInOrder(players []string, size int, met meetings) [][]string {
	tables, left := make([][]string, (len(players)+size-1)/size), slices.Clone(players)
	for i := range tables {
		toFill := len(tables) - i
		for range (len(left) + toFill - 1) / toFill {
			at := nearestStranger(left, tables[i], met)
			tables[i] = append(tables[i], left[at])
			left = slices.Delete(left, at, at+1)
		}
	}
	for traded := true; traded; {
		traded = false
		for i, table := range tables {
			for seat, name := range table {
				if met.with(name, table) > 0 && trade(tables, i, seat, met) {
					traded = true
				}
			}
		}
	}
	return tables
}

// nearestStranger returns the place of the first of the candidates who has met a table least.
func nearestStranger(candidates, table []string, met meetings) (at int) {
	for i := 1; i < len(candidates) && met.with(candidates[at], table) > 0; i++ {
		if met.with(candidates[i], table) < met.with(candidates[at], table) {
			at = i
		}
	}
	return at
}

// trade swaps a player with one at the nearest table where that leaves fewer rematches, if there is one.
func trade(tables [][]string, from, seat int, met meetings) bool {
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
