package wordlist

import (
	"maps"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/words/catalog"
	"gobble/internal/words/spelling"
)

// Spelling returns how the word with a key is shown to people: "Straße" for "strasse", or "élève/élevé" for a key with
// several spellings. The user's own lists decide first, and then the language's book.
//
// The words that a Ruleset's solver and judge return already have this text as their Spelling.
func (l List) Spelling(key string) string {
	var spellings []string
	for _, typed := range l.typed {
		if spellings = typed.Lookup(key); spellings != nil {
			break
		}
	}
	if spellings == nil {
		spellings, _ = l.book().Lookup(key) // a word whose entry is damaged is shown by its key
	}
	// An added language may fold letters differently from its book, and the book may have come from anybody.
	isAdded := l.pack != nil && l.pack.Dir != ""
	isOtherText := func(s string) bool {
		return phrase.Clean(s) != s || strings.ContainsAny(s, `"\`) || (isAdded && l.Language.Key(s) != key)
	}
	if spellings == nil || slices.ContainsFunc(spellings, isOtherText) {
		return language.WithFinalSigma(key)
	}
	return strings.Join(spellings, board.SpellingSeparator)
}

// UsualSpelling is List.Spelling for a caller that has a language but has not loaded a list.
func UsualSpelling(pack *catalog.Pack, key string) string {
	return List{Language: pack.Language, pack: pack}.Spelling(key)
}

// Word returns the word with a key, with its spelling and length.
func (l List) Word(key string) board.Word {
	word := board.NewWord(key)
	word.Spelling = l.Spelling(key)
	return word
}

// WithSpellings returns a list that shows these words as they were typed, such as "Monday" and "can't". It does not add
// them to the words that count.
func (l List) WithSpellings(typed ...string) List {
	l.typed = slices.Concat([]*spelling.Typed{spelling.NewTyped(l.Language, typed...)}, l.typed)
	return l
}

// TypedWords returns the spellings that the user's own lists give, in the form that WithSpellings takes.
func (l List) TypedWords() (words []string) {
	for _, typed := range l.typed {
		for _, key := range slices.Sorted(maps.Keys(typed.All())) {
			words = append(words, typed.Lookup(key)...)
		}
	}
	return words
}

func (l List) book() *spelling.Book {
	if l.pack == nil {
		return nil
	}
	return l.pack.Spellings()
}
