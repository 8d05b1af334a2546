package main

import (
	"strings"
	"unicode/utf8"

	"gobble/internal/game/language"

	"golang.org/x/text/unicode/norm"
)

// alphabet holds the letters that a language's words may use.
type alphabet string

const (
	englishLetters alphabet = "abcdefghijklmnopqrstuvwxyz"
	finnishLetters alphabet = englishLetters + "åäö"

	minLetters = 2
)

// spell returns an entry as it is played, which means without the accents that the alphabet lacks. It rejects any
// entry with a capital, a digit or punctuation, and so drops names, possessives, affixes and phrases.
func (a alphabet) spell(entry string) (word string, ok bool) {
	var b strings.Builder
	for _, r := range norm.NFC.String(entry) {
		if !a.has(r) {
			r = language.Bare(r)
			if !a.has(r) {
				return "", false
			}
		}
		b.WriteRune(r)
	}
	if utf8.RuneCountInString(b.String()) < minLetters {
		return "", false
	}
	return b.String(), true
}

// playable spells every entry, leaving out those that cannot be played.
func (a alphabet) playable(entries []string) wordSet {
	words := wordSet{}
	for _, entry := range entries {
		if word, ok := a.spell(entry); ok {
			words[word] = true
		}
	}
	return words
}

func (a alphabet) has(r rune) bool { return strings.ContainsRune(string(a), r) }

// lines splits a text into its non-empty lines. An entry may contain spaces, so strings.Fields would not do.
func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}
