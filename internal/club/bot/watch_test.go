package bot

import (
	"path/filepath"
	"slices"
	"testing"

	"gobble/internal/game/tournament"
	"gobble/internal/testutil/clubtest"
)

func TestAChangeIsRecordedForExactlyTheTurnsThatWereRunning(t *testing.T) {
	club, _ := clubtest.New(t, tournament.OneTable, 1, "early", "ann", "bob", "late")
	watch, round := NewWatch(club), club.Rounds[0]
	finish := func(turn *WatchedTurn) {
		clubtest.Must(t, turn.Save(tournament.Turn{Ended: tournament.EndedOK}, "", []string{"tears"}))
	}
	early, ann, bob := watch.BeginTurn(round, "early"), watch.BeginTurn(round, "ann"), watch.BeginTurn(round, "bob")
	finish(early) // Gobble's own writes are not changes
	clubtest.Write(t, filepath.Join(club.Dir, "deny.txt"), "tears\n")
	finish(ann)
	late := watch.BeginTurn(round, "late")
	finish(bob)
	finish(late)

	turns, err := club.Turns()
	clubtest.Must(t, err)
	for player, want := range map[string][]string{"early": nil, "ann": {"deny.txt"}, "bob": {"deny.txt"}, "late": nil} {
		if turn, filed := turns[1][player]; !filed || !slices.Equal(turn.Changed, want) {
			t.Errorf("the turn of %s is %+v, but its changed files should be %q", player, turn, want)
		}
	}
}
