package tournament

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
)

// Appearance is a player's part in one event of a season.
type Appearance struct {
	// Standing is nil if the player took no part.
	*Standing
	// Counted is true if the event is one of the player's best.
	Counted bool
}

// Season ranks players by the sum of their best events, or of all events if best is 0. Wins count only if byWins is
// set. Names that differ only in case or spacing are one player, and the first event's spelling is used.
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
		event.Counted, sum.Best = true, betterWord(sum.Best, event.Best)
		sum.Wins += event.Wins
		sum.Points += event.Points
		sum.Words += event.Words
	}
	return sum
}

// NotesOnSimilarNames returns a note for each group of a season's players whose names differ only by accents, such as
// Émile and Emile. The season counts them separately, although they may be one person. Two players who took part in
// the same event are certainly two people, so they need no note.
func NotesOnSimilarNames(season []Standing) (notes []string) {
	groups := map[string][]Standing{}
	for _, player := range season {
		key := strings.Map(language.Bare, scoring.NameKey(player.Name))
		groups[key] = append(groups[key], player)
	}
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		var names []string
		for _, player := range groups[key] {
			maybeSamePerson := func(other Standing) bool { return !shareAnEvent(player, other) }
			if slices.ContainsFunc(groups[key], maybeSamePerson) {
				names = append(names, strconv.Quote(player.Name))
			}
		}
		if len(names) > 0 {
			slices.Sort(names)
			notes = append(notes, phrase.JoinAnd(names)+" differ only by an accent, and count as different players; "+
				"if they are one person, write the name the same way in every tournament")
		}
	}
	return notes
}

func shareAnEvent(a, b Standing) bool {
	for i := range a.Events {
		if a.Events[i].Standing != nil && b.Events[i].Standing != nil {
			return true
		}
	}
	return false
}
