package tournament

import (
	"cmp"
	"maps"
	"slices"

	"gobble/internal/game/scoring"
)

// Appearance is a player's part in one event of a season.
type Appearance struct {
	// Standing is nil if they took no part.
	*Standing
	// Counted says that it is among their best.
	Counted bool
}

// Season ranks players by the sum of their best events, or of all if best is 0. Wins count only if byWins.
// A name is one player however its case or spacing differs, and is written as in the first event.
func Season(events [][]Standing, best int, byWins bool) []Standing {
	roster, appearances := scoring.Roster{}, map[string][]Appearance{}
	for k, standings := range events {
		for _, s := range standings {
			if !slices.ContainsFunc(s.Rounds, func(o Outcome) bool { return o.HandedIn() || o.Status == Bye }) {
				continue
			}
			player, known := roster.Find(s.Name)
			if !known || appearances[player][k].Standing != nil {
				player = s.Name
				roster.Add(player, player)
			}
			if appearances[player] == nil {
				appearances[player] = make([]Appearance, len(events))
			}
			if s.winsAmongEquals = 0; !byWins {
				s.Wins = 0
			}
			appearances[player][k].Standing = &s
		}
	}
	var season []Standing
	for _, name := range sortedNames(slices.Collect(maps.Keys(appearances))) {
		season = append(season, sumOfBest(name, appearances[name], cmp.Or(best, len(events))))
	}
	rank(season)
	return season
}

func sumOfBest(name string, events []Appearance, best int) Standing {
	sum := Standing{Name: name, Events: events}
	var played []*Appearance
	for i := range events {
		if events[i].Standing != nil {
			played = append(played, &events[i])
		}
	}
	slices.SortStableFunc(played, func(a, b *Appearance) int { return compare(*a.Standing, *b.Standing) })
	for _, event := range played[:min(best, len(played))] {
		event.Counted, sum.Best = true, better(sum.Best, event.Best)
		sum.Wins += event.Wins
		sum.Points += event.Points
		sum.Words += event.Words
	}
	return sum
}
