package main

import (
	"embed"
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

// where returns the words that pass a test.
func (s wordSet) where(passes func(word string) bool) wordSet {
	some := maps.Clone(s)
	maps.DeleteFunc(some, func(word string, _ bool) bool { return !passes(word) })
	return some
}

// lists holds the curated lists. Each explains itself in its opening comment.
//
//go:embed lists/*.txt
var lists embed.FS

// curatedText returns a curated list as it is written.
func curatedText(name string) string {
	text, err := lists.ReadFile("lists/" + name + ".txt")
	if err != nil {
		panic(err) // the names are constants
	}
	return string(text)
}

func curatedList(name string) wordSet { return parseList(curatedText(name)) }

// parseList parses a list of words separated by white space. A # starts a comment.
func parseList(text string) wordSet {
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
