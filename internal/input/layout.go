package input

import (
	"slices"
	"strings"
)

// inferLayout weighs the signs of where the names are: labels, a first column
// that repeats, and a first row or column that would not score.
func (s sheet) inferLayout() (Layout, error) {
	if len(s.records) == 0 {
		return OnePlayer, nil
	}
	top := s.records[0]
	if f := s.fields(); f.complete() {
		if f.guessed {
			s.source.notef(top.line, "the column %s is read as the players' names; pass --players-in columns or none if that is wrong", excerpt(top.cell(f.names[0])))
		}
		return InRows, nil
	}
	header := slices.DeleteFunc(top.filled(), func(cell string) bool { return hasLabel(cell, otherLabels) })
	if len(header) > 2 && len(s.records) > 1 && isBareLabel(top.cells[0]) && s.isMargin(0) {
		return InColumns, nil
	}
	firstColumn, secondColumn, widest := s.body()
	if len(header) < 2 || widest == 0 || (widest < 2 && !s.exported && len(top.cells) > len(s.records[1].cells)) {
		return OnePlayer, nil
	}

	capitalsDown := !slices.ContainsFunc(s.records, func(r record) bool { return !leadsWithCapital(r.filled()) })
	names := slices.Compact(slices.Sorted(slices.Values(append(firstColumn, strings.ToLower(header[0])))))
	pairs := len(secondColumn) == len(firstColumn)
	repeats := pairs && (2*len(names) <= len(s.records) || (slices.Contains(firstColumn, strings.ToLower(header[0])) && !s.counts(header[0])))
	namesDown := (pairs && s.countScoring(names) == 0 && s.countScoring(header[1:]) > 0) ||
		(capitalsDown && 2*s.countScoring(names) < len(names) && s.countScoring(secondColumn) > 0)
	scoringAcross := s.countScoring(header)
	switch {
	case areCaptions(names):
		return OnePlayer, nil
	case repeats && (capitalsDown || s.countScoring(names) == 0):
		return InRows, nil
	case repeats, namesDown:
		s.source.notef(top.line, "each row is read as a name and words; pass --players-in columns or none if that is wrong")
		return InRows, nil
	case widest > len(header) && !s.exported && 2*scoringAcross >= len(header):
		return OnePlayer, nil
	case capitalsAbove(header, s.records[1]), scoringAcross == 0 && (s.exported || (areCapitalised(header) && s.countScoring(firstColumn) > 0)):
		return InColumns, nil
	case scoringAcross < len(header) && (s.exported || s.isRagged()), scoringAcross == 0 && s.countScoring(firstColumn) > 0:
		s.source.notef(top.line, "%s are read as the players' names; pass --players-in none if they are words", excerpt(strings.Join(header, ", ")))
		return InColumns, nil
	case scoringAcross == len(header) && !s.exported && !s.isRagged():
		s.source.notef(top.line, "this is read as one player's list; pass --players-in columns if %s are names", excerpt(strings.Join(header, ", ")))
		return OnePlayer, nil
	}
	return InferLayout, s.fault(top.line, "%s could be players' names or words; settle it with --players-in columns, rows or none",
		excerpt(strings.Join(header, ", ")))
}

// body returns the first two filled cells of the rows below the top one, and the most that any has.
func (s sheet) body() (firstColumn, secondColumn []string, widest int) {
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
	return firstColumn, secondColumn, widest
}

// countScoring returns how many of the cells hold a word that scores.
func (s sheet) countScoring(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return !slices.ContainsFunc(AppendWords(nil, cell), s.counts)
	}))
}

// leadsWithCapital reports whether the first cell, if any, is capitalised and the others are not.
func leadsWithCapital(cells []string) bool {
	return len(cells) == 0 || capitalsAbove(cells[:1], record{cells: cells[1:]})
}

// isRagged reports whether a cell is empty with a word to its right, as when one player's column ends early.
func (s sheet) isRagged() bool {
	first := slices.IndexFunc(s.records[0].cells, func(cell string) bool { return cell != "" })
	return slices.ContainsFunc(s.records[1:], func(r record) bool {
		gap := slices.Index(r.cells[min(first, len(r.cells)):], "")
		return gap >= 0 && len(record{cells: r.cells[first+gap:]}.filled()) > 0
	})
}
