package lists

import (
	"slices"
	"strings"

	"gobble/internal/input/table"
)

// A label says what some cells hold. With players in rows the labels are in the header, and with players in columns
// they are in the left margin. The same labels mean the same in both places.

type fieldKind int

const (
	// unknownField has a label that means nothing to us. Its cells are named in a note.
	unknownField fieldKind = iota
	// ignoredField has a known label, but nothing that is scored: "Email", "Notes".
	ignoredField
	wordsField
	totalField
	// wordsOrTotalField is labelled only with a round: "Round 2".
	wordsOrTotalField
	// The remaining kinds make up an occasion.
	roundField
	boardField
	tableField
	sentField
)

// field is the meaning of a label.
type field struct {
	kind fieldKind
	// round is the round in the label, as in "Round 2 words".
	round     Round
	label     string
	labelLine int
}

func (s Sheet) fieldOf(label string, line int) *field {
	f := &field{round: s.roundIn(label), label: label, labelLine: line}
	has := func(kinds ...table.Kind) bool { return s.labels.Contains(label, kinds...) }
	if f.round == (Round{}) && has(table.Board) && hasOneNumber(label) { // "Game 2"
		f.round = Round{Number: numberIn(label)}
	}
	switch {
	case has(table.Word):
		f.kind = wordsField
	case has(table.Points):
		f.kind = totalField
	case f.round != Round{} && !has(table.Other, table.Seat):
		f.kind = wordsOrTotalField
	case has(table.Round) && !hasDigit(label):
		f.kind = roundField
	case has(table.Board):
		f.kind = boardField
	case has(table.Seat):
		f.kind = tableField
	case has(table.Time):
		f.kind = sentField
	case has(allKinds...), label == "#":
		f.kind = ignoredField
	}
	return f
}

func (f *field) isOccasion() bool { return f.kind >= roundField }

// apply records a cell of a field that is part of an occasion. An empty cell changes nothing, because a round is often
// written only in the row where it starts.
func (where *occasion) apply(f *field, text string) {
	switch {
	case text == "":
	case f.kind == roundField:
		where.round = parseRound(text)
	case f.kind == boardField && where.board == "":
		where.board = text
	case f.kind == tableField:
		where.table = numberIn(text)
	case f.kind == sentField:
		where.sent += text + " "
	}
}

// header is the first row of a sheet that has a player in each row.
type header struct {
	table.Record
	// names are the columns that make up a name, such as "First name" and "Last name".
	names  []int
	fields []*field
	// guessed are the columns whose meaning was guessed, because their labels are unknown.
	guessed []int
}

// labelledHeader reads a row as a header, going by its labels alone.
func (s Sheet) labelledHeader(row table.Record) header {
	h := header{Record: row, names: s.nameColumns(row.Cells)}
	for column, label := range row.Cells {
		h.fields = append(h.fields, s.fieldOf(label, row.Line))
		if slices.Contains(h.names, column) {
			h.fields[column].kind, h.fields[column].round = ignoredField, Round{}
		}
	}
	return h
}

// nameColumns returns the columns whose labels say that they hold the player's name.
func (s Sheet) nameColumns(labels []string) (columns []int) {
	standIn := -1
	for column, label := range labels {
		switch {
		case s.labels.Contains(label, table.Word):
		case s.labels.Contains(label, table.StandIn):
			if standIn < 0 {
				standIn = column
			}
		case s.labels.Contains(label, table.Name, table.Person):
			columns = append(columns, column)
		}
	}
	if columns == nil && standIn >= 0 {
		return []int{standIn}
	}
	return columns
}

// columnsOf returns the columns whose fields are of some kinds. Columns without a label are never among them.
func (h header) columnsOf(kinds ...fieldKind) (columns []int) {
	for column, f := range h.fields {
		if slices.Contains(kinds, f.kind) && f.label != "" {
			columns = append(columns, column)
		}
	}
	return columns
}

// hasNamesAndWords reports whether the labels leave no doubt: "Timestamp,Your name,Words".
func (h header) hasNamesAndWords() bool { return len(h.names) > 0 && len(h.columnsOf(wordsField)) > 0 }

