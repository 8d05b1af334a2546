package photo

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/phototest"
)

func TestScreensAreRead(t *testing.T) {
	skipIfShort(t)
	const plain, bonuses = "en:rech/ulat/aeis/rtlv", ":2l=5:3l=1.3:2w=10.13:3w=12"
	for name, c := range map[string]struct {
		rules, drawn string
		change       func(s *phototest.Screen)
		// want is the code that is read, if it is not the one that was drawn.
		want string
	}{
		"special tiles": {rules: rules.Wordament, drawn: "en:pnu=mi/ie-+e+ri/ta+tli+n+g/@rsd+e+-:12p=7.16:20p=3"},
		"bonuses":       {rules: rules.Ruzzle, drawn: plain + bonuses + ":3p=2"},
		"by length":     {rules: "classic", drawn: plain + bonuses, want: plain},
		"no corners":    {rules: rules.Ruzzle, drawn: "en:.rai./eynul/rdonf/amuby/.pit."},
		"a toolbar":     {rules: rules.Ruzzle, drawn: plain, change: func(s *phototest.Screen) { s.Toolbar = true }},
		"multiplied values": {rules: rules.WordBlitz, drawn: plain + bonuses, change: func(s *phototest.Screen) {
			s.Tiles[0].Value, s.Tiles[2].Value, s.Tiles[4].Value = "3", "9", "2"
		}},
		"numbers that are not values": {rules: rules.Ruzzle, drawn: plain, change: func(s *phototest.Screen) {
			for i := range s.Tiles {
				s.Tiles[i].Value = strconv.Itoa(i + 2)
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			drawn := languagetest.Board(t, c.drawn)
			scoring := rules.Rules{Name: c.rules}
			s := screenOf(drawn, scoring)
			if !scoring.ByValue() {
				s = screenOf(drawn, rules.Rules{Name: rules.Ruzzle})
			}
			if c.change != nil {
				c.change(&s)
			}
			got, err := Read(s.Draw(t, rand.New(rand.NewPCG(1, 1))), Options{Language: drawn.Language, Rules: scoring})
			if err != nil || got.Board.Code() != cmp.Or(c.want, c.drawn) ||
				got.HasBadges != strings.Contains(c.drawn, bonuses) {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestAnUnknownBadgeIsADoubt(t *testing.T) {
	skipIfShort(t)
	b, scoring := languagetest.Board(t, "en:rech/ulat/aeis/rtlv:3l=1"), rules.Rules{Name: rules.Ruzzle}
	s := screenOf(b, scoring)
	s.Tiles[6].Badge = "x2"
	got, err := Read(s.Draw(t, rand.New(rand.NewPCG(1, 1))), Options{Language: b.Language, Rules: scoring})
	if err != nil || !slices.Equal(got.Board.Unsure, []int{6}) || got.Doubts[0].RunnerUpMark == nil {
		t.Errorf("got %+v, %v", got, err)
	}
}
