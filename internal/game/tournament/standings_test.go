package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/testutil/languagetest"
)

func play(t *testing.T, e *Event, number int, lists Lists) Outcomes {
	t.Helper()
	round := e.Rounds[number-1]
	judge := scoring.Judge{
		Language: round.Board.Language, Rules: rules.Sets()[0], Board: &round.Board,
		Words: languagetest.Builtin(t, "en"),
	}
	tables, err := e.Judge(round, judge, lists)
	if err != nil {
		t.Fatal(err)
	}
	return e.Outcomes(round, tables)
}

func checkRanking(t *testing.T, standings []Standing, want ...string) {
	t.Helper()
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprintf("%d %s wins=%v points=%d", s.Rank, s.Name, s.Wins, s.Points))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAtOneTablePointsRankAndTiesShare(t *testing.T) {
	e := newEvent(t, OneTable, []string{"dee", "Cy", "bob", "ann"}, 2)
	rounds := []Outcomes{
		play(t, e, 1, Lists{"ann": {"sit", "rental", "net"}, "bob": {"sit", "plaster"},
			"Cy": {"plaster", "gnat", "tears", "sing"}}),
		play(t, e, 2, nil),
	}
	standings := e.Standings(rounds)
	checkRanking(t, standings, "1 ann wins=0 points=4", "1 Cy wins=0 points=4", "3 bob wins=0 points=0",
		"3 dee wins=0 points=0")
	if best := standings[0].Best; best.Key != "rental" || standings[0].Words != 2 {
		t.Errorf("ann has %+v", standings[0])
	}
	bob, dee := standings[2].Rounds, standings[3].Rounds
	if bob[0].Status != Played || dee[0].Status != Missing || dee[1].Status != Pending {
		t.Errorf("bob has %v and dee %v", bob, dee)
	}
	if next := NextRound(rounds); next != 2 {
		t.Errorf("the next round is %d", next)
	}
}

func TestHeadToHeadResults(t *testing.T) {
	e := newEvent(t, Swiss, strings.Fields("a b c d e f g h i"), 1)
	e.Rounds[0].Tables = [][]string{{"a", "b"}, {"c", "d"}, {"e", "f"}, {"g", "h"}, {"i"}}
	// Words cancel within a table only, and an empty list beats a missing one.
	outcomes := play(t, e, 1, Lists{"a": {"sit", "net"}, "b": {"sit"}, "c": {"sit", "plaster"},
		"d": {"rental", "tears", "net"}, "e": {}})
	checkRanking(t, e.Standings([]Outcomes{outcomes}),
		"1 a wins=1 points=1", "2 e wins=1 points=0", "2 i wins=1 points=0", "4 c wins=0.5 points=6",
		"4 d wins=0.5 points=6",
		"6 b wins=0 points=0", "6 f wins=0 points=0", "6 g wins=0 points=0", "6 h wins=0 points=0")
	if outcomes["f"].Result != Loss || outcomes["g"].Result != "" {
		t.Errorf("f has %v and g %v", outcomes["f"], outcomes["g"])
	}
}

func TestTheGameBetweenEqualsBreaksTheirTie(t *testing.T) {
	e := newEvent(t, Swiss, strings.Fields("a b c d"), 2)
	e.Rounds[0].Tables, e.Rounds[1].Tables = [][]string{{"a", "b"}, {"c", "d"}}, [][]string{{"a", "d"}, {"b", "c"}}
	checkRanking(t, e.Standings([]Outcomes{
		play(t, e, 1, Lists{"a": {}, "b": {"sit"}, "c": {"plaster"}, "d": {}}),
		play(t, e, 2, Lists{"a": {"sit"}, "d": {}, "b": {}, "c": {"sit"}}),
	}), "1 c wins=2 points=6", "2 b wins=1 points=1", "3 a wins=1 points=1", "4 d wins=0 points=0")
}

func TestNamesThatCannotBeToldApartOrShownAreRefused(t *testing.T) {
	for _, names := range [][]string{
		nil, {" "}, {"ann", "ANN"}, {"Äijä", "a\u0308ija\u0308"}, {"a b", "a  b"}, {"ΟΔΟΣ", "οδος"},
		{"a\x1b[2J"}, {"a\nb"}, {"\xff"}, {strings.Repeat("n", maxName+1)},
	} {
		if CheckNames(names) == nil {
			t.Errorf("%q are accepted", names)
		}
	}
	if err := CheckNames([]string{"=SUM(A1)", "../x", "Äijä", "Aija", "李"}); err != nil {
		t.Error(err)
	}
}
