package topics

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/input/table"
)

// header says what the columns of a table hold.
type header struct {
	table.Record
	// index is the header's place among the records.
	index int
	// columns lists the columns of each kind. A Word cell is one entry, and a WordList cell has any number.
	columns map[table.Kind][]int
	// score says how much the row looks like a header.
	score int
	// tabTitle is the title of the rows that have no other.
	tabTitle string
}

// findHeader returns the row near the top that looks most like a header with a column of words. A title above it, such
// as "Spelling words", may look a little like one too.
func findHeader(records []table.Record, labels table.Labels) (best header, found bool) {
	const rowsToTry = 20
	for i, row := range records[:min(len(records), rowsToTry)] {
		h := readHeader(row, labels)
		if len(h.columns[table.Word])+len(h.columns[table.WordList]) > 0 && h.score > best.score {
			best, best.index, found = h, i, true
		}
	}
	return best, found
}

func readHeader(row table.Record, labels table.Labels) header {
	// The first kind that a cell mentions wins, so "Word meaning" is a clue and "Theme words" is a list of words.
	kinds := []table.Kind{table.Clue, table.Level, table.Size, table.WordList, table.Word, table.Topic}
	h, previous := header{Record: row, columns: map[table.Kind][]int{}}, table.Kind("")
	for column, cell := range row.Cells {
		at := slices.IndexFunc(kinds, func(kind table.Kind) bool { return labels.Contains(cell, kind) })
		switch {
		case cell == "" && previous == table.WordList: // The heading "Words" is merged across several columns.
		case at < 0, labels.Contains(cell, table.Count) && kinds[at] != table.Topic:
			previous = ""
			continue
		case labels.IsExactly(cell, kinds[at]):
			previous, h.score = kinds[at], h.score+2
		default:
			previous, h.score = kinds[at], h.score+1
		}
		h.columns[previous] = append(h.columns[previous], column)
	}
	// A column such as "Word class" holds no words if another column is plainly headed "Word".
	isPlain := func(column int) bool { return labels.Only(row.Cell(column), table.Word, table.WordList) }
	if slices.ContainsFunc(slices.Concat(h.columns[table.Word], h.columns[table.WordList]), func(column int) bool {
		return row.Cell(column) != "" && isPlain(column)
	}) {
		for _, kind := range []table.Kind{table.Word, table.WordList} {
			h.columns[kind] = slices.DeleteFunc(h.columns[kind], func(column int) bool { return !isPlain(column) })
		}
	}
	return h
}

// isRepeatedIn reports whether a row is the header again, as it is where two tables were joined.
func (h header) isRepeatedIn(row table.Record) bool {
	return strings.EqualFold(strings.Join(row.Cells, ""), strings.Join(h.Cells, ""))
}

// isTotals reports whether a row is labelled "Total" outside the columns of words, and has no other text.
func (h header) isTotals(row table.Record, labels table.Labels) bool {
	hasLetter := func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }
	text := strings.Join(row.Cells, " ")
	return labels.Contains(text, table.Total) && labels.Only(text, table.Total) &&
		!slices.ContainsFunc(h.wordsOf(row), hasLetter)
}

// cell returns the first text that a row has in the columns of a kind.
func (h header) cell(row table.Record, kind table.Kind) string {
	for _, column := range h.columns[kind] {
		if row.Cell(column) != "" {
			return row.Cell(column)
		}
	}
	return ""
}

// overflow returns the cells past the end of the header, if its last column is of a kind. They are there because
// somebody typed commas without quotes.
func (h header) overflow(row table.Record, kind table.Kind) []string {
	if len(row.Cells) <= len(h.Cells) || !slices.Contains(h.columns[kind], len(h.Cells)-1) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(row.Cells[len(h.Cells):]), func(cell string) bool { return cell == "" })
}

// hasStrayCells reports whether a row has text past the end of the header that belongs to no column.
func (h header) hasStrayCells(row table.Record) bool {
	return strings.Join(row.Cells[min(len(h.Cells), len(row.Cells)):], "") != "" &&
		h.overflow(row, table.WordList) == nil && h.overflow(row, table.Clue) == nil
}

func (h header) wordsOf(row table.Record) (words []string) {
	for _, column := range h.columns[table.Word] {
		if word := tidy(row.Cell(column)); word != "" {
			words = append(words, word)
		}
	}
	for _, column := range h.columns[table.WordList] {
		words = append(words, splitList(row.Cell(column))...)
	}
	return append(words, splitList(strings.Join(h.overflow(row, table.WordList), ","))...)
}

func (h header) clueOf(row table.Record, separator rune) string {
	pieces := append([]string{h.cell(row, table.Clue)}, h.overflow(row, table.Clue)...)
	return strings.Join(pieces, string(separator)+" ")
}

// titleOf returns a row's title. An empty cell continues the cell above it, so above holds the latest text of each
// title column. Several columns make one title, such as "Week 1: Pets".
func (h header) titleOf(row table.Record, above []string) string {
	var parts []string
	for i, column := range h.columns[table.Topic] {
		cell := tidy(row.Cell(column))
		if cell != "" && !strings.ContainsFunc(cell, func(r rune) bool { return !unicode.IsDigit(r) }) {
			// A bare number is named by the first word of its column's heading: "Week 1".
			cell = strings.Fields(h.Cells[column])[0] + " " + cell
		}
		if cell != "" && cell != above[i] {
			above[i] = cell
			clear(above[i+1:])
		}
		if above[i] != "" {
			parts = append(parts, above[i])
		}
	}
	return cmp.Or(strings.Join(parts, ": "), h.tabTitle)
}
