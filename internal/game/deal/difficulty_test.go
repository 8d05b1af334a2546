package deal_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
)

func TestTheDocumentedBandsAreTheRealOnes(t *testing.T) {
	page, err := os.ReadFile("../../../docs/boards-to-order.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{"en", "fi"} {
		lang := languagetest.Language(t, code)
		for side := 3; side <= 6; side++ {
			sample := deal.Calibrate(lang, lang.DiceFor(side, side), languagetest.Builtin(t, code), rules.Sets()[0])
			hard, medium, easy := sample.Band(deal.Hard), sample.Band(deal.Medium), sample.Band(deal.Easy)
			row := fmt.Sprintf("| %s | %dx%d | %d to %d | %d to %d | %d to %d |",
				lang.Name, side, side, hard.Min, hard.Max, medium.Min, medium.Max, easy.Min, easy.Max)
			if !strings.Contains(string(page), row) {
				t.Errorf("the page lacks the row\n%s", row)
			}
		}
	}
}

func TestBandsStayApartWhenMostRollsAreEmpty(t *testing.T) {
	lang := languagetest.Language(t, "en")
	sample := deal.Calibrate(lang, lang.DiceFor(4, 4), languagetest.Words(t, lang, "jukebox"), rules.Sets()[0])
	got := fmt.Sprint(sample.Band(deal.Hard), sample.Band(deal.Medium), sample.Band(deal.Easy))
	if got != "{1 1} {2 2} {3 3}" {
		t.Errorf("the bands are %s", got)
	}
}

func TestAListWithNoCommonWordsIsJudgedByAll(t *testing.T) {
	lang := languagetest.Language(t, "en")
	list := languagetest.Words(t, lang, strings.Fields("tea eat ate set sea net ten toe one not")...)
	s := setup{Constraints: deal.Constraints{Difficulty: deal.Easy}, code: "en", rows: 4, cols: 4, list: list}
	band := deal.Calibrate(lang, lang.DiceFor(4, 4), list, rules.Sets()[0]).Band(deal.Easy)
	for _, dealt := range s.boards(t, 10) {
		if words := solveWith(t, dealt.Board, list, rules.Sets()[0]).Words; band.Distance(words) > 0 {
			t.Errorf("%s has %d words, not %v", dealt.Board, words, band)
		}
	}
}
