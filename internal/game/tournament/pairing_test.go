package tournament

import (
	"flag"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gobble/internal/game/board"
	"gobble/internal/testutil/languagetest"
)

// TestMain seeds the property tests; -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func numbered(count int) (players []string) {
	for i := range count {
		players = append(players, fmt.Sprintf("p%04d", i))
	}
	return players
}

func newEvent(t testing.TB, pairing Pairing, players []string, rounds int) *Event {
	t.Helper()
	b := languagetest.Board(t, "en:pers/latg/sine/ters")
	e := &Event{Pairing: pairing, Players: players}
	err := e.Start(slices.Repeat([]board.Board{b}, rounds))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// checkSeats fails unless everybody who is present sits at exactly one table.
func checkSeats(t *testing.T, e *Event) {
	t.Helper()
	if err := e.Check(); err != nil {
		t.Fatal(err)
	}
	for _, round := range e.Rounds {
		if seated := sortedNames(slices.Concat(round.Tables...)); !slices.Equal(seated, e.present(round)) {
			t.Fatalf("round %d seats %v, want %v", round.Number, seated, e.present(round))
		}
	}
}

func checkAllMeet(t *testing.T, e *Event, players []string, times int) {
	t.Helper()
	met := e.meetingsBefore(len(e.Rounds) + 1)
	for i, a := range players {
		for _, b := range players[:i] {
			if met[a][b] != times {
				t.Fatalf("of %d players, %s and %s meet %d times, want %d", len(e.Players), a, b, met[a][b], times)
			}
		}
	}
}

func TestInARoundRobinEveryPairMeetsOncePerCycle(t *testing.T) {
	for count := 2; count <= 33; count++ {
		for cycles := 1; cycles <= 2; cycles++ {
			e := newEvent(t, RoundRobin, numbered(count), cycles*CycleLength(count))
			checkSeats(t, e)
			checkAllMeet(t, e, e.Players, cycles)
			for name, games := range e.meetingsBefore(len(e.Rounds) + 1) {
				if want := cycles * (count % 2); games[nobody] != want {
					t.Fatalf("of %d players, %s has %d byes, want %d", count, name, games[nobody], want)
				}
			}
		}
	}
}

func TestARoundRobinKeepsItsGamesWhenPlayersComeAndGo(t *testing.T) {
	for count := 4; count <= 12; count++ {
		for from := 1; from <= CycleLength(count); from++ {
			players := numbered(count)
			e := newEvent(t, RoundRobin, players, CycleLength(count))
			if err := e.Withdraw(players[0], from); err != nil {
				t.Fatal(err)
			}
			e.Pair(from, nil)
			checkSeats(t, e)
			if from > 1 {
				checkAllMeet(t, e, players[1:], 1)
			}

			e = newEvent(t, RoundRobin, players, CycleLength(count))
			if err := e.Join("late", from); err != nil {
				t.Fatal(err)
			}
			e.Pair(from, nil)
			checkSeats(t, e)
			if count%2 == 1 {
				checkAllMeet(t, e, players, 1)
			}
			if met := e.meetingsBefore(len(e.Rounds) + 1)["late"]; met[nobody] > 1 {
				t.Errorf("joining %d players in round %d gives %d byes", count, from, met[nobody])
			}
		}
	}
}

// mostNewPairs tries every way to pair the players in a set who have not met.
func mostNewPairs(players []string, met meetings, set uint) (most int) {
	if set == 0 {
		return 0
	}
	a := bits.TrailingZeros(set)
	set &^= 1 << a
	most = mostNewPairs(players, met, set)
	for b := range players {
		if set&(1<<b) != 0 && met[players[a]][players[b]] == 0 {
			most = max(most, 1+mostNewPairs(players, met, set&^(1<<b)))
		}
	}
	return most
}

func TestSwissHasTheFewestRematchesPossible(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		players, share := numbered(2+random.IntN(10)), random.Float64()
		met := meetings{}
		for i, a := range players {
			met[a] = map[string]int{nobody: random.IntN(2)}
			for _, b := range players[:i] {
				if random.Float64() < share {
					met[a][b] = 1 + random.IntN(2)
					met[b][a] = met[a][b]
				}
			}
		}
		tables, fresh := pairInOrder(players, met), 0
		for _, table := range tables {
			if len(table) == 2 && met[table[0]][table[1]] == 0 {
				fresh++
			}
		}
		seated := sortedNames(slices.Concat(tables...))
		if !slices.Equal(seated, players) || len(tables) != (len(players)+1)/2 {
			t.Fatalf("%v are seated as %v", players, tables)
		}
		if want := mostNewPairs(players, met, 1<<len(players)-1); fresh != want {
			t.Fatalf("%v has %d new pairs, but %d are possible after %v", tables, fresh, want, met)
		}
	}
}

