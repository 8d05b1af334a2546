package board

import (
	"strings"
	"unicode/utf8"
)

// SpellingSeparator stands between the spellings of a key that has several.
const SpellingSeparator = "/"

// Word is a word in a game: one that the solver found, that a player wrote, or that a puzzle lists.
type Word struct {
	// Key is the word folded to the language's alphabet. Words are matched by it, and machine formats give it.
	Key string
	// Spelling is how the word is shown to people: "Straße", or "élève/élevé" if the key has several spellings.
	Spelling string
	// Length counts the letters of the key.
	Length int
	Points int
	// Common is true if the word list marks the word as one that most players know.
	Common bool
	// Path is the cells that spell the word. It is nil if there are none, or if nobody asked for them.
	Path Path
}

// NewWord returns a word that is spelled like its key. It has no path or points yet.
func NewWord(key string) Word {
	return Word{Key: key, Spelling: key, Length: utf8.RuneCountInString(key)}
}

// Spellings returns each of the word's spellings, the most frequent first. It returns nil if the key is the only one.
func (w Word) Spellings() []string {
	if w.Spelling == w.Key {
		return nil
	}
	return strings.Split(w.Spelling, SpellingSeparator)
}

// CountLetters returns the number of letters on the tiles of a path.
func (b Board) CountLetters(path Path) int {
	letters := 0
	for _, cell := range path {
		letters += b.Tiles[cell].Len()
	}
	return letters
}
