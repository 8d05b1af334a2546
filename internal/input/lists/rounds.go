package lists

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file keeps the rounds on one sheet apart.

// isRound reports whether a cell has the number of the round that is wanted.
func (s Sheet) isRound(cell string) bool {
	number, err := strconv.Atoi(strings.TrimSuffix(figure().FindString(cell), "."))
	return err == nil && number == s.Round && s.Round > 0
}

// keepRound returns the rows of the round that is wanted, if the sheet tells rounds
// apart. If none is, it says that they are merged. One board to each player may be their table's.
func (s Sheet) keepRound(header table.Record, records []table.Record, names []int) []table.Record {
	for _, column := range s.columnsOf(header, table.Round, table.Board) {
		if strings.ContainsAny(header.Cells[column], digits) {
			continue
		}
		isBoard, seen, other := s.labels.In(header.Cells[column], table.Board), map[string]string{}, 0
		var wanted []table.Record
		value := ""
		for _, r := range records {
			// A round is often written only where it starts.
			value = cmp.Or(r.Cell(column), value)
			player := ""
			if isBoard && s.Round > 0 {
				player = scoring.NameKey(joinCells(r, names))
			}
			if seen[player] = cmp.Or(seen[player], value); seen[player] != value && other == 0 {
				other = r.Line
			}
			if value == "" || s.isRound(value) {
				wanted = append(wanted, r)
			}
		}
		switch {
		case other > 0 && s.Round > 0 && len(wanted) > 0:
			s.noteMerging(0, "only the rows of round %d are counted here; put each other round's in its own folder", s.Round)
			return wanted
		case other > 0:
			s.noteMerging(other, "another round starts here, but the whole sheet is scored as one; save each round as its own file")
		case s.Round > 0 && !isBoard && len(wanted) == 0 && strings.ContainsAny(value, digits):
			s.noteMerging(0, "its rows say round %s, but are counted for round %d, where the file is", value, s.Round)
		}
	}
	return records
}

// keepRoundColumns is keepRound for a sheet with a column of words for each round.
func (s Sheet) keepRoundColumns(header table.Record, columns []int) []int {
	rounds := slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		return !s.labels.In(header.Cells[column], table.Round, table.Board)
	})
	if len(rounds) < 2 {
		return columns
	}
	if at := slices.IndexFunc(rounds, func(column int) bool { return s.isRound(header.Cells[column]) }); at >= 0 {
		s.noteMerging(header.Line, "only the column of round %d is counted here; put each other round's in its own folder", s.Round)
		return rounds[at : at+1]
	}
	s.noteMerging(header.Line, "these columns are different rounds, but the whole sheet is scored as one; save each round as its own file")
	return columns
}

func (s Sheet) noteMerging(line int, format string, args ...any) {
	textfile.Source{Name: s.Name, Note: s.Merging}.Notef(line, format, args...)
}

// checkOneTable refuses a sheet whose row of names comes again after a gap or a title.
func (s Sheet) checkOneTable() error {
	if len(s.Records) == 0 || s.fields().complete() {
		return nil
	}
	names := filled(s.Records[0])
	for i, r := range s.Records[1:] {
		apart := r.Line > s.Records[i].Line+1 || len(filled(s.Records[i])) < 2
		if apart && len(names) > 1 && slices.Equal(filled(r), names) && s.countScoring(names) < len(names)-1 {
			return s.Faultf(r.Line, "the players' names come again, so a second table starts here; save each round as its own file")
		}
	}
	return nil
}
