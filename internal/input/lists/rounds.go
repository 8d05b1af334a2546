package lists

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file keeps the rounds on one sheet apart.

// isRound reports whether a cell has the number of the round that is wanted.
func (s Sheet) isRound(cell string) bool { return s.Round > 0 && numberIn(cell) == s.Round }

// numberIn returns the first number in a cell, or 0.
func numberIn(cell string) int {
	number, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimSuffix(figure().FindString(cell), ".0"), "."))
	return number
}

// TabRound returns the round that a tab is named after, as "Round 2", "R2" and "2" are, or else 0.
func (s Sheet) TabRound() int {
	letters := strings.ToLower(strings.Join(strings.FieldsFunc(s.Tab, func(r rune) bool { return !unicode.IsLetter(r) }), ""))
	if s.labels.In(s.Tab, table.Round) || slices.ContainsFunc(s.labels[table.Round], func(label string) bool {
		return strings.HasPrefix(label, letters)
	}) {
		return numberIn(s.Tab)
	}
	return 0
}

// ByRound parts a sheet of a whole evening by its Round column or its columns for rounds, or gives it to the round
// that its tab is named after.
// What is in no round is under 0.
func (s Sheet) ByRound() map[int]Sheet {
	for top, header := range s.Records[:min(len(s.Records), maxTitles+1)] {
		for _, column := range s.columnsOf(header, table.Round) {
			if !strings.ContainsAny(header.Cells[column], digits) && len(filled(header)) > 1 && !s.converted {
				return s.partBy(header, column, s.Records[top+1:])
			}
		}
		if parts := s.partByColumns(header, s.Records[top+1:]); len(parts) > 0 {
			return parts
		}
	}
	return map[int]Sheet{s.TabRound(): s}
}

// partByColumns takes a sheet with a row for each player, and a column of points or of words for each round.
func (s Sheet) partByColumns(header table.Record, records []table.Record) map[int]Sheet {
	parts, names := map[int]Sheet{}, s.labelled(header).names
	for _, column := range s.columnsOf(header, table.Round) {
		if len(names) == 0 || s.converted {
			break
		}
		part, kind := s, table.Points
		part.Text, part.Records = "", []table.Record{{}}
		for _, r := range records {
			if holdsWords(r.Cell(column)) {
				kind = table.Word
			}
			if r.Cell(column) != "" {
				part.Records = append(part.Records, table.Record{Line: r.Line, Cells: []string{joinCells(r, names), r.Cell(column)}})
			}
		}
		part.Records[0] = table.Record{Line: header.Line, Cells: []string{s.labels[table.Name][0], s.labels[kind][0]}}
		parts[numberIn(header.Cells[column])] = part
	}
	return parts
}

func (s Sheet) partBy(header table.Record, column int, records []table.Record) map[int]Sheet {
	rows, round := map[int][]table.Record{}, s.TabRound()
	for _, r := range records {
		if slices.Equal(r.Cells, header.Cells) {
			continue
		}
		// A round is often written only where it starts.
		if r.Cell(column) != "" {
			round = numberIn(r.Cell(column))
		}
		rows[round] = append(rows[round], r)
	}
	parts := map[int]Sheet{}
	for round, records := range rows {
		s.Records = append([]table.Record{header}, records...)
		var text strings.Builder
		for _, r := range s.Records {
			others := slices.Concat(r.Cells[:min(column, len(r.Cells))], r.Cells[min(column+1, len(r.Cells)):])
			text.WriteString(strings.Join(others, ",") + "\n")
		}
		s.Text = text.String()
		parts[round] = s
	}
	return parts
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
			if value = cmp.Or(r.Cell(column), value); !isBoard && numberIn(value) > 0 {
				value = strconv.Itoa(numberIn(value))
			}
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
			s.noteMerging(0, "only the rows of round %d are counted here; to count every round, put the file beside tournament.yaml", s.Round)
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
