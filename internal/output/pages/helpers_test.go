package pages

import (
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

const richBoard = "en:pers/latg/sine/ters"

func termsOf(b board.Board, words *lexicon.Lexicon) wordlist.Terms {
	return wordlist.Terms{Rules: rules.Sets()[0], List: wordlist.List{Language: b.Language, Words: words, Name: spec.Builtin, Description: "a list"}}
}

func set(t testing.TB, dealt deal.Dealt, words, blocked *lexicon.Lexicon) Puzzle {
	t.Helper()
	p, err := NewPuzzleMaker(termsOf(dealt.Board, words), blocked).Puzzle(dealt)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// puzzleOf solves a code with its language's own list.
func puzzleOf(t testing.TB, code string, planted ...string) Puzzle {
	t.Helper()
	b := languagetest.Board(t, code)
	return set(t, deal.Dealt{Board: b, Index: 1, Planted: planted}, languagetest.Builtin(t, b.Language.Code), nil)
}

func dealPuzzles(t testing.TB, code string, size board.Size, count int) []Puzzle {
	t.Helper()
	lang := languagetest.Language(t, code)
	series := deal.NewSeries("sheet", lang, lang.DiceFor(size.Rows, size.Cols))
	maker := NewPuzzleMaker(termsOf(series.Board(1), languagetest.Builtin(t, code)), nil)
	puzzles := make([]Puzzle, count)
	for i := range puzzles {
		var err error
		if puzzles[i], err = maker.Puzzle(deal.Dealt{Board: series.Board(uint64(i + 1)), Index: uint64(i + 1)}); err != nil {
			t.Fatal(err)
		}
	}
	return puzzles
}

func a4(title string) *Document { return New(paper.A4, Design{Title: title}) }

// texts returns every line on some pages, in the order drawn.
func texts(pages ...*page) []string {
	var lines []string
	for _, p := range pages {
		for _, m := range p.marks {
			if m, ok := m.(textMark); ok {
				lines = append(lines, m.text)
			}
		}
	}
	return lines
}

func wantText(t *testing.T, p *page, wanted ...string) {
	t.Helper()
	text := strings.Join(texts(p), " ")
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("the page lacks %q: %s", want, text)
		}
	}
}
