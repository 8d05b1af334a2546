package lists

import (
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file takes the players' lists off a sheet whose layout is known.

func (s Sheet) byColumns() (lists []scoring.List, err error) {
	header, body := s.Records[0], s.keepRound(s.Records[0], s.Records[1:], nil)
	if len(header.Cells) > 2*scoring.MaxPlayers {
		return nil, &textfile.Error{File: s.Name, Err: scoring.ErrTooManyPlayers}
	}
	if len(body) > 0 && len(filled(body[0])) > 1 && s.isHeader(body[0].Cells) && s.countScoring(body[0].Cells) < len(filled(body[0])) {
		s.Notef(body[0].Line, "%s is read as a header, not as words", textfile.Excerpt(strings.Join(filled(body[0]), ", ")))
		body = body[1:]
	}
	columns := make([][]string, len(header.Cells))
	for _, r := range body {
		for column, cell := range r.Cells {
			if header.Cell(column) == "" && holdsWords(cell) && !s.isCaption(cell) {
				return nil, s.Faultf(r.Line, "column %d has words but no name above them; name it, or pass --players-in none for one player's list",
					column+1)
			} else if header.Cell(column) != "" && hasLetterOrDigit(cell) {
				columns[column] = append(columns[column], cell)
			}
		}
	}
	taken := map[string]bool{}
	for column, cells := range columns {
		list := scoring.List{Name: strings.TrimSuffix(header.Cells[column], ":"), Words: []string{}}
		for _, cell := range cells {
			list.Words = AppendWords(list.Words, cell)
		}
		isAside := s.labels.In(list.Name, table.Total, table.Other)
		isMargin := s.isCaption(cells...) && (s.isBareLabel(list.Name) || list.Name == "" || list.Name == "#")
		switch key := scoring.NameKey(list.Name); {
		case len(list.Words) == 0 && (len(cells) > 0 || isAside), isMargin:
		case isAside && s.isBareLabel(list.Name):
			s.Notef(header.Line, "the column %s is not read as a player; rename it if it is one", textfile.Excerpt(list.Name))
		case taken[key]:
			return nil, s.Faultf(header.Line, "two columns are called %q; give each player their own name", list.Name)
		default:
			lists, taken[key] = append(lists, list), true
		}
	}
	return lists, nil
}

func (s Sheet) byRows() (lists []scoring.List, err error) {
	header, records, f := s.Records[0], s.Records[1:], s.fields()
	if !f.complete() || s.converted {
		header, records = table.Record{}, s.Records
		f = fields{names: []int{max(slices.IndexFunc(records[0].Cells, holdsWords), 0)}}
	}
	records = slices.DeleteFunc(slices.Clone(records), func(r table.Record) bool {
		return (s.isBareLabel(joinCells(r, f.names)) && len(filled(r)) == 1) || slices.Equal(r.Cells, header.Cells)
	})
	wordColumns, times := s.keepRoundColumns(header, f.words), s.columnsOf(header, table.Time)
	index, firstRows, noted := map[string]int{}, []table.Record{}, map[string]bool{}
	for _, r := range s.keepRound(header, records, f.names) {
		name := joinCells(r, f.names)
		key := scoring.NameKey(name)
		if name == "" {
			return nil, s.Faultf(r.Line, "this row has no player's name")
		}
		if _, known := index[key]; !known {
			index[key], lists, firstRows = len(lists), append(lists, scoring.List{Name: name, Words: []string{}}), append(firstRows, r)
		}
		list, first := &lists[index[key]], firstRows[index[key]]
		if joinCells(first, times) != joinCells(r, times) && !noted[key] {
			noted[key] = true
			s.noteMerging(r.Line, "%q sent words at another time too, on line %d, and all of them count; delete any row that should not",
				name, first.Line)
		}
		for column, cell := range r.Cells {
			// Words typed with commas run on into columns that have no header.
			if _, isWords := slices.BinarySearch(wordColumns, column); isWords || (header.Cell(column) == "" && column > f.names[0]) {
				list.Words = AppendWords(list.Words, cell)
			}
		}
	}
	return lists, nil
}
