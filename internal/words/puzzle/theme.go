package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"gobble/internal/words/wordlist"
)

// ThemeWord is a word of a puzzle's theme.
type ThemeWord struct {
	// Key is the word as it is planted: "chien".
	Key string
	// Typed is the whole entry of a table of puzzles: "le chien". It is empty for a word that has no such entry.
	Typed string
	// Word is the part of Typed that is planted, with its accents and punctuation.
	Word string
	// Article is the start of Typed that is not planted: "le ". It and Clue may be empty.
	Article, Clue string
}

// PlainTheme returns the theme words for a list of bare words.
func PlainTheme(words []string) []ThemeWord {
	theme := make([]ThemeWord, len(words))
	for i, word := range words {
		theme[i].Key = word
	}
	return theme
}

// ParseEntry finds the word to plant in an entry of a vocabulary list. It leaves out an article, anything in brackets,
// any second form after a comma or a slash, and spaces and punctuation:
//
//	le chien (m.) -> chien      beau, belle -> beau      ice cream -> icecream      can't -> cant
//
// The key may be empty, or have a character that the language cannot spell.
func ParseEntry(list wordlist.List, typed, clue string) ThemeWord {
	word := ThemeWord{Typed: typed, Clue: clue}
	text := withoutBrackets(typed)
	word.Article = leadingArticle(text, strings.Split(list.Wording().Articles, ", "))
	text = text[len(word.Article):]
	if end := strings.IndexAny(text, ",;/"); end > 0 {
		text = text[:end]
	}
	word.Word = strings.TrimSpace(text)
	word.Key = list.Language.Fold(strings.Map(func(r rune) rune {
		if isUnplanted(r) {
			return -1
		}
		return r
	}, text))
	return word
}

func withoutBrackets(text string) string {
	inside := false
	outside := strings.Map(func(r rune) rune {
		wasInside := inside
		if inside = r == '(' || r == '[' || inside && r != ')' && r != ']'; inside || wasInside {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(outside), " ")
}

// leadingArticle returns the longest start of a text that is an article, or a choice of articles such as "le/la ".
func leadingArticle(text string, articles []string) (longest string) {
	isOther := func(word string) bool { return !slices.Contains(articles, strings.TrimSpace(word)) }
	var start strings.Builder
	for i, r := range text {
		if before := start.String(); strings.HasSuffix(before, " ") || strings.HasSuffix(before, "'") {
			if r != '/' && !slices.ContainsFunc(strings.Split(before, "/"), isOther) {
				longest = text[:i]
			}
		}
		if isApostrophe(r) {
			r = '\''
		}
		start.WriteRune(unicode.ToLower(r))
	}
	return longest
}

// isUnplanted reports whether a character of an entry gets no tile.
func isUnplanted(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) || isApostrophe(r) }

func isApostrophe(r rune) bool { return strings.ContainsRune("'’‘ʼ`´", r) }
