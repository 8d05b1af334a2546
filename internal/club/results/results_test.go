package results

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"weak"

	"gobble/internal/club/folder"
	"gobble/internal/game/solver"
	"gobble/internal/game/tournament"
	"gobble/internal/testutil/clubtest"
	"gobble/internal/testutil/languagetest"
)

func TestASeasonDoesNotKeepTheWordListOfAnEvent(t *testing.T) {
	club, _ := clubtest.New(t, tournament.OneTable, 1, "ann")
	clubtest.Must(t, club.RuleOnWord("tsg", true)) // this gives the tournament a list of its own
	words, wantRuleset := weak.Make(club.List.Words), club.DescribeForPage()
	standings, err := ReportForSeason(club, func(string) {})
	clubtest.Must(t, err)
	runtime.GC()
	if words.Value() != nil {
		t.Error("the word list is still in memory")
	}
	if got := standings.Ruleset.DescribeForPage(); got != wantRuleset {
		t.Errorf("the ruleset is %q, but should be %q", got, wantRuleset)
	}
}

// BenchmarkStandings opens and scores a folder of 20 rounds, with 40 words on each list.
func BenchmarkStandings(b *testing.B) {
	for _, pairing := range []tournament.Pairing{tournament.OneTable, tournament.RoundRobin} {
		for _, count := range []int{200, 2000} {
			b.Run(fmt.Sprintf("%s/%d players", pairing, count), func(b *testing.B) {
				dir := playedFolder(b, pairing, count)
				for b.Loop() {
					club, err := folder.Open(dir, languagetest.Catalog, func(note error) { b.Error(note) })
					clubtest.Must(b, err)
					rounds, err := Score(club)
					clubtest.Must(b, err)
					club.Standings(rounds)
				}
			})
		}
	}
}

func playedFolder(b *testing.B, pairing tournament.Pairing, count int) string {
	b.Helper()
	var players []string
	for i := range count {
		players = append(players, fmt.Sprint("player ", i))
	}
	club, _ := clubtest.New(b, pairing, 20, players...)
	solution, err := solver.New(club.List.Words, club.Rules).Solve(club.Rounds[0].Board)
	clubtest.Must(b, err)
	random := rand.New(rand.NewPCG(1, 2))
	for _, round := range club.Rounds {
		for _, player := range players {
			var list strings.Builder
			for range 40 {
				list.WriteString(solution.List[random.IntN(len(solution.List))].Key + "\n")
			}
			clubtest.Write(b, club.ListPath(round, player), list.String())
		}
	}
	return club.Dir
}
