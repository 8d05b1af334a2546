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

var tally = textfile.LazyPattern(`(?i)\d+\s*(p|pts?|points?|pistettä|piste)\.?(\P{L}|$)`)

// AppendWords appends the entries on one line of a word list. It drops comments,
// numbering, bullets, tallies and the punctuation around a word. An entry with
// something odd inside it (don't) is kept whole, for the caller to judge.
func AppendWords(dst []string, text string) []string {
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

// Typed yields the words on a line that is typed in a game, and for each whether a - before it takes it back.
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

// bareWord strips what is around a word. Digits that touch it stay, unless they number it: "1.tears".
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
	return (strings.IndexByte(text, ':') >= 0 && strings.HasSuffix(strings.TrimRight(text, " \t,;\""), ":")) || strings.HasPrefix(text, "sep=")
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

// wordLimit stops a list past the most words that any may have.
type wordLimit int

// pass hands on the entries of one line. An empty line counts for a little, so that no gzip file can go on for ever.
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

// lostLetter matches a ? inside a word or at its start, where it asks nothing.
var lostLetter = textfile.LazyPattern(`(?m)(^|[\s,;])\pL*\?+\pL`)
