package pages

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/catalog"
)

// listed returns the words on the answer pages.
func listed(p Puzzle, which Answers) []string {
	d := a4("")
	d.AddAnswers([]Puzzle{p}, which)
	return slices.DeleteFunc(texts(d.pages...), func(line string) bool {
		_, isWord := p.Board.Language.Spell(nil, strings.TrimRight(line, "*ς"))
		return !isWord || utf8.RuneCountInString(line) == 1
	})
}

func TestAnswersListEveryWordOnceOverManyPages(t *testing.T) {
	p := dealPuzzles(t, "en", board.Size{Rows: 9, Cols: 9}, 1)[0]
	solution, err := p.Terms.Solver().Solve(p.Board)
	if err != nil {
		t.Fatal(err)
	}
	var all, common []string
	for _, word := range solution.List {
		if all = append(all, word.Key); word.Common {
			common = append(common, word.Key)
		}
	}
	for which, want := range map[Answers][]string{AllAnswers: all, CommonAnswers: common, NoAnswers: nil} {
		if got := listed(p, which); !slices.Equal(got, want) {
			t.Errorf("%s: %d words are listed, want %d", which, len(got), len(want))
		}
	}
	d := a4("")
	d.AddAnswers([]Puzzle{p}, AllAnswers)
	checkTidy(t, d)
	wantText(t, d.pages[0], fmt.Sprintf("%d words, %d points", solution.Words, solution.Points), catalog.Wording("en").RarerKey)
	wantText(t, d.pages[1], "Answers Board 1, continued")
}

func TestPlantedAndBlockedWords(t *testing.T) {
	b := languagetest.Board(t, richBoard)
	words := languagetest.Words(t, b.Language, "plate*", "rat*", "pal*", "sine", "tine", "late*")
	blocked := languagetest.Words(t, b.Language, "rat", "pert")
	p := set(t, deal.Dealt{Board: b, Planted: []string{"sine", "pers", "pert"}}, words, blocked)
	for which, want := range map[Answers]string{CommonAnswers: "plate late pers* sine* pal pers sine", AllAnswers: "plate late pers* sine* tine pal pers sine"} {
		if got := strings.Join(listed(p, which), " "); got != want {
			t.Errorf("%s: got %q, want %q", which, got, want)
		}
	}
}

func TestABlockedWordIsSeenThoughNoListOrRuleCountsIt(t *testing.T) {
	b := languagetest.Board(t, richBoard)
	for word, want := range map[string]bool{"pe": true, "pz": false} {
		p := set(t, deal.Dealt{Board: b}, languagetest.Words(t, b.Language, "rat"), languagetest.Words(t, b.Language, word))
		if p.HidesBlocked != want {
			t.Errorf("with %q blocked, HidesBlocked = %v", word, p.HidesBlocked)
		}
	}
}

