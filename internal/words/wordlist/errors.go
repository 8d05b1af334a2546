package wordlist

import "fmt"

// NoCommonWordsError says that something needs common words, and the word list has none.
type NoCommonWordsError struct {
	// Field is the name of the game's field that needs common words, or "" for Options.CommonOnly.
	Field    string
	Language string
	// LanguageHasNone is false if the language has common words, but the chosen dictionary has none of them.
	LanguageHasNone bool
}

func (e *NoCommonWordsError) Error() string { return "no word of the list in use is marked as common" }

// NoKidsWordsError says that a language has no list of children's words.
type NoKidsWordsError struct {
	Language string
	IsAdded  bool
}

func (e *NoKidsWordsError) Error() string {
	return fmt.Sprintf("%s has no list of children's words", e.Language)
}

// NoBlockedWordsError says that a family game was asked for in a language that has no list of blocked words.
type NoBlockedWordsError struct {
	Language string
	// IsOptional is true for a warning: the children's words were asked for, and the game goes on.
	IsOptional bool
}

func (e *NoBlockedWordsError) Error() string {
	return fmt.Sprintf("%s has no list of blocked words", e.Language)
}
