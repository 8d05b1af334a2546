package report

import (
	"net/url"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// Definitions returns a writer of definitions. In CSV and TSV each sense is a row, and a word with no senses still
// gets one row.
func Definitions(out Output) *Answers[wordlist.Definition] {
	return &Answers[wordlist.Definition]{out: out, forms: definitionForms, separator: "\n"}
}

func definitionForms(definitions []wordlist.Definition) Forms {
	return Forms{
		Text: func(style styling.Style) string {
			return strings.Join(each(definitions, func(d wordlist.Definition) string {
				heading := style.Bold(phrase.Clean(d.Spelling))
				if d.Status != scoring.OK {
					heading += ": " + style.Bad("not in the word list")
				}
				return heading + "\n" + Senses(style, d)
			}), "\n")
		},
		JSON: func() []any { return each(definitions, func(d wordlist.Definition) any { return d }) },
		CSV: func() [][]string {
			records := [][]string{{"word", "part", "meaning"}}
			for _, d := range definitions {
				for _, sense := range d.Senses {
					records = append(records, []string{d.Word, sense.Part, sense.Text})
				}
				if len(d.Senses) == 0 {
					records = append(records, []string{d.Word, "", ""})
				}
			}
			return records
		},
	}
}

// Senses returns an indented line for each sense, and says where to look if a word of the list has no meaning.
func Senses(style styling.Style, d wordlist.Definition) (text string) {
	for _, sense := range d.Senses {
		text += style.WrapAfter(style.Accent("  "+sense.Part+": "), strings.Fields(sense.Text))
	}
	switch {
	case d.Explains() || d.Status != scoring.OK:
		return text
	case d.Withheld:
		return text + style.Dim("  its meaning is not shown in a family game") + "\n"
	}
	return text + style.Dim("  no meaning here; see ") + ReadableLink(d) + "\n"
}

// ReadableLink returns a word's link without percent escapes.
func ReadableLink(d wordlist.Definition) string {
	text, _ := url.PathUnescape(d.Link) // it was escaped by the same rules
	return phrase.Clean(text)
}

// Meanings returns a line for each word, with the word's first sense or, if it has none, its link.
func Meanings(style styling.Style, list wordlist.List, words []board.Word) (text string) {
	for _, word := range words {
		switch d, label := list.Define(word.Key), "  "+style.Bold(word.Spelling)+": "; {
		case d.Explains():
			text += style.WrapAfter(label, strings.Fields(d.Senses[0].Text))
		case d.Link != "":
			text += label + ReadableLink(d) + "\n"
		}
	}
	return text
}
