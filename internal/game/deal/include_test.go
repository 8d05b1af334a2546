package deal_test

import (
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
)

func TestPlantedBoardsPlayWell(t *testing.T) {
	s := setup{Constraints: deal.Constraints{Include: []string{"jazz", "fox"}}, code: "en", rows: 4, cols: 4}
	lang := languagetest.Language(t, "en")
	medium := deal.Calibrate(lang, lang.DiceFor(4, 4), s.words(t), rules.Sets()[0]).Band(deal.Medium)
	for _, dealt := range s.boards(t, 20) {
		s.check(t, dealt, deal.Range{Min: medium.Min, Max: deal.NoLimit})
	}
}

func TestIncludeAnyGivesEveryWordItsTurn(t *testing.T) {
	s := setup{
		Constraints: deal.Constraints{Include: strings.Fields(spellingList), IncludeAny: 3},
		code:        "en", rows: 5, cols: 5,
	}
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

func TestABlockedWordIsAllowedOnlyInsideAPlantedOne(t *testing.T) {
	lang := languagetest.Language(t, "en")
	for _, c := range []struct{ planted, blocked string }{{"street", "tree"}, {"stone", "ton"}, {"stone", "not"}} {
		s := setup{code: "en", rows: 4, cols: 4}
		s.Constraints = deal.Constraints{
			Include: []string{c.planted, "bay"}, Blocked: languagetest.Words(t, lang, c.blocked, "ia"),
		}
		if maker, err := s.maker(t); err != nil || !slices.Equal(maker.WithBlockedInside(), []string{c.planted}) {
			t.Fatalf("%v: %v", c, err)
		}
		for _, dealt := range s.boards(t, 50) {
			paths, short := allPaths(dealt.Board, c.blocked, nil), allPaths(dealt.Board, "ia", nil)
			if len(paths) != 1 || len(short) > 0 {
				t.Errorf("%s has %s at %v and ia at %v", dealt.Board, c.blocked, paths, short)
			}
		}
	}
}
