package pages

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/output/canvas"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/puzzletest"
	"gobble/internal/words/catalog"
	"gobble/internal/words/puzzle"
)

// listedWords returns the words on the answer pages.
func listedWords(p puzzle.Puzzle, which Answers) []string {
	d := a4("")
	d.AddAnswers([]puzzle.Puzzle{p}, which)
	return slices.DeleteFunc(texts(d.pages...), func(line string) bool {
		_, isWord := p.Board.Language.Spell(nil, strings.TrimRight(line, "*ς"))
		return !isWord || utf8.RuneCountInString(line) == 1
	})
}

func TestAnswersListEveryWordOnceOverManyPages(t *testing.T) {
	p := puzzletest.Deal(t, "en", board.Size{Rows: 9, Cols: 9}, 1)[0]
	solution, err := p.Ruleset.Solver().Solve(p.Board)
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
		if got := listedWords(p, which); !slices.Equal(got, want) {
			t.Errorf("%s: %d words are listed, want %d", which, len(got), len(want))
		}
	}
	d := a4("")
	d.AddAnswers([]puzzle.Puzzle{p}, AllAnswers)
	checkLayout(t, d)
	totals := fmt.Sprintf("%d words, %d points", solution.Words, solution.Points)
	wantText(t, d.pages[0], totals, catalog.Wording("en").RarerKey)
	wantText(t, d.pages[1], "Answers Board 1, continued")
}

func TestPlantedAndBlockedWords(t *testing.T) {
	b := languagetest.Board(t, puzzletest.RichBoard)
	words := languagetest.Words(t, b.Language, "plate*", "rat*", "pal*", "sine", "tine", "late*")
	blocked := languagetest.Words(t, b.Language, "rat", "pert")
	p := puzzletest.Make(t, deal.Dealt{Board: b, Planted: []string{"sine", "pers", "pert"}}, words, blocked)
	// The theme words appear again at the end, under the pictures of their paths.
	for which, want := range map[Answers]string{
		CommonAnswers: "plate late pers* sine* pal pers sine",
		AllAnswers:    "plate late pers* sine* tine pal pers sine",
	} {
		if got := strings.Join(listedWords(p, which), " "); got != want {
			t.Errorf("%s: got %q, want %q", which, got, want)
		}
	}
}

func TestAFinnishSheetIsInFinnish(t *testing.T) {
	p := puzzletest.FromCode(t, "fi:talo/kisa/mies/äöyr", "talo")
	d := a4("")
	d.AddPuzzles([]puzzle.Puzzle{p}, 1)
	d.AddAnswers([]puzzle.Puzzle{p}, CommonAnswers)
	wantText(t, d.pages[0], "Sanajahti", "Ruudukko 1", "Nimi", "Näin pelaat", "Ä Ö Y R", "Hyvä", "1 teemasana.")
	wantText(t, d.pages[1], "Ratkaisut", "4 kirjainta 1 piste", "5 kirjainta 2 pistettä", "talo*", "* teemasana")
	want := []string{"säännöt: gobble; sanalista: sisäänrakennettu"}
	if got := d.pages[1].credits; !slices.Equal(got, want) || d.pages[0].credits != nil {
		t.Errorf("the answers' footer has %q, and the pupil's has %q", got, d.pages[0].credits)
	}
}

// addedLanguage returns a one-row board that spells a word, in a language whose alphabet is the word's letters.
func addedLanguage(t *testing.T, word string) board.Board {
	t.Helper()
	letters := []rune(word)
	lang, err := language.New(language.Definition{
		Code: "xx", Name: "Added", Alphabet: word,
		Vowels: string(letters[0]) + "=1", Consonants: string(letters[1]) + "=1",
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
		p := puzzletest.Make(t, deal.Dealt{Board: b, Index: 1}, languagetest.Words(t, b.Language, test.word), nil)
		d := a4("")
		d.AddPuzzles([]puzzle.Puzzle{p}, 1)
		wantText(t, d.pages[0], test.tiles, "How to play", "All 1 word")
		if got := listedWords(p, CommonAnswers); !slices.Equal(got, []string{test.answer}) || len(d.Notes()) > 0 {
			t.Errorf("%s: the answers are %q, the notes %q", test.word, got, d.Notes())
		}
	}
}

func TestTilesThatTheFontLacksAreRefused(t *testing.T) {
	b := addedLanguage(t, "აბგ")
	err := CheckTiles(canvas.NewFonts(), puzzle.Puzzle{Board: b, Number: 4})
	if err == nil || !strings.Contains(err.Error(), `board 4: the font lacks the tile "ა"`) {
		t.Errorf("got %v", err)
	}
}

func TestWordsOfOneLengthShowTheirOwnPointsIfTheyDiffer(t *testing.T) {
	p := puzzletest.FromCode(t, puzzletest.RichBoard)
	p.Answers = []puzzle.Answer{
		{Word: board.Word{Key: "eleve", Spelling: "élève", Length: 5, Points: 9}},
		{Word: board.Word{Key: "plate", Spelling: "plate", Length: 5, Points: 4}},
		{Word: board.Word{Key: "pal", Spelling: "pal", Length: 3, Points: 2}},
		{Word: board.Word{Key: "rat", Spelling: "rat", Length: 3, Points: 2}},
	}
	d := a4("")
	d.AddAnswers([]puzzle.Puzzle{p}, AllAnswers)
	wantText(t, d.pages[0], "4 words, 17 points", "5 letters élève (9) plate (4) 3 letters 2 points pal rat")
}

func TestAGreekWordBankEndsInTheRightSigma(t *testing.T) {
	b := addedLanguage(t, "φωσ")
	dealt := deal.Dealt{Board: b, Planted: []string{"φωσ"}}
	p := puzzletest.Make(t, dealt, languagetest.Words(t, b.Language, "φωσ"), nil)
	for lowercase, want := range map[bool]string{false: "ΦΩΣ", true: "φως"} {
		d := New(paper.A4, Design{Bank: puzzle.WordsBank, Lowercase: lowercase})
		d.AddWorksheet(Worksheet{Puzzle: p})
		wantText(t, d.pages[0], want)
	}
}