func TestTargets(t *testing.T) {
	for _, test := range []struct {
		common, lines int
		kids          bool
		level         deal.Difficulty
		asked         *[3]int
		want          string
	}{
		{1, 40, false, "", nil, "Good 1  ·  Great 1  ·  All 1 common word"},
		{21, 40, false, "", nil, "Good 6  ·  Great 11  ·  All 21 common words"},
		{100, 40, false, "", nil, "Good 10  ·  Great 20  ·  Super 30 words"},
		{100, 8, false, "", nil, "Good 3  ·  Great 6  ·  Super 8 words"},
		{100, 40, true, "", nil, "Good 4  ·  Great 8  ·  Super 12 words"},
		{60, 40, false, deal.Easy, nil, "Good 4  ·  Great 8  ·  Super 12 words"},
		{20, 40, false, deal.Hard, nil, "Good 6  ·  Great 12  ·  Super 18 words"},
		{100, 40, false, "", &[3]int{5, 10, 35}, "Good 5  ·  Great 10  ·  Super 35 words"},
		{100, 8, false, "", &[3]int{5, 10, 35}, "Good 5  ·  Great 7  ·  Super 8 words"},
	} {
		p := puzzleOf(t, richBoard)
		p.answers = append(slices.Repeat([]answer{{Word: board.Word{Length: 3, Common: true}}}, test.common), answer{Word: board.Word{Length: 3}})
		p.Level, p.sparsest, p.Terms.List.Kids = test.level, 18, test.kids
		if got := (&canvas{metrics: newMetrics(), design: Design{Targets: test.asked}}).targetLine(p, test.lines); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestAFinnishSheetIsInFinnish(t *testing.T) {
	p := puzzleOf(t, "fi:talo/kisa/mies/äöyr", "talo")
	d := a4("")
	d.AddPuzzles([]Puzzle{p}, 1)
	d.AddAnswers([]Puzzle{p}, CommonAnswers)
	wantText(t, d.pages[0], "Sanajahti", "Ruudukko 1", "Nimi", "Näin pelaat", "Ä Ö Y R", "Hyvä", "1 teemasana.")
	wantText(t, d.pages[1], "Ratkaisut", "4 kirjainta 1 piste", "5 kirjainta 2 pistettä", "talo*", "* teemasana")
	if got, want := d.pages[0].credits, []string{"säännöt: gobble; sanalista: sisäänrakennettu"}; !slices.Equal(got, want) {
		t.Errorf("the footer has %q", got)
	}
}

// addedLanguage returns a one-row board that spells a word, in a language of that word's letters.
func addedLanguage(t *testing.T, word string) board.Board {
	t.Helper()
	letters := []rune(word)
	lang, err := language.New(language.Definition{
		Code: "xx", Name: "Added", Alphabet: word, Vowels: string(letters[0]) + "=1", Consonants: string(letters[1]) + "=1",
	})
	if err != nil {
		t.Fatal(err)
	}
	b, err := board.ParseRows(lang, word, nil)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestAddedLanguages(t *testing.T) {
	for _, test := range []struct{ word, tiles, answer string }{
		{"ёжик", "Ё Ж И К", "ёжик"},
		{"φωσ", "Φ Ω Σ", "φως"},
		{"żółć", "Ż Ó Ł Ć", "żółć"},
		{"ışiğ", "I Ş İ Ğ", "ışiğ"},
		{"fuß", "F U ß", "fuß"},
	} {
		b := addedLanguage(t, test.word)
		// No word is common, so all are listed.
		p := set(t, deal.Dealt{Board: b, Index: 1}, languagetest.Words(t, b.Language, test.word), nil)
		d := a4("")
		d.AddPuzzles([]Puzzle{p}, 1)
		wantText(t, d.pages[0], test.tiles, "How to play", "All 1 word")
		if got := listed(p, CommonAnswers); !slices.Equal(got, []string{test.answer}) || len(d.Notes()) > 0 {
			t.Errorf("%s: the answers are %q, the notes %q", test.word, got, d.Notes())
		}
	}
}

func TestTilesThatTheFontLacksAreRefused(t *testing.T) {
	b := addedLanguage(t, "აბგ")
	_, err := NewPuzzleMaker(termsOf(b, languagetest.Words(t, b.Language, "აბგ")), nil).Puzzle(deal.Dealt{Board: b, Index: 4})
	if err == nil || !strings.Contains(err.Error(), `board 4: the font lacks the tile "ა"`) {
		t.Errorf("got %v", err)
	}
}

func TestWordsOfOneLengthShowTheirOwnPointsIfTheyDiffer(t *testing.T) {
	p := puzzleOf(t, richBoard)
	p.answers = []answer{
		{Word: board.Word{Key: "eleve", Spelling: "élève", Length: 5, Points: 9}},
		{Word: board.Word{Key: "plate", Spelling: "plate", Length: 5, Points: 4}},
		{Word: board.Word{Key: "pal", Spelling: "pal", Length: 3, Points: 2}},
		{Word: board.Word{Key: "rat", Spelling: "rat", Length: 3, Points: 2}},
	}
	d := a4("")
	d.AddAnswers([]Puzzle{p}, AllAnswers)
	wantText(t, d.pages[0], "4 words, 17 points", "5 letters élève (9) plate (4) 3 letters 2 points pal rat")
}
