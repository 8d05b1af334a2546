package main

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// form is one way to read a written word: "chats" is the plural of the noun "chat".
type form struct {
	// text and base are in their real spelling. They are equal for a base form.
	text, base string
	// part is the part of speech, or "" if the source does not give it.
	part string
	kind formKind
}

type formKind uint8

const (
	baseForm formKind = iota
	pluralForm
	feminineForm
	femininePluralForm
	diminutiveForm
	verbForm
	// otherForm is any other inflection, such as a case or a comparative.
	otherForm
)

// sourceWords is what a language's sources say about its words.
type sourceWords struct {
	// entries are the words that count, in their real spelling unless the source has no accents.
	entries []string
	// missing are words that the list of entries may lack. They count too, unless they are very short.
	missing []string
	// forms may include words that do not count.
	forms []form
	// spelled holds the spellings that can be trusted. guessed holds spellings for the words that have no trusted one.
	spelled, guessed []string
}

func textsOf(forms []form) []string {
	texts := make([]string, len(forms))
	for i, f := range forms {
		texts[i] = f.text
	}
	return texts
}

func setOf(words []string) wordSet {
	set := make(wordSet, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func capitalise(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return strings.ToUpper(word[:size]) + word[size:]
}

func isLowerCase(word string) bool { return word == strings.ToLower(word) }

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

// isPlainWord reports whether a word has only letters, and no capital after its first letter.
func isPlainWord(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return word != "" && isLowerCase(word[size:]) && !strings.ContainsFunc(word, isNotLetter)
}

func hasAnySuffix(word string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}
