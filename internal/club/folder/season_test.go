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
	words, wantRuleset := weak.Make(club.List.Words), club.DescribeForPage()
	standings, err := club.ReportForSeason(func(string) {})
	must(t, err)
	runtime.GC()
	if words.Value() != nil {
		t.Error("the word list is still in memory")
	}
	if got := standings.Ruleset.DescribeForPage(); got != wantRuleset {
		t.Errorf("the ruleset is %q, but should be %q", got, wantRuleset)
	}
}
