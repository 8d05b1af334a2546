package deal_test

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

const spellingList = "because friend school people water little their would house animal again every other should through"

// setup is an order with all that it is made under.
type setup struct {
	deal.Constraints
	code       string
	rows, cols int
	family     bool
	// list is nil for the built-in one.
	list *lexicon.Lexicon
}

func (s setup) words(t testing.TB) *lexicon.Lexicon {
	if s.list != nil {
		return s.list
	}
	return languagetest.Builtin(t, s.code)
}

func (s *setup) maker(t testing.TB) (*deal.Maker, error) {
	t.Helper()
	lang := languagetest.Language(t, s.code)
	if s.family {
		pack, err := languagetest.Catalog.Open(s.code)
		if err == nil {
			s.Blocked, err = pack.Blocked()
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return deal.NewMaker(s.Constraints, lang, lang.DiceFor(s.rows, s.cols), s.words(t), rules.Sets()[0])
}

func (s *setup) try(t testing.TB, count uint64) (boards []deal.Dealt, err error) {
	t.Helper()
	maker, err := s.maker(t)
	if err != nil {
		return nil, err
	}
	err = maker.Each("test", count, func(dealt deal.Dealt) error { boards = append(boards, dealt); return nil })
	return boards, err
}

func (s *setup) boards(t testing.TB, count uint64) []deal.Dealt {
	t.Helper()
	boards, err := s.try(t, count)
	if err != nil || len(boards) != int(count) {
		t.Fatalf("made %d of %d boards: %v", len(boards), count, err)
	}
	return boards
}

func solveUnder(t *testing.T, b board.Board, words *lexicon.Lexicon, table rules.Rules) solver.Solution {
	t.Helper()
	solution, err := solver.New(words, table).Solve(b)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// check holds a board against the order with the solver alone.
func (s *setup) check(t *testing.T, dealt deal.Dealt, band deal.Range) {
	t.Helper()
	b := dealt.Board
	solution := solveUnder(t, b, s.words(t), rules.Sets()[0])
	if s.Words != nil && (solution.Words < s.Words.Min || solution.Words > s.Words.Max) {
		t.Errorf("%s has %d words", b, solution.Words)
	}
	if solution.CommonWords < band.Min || solution.CommonWords > band.Max || solution.Longest < s.Longest {
		t.Errorf("%s has %+v", b, solution.Tally)
	}
	live := map[int]bool{}
	for _, word := range solution.List {
		for _, cell := range word.Path {
			live[cell] = true
		}
	}
	if s.NoDeadTiles && len(s.Include) == 0 && len(live) != b.Cells() {
		t.Errorf("%s has %d live tiles", b, len(live))
	}
	if s.Blocked != nil {
		if found := solveUnder(t, b, s.Blocked, rules.Rules{MinLength: 1}); found.Words > 0 {
			t.Errorf("%s hides %q", b, found.List[0].Key)
		}
	}
	if len(dealt.Planted) != cmp.Or(s.IncludeAny, len(s.Include)) {
		t.Errorf("%s is built around %q", b, dealt.Planted)
	}
	for _, word := range dealt.Planted {
		letters, _ := b.Language.Spell(nil, word)
		if path, _ := solver.Trace(b, letters); path == nil || !slices.Contains(s.Include, word) {
			t.Errorf("%q is not an included word on %s", word, b)
		}
	}
}

func TestBoardsMeetTheirOrder(t *testing.T) {
	list, fields := strings.Fields(spellingList), strings.Fields
	for name, s := range map[string]setup{
		"narrow count":       {Constraints: deal.Constraints{Words: &deal.Range{Min: 150, Max: 150}}, code: "en", rows: 4, cols: 4},
		"beyond rolling":     {Constraints: deal.Constraints{Words: &deal.Range{Min: 800, Max: deal.NoLimit}}, code: "en", rows: 4, cols: 4, family: true},
		"no words":           {Constraints: deal.Constraints{Words: &deal.Range{}}, code: "fi", rows: 3, cols: 3},
		"fills the board":    {Constraints: deal.Constraints{Longest: 17}, code: "en", rows: 4, cols: 4},
		"long and hard":      {Constraints: deal.Constraints{Longest: 11, Difficulty: deal.Hard}, code: "fi", rows: 4, cols: 5, family: true},
		"no blanks":          {Constraints: deal.Constraints{NoDeadTiles: true}, code: "en", rows: 6, cols: 6, family: true},
		"large":              {Constraints: deal.Constraints{NoDeadTiles: true}, code: "en", rows: 12, cols: 12, family: true},
		"winter":             {Constraints: deal.Constraints{Difficulty: deal.Easy, Include: fields("winter snow sled")}, code: "en", rows: 4, cols: 4, family: true},
		"talvi":              {Constraints: deal.Constraints{Difficulty: deal.Easy, Include: fields("talvi jää bussi")}, code: "fi", rows: 4, cols: 4, family: true},
		"q with and without": {Constraints: deal.Constraints{Include: fields("iraq queen zzyzx")}, code: "en", rows: 4, cols: 4},
		"planted and long":   {Constraints: deal.Constraints{Include: fields("snow sled"), Longest: 11}, code: "en", rows: 4, cols: 4},
		"crowded":            {Constraints: deal.Constraints{Include: list[:10]}, code: "en", rows: 6, cols: 6, family: true},
		"spread":             {Constraints: deal.Constraints{Include: list, IncludeAny: 2, Difficulty: deal.Medium}, code: "en", rows: 4, cols: 4},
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

func TestOrdersRepeatOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	s := setup{code: "en", rows: 4, cols: 4, family: true}
	s.Constraints = deal.Constraints{Include: strings.Fields(spellingList), IncludeAny: 2, Difficulty: deal.Hard, NoDeadTiles: true, Longest: 7}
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

// forms returns the codes of a board turned and mirrored in every way.
func forms(b board.Board) (codes []string) {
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

func searchesToTheEnd(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it searches until a bound on its work is reached")
	}
	t.Parallel()
}

func TestBoardsDifferUntilThereAreNoMore(t *testing.T) {
	searchesToTheEnd(t)
	// 784 paths run through all of a 3x3 board, and each is one of eight forms.
	const different = 784 / 8
	s := setup{Constraints: deal.Constraints{Include: []string{"chemistry"}, Words: &deal.Range{Max: 1000}}, code: "en", rows: 3, cols: 3}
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
		for _, code := range forms(dealt.Board) {
			seen[code] = true
		}
	}
}

func TestAnOrderKeepsThePlainBoardsThatMeetIt(t *testing.T) {
	s, kept := setup{code: "en", rows: 4, cols: 4, family: true}, 0
	lang := languagetest.Language(t, "en")
	series := deal.NewSeries("test", lang, lang.DiceFor(4, 4))
	for _, dealt := range s.boards(t, 100) {
		plain := series.Board(dealt.Index)
		clean := solveUnder(t, plain, s.Blocked, rules.Rules{MinLength: 1}).Words == 0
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
	var seat func(tile int, tried []bool) bool
	seat = func(tile int, tried []bool) bool {
		for i, die := range dice {
			if !tried[i] && slices.Contains(die[:], tiles[tile]) {
				if tried[i] = true; owner[i] < 0 || seat(owner[i], tried) {
					owner[i] = tile
					return true
				}
			}
		}
		return false
	}
	for tile := range tiles {
		if !seat(tile, make([]bool, len(dice))) {
			return false
		}
	}
	return true
}

func TestSearchedBoardsCanBeRolled(t *testing.T) {
	s := setup{Constraints: deal.Constraints{Words: &deal.Range{Min: 600, Max: deal.NoLimit}}, code: "en", rows: 4, cols: 4}
	for _, dealt := range s.boards(t, 20) {
		if !canBeRolled(dealt.Board.Tiles, dealt.Board.Language.DiceFor(4, 4).Cubes) {
			t.Errorf("the dice cannot show %s", dealt.Board)
		}
	}
}

func TestPlantedBoardsPlayWell(t *testing.T) {
	s := setup{Constraints: deal.Constraints{Include: []string{"jazz", "fox"}}, code: "en", rows: 4, cols: 4}
	lang := languagetest.Language(t, "en")
	medium := deal.Calibrate(lang, lang.DiceFor(4, 4), s.words(t), rules.Sets()[0]).Band(deal.Medium)
	for _, dealt := range s.boards(t, 20) {
		s.check(t, dealt, deal.Range{Min: medium.Min, Max: deal.NoLimit})
	}
}

func TestIncludeAnyGivesEveryWordItsTurn(t *testing.T) {
	s := setup{Constraints: deal.Constraints{Include: strings.Fields(spellingList), IncludeAny: 3}, code: "en", rows: 5, cols: 5}
	turns := map[string]int{}
	for _, dealt := range s.boards(t, 10) {
		for _, word := range dealt.Planted {
			turns[word]++
		}
	}
	for _, word := range s.Include {
		if turns[word] != 2 {
			t.Errorf("%s is on %d of the boards, not 2", word, turns[word])
		}
	}
}

// allPaths returns every way to spell a word with tiles of one letter.
func allPaths(b board.Board, word string, start board.Path) (paths []board.Path) {
	if len(start) == len(word) {
		return []board.Path{slices.Clone(start)}
	}
	for cell, tile := range b.Tiles {
		touches := len(start) == 0 || slices.Contains(slices.Collect(b.Neighbours(start[len(start)-1])), cell)
		if touches && !slices.Contains(start, cell) && b.Language.TileText(tile) == word[len(start):len(start)+1] {
			paths = append(paths, allPaths(b, word, append(start, cell))...)
		}
	}
	return paths
}

func TestABlockedWordIsLetThroughOnlyInsideAPlantedOne(t *testing.T) {
	lang := languagetest.Language(t, "en")
	for _, c := range []struct{ planted, blocked string }{{"street", "tree"}, {"stone", "ton"}, {"stone", "not"}} {
		s := setup{code: "en", rows: 4, cols: 4}
		s.Constraints = deal.Constraints{Include: []string{c.planted, "bay"}, Blocked: languagetest.Words(t, lang, c.blocked, "ia")}
		if maker, err := s.maker(t); err != nil || !slices.Equal(maker.WithBlockedInside(), []string{c.planted}) {
			t.Fatalf("%v: %v", c, err)
		}
		for _, dealt := range s.boards(t, 50) {
			if paths, short := allPaths(dealt.Board, c.blocked, nil), allPaths(dealt.Board, "ia", nil); len(paths) != 1 || len(short) > 0 {
				t.Errorf("%s has %s at %v and ia at %v", dealt.Board, c.blocked, paths, short)
			}
		}
	}
}

func TestOrdersImpossibleOnTheirFace(t *testing.T) {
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
	searchesToTheEnd(t)
	// There is one tile for each letter, and a and b would both have to be in the centre.
	s := setup{Constraints: deal.Constraints{Include: strings.Fields("ab ac ad ae af ag bc bd be bf bg bh bi")}, code: "en", rows: 3, cols: 3}
	_, err := s.try(t, 1)
	if unmet, ok := errors.AsType[*deal.UnmetError](err); !ok || unmet.Nearest.Tiles != nil || unmet.Fitted < 9 || unmet.Fitted >= len(s.Include) {
		t.Errorf("got %#v", err)
	}
}

func TestAListThatExplodesIsRefused(t *testing.T) {
	searchesToTheEnd(t)
	lang := languagetest.Language(t, "en")
	s := setup{code: "en", rows: 5, cols: 5}
	s.Constraints = deal.Constraints{Include: []string{strings.Repeat("a", 24)}, Blocked: languagetest.Words(t, lang, strings.Repeat("a", 24)+"b")}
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
		s := setup{Constraints: deal.Constraints{Difficulty: deal.Easy, Include: []string{"sled", "snow", "winter"}}, code: "en", rows: 4, cols: 4, family: true}
		for b.Loop() {
			s.boards(b, 30)
		}
	})
}
