package lists

import (
	"slices"
	"strings"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// inferLayout weighs the signs of where the names are: labels, a first column
// that repeats, and a first row or column that would not score.
func (s Sheet) inferLayout() (Layout, error) {
	if len(s.Records) == 0 {
		return OnePlayer, nil
	}
	top := s.Records[0]
	if f := s.fields(); f.complete() {
		if f.guessed {
			s.Notef(top.Line, "the column %s is read as the players' names; pass --players-in columns or none if that is wrong", textfile.Excerpt(top.Cell(f.names[0])))
		}
		return InRows, nil
	}
	header := slices.DeleteFunc(filled(top), func(cell string) bool { return s.labels.In(cell, table.Total, table.Other) })
	if len(header) > 2 && len(s.Records) > 1 && s.isBareLabel(top.Cells[0]) && s.isMargin(0) {
		return InColumns, nil
	}
	firstColumn, secondColumn, widest := s.body()
	if len(header) < 2 || widest == 0 || (widest < 2 && !s.exported && len(top.Cells) > len(s.Records[1].Cells)) {
		return OnePlayer, nil
	}

	capitalsDown := !slices.ContainsFunc(s.Records, func(r table.Record) bool { return !leadsWithCapital(filled(r)) })
	names := slices.Compact(slices.Sorted(slices.Values(append(firstColumn, strings.ToLower(header[0])))))
	pairs := len(secondColumn) == len(firstColumn)
	repeats := pairs && (2*len(names) <= len(s.Records) || (slices.Contains(firstColumn, strings.ToLower(header[0])) && !s.counts(header[0])))
	namesDown := (pairs && s.countScoring(names) == 0 && s.countScoring(header[1:]) > 0) ||
		(capitalsDown && 2*s.countScoring(names) < len(names) && s.countScoring(secondColumn) > 0)
	scoringAcross := s.countScoring(header)
	switch {
	case s.isCaption(names...):
		return OnePlayer, nil
	case repeats && (capitalsDown || s.countScoring(names) == 0):
		return InRows, nil
	case repeats, namesDown:
		s.Notef(top.Line, "each row is read as a name and words; pass --players-in columns or none if that is wrong")
		return InRows, nil
	case widest > len(header) && !s.exported && 2*scoringAcross >= len(header):
		return OnePlayer, nil
	case capitalsAbove(header, s.Records[1]), scoringAcross == 0 && (s.exported || (areCapitalised(header) && s.countScoring(firstColumn) > 0)):
		return InColumns, nil
	case scoringAcross < len(header) && (s.exported || s.isRagged()), scoringAcross == 0 && s.countScoring(firstColumn) > 0:
		s.Notef(top.Line, "%s are read as the players' names; pass --players-in none if they are words", textfile.Excerpt(strings.Join(header, ", ")))
		return InColumns, nil
	case scoringAcross == len(header) && !s.exported && !s.isRagged():
		s.Notef(top.Line, "this is read as one player's list; pass --players-in columns if %s are names", textfile.Excerpt(strings.Join(header, ", ")))
		return OnePlayer, nil
	}
	return InferLayout, s.Faultf(top.Line, "%s could be players' names or words; settle it with --players-in columns, rows or none",
		textfile.Excerpt(strings.Join(header, ", ")))
}

// body returns the first two filled cells of the rows below the top one, and the most that any has.
func (s Sheet) body() (firstColumn, secondColumn []string, widest int) {
	for _, r := range s.Records[1:] {
		cells := filled(r)
		widest = max(widest, len(cells))
		if len(cells) > 0 {
			firstColumn = append(firstColumn, strings.ToLower(cells[0]))
		}
		if len(cells) > 1 {
			secondColumn = append(secondColumn, cells[1])
		}
	}
	return firstColumn, secondColumn, widest
}

// countScoring returns how many of the cells hold a word that scores.
func (s Sheet) countScoring(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return !slices.ContainsFunc(AppendWords(nil, cell), s.counts)
	}))
}

// leadsWithCapital reports whether the first cell, if any, is capitalised and the others are not.
func leadsWithCapital(cells []string) bool {
	return len(cells) == 0 || capitalsAbove(cells[:1], table.Record{Cells: cells[1:]})
}

// isRagged reports whether a cell is empty with a word to its right, as when one player's column ends early.
func (s Sheet) isRagged() bool {
	first := slices.IndexFunc(s.Records[0].Cells, func(cell string) bool { return cell != "" })
	return slices.ContainsFunc(s.Records[1:], func(r table.Record) bool {
		gap := slices.Index(r.Cells[min(first, len(r.Cells)):], "")
		return gap >= 0 && len(filled(table.Record{Cells: r.Cells[first+gap:]})) > 0
	})
}
