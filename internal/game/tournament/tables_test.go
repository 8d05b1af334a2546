package tournament

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
)

func swissOf(t *testing.T, players, size int) *Event {
	t.Helper()
	e := &Event{Pairing: Swiss, TableSize: size, Rolled: true}
	for i := range players {
		e.Players = append(e.Players, fmt.Sprint("p", i))
	}
	if err := e.Start(make([]board.Board, 3)); err != nil {
		t.Fatal(err)
	}
	return e
}

func checkSeating(t *testing.T, e *Event, round Round) {
	t.Helper()
	tables, byes := e.Seating(round)
	seated := sortedNames(slices.Concat(round.Tables...))
	err := e.Check()
	if err != nil || !slices.Equal(seated, e.present(round)) || len(byes) > 1 || (len(byes) > 0 && e.Seats() > Pairs) {
		t.Fatalf("%d players at tables of %d: got %v and the byes %v; %v", len(seated), e.Seats(), tables, byes, err)
	}
}

func TestLargeTablesAreEvenAndSpareRematches(t *testing.T) {
	for size := 3; size <= 4; size++ {
		for players := 2; players <= 40; players++ {
			e := swissOf(t, players, size)
			e.Pair(2, nil)
			round, met := e.Rounds[1], e.meetingsBefore(2)
			checkSeating(t, e, round)
			for _, table := range round.Tables {
				if len(round.Tables[0])-len(table) > 1 {
					t.Errorf("uneven tables: %v", round.Tables)
				}
				hasRematch := func(name string) bool { return met.with(name, table) > 0 }
				if players >= 2*size*size && slices.ContainsFunc(table, hasRematch) {
					t.Errorf("%d players have the rematch %v", players, table)
				}
			}
		}
	}
}

func TestOneComingOrGoingChangesAtMostTwoTables(t *testing.T) {
	for size := 2; size <= 4; size++ {
		for players := 3; players <= 17; players++ {
			for leaver := -1; leaver < players; leaver++ {
				e := swissOf(t, players, size)
				before, _ := e.Seating(e.Rounds[0].Clone())
				err := error(nil)
				if leaver < 0 {
					err = e.Join("late", 1)
				} else {
					err = e.Withdraw(e.Players[leaver], 1)
				}
				if err != nil {
					t.Fatal(err)
				}
				e.UpdateTables(1)
				checkSeating(t, e, e.Rounds[0])
				changed := slices.DeleteFunc(before, func(was []string) bool {
					return slices.ContainsFunc(e.Rounds[0].Tables, func(now []string) bool {
						return maps.Equal(setOf(was), setOf(now))
					})
				})
				if len(changed) > 2 || (size == Pairs && len(changed) > 1) {
					t.Errorf("%d players at tables of %d, leaver %d: the tables %v changed",
						players, size, leaver, changed)
				}
			}
		}
	}
}

func TestASeasonAddsUpEachPlayersBestEvents(t *testing.T) {
	played := []Outcome{{Status: Played}}
	events := [][]Standing{
		{{Name: "Ann", Points: 10, Rounds: played}, {Name: "Bob", Points: 30, Rounds: played}},
		{{Name: "ann", Points: 20, Rounds: played}, {Name: "Cy", Rounds: []Outcome{{Status: Missing}}}},
		{{Name: "ANN", Points: 15, Rounds: played}, {Name: "Bob", Points: 1, Rounds: played}},
	}
	for best, want := range []string{"Ann 45, Bob 31", "Bob 30, Ann 20", "Ann 35, Bob 31"} {
		var places []string
		for _, s := range Season(events, best, false) {
			places = append(places, fmt.Sprint(s.Name, " ", s.Points))
		}
		if got := strings.Join(places, ", "); got != want {
			t.Errorf("the best %d: got %q, want %q", best, got, want)
		}
	}
}
