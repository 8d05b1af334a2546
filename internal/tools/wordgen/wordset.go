package main

import (
	_ "embed"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"
)

type wordSet map[string]bool

func (s wordSet) add(other wordSet) { maps.Copy(s, other) }

func (s wordSet) remove(other wordSet) {
	for word := range other {
		delete(s, word)
	}
}

// sorted orders by code point, so that the result does not depend on a locale.
func (s wordSet) sorted() []string { return slices.Sorted(maps.Keys(s)) }

func (s wordSet) write(path string) error {
	return os.WriteFile(path, []byte(strings.Join(s.sorted(), "\n")+"\n"), 0o644)
}

// The curated lists. Each explains itself in its opening comment.
var (
	//go:embed lists/en-added.txt
	englishAdded string
	//go:embed lists/en-rare.txt
	englishRare string
	//go:embed lists/en-struck.txt
	englishStruck string
	//go:embed lists/en-promoted.txt
	englishPromoted string
	//go:embed lists/en-two-letter.txt
	englishTwoLetter string

	//go:embed lists/fi-added.txt
	finnishAdded string
	//go:embed lists/fi-rare.txt
	finnishRare string
	//go:embed lists/fi-struck.txt
	finnishStruck string
)

// curated parses a list: words apart by white space, and # starts a comment.
func curated(text string) wordSet {
	words := wordSet{}
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			words[word] = true
		}
	}
	return words
}

// limitTwoLetter drops the two-letter words that are not in allowed.
func limitTwoLetter(words, allowed wordSet) {
	for word := range words {
		if utf8.RuneCountInString(word) == 2 && !allowed[word] {
			delete(words, word)
		}
	}
}