// hasNamesAndResults also accepts columns of totals, columns for single rounds, and a column of boards.
func (h header) hasNamesAndResults() bool {
	return len(h.names) > 0 && len(h.columnsOf(wordsField, totalField, wordsOrTotalField, boardField)) > 0
}

// readHeader reads the first row as a header, and completes what its labels leave open.
func (s Sheet) readHeader() header {
	h := s.labelledHeader(s.Records[0])
	for _, f := range h.fields {
		if h.fields[0].kind == roundField && isNumber(f.label) { // "Round,1,2"
			f.kind, f.round = wordsOrTotalField, parseRound(f.label)
		}
	}
	if len(h.names) == 0 && len(h.Cells) > 1 && !s.isMargin(0) {
		// The corner of a grid is often empty, or describes the header: ",Round 1,Round 2" or "Round,1,2".
		isCorner := h.Cells[0] == "" || h.fields[0].kind == roundField
		if len(h.columnsOf(wordsOrTotalField)) > 0 && (isCorner || h.fields[0].kind == unknownField) ||
			h.Cells[0] == "" && len(h.columnsOf(totalField)) > 0 && len(h.columnsOf(unknownField)) == 0 {
			h.names, h.fields[0].kind = []int{0}, ignoredField
		}
	}
	words, unknown := h.columnsOf(wordsField), h.columnsOf(unknownField)
	// If only the names or only the words have a label, as in "Guest,Words", the other columns are the other half.
	// That does not hold for "Player 1,Player 2", for the players beside a margin of "Word 1" and "Word 2", or for
	// one player's list that happens to start with the word "name".
	labelled := slices.Concat(h.names, words)
	if len(labelled) != 1 || len(h.columnsOf(wordsOrTotalField)) > 0 || !s.isTable() || s.isMargin(labelled[0]) {
		return h
	}
	if len(h.names) == 1 && s.isBareLabel(h.Cells[h.names[0]]) {
		hasTotals := len(h.columnsOf(totalField)) > 0
		for _, column := range unknown {
			if !hasTotals || s.hasCell(column, holdsWords) {
				h.fields[column].kind, h.guessed = wordsField, append(h.guessed, column)
			}
		}
	} else if len(words) == 1 && len(unknown) == 1 {
		h.names, h.guessed, h.fields[unknown[0]].kind = unknown, unknown, ignoredField
	}
	return h
}

// isTable reports whether the first row could head a table, and is not just the start of a list of words.
func (s Sheet) isTable() bool {
	top := s.Records[0]
	hasWideRow := slices.ContainsFunc(s.sample(), func(row table.Record) bool { return len(wordCells(row)) > 1 })
	return hasWideRow && (s.isSpreadsheet || 2*s.countCellsThatScore(top.Cells) < len(wordCells(top)))
}

// sample returns the rows below the first that the layout is judged by.
func (s Sheet) sample() []table.Record {
	const rows = 5000
	return s.Records[1:min(len(s.Records), rows)]
}

// hasCell reports whether a column has a cell below the header that passes a test.
func (s Sheet) hasCell(column int, test func(cell string) bool) bool {
	return slices.ContainsFunc(s.sample(), func(row table.Record) bool { return test(row.Cell(column)) })
}

// isMarginLabel reports whether a cell is a number or a label for its row: "3", "Word 3", "Round 2", "Total".
func (s Sheet) isMarginLabel(cell string) bool {
	return s.roundIn(cell) != Round{} || s.labels.Only(cell,
		table.Word, table.Total, table.Points, table.Other, table.Round, table.Board, table.Seat, table.Time)
}

// isMargin reports whether a column labels the rows, and so holds neither names nor words. One unknown label does
// not change that: it is enough that most cells are labels, or that the first is a capitalised label.
func (s Sheet) isMargin(column int) bool {
	labels, others := 0, 0
	for _, row := range s.sample() {
		switch cell := row.Cell(column); {
		case cell == "":
		case !s.isMarginLabel(cell):
			others++
		case labels+others == 0 && cell != strings.ToLower(cell):
			return true
		default:
			labels++
		}
	}
	return others == 0 || labels > others
}
