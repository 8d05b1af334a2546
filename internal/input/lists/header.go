package lists

// This file reads what the headers of web forms and spreadsheets call their columns.

import (
	"slices"
	"strings"

	"gobble/internal/input/table"
)

// isBareLabel reports whether a cell is one label and no more.
func (s Sheet) isBareLabel(cell string) bool { return s.labels.Is(cell, columnKinds...) }

var columnKinds = []table.Kind{table.Name, table.Person, table.StandIn, table.Word, table.Total, table.Other}

// isCaption reports whether cells have nothing but labels and numbers: "Word 1", "Total".
func (s Sheet) isCaption(cells ...string) bool {
	return s.labels.Only(strings.Join(cells, " "), table.Word, table.Total, table.Other)
}

// isHeader reports whether cells only say what is below them: "word,points".
func (s Sheet) isHeader(cells []string) bool {
	return s.isCaption(cells...) && s.labels.In(strings.Join(cells, " "), table.Word)
}

// fields are the columns that hold names and words in a sheet with a row for each entry.
type fields struct {
	// names are the parts of one name: "First name", "Last name".
	names, words []int
	// guessed says that only one of the two kinds had a label.
	guessed bool
}

// labelled returns the columns that a header such as "Timestamp,Your name,Words" names.
func (s Sheet) labelled(r table.Record) fields {
	var f fields
	var standIns []int
	for column, cell := range r.Cells {
		switch {
		case s.labels.In(cell, table.Word):
			f.words = append(f.words, column)
		case s.labels.In(cell, table.StandIn):
			standIns = append(standIns, column)
		case s.labels.In(cell, table.Name, table.Person):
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
func (s Sheet) fields() fields {
	header := s.Records[0]
	f := s.labelled(header)
	if f.complete() {
		return f
	}
	var rest []int
	for column, cell := range header.Cells {
		if cell != "" && !s.labels.In(cell, columnKinds...) {
			rest = append(rest, column)
		}
	}
	// "Ann's words" and "Player 1" are players, and so are the columns beside a margin of "Word 1", "Word 2".
	only := slices.Concat(f.names, f.words)
	// A list that only starts with the word "name" has no table below it, or goes on with words that score.
	isTable := slices.ContainsFunc(s.Records[1:], func(r table.Record) bool { return len(filled(r)) > 1 })
	isList := !s.exported && 2*s.countScoring(header.Cells) >= len(filled(header))
	if len(only) != 1 || s.isMargin(only[0]) || !isTable || isList {
		return fields{}
	}
	switch label := header.Cells[only[0]]; {
	case len(f.names) == 1 && s.isBareLabel(label):
		f.words, f.guessed = rest, true
	case len(f.words) == 1 && len(rest) <= 1:
		f.names, f.guessed = rest, true
	default:
		return fields{}
	}
	return f
}

// isMargin reports whether a column has no words below the header, only numbers and captions.
func (s Sheet) isMargin(column int) bool {
	return !slices.ContainsFunc(s.Records[1:], func(r table.Record) bool { return !s.isCaption(r.Cell(column)) })
}
