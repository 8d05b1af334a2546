package deal_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
)

func TestBoardsMeetTheirConstraints(t *testing.T) {
	list, fields := strings.Fields(spellingList), strings.Fields
	for name, s := range map[string]setup{
		"narrow count": {
			Constraints: deal.Constraints{Words: &deal.Range{Min: 150, Max: 150}}, code: "en", rows: 4, cols: 4,
		},
		"beyond rolling": {
			Constraints: deal.Constraints{Words: &deal.Range{Min: 800, Max: deal.NoLimit}},
			code:        "en", rows: 4, cols: 4, family: true,
		},
		"no words":        {Constraints: deal.Constraints{Words: &deal.Range{}}, code: "fi", rows: 3, cols: 3},
		"fills the board": {Constraints: deal.Constraints{Longest: 17}, code: "en", rows: 4, cols: 4},
		"long and hard": {
			Constraints: deal.Constraints{Longest: 11, Difficulty: deal.Hard},
			code:        "fi", rows: 4, cols: 5, family: true,
		},
		"no blanks": {Constraints: deal.Constraints{NoDeadTiles: true}, code: "en", rows: 6, cols: 6, family: true},
		"large": {
			Constraints: deal.Constraints{NoDeadTiles: true}, code: "en", rows: 12, cols: 12, family: true,
		},
		"winter": {
			Constraints: deal.Constraints{Difficulty: deal.Easy, Include: fields("winter snow sled")},
			code:        "en", rows: 4, cols: 4, family: true,
		},
		"talvi": {
			Constraints: deal.Constraints{Difficulty: deal.Easy, Include: fields("talvi jää bussi")},
			code:        "fi", rows: 4, cols: 4, family: true,
		},
		"q with and without": {
			Constraints: deal.Constraints{Include: fields("iraq queen zzyzx")}, code: "en", rows: 4, cols: 4,
		},
		"planted and long": {
			Constraints: deal.Constraints{Include: fields("snow sled"), Longest: 11}, code: "en", rows: 4, cols: 4,
		},
		"crowded": {Constraints: deal.Constraints{Include: list[:10]}, code: "en", rows: 6, cols: 6, family: true},
		"spread": {
			Constraints: deal.Constraints{Include: list, IncludeAny: 2, Difficulty: deal.Medium},
			code:        "en", rows: 4, cols: 4,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			maker, err := s.maker(t)
			if err != nil {
				t.Fatal(err)
			}
			for i, dealt := range s.boards(t, 4) {
				if s.check(t, dealt, maker.Band()); dealt.Index != uint64(i+1) || dealt.Seed != "test" {
					t.Errorf("board %d is called %q %d", i+1, dealt.Seed, dealt.Index)
				}
			}
		})
	}
}

func TestBoardsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	s := setup{code: "en", rows: 4, cols: 4, family: true}
	s.Constraints = deal.Constraints{
		Include: strings.Fields(spellingList), IncludeAny: 2, Difficulty: deal.Hard, NoDeadTiles: true, Longest: 7,
	}
	var want string
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		got := fmt.Sprint(s.boards(t, 12))
		if cores == 1 {
			want = got
		} else if got != want {
			t.Errorf("on %d cores:\n%s\non one:\n%s", cores, got, want)
		}
	}
}

// symmetries returns the codes of all the rotations and mirror images of a board.
func symmetries(b board.Board) (codes []string) {
	for range 4 {
		turned := board.Board{Language: b.Language, Size: board.Size{Rows: b.Cols, Cols: b.Rows}}
		for col := range b.Cols {
			for row := range b.Rows {
				turned.Tiles = append(turned.Tiles, b.Row(row)[col])
			}
		}
		codes = append(codes, turned.Code())
		for row := range turned.Rows {
			slices.Reverse(turned.Row(row))
		}
		b, codes = turned, append(codes, turned.Code())
	}
	return codes
}

func markSlow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it searches until a bound on its work is reached")
	}
	t.Parallel()
}

func TestBoardsDifferUntilThereAreNoMore(t *testing.T) {
	markSlow(t)
	// There are 784 paths through all the cells of a 3x3 board, and they come in groups of eight symmetries.
	const different = 784 / 8
	s := setup{
		Constraints: deal.Constraints{Include: []string{"chemistry"}, Words: &deal.Range{Max: 1000}},
		code:        "en", rows: 3, cols: 3,
	}
	boards, err := s.try(t, different+1)
	if unmet, ok := errors.AsType[*deal.UnmetError](err); !ok || !unmet.Repeats || unmet.Made != different {
		t.Errorf("after %d boards: %#v", len(boards), err)
	}
	oblong := setup{Constraints: deal.Constraints{Include: []string{"ambidextrous"}}, code: "en", rows: 3, cols: 4}
	seen := map[string]bool{}
	for _, dealt := range append(boards, oblong.boards(t, 500)...) {
		if seen[dealt.Board.Code()] {
			t.Fatalf("%s was dealt before", dealt.Board)
		}
		for _, code := range symmetries(dealt.Board) {
			seen[code] = true
		}
	}
}

