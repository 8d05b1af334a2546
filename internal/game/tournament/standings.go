package tournament

import (
	"cmp"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

// Standing is one player's tournament, or season, so far.
type Standing struct {
	// Rank counts from 1. Ties share a rank, and the ranks after them are skipped.
	Rank int
	Name string
	// Wins counts a draw as half and a bye as one. It is 0 unless play is head to head.
	Wins          float64
	Points, Words int
	Best          board.Word
	// Rounds is set in the standings of an event, and Events in the standings of a season.
	Rounds []Outcome
	Events []Appearance

	// winsAmongEquals counts the wins against players who have the same wins and points.
	winsAmongEquals float64
}

// HasOnlyWaitingLists reports whether a player has handed in lists, but none that can be scored yet.
func (s Standing) HasOnlyWaitingLists() bool {
	has := func(status Status) bool {
		return slices.ContainsFunc(s.Rounds, func(o Outcome) bool { return o.Status == status })
	}
	return has(Waiting) && !has(Played)
}

// Standings ranks the players by wins, then by points, and then by the games between the players who are still tied.
// Players who share a rank are sorted by name.
func (e *Event) Standings(rounds []Outcomes) []Standing {
	standings := make([]Standing, len(e.Players))
	byName := make(map[string]*Standing, len(e.Players))
	for i, name := range sortedNames(e.Players) {
		s := Standing{Name: name, Rounds: make([]Outcome, len(rounds))}
		for k, outcomes := range rounds {
			outcome := outcomes[name]
			s.Rounds[k], s.Best = outcome, betterWord(s.Best, outcome.Best)
			s.Wins += outcome.Result.wins()
			s.Points += outcome.Points
			s.Words += outcome.Words
		}
		standings[i], byName[name] = s, &standings[i]
	}
	for _, s := range byName {
		for k, outcome := range s.Rounds {
			if outcome.Result == "" || outcome.Place == nil {
				continue
			}
			for _, name := range outcome.Place.Players {
				if other := byName[name]; other != s && other.Wins == s.Wins && other.Points == s.Points {
					s.winsAmongEquals += outcome.against(other.Rounds[k]).wins()
				}
			}
		}
	}
	rank(standings)
	return standings
}

func compare(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Points, a.Points),
		cmp.Compare(b.winsAmongEquals, a.winsAmongEquals))
}

// rank sorts and numbers standings. They must be sorted by name beforehand.
func rank(standings []Standing) {
	scoring.RankBy(standings, compare, func(s *Standing, rank int) { s.Rank = rank })
}
