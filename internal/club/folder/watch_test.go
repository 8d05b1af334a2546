package folder

import (
	"slices"
	"testing"

	"gobble/internal/game/tournament"
)

func TestAChangeIsRecordedForExactlyTheTurnsThatWereRunning(t *testing.T) {
	club, _ := newTournament(t, tournament.OneTable, 1, "early", "ann", "bob", "late")
	watch, round := club.Watch(), club.Rounds[0]
	finish := func(turn *WatchedTurn) {
		must(t, turn.File(tournament.Turn{Ended: tournament.EndedOK}, "", []string{"tears"}))
	}
	early, ann, bob := watch.BeginTurn(round, "early"), watch.BeginTurn(round, "ann"), watch.BeginTurn(round, "bob")
	finish(early) // Gobble's own writes are not changes
	write(t, club.path(denyFile), "tears\n")
	finish(ann)
	late := watch.BeginTurn(round, "late")
	finish(bob)
	finish(late)

	turns, err := club.readTurns()
	must(t, err)
	for player, want := range map[string][]string{"early": nil, "ann": {denyFile}, "bob": {denyFile}, "late": nil} {
		if turn, filed := turns[1][player]; !filed || !slices.Equal(turn.Changed, want) {
			t.Errorf("the turn of %s is %+v, but its changed files should be %q", player, turn, want)
		}
	}
}
