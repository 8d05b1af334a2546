// Package puzzletest makes puzzles for tests.
package puzzletest

import (
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// RichBoard is the code of a board with a great many words.
const RichBoard = "en:pers/latg/sine/ters"

// Ruleset returns the default rules with the given word list.
func Ruleset(lang *language.Language, words *lexicon.Lexicon) wordlist.Ruleset {
	list := wordlist.List{Language: lang, Words: words, Name: spec.Builtin, Description: "a list"}
	return wordlist.Ruleset{Rules: rules.Sets()[0], List: list}
}

// Make makes a puzzle from a board and a word list. blocked may be nil.
func Make(t testing.TB, dealt deal.Dealt, words, blocked *lexicon.Lexicon) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.NewMaker(Ruleset(dealt.Board.Language, words), blocked).Make(puzzle.Draft{Dealt: dealt})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// FromCode makes puzzle number 1 from a board code, with the built-in word list of the board's language.
func FromCode(t testing.TB, code string, planted ...string) puzzle.Puzzle {
	t.Helper()
	b := languagetest.Board(t, code)
	return Make(t, deal.Dealt{Board: b, Index: 1, Planted: planted}, languagetest.Builtin(t, b.Language.Code), nil)
}

// Deal makes the first puzzles of a fixed series of boards.
func Deal(t testing.TB, langCode string, size board.Size, count int) []puzzle.Puzzle {
	t.Helper()
	lang := languagetest.Language(t, langCode)
	series := deal.NewSeries("sheet", lang, lang.DiceFor(size.Rows, size.Cols))
	maker := puzzle.NewMaker(Ruleset(lang, languagetest.Builtin(t, langCode)), nil)
	puzzles := make([]puzzle.Puzzle, count)
	for i := range puzzles {
		number := uint64(i + 1)
		p, err := maker.Make(puzzle.Draft{Dealt: deal.Dealt{Board: series.Board(number), Index: number}})
		if err != nil {
			t.Fatal(err)
		}
		puzzles[i] = p
	}
	return puzzles
}
