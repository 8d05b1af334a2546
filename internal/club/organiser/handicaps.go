package organiser

import (
	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
)

// SetHandicaps changes some players' handicaps in the rounds after the last one that has a list or a total, so no
// score changes. It returns the first of those rounds. If there is none, it adds one with the board next.
func SetHandicaps(t *folder.Tournament, handicaps scoring.Handicaps, next board.Board) (from int, err error) {
	err = t.Change(func() error {
		rounds, err := results.Score(t)
		if err != nil {
			return err
		}
		if from = tournament.NextRound(rounds); from > len(t.Rounds) {
			if err := t.AddRound(next); err != nil {
				return err
			}
		}
		t.SetHandicaps(handicaps, from)
		return t.Check()
	})
	return from, err
}
