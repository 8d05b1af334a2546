package wordlist

import (
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/words/spelling"
)

// Spelling returns how the word with a key is shown to people: "Straße" for "strasse", or "élève/élevé" for a key with
// several spellings. The user's own lists decide first, and then the language's book.
//
// The words that a Ruleset's solver and judge return already have this text as their Spelling.
func (l List) Spelling(key string) string {
	for _, typed := range l.typed {
		if own := typed.Lookup(key); own != nil {
			return strings.Join(own, board.SpellingSeparator)
		}
	}
	if usual, _ := l.book().Lookup(key); usual != nil { // a word whose entry is damaged is shown by its key
		return strings.Join(usual, board.SpellingSeparator)
	}
	return language.WithFinalSigma(key)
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

func (l List) book() *spelling.Book {
	if l.spellings == nil {
		return nil
	}
	return l.spellings()
}
