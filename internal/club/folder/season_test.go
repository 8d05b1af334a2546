package folder

import (
	"runtime"
	"testing"
	"weak"

	"gobble/internal/game/tournament"
)

func TestASeasonDoesNotKeepTheWordListOfAnEvent(t *testing.T) {
	club, _ := newTournament(t, tournament.OneTable, 1, "ann")
	must(t, club.Rule("tsg", true)) // this gives the tournament a list of its own
	words, wantTerms := weak.Make(club.List.Words), club.Worded()
	standings, err := club.ReportForSeason(func(string) {})
	must(t, err)
	runtime.GC()
	if words.Value() != nil {
		t.Error("the word list is still in memory")
	}
	if got := standings.Terms.Worded(); got != wantTerms {
		t.Errorf("the terms are %q, but should be %q", got, wantTerms)
	}
}
