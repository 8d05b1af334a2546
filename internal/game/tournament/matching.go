package tournament

import "slices"

// matching is a maximum matching: as many pairs as can be made of the players who may meet. A pair can be taken out
// only if the remaining players can still make all the other pairs. Backtracking would give the same pairs, but late in
// an event it takes exponential time.
//
// It uses Edmonds' blossom algorithm. To add a pair, find a path between two unpaired players whose links alternate
// between new and existing pairs. Then replace the existing pairs on the path with the new ones.
type matching struct {
	// barred[a][b] is true if a and b must not meet.
	barred [][]bool
	mate   []int
	// taken marks the players who have been taken out of the matching.
	taken []bool
}

const none = -1

func newMatching(barred [][]bool) *matching {
	m := &matching{barred, slices.Repeat([]int{none}, len(barred)), make([]bool, len(barred))}
	for a := range barred {
		if m.mate[a] == none {
			m.grow(a)
		}
	}
	return m
}

// takeAlone takes a player out for a bye, unless that would leave fewer pairs.
func (m *matching) takeAlone(a int) bool { return m.take(0, a) }

// takeWithFirst takes a player out together with the first opponent whose removal breaks no other pair for good.
func (m *matching) takeWithFirst(a int) (opponent int, ok bool) {
	for b := a + 1; b < len(m.mate); b++ {
		if !m.taken[b] && !m.barred[a][b] && m.take(1, a, b) {
			return b, true
		}
	}
	return none, false
}

// take takes players out, unless that reduces the number of pairs by more than spare.
func (m *matching) take(spare int, players ...int) bool {
	var broken [][2]int
	for _, a := range players {
		if b := m.mate[a]; b != none {
			broken = append(broken, [2]int{a, b})
			m.mate[a], m.mate[b] = none, none
		}
		m.taken[a] = true
	}
	// No pair could be added before, so a new one must involve somebody who has just lost a mate.
	if len(broken) <= spare || slices.ContainsFunc(broken, func(pair [2]int) bool { return m.grow(pair[1]) }) {
		return true
	}
	for _, pair := range broken {
		m.taken[pair[0]], m.mate[pair[0]], m.mate[pair[1]] = false, pair[1], pair[0]
	}
	return false
}

// grow adds a pair by finding a mate for root, if there is any way to.
func (m *matching) grow(root int) bool {
	var unpaired []int
	for b, mate := range m.mate {
		if mate == none && b != root && !m.taken[b] {
			unpaired = append(unpaired, b)
		}
	}
	s, tried := newSearch(m.mate, root), 0
	// Each player is checked for a link to an unpaired player as soon as the tree reaches them. That keeps most trees
	// tiny.
	reachesEnd := func() bool {
		for ; tried < len(s.queue); tried++ {
			a := s.queue[tried]
			if i := slices.IndexFunc(unpaired, func(b int) bool { return !m.barred[a][b] }); i >= 0 {
				s.parent[unpaired[i]] = a
				s.swapPath(unpaired[i])
				return true
			}
		}
		return false
	}
	if found := reachesEnd(); found || len(unpaired) == 0 {
		return found
	}
	for i := 0; i < len(s.queue); i++ { //nolint:intrange // the queue grows
		a := s.queue[i]
		for b, mate := range m.mate {
			switch {
			case m.taken[b] || m.barred[a][b] || s.base[a] == s.base[b] || mate == a:
				continue
			case s.queued[b]:
				s.shrink(a, b)
			case s.parent[b] == none:
				s.parent[b] = a
				s.enqueue(mate)
			}
			if reachesEnd() {
				return true
			}
		}
	}
	return false
}

// search is a tree of alternating paths from one unpaired player. A path can leave a cycle of odd length (a blossom)
// from any of its players, so the whole cycle is treated as one player, its base.
type search struct {
	mate, parent, base []int
	queue              []int
	queued             []bool
}

func newSearch(mate []int, root int) *search {
	n := len(mate)
	s := &search{mate: mate, parent: make([]int, n), base: make([]int, n), queued: make([]bool, n)}
	for a := range mate {
		s.parent[a], s.base[a] = none, a
	}
	s.enqueue(root)
	return s
}

func (s *search) enqueue(a int) {
	if !s.queued[a] {
		s.queued[a], s.queue = true, append(s.queue, a)
	}
}

// swapPath pairs up the players on the path from end back to the root.
func (s *search) swapPath(end int) {
	for end != none {
		a := s.parent[end]
		next := s.mate[a]
		s.mate[a], s.mate[end] = end, a
		end = next
	}
}

// shrink merges the blossom that a link between two branches closes.
func (s *search) shrink(a, b int) {
	base := s.commonAncestor(a, b)
	inside := make([]bool, len(s.mate))
	for _, link := range [][2]int{{a, b}, {b, a}} {
		for at, from := link[0], link[1]; s.base[at] != base; at = s.parent[from] {
			inside[s.base[at]], inside[s.base[s.mate[at]]] = true, true
			s.parent[at], from = from, s.mate[at]
		}
	}
	for at := range s.mate {
		if inside[s.base[at]] {
			s.base[at] = base
			s.enqueue(at)
		}
	}
}

// commonAncestor returns the last player that the paths from the root to a and to b share.
func (s *search) commonAncestor(a, b int) int {
	above := make([]bool, len(s.mate))
	for a = s.base[a]; s.mate[a] != none; a = s.base[s.parent[s.mate[a]]] {
		above[a] = true
	}
	above[a] = true
	for b = s.base[b]; !above[b]; {
		b = s.base[s.parent[s.mate[b]]]
	}
	return b
}
