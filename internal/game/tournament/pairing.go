package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/seeded"
	"gobble/internal/game/scoring"
)

// CycleLength returns how many rounds a round robin needs for every pair to meet.
func CycleLength(players int) int { return players - 1 + players%2 }

// Pair seats the players from a round on. A Swiss is paired for that round alone, by the standings. A round robin is
// paired to its end.
func (e *Event) Pair(from int, standings []Standing) {
	switch {
	case e.Pairing == Swiss:
		for i := from; i < len(e.Rounds); i++ {
			e.Rounds[i].Tables, e.Rounds[i].Boards = nil, nil
		}
		round := &e.Rounds[from-1]
		if players, met := e.byStanding(*round, standings), e.meetingsBefore(from); e.Seats() > Pairs {
			round.Tables = groupInOrder(players, e.Seats(), met)
		} else {
			round.Tables = pairInOrder(players, met)
		}
	case e.Pairing == RoundRobin && from == 1:
		e.pairCircle()
	case e.Pairing == RoundRobin:
		e.UpdateTables(from)
	}
	e.dropUnusedBoards(&e.Rounds[from-1])
}

// byStanding returns the players of a round, the best first. Ties are broken by a random order that is seeded with the
// round's board or, if the boards are rolled, with the event's seed.
func (e *Event) byStanding(round Round, standings []Standing) []string {
	players, code := e.present(round), fmt.Sprint(e.Seed, " ", round.Number)
	if !e.Rolled {
		code = round.Board.Code()
	}
	ranks, tieBreak := map[string]int{}, map[string]uint64{}
	for _, standing := range standings {
		ranks[standing.Name] = standing.Rank
	}
	for _, name := range players {
		random := seeded.New("lot", code, scoring.FoldName(name))
		tieBreak[name] = random.Uint64()
	}
	slices.SortStableFunc(players, func(a, b string) int {
		return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(tieBreak[a], tieBreak[b]))
	})
	return players
}

// pairCircle makes a round robin by the circle method: one player stays, and the others move on by one seat each round.
// With an odd number of players the fixed seat is empty, which gives the bye.
func (e *Event) pairCircle() {
	players := e.present(e.Rounds[0])
	moving := CycleLength(len(players))
	for i := range e.Rounds {
		round := &e.Rounds[i]
		turn := i % moving
		round.Tables = nil
		for k := 1; k <= moving/2; k++ {
			round.Tables = append(round.Tables, []string{players[(turn+k)%moving], players[(turn+moving-k)%moving]})
		}
		round.Tables = append(round.Tables, append([]string{players[turn]}, players[moving:]...))
		if !slices.Equal(round.Absent, e.Rounds[0].Absent) {
			e.updateRoundRobin(round)
		}
	}
}

// NeverMeeting counts the pairs of players who never meet, among the players of the last round.
func (e *Event) NeverMeeting() (pairs int) {
	met, players := e.meetingsBefore(len(e.Rounds)+1), e.present(e.Rounds[len(e.Rounds)-1])
	for i, a := range players {
		for _, b := range players[:i] {
			if met[a][b] == 0 {
				pairs++
			}
		}
	}
	return pairs
}

// meetings counts the games of each player against each other. A bye is a game against nobody.
type meetings map[string]map[string]int

const nobody = ""

func (e *Event) meetingsBefore(number int) meetings {
	met := meetings{}
	for _, name := range e.Players {
		met[name] = map[string]int{}
	}
	for _, round := range e.Rounds[:number-1] {
		for _, table := range round.Tables {
			if len(table) == 1 {
				met[table[0]][nobody]++
			}
			for i, a := range table {
				for _, b := range table[:i] {
					met[a][b]++
					met[b][a]++
				}
			}
		}
	}
	return met
}

// with counts a player's games against the players at a table.
func (met meetings) with(name string, table []string) (games int) {
	for _, other := range table {
		games += met[name][other]
	}
	return games
}

// over returns a matrix that is true for each two players who have met more than most times.
func (met meetings) over(most int, players []string) [][]bool {
	index := make(map[string]int, len(players))
	for i, name := range players {
		index[name] = i
	}
	over := make([][]bool, len(players))
	for a, name := range players {
		over[a] = make([]bool, len(players))
		for opponent, games := range met[name] {
			if b, ok := index[opponent]; ok {
				over[a][b] = games > most
			}
		}
	}
	return over
}

// pairInOrder pairs each player with the nearest player below, as long as the round still has the fewest possible
// rematches. On the same condition, the bye goes to the lowest player among those with the fewest byes.
func pairInOrder(players []string, met meetings) [][]string {
	var tables, bye [][]string
	left := slices.Clone(players)
	// The first pass allows no rematch. Players who are left over may then meet a second time, and so on.
	for most := 0; len(left) > 0; most++ {
		m := newMatching(met.over(most, left))
		if len(left)%2 == 1 {
			for _, candidate := range byeOrder(left, met) {
				if m.takeAlone(candidate) {
					bye = [][]string{{left[candidate]}}
					break
				}
			}
		}
		var unpaired []string
		for a, name := range left {
			if m.taken[a] {
				continue
			}
			if b, ok := m.takeWithFirst(a); ok {
				tables = append(tables, []string{name, left[b]})
			} else {
				unpaired = append(unpaired, name)
			}
		}
		left = unpaired
	}
	return append(tables, bye...)
}

func byeOrder(players []string, met meetings) []int {
	order := make([]int, len(players))
	for i := range order {
		order[i] = len(players) - 1 - i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		first, second := met[players[a]], met[players[b]]
		// A newcomer is the last to get a bye.
		return cmp.Or(cmp.Compare(first[nobody], second[nobody]), cmp.Compare(min(len(second), 1), min(len(first), 1)))
	})
	return order
}

// CanPair returns an error if a Swiss round cannot be paired yet. The round before it must have begun, and must have a
// judged list from everybody who plays on. With force, missing lists count as losses.
func (e *Event) CanPair(number int, rounds []Outcomes, force bool) error {
	if next := NextRound(rounds); number > next {
		return fmt.Errorf("round %d cannot be paired before round %d is played", number, next)
	}
	missing := slices.DeleteFunc(e.present(e.Rounds[number-1]), func(name string) bool {
		return number == 1 || force || rounds[number-2][name].Status != Missing
	})
	if len(missing) > 0 {
		return &CannotPairError{Round: number, Reason: NoListFrom(number-1, missing)}
	}
	if number > 1 && !force {
		if waiting := rounds[number-2].Waiting(number - 1); waiting != "" {
			return &CannotPairError{Round: number, Reason: waiting, NeedsBoard: true}
		}
	}
	return nil
}

// CannotPairError says that a Swiss round must wait for the lists, or else the boards, of the round before it.
type CannotPairError struct {
	Round      int
	Reason     string
	NeedsBoard bool
}

func (e *CannotPairError) Error() string {
	return fmt.Sprintf("round %d is not paired, as %s", e.Round, e.Reason)
}
