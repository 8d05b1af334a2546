package input

import (
	"slices"
	"strings"
)

// What the headers of web forms and spreadsheets call their columns.
var (
	nameLabels  = []string{"player", "players", "name", "names", "team", "pelaaja", "nimi", "nimesi", "joukkue"}
	wordLabels  = []string{"word", "words", "answer", "answers", "sana", "sanat", "sanasi", "vastaus"}
	otherLabels = []string{"points", "score", "pts", "no", "length", "pisteet"}
)

// isLabel reports whether a header cell has one of the labels in it, as "Your name" has.
func isLabel(cell string, labels []string) bool {
	return slices.ContainsFunc(AppendWords(nil, strings.ToLower(strings.ReplaceAll(cell, "_", " "))),
		func(word string) bool { return slices.Contains(labels, word) })
}

// labelled returns the columns of a header such as "Timestamp,Your name,Words".
// There are no word columns if the record is not such a header.
func (r record) labelled() (nameColumn int, wordColumns []int) {
	nameColumn = slices.IndexFunc(r.cells, func(cell string) bool { return isLabel(cell, nameLabels) })
	for column, cell := range r.cells {
		if nameColumn >= 0 && column != nameColumn && isLabel(cell, wordLabels) {
			wordColumns = append(wordColumns, column)
		}
	}
	return nameColumn, wordColumns
}

// inferLayout weighs the signs of where the names are: labels, a first column
// that repeats, and a first row or column that would not score.
func (s sheet) inferLayout(counts func(string) bool) (Layout, error) {
	if len(s.records) == 0 {
		return OnePlayer, nil
	}
	top := s.records[0]
	if _, wordColumns := top.labelled(); len(wordColumns) > 0 {
		return InRows, nil
	}
	header := slices.DeleteFunc(top.filled(), func(cell string) bool { return isLabel(cell, otherLabels) })
	var firstColumn, secondColumn []string
	widest := 0
	for _, r := range s.records[1:] {
		filled := r.filled()
		widest = max(widest, len(filled))
		if len(filled) > 0 {
			firstColumn = append(firstColumn, strings.ToLower(filled[0]))
		}
		if len(filled) > 1 {
			secondColumn = append(secondColumn, filled[1])
		}
	}
	if len(header) < 2 || widest == 0 || (widest < 2 && !s.exported && len(top.cells) > len(s.records[1].cells)) {
		return OnePlayer, nil
	}

	scoring := func(cells []string) int {
		return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
			return !slices.ContainsFunc(AppendWords(nil, cell), counts)
		}))
	}
	names := slices.Compact(slices.Sorted(slices.Values(append(firstColumn, strings.ToLower(header[0])))))
	pairs := len(secondColumn) == len(firstColumn)
	repeats := pairs && (2*len(names) <= len(s.records) || (slices.Contains(firstColumn, strings.ToLower(header[0])) && !counts(header[0])))
	namesDown := pairs && scoring(names) == 0 && scoring(header[1:]) > 0
	scoringAcross := scoring(header)
	switch {
	case repeats:
		return InRows, nil
	case namesDown:
		s.source.notef(top.line, "each row is read as a name and words; pass --players-in columns or none if that is wrong")
		return InRows, nil
	case widest > len(header) && !s.exported && 2*scoringAcross >= len(header):
		return OnePlayer, nil
	case capitalsAbove(header, s.records[1]), scoringAcross == 0 && (s.exported || scoring(firstColumn) > 0):
		return InColumns, nil
	case scoringAcross < len(header) && (s.exported || s.isRagged()):
		s.source.notef(top.line, "%s are read as the players' names; pass --players-in none if they are words", excerpt(strings.Join(header, ", ")))
		return InColumns, nil
	case scoringAcross == len(header) && !s.exported && !s.isRagged():
		s.source.notef(top.line, "this is read as one player's list; pass --players-in columns if %s are names", excerpt(strings.Join(header, ", ")))
		return OnePlayer, nil
	}
	return InferLayout, s.fault(top.line, "%s could be players' names or words; settle it with --players-in columns, rows or none",
		excerpt(strings.Join(header, ", ")))
}

// isRagged reports whether a cell is empty with a word to its right, as when one player's column ends early.
func (s sheet) isRagged() bool {
	first := slices.IndexFunc(s.records[0].cells, func(cell string) bool { return cell != "" })
	return slices.ContainsFunc(s.records[1:], func(r record) bool {
		gap := slices.Index(r.cells[min(first, len(r.cells)):], "")
		return gap >= 0 && len(record{cells: r.cells[first+gap:]}.filled()) > 0
	})
}
