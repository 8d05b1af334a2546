package input

// This file reads what the headers of web forms and spreadsheets call their columns.

import (
	"slices"
	"strings"
	"unicode"
)

var (
	nameLabels = []string{
		"player", "players", "name", "names", "surname", "student", "pupil", "participant",
		"pelaaja", "nimi", "nimesi", "etunimi", "sukunimi", "oppilas", "osallistuja",
	}
	// standInLabels name the player only where nothing else does.
	standInLabels = []string{"team", "username", "joukkue"}
	wordLabels    = []string{"word", "words", "answer", "answers", "sana", "sanat", "sanasi", "vastaus"}
	otherLabels   = []string{
		"points", "score", "pts", "total", "no", "length", "letters", "status", "notes", "remarks", "comment", "comments",
		"timestamp", "time", "date", "email", "id", "pisteet", "yhteensä", "kirjainta", "aikaleima",
	}
)

func labelWords(cell string) []string {
	return strings.FieldsFunc(strings.ToLower(cell), isNotLetter)
}

// hasLabel reports whether a cell has one of the labels in it, as "Your name" has.
func hasLabel(cell string, labels ...[]string) bool {
	return slices.ContainsFunc(labelWords(cell), func(word string) bool {
		return slices.ContainsFunc(labels, func(set []string) bool { return slices.Contains(set, word) })
	})
}

// isBareLabel reports whether a cell is one label and no more: "Player", but not "Player 1".
func isBareLabel(cell string) bool {
	return len(labelWords(cell)) == 1 && !strings.ContainsFunc(cell, unicode.IsDigit) &&
		hasLabel(cell, nameLabels, standInLabels, wordLabels, otherLabels)
}

// isCaption reports whether a cell has nothing but labels and numbers: "Word 1", "Total".
func isCaption(cell string) bool {
	return !slices.ContainsFunc(labelWords(cell), func(word string) bool { return !hasLabel(word, wordLabels, otherLabels) })
}

func areCaptions(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isCaption(cell) })
}

// isHeader reports whether cells only say what is below them: "word,points".
func isHeader(cells []string) bool {
	return areCaptions(cells) && hasLabel(strings.Join(cells, " "), wordLabels)
}

// fields are the columns that hold names and words in a sheet with a row for each entry.
type fields struct {
	// names are the parts of one name: "First name", "Last name".
	names, words []int
	// guessed says that only one of the two kinds had a label.
	guessed bool
}

// labelled returns the columns that a header such as "Timestamp,Your name,Words" names.
func (r record) labelled() fields {
	var f fields
	var standIns []int
	for column, cell := range r.cells {
		switch {
		case hasLabel(cell, wordLabels):
			f.words = append(f.words, column)
		case hasLabel(cell, standInLabels):
			standIns = append(standIns, column)
		case hasLabel(cell, nameLabels):
			f.names = append(f.names, column)
		}
	}
	if len(f.names) == 0 && len(standIns) > 0 {
		f.names = standIns[:1]
	}
	return f
}

func (f fields) complete() bool { return len(f.names) > 0 && len(f.words) > 0 }

// fields returns the header's columns. Where only names or only words have a
// label, as in "Guest,Words", it looks for the others among the rest.
func (s sheet) fields() fields {
	header := s.records[0]
	f := header.labelled()
	if f.complete() {
		return f
	}
	var rest []int
	for column, cell := range header.cells {
		if cell != "" && !hasLabel(cell, nameLabels, standInLabels, wordLabels, otherLabels) {
			rest = append(rest, column)
		}
	}
	// "Ann's words" and "Player 1" are players, and so are the columns beside a margin of "Word 1", "Word 2".
	only := slices.Concat(f.names, f.words)
	// A list that only starts with the word "name" has no table below it, or goes on with words that score.
	isTable := slices.ContainsFunc(s.records[1:], func(r record) bool { return len(r.filled()) > 1 })
	isList := !s.exported && 2*s.countScoring(header.cells) >= len(header.filled())
	if len(only) != 1 || s.isMargin(only[0]) || !isTable || isList {
		return fields{}
	}
	switch label := header.cells[only[0]]; {
	case len(f.names) == 1 && isBareLabel(label):
		f.words, f.guessed = rest, true
	case len(f.words) == 1 && len(rest) <= 1:
		f.names, f.guessed = rest, true
	default:
		return fields{}
	}
	return f
}

// isMargin reports whether a column has no words below the header, only numbers and captions.
func (s sheet) isMargin(column int) bool {
	return !slices.ContainsFunc(s.records[1:], func(r record) bool { return !isCaption(r.cell(column)) })
}
