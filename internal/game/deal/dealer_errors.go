package deal

import "fmt"

// UnknownDiceError is a name that is not one of a language's sets of dice.
type UnknownDiceError struct {
	Name, Language string
	// Known is empty if the language's dice come from its letter frequencies.
	Known []string
}

func (e *UnknownDiceError) Error() string {
	return fmt.Sprintf("%s has no set of dice called %q", e.Language, e.Name)
}

// UnspellableError is a word to plant that has a letter which is not in the language's alphabet.
type UnspellableError struct {
	Word, Language string
	Letter         rune
}

func (e *UnspellableError) Error() string {
	return fmt.Sprintf("%q has %q, which is not a letter in %s", e.Word, string(e.Letter), e.Language)
}

// TooFewWordsError is a request to plant more words on each board than were given.
type TooFewWordsError struct{ PerBoard, Given int }

func (e *TooFewWordsError) Error() string {
	return fmt.Sprintf("each board is to have %d of the words to plant, but there are only %d", e.PerBoard, e.Given)
}

// BlockedWordsError is a request to plant blocked words on a family board.
type BlockedWordsError struct{ Words []string }

func (e *BlockedWordsError) Error() string { return fmt.Sprintf("the words %q are blocked", e.Words) }
