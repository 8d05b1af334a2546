package deal_test

import (
	"slices"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

func TestABoardWithALevelHasALongCommonWord(t *testing.T) {
	for _, c := range []struct {
		code        string
		constraints deal.Constraints
		length      int
	}{
		{"en", deal.Constraints{Difficulty: deal.Hard}, 6},
		{"fi", deal.Constraints{Difficulty: deal.Hard}, 6},
		{"en", deal.Constraints{Difficulty: deal.Medium, Include: []string{"cat", "dog"}}, 6},
		{"en", deal.Constraints{Difficulty: deal.Hard, ForChildren: true}, 5},
	} {
		lang, words := languagetest.Language(t, c.code), languagetest.Builtin(t, c.code)
		maker, err := deal.NewMaker(c.constraints, lang, lang.DiceFor(4, 4), words, rules.Sets()[0])
		if err != nil {
			t.Fatal(err)
		}
		search := solver.New(words, rules.Sets()[0])
		err = maker.Each("long", 60, func(dealt deal.Dealt) error {
			solution, err := search.Solve(dealt.Board)
			isLong := func(word board.Word) bool { return word.Common && word.Length >= c.length }
			if !slices.ContainsFunc(solution.List, isLong) || maker.Band().Distance(solution.CommonWords) > 0 {
				t.Errorf("%s lacks a common word of %d letters, or misses its level", dealt.Board, c.length)
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestALevelIsStillDealtIfNoLongWordCanFit(t *testing.T) {
	lang := languagetest.Language(t, "en")
	words := languagetest.Words(t, lang, "tea", "eat", "ate", "toe", "net", "ten", "set", "sea", "zzzzzzzzzzzzzzzzzz")
	hard := deal.Constraints{Difficulty: deal.Hard}
	maker, err := deal.NewMaker(hard, lang, lang.DiceFor(4, 4), words, rules.Sets()[0])
	if err == nil {
		err = maker.Each("short", 3, func(deal.Dealt) error { return nil })
	}
	if err != nil {
		t.Error(err)
	}
}
