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
	lang := languagetest.Language(t, "en")
	sample := deal.Calibrate(lang, lang.DiceFor(4, 4), languagetest.Builtin(t, "en"), rules.Sets()[0])
	for level, rowStart := range map[deal.Difficulty]string{
		deal.Hard: "| `hard` | 10 to 30 |", deal.Medium: "| `medium` | 40 to 60 |", deal.Easy: "| `easy` | 70 to 90 |",
	} {
		band := sample.Band(level)
		row := fmt.Sprintf("%s %d to %d |", rowStart, band.Min, band.Max)
		if !strings.Contains(string(page), row) {
			t.Errorf("the page lacks the row\n%s", row)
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
