package deal_test

import (
	"cmp"
	"slices"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

const spellingList = "because friend school people water little their would house " +
	"animal again every other should through"

// setup is a set of constraints together with the language, size and word list to make boards for.
type setup struct {
	deal.Constraints
	code       string
	rows, cols int
	family     bool
	// list is nil for the built-in word list.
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

func solveWith(t *testing.T, b board.Board, words *lexicon.Lexicon, gameRules rules.Rules) solver.Solution {
	t.Helper()
	solution, err := solver.New(words, gameRules).Solve(b)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// check verifies that a board meets the constraints, using only the solver.
func (s *setup) check(t *testing.T, dealt deal.Dealt, band deal.Range) {
	t.Helper()
	b := dealt.Board
	solution := solveWith(t, b, s.words(t), rules.Sets()[0])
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
		if found := solveWith(t, b, s.Blocked, rules.Rules{MinLength: 1}); found.Words > 0 {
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
