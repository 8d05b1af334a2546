package deal_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/langpack"
)

// straightLines returns the tiles of every row, column and diagonal as text, from left to right or from top to bottom.
func straightLines(b board.Board) map[string][]string {
	lines := map[string][]string{}
	for col := range b.Cols {
		for row := range b.Rows {
			text := b.Language.TileText(b.Row(row)[col])
			if text == "" {
				text = "."
			}
			for name, number := range map[string]int{"row": row, "column": col, "down": row - col, "up": row + col} {
				key := fmt.Sprint(name, number)
				lines[key] = append(lines[key], text)
			}
		}
	}
	return lines
}

// wordsInLines returns the words of the list that read in a straight line, other than inside a planted word that reads
// forwards in that line. It works on strings, and shares no code with the search.
func wordsInLines(b board.Board, list *lexicon.Lexicon, planted []string) (found []string) {
	for _, tiles := range straightLines(b) {
		forwards := strings.Join(tiles, "")
		slices.Reverse(tiles)
		backwards := strings.Join(tiles, "")
		isInsidePlanted := func(from, to int) bool {
			return slices.ContainsFunc(planted, func(word string) bool {
				return strings.Contains(forwards[max(to-len(word), 0):min(from+len(word), len(forwards))], word)
			})
		}
		isListed := func(text string) bool {
			letters, ok := b.Language.Spell(nil, text)
			return ok && list.Has(letters)
		}
		for from := range len(forwards) {
			for to := from + 1; to <= len(forwards); to++ {
				if isListed(forwards[from:to]) && !isInsidePlanted(from, to) {
					found = append(found, forwards[from:to])
				}
				if isListed(backwards[from:to]) && !isInsidePlanted(len(forwards)-to, len(forwards)-from) {
					found = append(found, backwards[from:to])
				}
			}
		}
	}
	return found
}

// familyLists returns the blocked and the unfit words of a built-in language.
func familyLists(t testing.TB, code string) (blocked, unfit *lexicon.Lexicon) {
	t.Helper()
	pack, err := languagetest.Catalog.Open(code)
	if err == nil {
		blocked, err = pack.Blocked()
	}
	if err == nil {
		unfit, err = pack.Optional(langpack.UnfitFile)
	}
	if err != nil {
		t.Fatal(err)
	}
	return blocked, unfit
}

func TestTheLineCheckerOfTheseTests(t *testing.T) {
	list := languagetest.Words(t, languagetest.Language(t, "en"), "bra", "urn")
	for code, want := range map[string]string{
		"en:zebra/xxxxx":       "",
		"en:zexxx/xbrax":       "bra",
		"en:arbez/xxxxx":       "bra",
		"en:zebrx/xxxax":       "",
		"en:bxx/rxx/axx":       "bra",
		"en:xxb/xrx/axx":       "bra",
		"en:br.a/xxxx":         "",
		"en:qrn/xxx":           "urn",
		"en:zebrabra/xxxxxxxx": "bra",
	} {
		if got := strings.Join(wordsInLines(languagetest.Board(t, code), list, []string{"zebra"}), " "); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestNoForbiddenWordReadsInAStraightLine(t *testing.T) {
	// Each of these words has a blocked or unfit word inside it, forwards or backwards.
	risky := map[string][]string{
		"en": strings.Fields("grape class zebra sleep boxes spoon hello speed soda"),
		"fi": strings.Fields("kakku pissa saabo"),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 60 {
		code := []string{"en", "en", "fi"}[trial%3]
		s := setup{code: code, rows: 4 + random.IntN(3), cols: 4 + random.IntN(3)}
		s.Blocked, s.Unfit = familyLists(t, code)
		// The built-in words are rare in a line, so half of the trials use words that turn up often.
		if trial%2 == 0 {
			s.Unfit = languagetest.Words(t, languagetest.Language(t, code), "lee", "eb", "ra", "ut", "ata", "ase")
		}
		for _, i := range random.Perm(len(risky[code]))[:random.IntN(2)] {
			s.Include, s.SimplePaths = append(s.Include, risky[code][i]), random.IntN(2) == 0
		}
		if trial%10 == 9 {
			s.rows, s.cols, s.Include = 20, 30, nil
		}
		// A planted word with a two-letter unfit word inside it only fits in a straight line.
		s.cols = max(s.cols, 5*len(s.Include))
		for _, dealt := range s.boards(t, 8) {
			found := append(wordsInLines(dealt.Board, s.Blocked, dealt.Planted),
				wordsInLines(dealt.Board, s.Unfit, dealt.Planted)...)
			if len(found) > 0 {
				t.Errorf("trial %d: %s, with %q planted, shows %q", trial, dealt.Board, dealt.Planted, found)
			}
		}
	}
}

func TestAPlantedWordThatDoesNotFitInALineBendsInsideItsBlockedWord(t *testing.T) {
	s := setup{code: "en", rows: 4, cols: 4}
	s.Include, s.SimplePaths = []string{"apple", "grape"}, true
	s.Blocked, s.Unfit = familyLists(t, "en")
	for _, dealt := range s.boards(t, 40) {
		if found := wordsInLines(dealt.Board, s.Blocked, nil); len(found) > 0 {
			t.Errorf("%s shows %q", dealt.Board, found)
		}
	}
}

func TestTheLineRuleChangesOnlyTheBoardsThatBreakIt(t *testing.T) {
	for _, include := range [][]string{nil, {"snow", "sled"}} {
		without := setup{code: "en", rows: 4, cols: 4, family: true}
		without.Include = include
		with := without
		_, with.Unfit = familyLists(t, "en")
		before, after, changed := without.boards(t, 150), with.boards(t, 150), 0
		for i := range before {
			breaksRule := len(wordsInLines(before[i].Board, with.Unfit, include)) > 0
			if breaksRule == before[i].Board.Equal(after[i].Board) {
				t.Errorf("%s became %s", before[i].Board, after[i].Board)
			}
			if breaksRule {
				changed++
			}
		}
		if changed == 0 {
			t.Errorf("with %q planted, no board broke the rule, so the test shows too little", include)
		}
	}
}

func TestMaximizerKeepsUnfitWordsOutOfLines(t *testing.T) {
	lang := languagetest.Language(t, "en")
	maximizer := deal.Maximizer{
		Series: plainSeries(t, "test", "en", 4, 4), Words: languagetest.Builtin(t, "en"), Rules: rules.Sets()[0],
		Goal: deal.MostPoints, Steps: 3000,
	}
	unrestricted, _ := maximizer.Run(t.Context())
	// Make the first three tiles of each row an unfit word, so that the same search must end on another board.
	var rows []string
	for row := range slices.Chunk(unrestricted.Board.Tiles, 4) {
		var letters []language.Letter
		for _, tile := range row[:3] {
			letters = tile.AppendLetters(letters)
		}
		rows = append(rows, lang.Text(letters))
	}
	maximizer.Unfit = languagetest.Words(t, lang, rows...)
	best, ok := maximizer.Run(t.Context())
	if found := wordsInLines(best.Board, maximizer.Unfit, nil); !ok || len(found) > 0 {
		t.Errorf("%s shows %q; found a board: %v", best.Board, found, ok)
	}
}
