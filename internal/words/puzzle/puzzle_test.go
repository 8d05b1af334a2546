package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/puzzletest"
	"gobble/internal/words/puzzle"
)

// describe lists answers with their points, and puts a star after each theme word.
func describe(answers []puzzle.Answer) string {
	var words []string
	for _, answer := range answers {
		word := fmt.Sprint(answer.Spelling, answer.Points)
		if answer.Theme {
			word += "*"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestEachPuzzleHasItsOwnTitleAndTheme(t *testing.T) {
	b := languagetest.Board(t, puzzletest.RichBoard)
	words := languagetest.Words(t, b.Language, "plate*", "rat*", "tine")
	maker := puzzle.NewMaker(puzzletest.Ruleset(b.Language, words), nil)
	for _, test := range []struct {
		title, theme, want string
	}{
		{"Week 1", "Rat zebra", "plate2 tine1 rat1*"},
		// A theme word is an answer even if the word list lacks it or it is too short to score.
		{"Week 2", "tears at", "plate2 tears2* tine1 rat1 at0*"},
		{"", "", "plate2 tine1 rat1"},
	} {
		draft := puzzle.Draft{Theme: puzzle.PlainTheme(strings.Fields(test.theme))}
		draft.Board, draft.Title = b, test.title
		p, err := maker.Make(draft)
		if got := describe(p.Answers); got != test.want || p.Title != test.title || err != nil {
			t.Errorf("%+v: got %q with %q, %v", test, p.Title, got, err)
		}
	}
}

func TestAnEntryIsPlantedWithoutItsArticle(t *testing.T) {
	for _, test := range []struct{ lang, typed, article, key string }{
		{"fr", "le chien (m.)", "le ", "chien"},
		{"fr", "L’élève", "L’", "eleve"},
		{"fr", "de l'eau", "de l'", "eau"},
		{"fr", "le/la prof", "le/la ", "prof"},
		{"fr", "aujourd'hui", "", "aujourdhui"},
		{"fr", "beau, belle", "", "beau"},
		{"fr", "les", "", "les"},
		{"de", "der Hund, -e", "der ", "hund"},
		{"en", "to run", "to ", "run"},
		{"en", "(to) run", "", "run"},
		{"en", "to-do", "", "todo"},
		{"en", "ice cream", "", "icecream"},
		{"en", "die out", "", "dieout"},
		{"fi", "a ha", "", "aha"},
	} {
		list := puzzletest.Ruleset(languagetest.Language(t, test.lang), nil).List
		if got := puzzle.ParseEntry(list, test.typed, ""); got.Article != test.article || got.Key != test.key {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestABlockedWordIsNoticedEvenIfItWouldNotCount(t *testing.T) {
	b := languagetest.Board(t, puzzletest.RichBoard)
	words := languagetest.Words(t, b.Language, "rat")
	for word, want := range map[string]bool{"pe": true, "pz": false} {
		p := puzzletest.Make(t, deal.Dealt{Board: b}, words, languagetest.Words(t, b.Language, word))
		if p.HasBlockedWord != want {
			t.Errorf("with %q blocked, HasBlockedWord = %v", word, p.HasBlockedWord)
		}
	}
}

func TestDroppingRareAnswersKeepsTheTotalsAndTheTargets(t *testing.T) {
	b := languagetest.Board(t, puzzletest.RichBoard)
	p := puzzletest.Make(t, deal.Dealt{Board: b}, languagetest.Words(t, b.Language, "plate", "rat*", "tine*"), nil)
	before, _ := p.Targets(40)
	p.KeepExpected()
	after, _ := p.Targets(40)
	if describe(p.Answers) != "tine1 rat1" || p.DroppedWords != 1 || p.DroppedPoints != 2 ||
		!slices.Equal(before, after) {
		t.Errorf("got %+v, and the targets %v in place of %v", p, after, before)
	}
}

func TestTargets(t *testing.T) {
	for _, test := range []struct {
		common, lines int
		kids          bool
		level         deal.Difficulty
		requested     *[3]int
		want          string
		wantLowered   bool
	}{
		{1, 40, false, "", nil, "Good 1, Great 1, All 1 common word", false},
		{21, 40, false, "", nil, "Good 6, Great 11, All 21 common words", false},
		{100, 40, false, "", nil, "Good 10, Great 20, Super 30 words", false},
		{100, 8, false, "", nil, "Good 3, Great 6, Super 8 words", false},
		{100, 40, true, "", nil, "Good 4, Great 8, Super 12 words", false},
		{60, 40, false, deal.Easy, nil, "Good 4, Great 8, Super 12 words", false},
		{20, 40, false, deal.Hard, nil, "Good 6, Great 12, Super 18 words", false},
		{100, 40, false, "", &[3]int{5, 10, 35}, "Good 5, Great 10, Super 35 words", false},
		{100, 8, false, "", &[3]int{5, 10, 35}, "Good 5, Great 7, Super 8 words", true},
	} {
		p := puzzletest.FromCode(t, puzzletest.RichBoard)
		p.Answers = slices.Repeat([]puzzle.Answer{{Word: board.Word{Length: 3, Common: true}}}, test.common)
		p.Answers = append(p.Answers, puzzle.Answer{Word: board.Word{Length: 3}})
		p.Level, p.FewestWords, p.Ruleset.List.Kids, p.RequestedTargets = test.level, 18, test.kids, test.requested
		targets, lowered := p.Targets(test.lines)
		got := fmt.Sprintf("%s %d, %s %d, %s %s", targets[0].Name, targets[0].Count, targets[1].Name, targets[1].Count,
			targets[2].Name, targets[2].Description)
		if got != test.want || lowered != test.wantLowered {
			t.Errorf("%+v: got %q, lowered %v", test, got, lowered)
		}
	}
}
