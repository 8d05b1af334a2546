// Package lists reads word lists, players' sheets and lists of names as people type and save them.
package lists

import (
	"iter"
	"strings"
	"unicode"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/textfile"
)

const digits = "0123456789"

// tally matches the points that a player has written beside a word: "2 pts".
var tally = textfile.LazyPattern(`(?i)\d+\s*(p|pts?|points?|pistettä|piste)\.?(\P{L}|$)`)

// AppendWords appends the entries on one line of a word list. It drops comments, numbering, bullets, tallies and the
// punctuation around a word. An entry with punctuation inside it (don't) is kept whole, for the caller to judge.
func AppendWords(dst []string, text string) []string {
	// Most lines are one word in ASCII letters. Setting the bit 0x20 turns such a letter into lower case.
	if text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }) {
		return append(dst, text)
	}
	text, _, _ = strings.Cut(textfile.Tidy(text), "#")
	if strings.ContainsAny(text, digits) {
		text = tally().ReplaceAllString(text, " ")
	}
	for entry := range strings.FieldsFuncSeq(text, isWordSeparator) {
		entry = bareWord(entry)
		if entry != "" {
			dst = append(dst, entry)
		}
	}
	return dst
}

// wordsIn yields the words in a cell, which may have several lines.
func wordsIn(cell string) iter.Seq[string] {
	return func(yield func(word string) bool) {
		var room [8]string
		for line := range strings.SplitSeq(cell, "\n") {
			for _, word := range AppendWords(room[:0], line) {
				if !yield(word) {
					return
				}
			}
		}
	}
}

// Typed yields the words on a line that is typed during a game. With each word it reports whether the player takes
// the word back, which is done by putting a - before it.
func Typed(line string) iter.Seq2[string, bool] {
	return func(yield func(word string, back bool) bool) {
		text, _, _ := strings.Cut(line, "#")
		for field := range strings.FieldsSeq(text) {
			for _, word := range AppendWords(nil, field) {
				if !yield(word, field[0] == '-') {
					return
				}
			}
		}
	}
}

func isWordSeparator(r rune) bool {
	return !unicode.IsLetter(r) && (unicode.IsSpace(r) || strings.ContainsRune(",;|:=()[]•\"“”", r))
}

// bareWord strips the punctuation around a word. Digits that touch the word stay, unless they number it: "1.tears".
func bareWord(entry string) string {
	if !strings.ContainsFunc(entry, language.IsLetter) {
		return ""
	}
	if rest := strings.TrimLeft(entry, digits); rest != entry && strings.HasPrefix(rest, ".") {
		entry = rest
	}
	return strings.TrimFunc(entry, func(r rune) bool { return !language.IsLetter(r) && !unicode.IsDigit(r) })
}

// isHeading reports whether a line only introduces a list: "My words:".
func isHeading(text string) bool {
	endsInColon := strings.IndexByte(text, ':') >= 0 && strings.HasSuffix(strings.TrimRight(text, " \t,;\""), ":")
	return endsInColon || strings.HasPrefix(text, "sep=")
}

// EachWord calls use with every entry of a word list, as it is written.
func EachWord(source textfile.Source, use func(entry string) error) error {
	var limit wordLimit
	var entries []string
	return textfile.EachLine(source, func(text string, _ int) error {
		if entries = entries[:0]; !isHeading(text) {
			entries = AppendWords(entries, text)
		}
		return limit.pass(entries, use)
	})
}

// wordLimit counts what has been read of a word list, to stop a list that has more than lexicon.MaxWords.
type wordLimit int

// pass calls use with the entries of one line. An empty line counts as a sixteenth of a word, so that a gzip file
// of empty lines cannot go on for ever.
func (count *wordLimit) pass(entries []string, use func(entry string) error) error {
	const entryCost = 16
	*count += wordLimit(max(len(entries)*entryCost, 1))
	if *count > (lexicon.MaxWords+1)*entryCost+lexicon.MaxWords {
		return lexicon.ErrTooLarge
	}
	for _, entry := range entries {
		if err := use(entry); err != nil {
			return err
		}
	}
	return nil
}

// lostLetter matches a ? inside a word or at its start. There it is no question mark, but a letter that was lost
// when the text was saved in the wrong encoding.
var lostLetter = textfile.LazyPattern(`(?m)(^|[\s,;])\pL*\?+\pL`)
