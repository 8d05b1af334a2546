package meaning

import (
	"strings"
	"unicode"
)

// blank stands in a clue for a word that would give the answer away.
const blank = "___"

// Clue returns the text of an explained sense with a blank for each word that gives the answer away, as in "plural of
// ___: a small feline". It returns "" if too little is left to guess from. fold converts a word to the letters that it
// is played with, and the answer must be folded already.
func (s Sense) Clue(answer string, fold func(string) string) string {
	const longestLabel = 4
	label, definition, base := "", s.Text, answer
	// A label ends with the base word ("plural of cat"), or is only a spelling of the answer ("élève").
	before, after, found := strings.Cut(s.Text, ": ")
	if words := strings.Fields(before); found && len(words) > 0 && len(words) <= longestLabel {
		last := len(words) - 1
		definition, base = after, fold(words[last])
		if last > 0 {
			label = strings.Join(words[:last], " ") + " " + blank + ": "
		}
	}
	var clue strings.Builder
	kept, blanks := 0, 0
	for definition != "" {
		word := definition[:len(definition)-len(strings.TrimLeftFunc(definition, unicode.IsLetter))]
		rest := strings.TrimLeftFunc(definition[len(word):], func(r rune) bool { return !unicode.IsLetter(r) })
		separator := definition[len(word) : len(definition)-len(rest)]
		if folded := fold(word); GivesAway(folded, answer) || GivesAway(folded, base) {
			word, blanks = blank, blanks+1
		} else if len(word) > len("the") {
			kept++
		}
		clue.WriteString(word + separator)
		definition = rest
	}
	if blanks > 0 && kept <= blanks {
		return ""
	}
	return label + strings.TrimSuffix(clue.String(), " ("+blank+")")
}

// GivesAway reports whether a word in a clue looks like the answer, a form of it or a part of it. It compares only
// the letters, so that it works in any language, and it errs towards true. Both words must be folded.
func GivesAway(word, answer string) bool {
	short, long := []rune(word), []rune(answer)
	if len(short) > len(long) {
		short, long = long, short
	}
	shared := 0
	for shared < len(short) && short[shared] == long[shared] {
		shared++
	}
	switch {
	case len(short) < 3:
		return word == answer
	case len(short) == 3: // "run" and "running"
		return shared == 3
	case strings.Contains(string(long), string(short)): // "ball" and "snowballs"
		return true
	case len(short) == 4: // "bake" and "baking"
		return shared == 3 && strings.ContainsRune("aeiouyäö", short[3])
	}
	return shared >= max(4, len(short)-2) // "happy" and "happiness"
}