func TestSwissPairsByStanding(t *testing.T) {
	for _, test := range []struct {
		name         string
		players      []string
		before, want [][]string
	}{
		{"neighbours", []string{"a", "b", "c", "d", "e"}, nil, [][]string{{"a", "b"}, {"c", "d"}, {"e"}}},
		{"the leaders have met", []string{"a", "b", "c", "d"}, [][]string{{"a", "b"}},
			[][]string{{"a", "c"}, {"b", "d"}}},
		{"the last two have met", []string{"a", "b", "c", "d"}, [][]string{{"c", "d"}},
			[][]string{{"a", "c"}, {"b", "d"}}},
		{"no second bye", []string{"a", "b", "c"}, [][]string{{"c"}}, [][]string{{"a", "c"}, {"b"}}},
		{"a second bye before a rematch", []string{"a", "b", "c"}, [][]string{{"c"}, {"a", "c"}, {"b", "c"}},
			[][]string{{"a", "b"}, {"c"}}},
		{"a newcomer plays", []string{"a", "b", "c"}, [][]string{{"a", "x"}, {"b", "x"}},
			[][]string{{"a", "c"}, {"b"}}},
	} {
		e := Event{Players: append([]string{"x"}, test.players...), Rounds: []Round{{Tables: test.before}}}
		if got := pairInOrder(test.players, e.meetingsBefore(2)); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestTheOrderOfPlayersAndWordsChangesNothing(t *testing.T) {
	words := []string{"plaster", "tears", "sing", "sit", "net", "gnat", "pets", "zzz", "at", "Tears", "rental"}
	rapid.Check(t, func(rt *rapid.T) {
		pairing := rapid.SampledFrom([]Pairing{OneTable, RoundRobin, Swiss}).Draw(rt, "pairing")
		players := numbered(rapid.IntRange(2, 9).Draw(rt, "players"))
		one := newEvent(t, pairing, players, rapid.IntRange(1, 6).Draw(rt, "rounds"))
		other := newEvent(t, pairing, rapid.Permutation(players).Draw(rt, "order"), len(one.Rounds))
		var oneRounds, otherRounds []Outcomes
		for i := range one.Rounds {
			lists, shuffled := Lists{}, Lists{}
			for _, name := range players {
				if rapid.IntRange(0, 9).Draw(rt, "handed in") > 0 {
					lists[name] = rapid.SliceOfN(rapid.SampledFrom(words), 0, 6).Draw(rt, "words")
					shuffled[name] = rapid.Permutation(lists[name]).Draw(rt, "shuffled")
				}
			}
			if pairing == Swiss {
				one.Pair(i+1, one.Standings(oneRounds))
				other.Pair(i+1, other.Standings(otherRounds))
			}
			oneRounds = append(oneRounds, play(t, one, i+1, lists))
			otherRounds = append(otherRounds, play(t, other, i+1, shuffled))
		}
		if a, b := one.Standings(oneRounds), other.Standings(otherRounds); !reflect.DeepEqual(a, b) {
			rt.Fatalf("%v\ndiffers from\n%v", a, b)
		}
	})
}

func BenchmarkSwiss(b *testing.B) {
	for _, size := range []struct{ players, rounds int }{{200, 20}, {100, 99}, {2000, 20}} {
		b.Run(fmt.Sprintf("%d players, %d rounds", size.players, size.rounds), func(b *testing.B) {
			e := newEvent(b, Swiss, numbered(size.players), size.rounds)
			for b.Loop() {
				for number := range size.rounds {
					e.Pair(number+1, nil)
				}
			}
		})
	}
}
