// Package languagetest gives tests the built-in languages, boards and small word lists.
package languagetest

import (
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/words/catalog"
)

// Catalog holds the built-in languages, so that every test sees the same ones.
var Catalog = catalog.New()

// Language returns a built-in language.
func Language(t testing.TB, code string) *language.Language {
	t.Helper()
	lang, err := Catalog.Language(code)
	if err != nil {
		t.Fatal(err)
	}
	return lang
}

// Builtin returns a built-in language's word list.
func Builtin(t testing.TB, code string) *lexicon.Lexicon {
	t.Helper()
	pack, err := Catalog.Open(code)
	if err != nil {
		t.Fatal(err)
	}
	words, err := pack.Lexicon()
	if err != nil {
		t.Fatal(err)
	}
	return words
}

// Board parses a board code.
func Board(t testing.TB, code string) board.Board {
	t.Helper()
	lang, rows, _ := strings.Cut(code, ":")
	b, err := board.ParseRows(Language(t, lang), rows, nil)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Words compiles a small word list. A word that ends in * is marked as common.
func Words(t testing.TB, lang *language.Language, words ...string) *lexicon.Lexicon {
	t.Helper()
	var builder lexicon.Builder
	for _, word := range words {
		word, common := strings.CutSuffix(word, "*")
		letters, ok := lang.Spell(nil, word)
		if !ok {
			t.Fatalf("%s cannot spell %q", lang.Name, word)
		}
		if err := builder.Add(letters, common); err != nil {
			t.Fatal(err)
		}
	}
	return builder.Build()
}
