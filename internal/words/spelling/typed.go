package spelling

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// Typed holds the words of one of the user's own lists as they were typed. Lookup is safe for concurrent use, but Add
// must not be called after it.
type Typed struct {
	// text has a word on each line. It is indexed on the first lookup, which most machine formats never make.
	text  strings.Builder
	index func() map[string][]string
}

// NewTyped returns a list that starts with the given words.
func NewTyped(lang *language.Language, words ...string) *Typed {
	t := new(Typed)
	t.index = sync.OnceValue(func() map[string][]string { return indexByKey(lang, t.text.String()) })
	for _, word := range words {
		t.Add(word)
	}
	return t
}

// Add adds a word as it was typed.
func (t *Typed) Add(word string) {
	t.text.Grow(len(word) + 1) // Grow doubles the buffer, whereas appending grows it in smaller steps
	t.text.WriteString(word)
	t.text.WriteByte('\n')
}

// Lookup returns the ways in which the list spells a key, in the list's order. It returns nil if the list lacks the
// word or does not show how it is spelled.
func (t *Typed) Lookup(key string) []string { return t.index()[key] }

// All returns the spellings of every key that Lookup knows. The caller must not change them.
func (t *Typed) All() map[string][]string { return t.index() }

func indexByKey(lang *language.Language, text string) map[string][]string {
	// People leave ß as it is when they write in capitals.
	allCapitals := !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLower(r) && r != 'ß' })
	if allCapitals {
		text = strings.Map(lang.Lower, text)
	}
	isFolded := func(text string) bool {
		return !strings.ContainsFunc(text, func(r rune) bool { _, ok := lang.Letter(r); return !ok && r != '\n' })
	}
	if isFolded(text) {
		return nil // Word games use such lists, and they say nothing about spelling.
	}
	words := strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return r == '\n' })
	if allCapitals {
		// Capitals often lose their accents, so only a word that still has some tells how it is spelled.
		words = slices.DeleteFunc(words, isFolded)
	}
	index := make(map[string][]string, len(words))
	for _, word := range words {
		key := lang.Key(word)
		if word = language.WithFinalSigma(word); !slices.Contains(index[key], word) &&
			!strings.Contains(word, board.SpellingSeparator) {
			index[key] = append(index[key], word)
		}
	}
	return index
}
