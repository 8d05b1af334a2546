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

// LetterBox stands for one letter in the result of Boxes.
const LetterBox = '_'

// Boxes returns the pattern in which a pupil writes a theme word. It has a LetterBox for each letter on the board, and
// keeps the spaces and punctuation, so that the boxes do not teach a wrong spelling: "can't" gives "___'_".
func (p Puzzle) Boxes(a Answer) string {
	firstSpelling, _, _ := strings.Cut(a.Spelling, "/")
	var pattern strings.Builder
	for _, r := range cmp.Or(a.Entry.Word, firstSpelling) {
		if isUnplanted(r) {
			pattern.WriteRune(r)
			continue
		}
		for range p.Board.Language.Fold(string(r)) {
			pattern.WriteRune(LetterBox)
		}
	}
	return pattern.String()
}

// initial returns the first letter of a word as its tile shows it.
func (a Answer) initial(lowercase bool) string {
	initial, _ := utf8.DecodeRuneInString(a.Key)
	if !lowercase {
		initial = unicode.ToUpper(initial)
	}
	return string(initial)
}
