package puzzle

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Bank says how much a player is shown of a puzzle's theme words. Users choose by its value.
type Bank string

// The kinds of word bank.
const (
	NoBank       Bank = "none"
	WordsBank    Bank = "words"
	InitialsBank Bank = "initials"
	CluesBank    Bank = "clues"
)

// Banks returns the kinds of word bank.
func Banks() []Bank { return []Bank{WordsBank, InitialsBank, CluesBank, NoBank} }

// Blanks returns a theme word's article, first letter and length: "le C _ _ _ _ (5)".
func (a Answer) Blanks(lowercase bool) string {
	return fmt.Sprintf("%s%s%s (%d)", a.Entry.Article, a.initial(lowercase), strings.Repeat(" _", a.Length-1), a.Length)
}

// ClueOrInitial returns a theme word's clue, or its first letter if it has none.
func (a Answer) ClueOrInitial(lowercase bool) string {
	return cmp.Or(a.Entry.Clue, a.initial(lowercase)+"…")
}

// initial returns the first letter of a word as its tile shows it.
func (a Answer) initial(lowercase bool) string {
	initial, _ := utf8.DecodeRuneInString(a.Key)
	if !lowercase {
		initial = unicode.ToUpper(initial)
	}
	return string(initial)
}
