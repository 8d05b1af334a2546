package lists

import (
	"strings"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// maxSpellingListBytes limits a spelling list, which is held in memory as a whole.
const maxSpellingListBytes = 64 << 20

// ReadSpellingList returns the words of a hand-made list, such as a week's spelling words, as they are written.
//
// A list that has a header, or that pairs each word with a meaning, is read as a dictionary is and gives only its
// words. In any other list every word counts, however many are on a line. A list without words is an error.
func ReadSpellingList(source textfile.Source, labels table.Labels) ([]string, error) {
	words, title, err := readHandMadeList(source, labels)
	if title != "" {
		source.Notef(0, "the first line is planted too (%s); if it is a title or a header, put # before it",
			textfile.Excerpt(title))
	}
	return words, err
}

// readHandMadeList also returns the first line if it looks like a title. That line's words are still in the result.
func readHandMadeList(source textfile.Source, labels table.Labels) (words []string, firstLine string, err error) {
	text, err := textfile.ReadText(source, maxSpellingListBytes)
	if err != nil {
		return nil, "", err
	}
	add := func(word string) error {
		words = append(words, word)
		return nil
	}
	source.Reader = strings.NewReader(text)
	lines := strings.SplitN(text, "\n", sampleLines+1)
	format := detectFormat(lines[:min(len(lines), sampleLines)], labels)
	if format.lines >= firstWord {
		err = EachEntry(source, labels, add)
	} else {
		err = EachWord(source, add)
	}
	if err != nil {
		return nil, "", err
	}
	if len(words) == 0 {
		return nil, "", source.Errorf(0, "there are no words in it")
	}
	switch title := likelyTitle(text); {
	case format.header > 0, len(title) == 0, title[0] != words[0]:
	case len(title) == 1 && labels.IsExactly(title[0], table.Word):
		source.Notef(0, "%s is read as a header, not as a word", textfile.Excerpt(title[0]))
		words = words[1:]
	default:
		firstLine = strings.Join(title, " ")
	}
	return words, firstLine, nil
}

// likelyTitle returns the words on the first line of a list if that line looks like a title: it has several words
// where the next line has one, or it starts with a capital letter and the next line does not.
func likelyTitle(text string) []string {
	hasCapital := func(words []string) bool { return words[0] != strings.ToLower(words[0]) }
	var first []string
	for line := range strings.Lines(text) {
		switch words := AppendWords(nil, line); {
		case len(words) == 0:
		case first == nil:
			first = words
		case len(first) > 1 && len(words) == 1, hasCapital(first) && !hasCapital(words):
			return first
		default:
			return nil
		}
	}
	return nil
}
