package organiser

import (
	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/tournament"
)

// CurrentRound returns the number of the round that is being played. That is the latest round that has begun, or the
// round after it if every list is in and that next round has its tables. A round has begun when it has a list or a
// total, when a board has been shaken for it, or when it has been paired in a Swiss tournament.
//
// If needsBoard is set, it does not move on to a round that has no board yet.
func CurrentRound(t *folder.Tournament, needsBoard bool) (int, error) {
	outcomes, err := results.Score(t)
	if err != nil {
		return 0, err
	}
	hasBoard := func(round tournament.Round) bool { return !round.Board.IsBlank() || len(round.Boards) > 0 }
	isReady := func(round tournament.Round) bool { return t.IsPaired(round) && (hasBoard(round) || !needsBoard) }
	current := max(tournament.NextRound(outcomes)-1, 1)
	for _, round := range t.Rounds[current:] {
		if t.Rolled && hasBoard(round) || t.Pairing == tournament.Swiss && isReady(round) {
			current = round.Number
		}
	}
	awaited, err := t.Awaited(t.Rounds[current-1])
	if err == nil && len(awaited) == 0 && current < len(t.Rounds) && isReady(t.Rounds[current]) {
		current++
	}
	return current, err
}