func TestPlainBoardsThatMeetTheConstraintsAreKept(t *testing.T) {
	s, kept := setup{code: "en", rows: 4, cols: 4, family: true}, 0
	lang := languagetest.Language(t, "en")
	series := deal.NewSeries("test", lang, lang.DiceFor(4, 4))
	for _, dealt := range s.boards(t, 100) {
		plain := series.Board(dealt.Index)
		clean := solveWith(t, plain, s.Blocked, rules.Rules{MinLength: 1}).Words == 0
		if clean != dealt.Board.Equal(plain) {
			t.Errorf("board %d is %s, and the plain one %s", dealt.Index, dealt.Board, plain)
		}
		if clean {
			kept++
		}
	}
	if kept == 0 || kept == 100 {
		t.Errorf("%d plain boards were clean, which tests only one side", kept)
	}
}

// canBeRolled reports whether each tile can have a die of its own.
func canBeRolled(tiles []language.Tile, dice []language.Die) bool {
	owner := slices.Repeat([]int{-1}, len(dice))
	var assign func(tile int, tried []bool) bool
	assign = func(tile int, tried []bool) bool {
		for i, die := range dice {
			if !tried[i] && slices.Contains(die[:], tiles[tile]) {
				if tried[i] = true; owner[i] < 0 || assign(owner[i], tried) {
					owner[i] = tile
					return true
				}
			}
		}
		return false
	}
	for tile := range tiles {
		if !assign(tile, make([]bool, len(dice))) {
			return false
		}
	}
	return true
}

func TestSearchedBoardsCanBeRolled(t *testing.T) {
	s := setup{
		Constraints: deal.Constraints{Words: &deal.Range{Min: 600, Max: deal.NoLimit}}, code: "en", rows: 4, cols: 4,
	}
	for _, dealt := range s.boards(t, 20) {
		if !canBeRolled(dealt.Board.Tiles, dealt.Board.Language.DiceFor(4, 4).Cubes) {
			t.Errorf("the dice cannot show %s", dealt.Board)
		}
	}
}

func TestObviouslyImpossibleConstraints(t *testing.T) {
	s := setup{Constraints: deal.Constraints{Include: []string{"sled", "snow", "winter"}}, code: "en", rows: 3, cols: 3}
	_, err := s.maker(t)
	if room, ok := errors.AsType[*deal.RoomError](err); !ok || room.Tiles != 10 {
		t.Errorf("ten different letters: %v", err)
	}
	s.Constraints = deal.Constraints{Longest: 12}
	_, err = s.maker(t)
	// "quinquennia" takes nine tiles.
	if longest, ok := errors.AsType[*deal.LongestError](err); !ok || longest.Possible != 11 {
		t.Errorf("twelve letters: %v", err)
	}
	s.Constraints = deal.Constraints{Include: []string{"snow", "snowmobile"}, IncludeAny: 1}
	if maker, err := s.maker(t); err != nil || !slices.Equal(maker.TooLong(), []string{"snowmobile"}) {
		t.Errorf("a list with one word too long: %v", err)
	}
}

func TestASearchThatFailsSaysHowNearItCame(t *testing.T) {
	markSlow(t)
	// There is one tile for each letter, and a and b would both have to be in the centre.
	s := setup{
		Constraints: deal.Constraints{Include: strings.Fields("ab ac ad ae af ag bc bd be bf bg bh bi")},
		code:        "en", rows: 3, cols: 3,
	}
	_, err := s.try(t, 1)
	unmet, ok := errors.AsType[*deal.UnmetError](err)
	if !ok || unmet.Nearest.Tiles != nil || unmet.Fitted < 9 || unmet.Fitted >= len(s.Include) {
		t.Errorf("got %#v", err)
	}
}

func TestAListWithTooManyPathsIsRefused(t *testing.T) {
	markSlow(t)
	lang := languagetest.Language(t, "en")
	s := setup{code: "en", rows: 5, cols: 5}
	s.Constraints = deal.Constraints{
		Include: []string{strings.Repeat("a", 24)}, Blocked: languagetest.Words(t, lang, strings.Repeat("a", 24)+"b"),
	}
	_, err := s.try(t, 1)
	if unmet, ok := errors.AsType[*deal.UnmetError](err); !ok || !unmet.TooManyPaths {
		t.Errorf("got %#v", err)
	}
}

func BenchmarkOrders(b *testing.B) {
	b.Run("1000 of 150 to 160 words", func(b *testing.B) {
		s := setup{Constraints: deal.Constraints{Words: &deal.Range{Min: 150, Max: 160}}, code: "en", rows: 4, cols: 4}
		for b.Loop() {
			s.boards(b, 1000)
		}
	})
	b.Run("30 for a class", func(b *testing.B) {
		s := setup{
			Constraints: deal.Constraints{Difficulty: deal.Easy, Include: []string{"sled", "snow", "winter"}},
			code:        "en", rows: 4, cols: 4, family: true,
		}
		for b.Loop() {
			s.boards(b, 30)
		}
	})
}
