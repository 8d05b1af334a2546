package lists

import (
	"slices"

	"gobble/internal/input/table"
)

// readRows reads a sheet that has a player's name in each row. Without a header, a row is a name and then words.
func (s Sheet) readRows() (Contents, error) {
	h, rows := s.readHeader(), s.Records[1:]
	if !h.hasNamesAndResults() {
		h, rows = header{names: []int{max(slices.IndexFunc(s.Records[0].Cells, holdsWords), 0)}}, s.Records
	}
	c := s.newCollector()
	if len(h.columnsOf(totalField)) > 0 {
		for _, column := range h.guessed {
			if h.fields[column].kind == wordsField {
				c.contents.GuessedColumns = append(c.contents.GuessedColumns, h.Cells[column])
			}
		}
	}
	c.addRows(h, rows)
	return c.result()
}

// addRows adds the rows below a header. If the header has no column of names, they all belong to the sheet's Player.
func (c *collector) addRows(h header, rows []table.Record) {
	c.findRoundsInBoardColumn(h, rows)
	// Words that are typed with commas run on into columns that have no label.
	runOn := &field{kind: wordsField}
	takesWords := len(h.Cells) == 0 || len(h.columnsOf(wordsField, wordsOrTotalField)) > 0
	rounds := c.newRoundTracker()
	for _, f := range h.fields {
		if f.round != (Round{}) {
			c.contents.Rounds[f.round] = true
		}
	}
	var cells []labelledCell
	for _, row := range rows {
		name := c.Player
		if len(h.names) > 0 {
			name = joinCells(row, h.names)
		}
		if c.err != nil || slices.Equal(row.Cells, h.Cells) || c.isSumRow(h, row, name) {
			continue
		}
		where := rounds.occasionOf(row, h.fields)
		cells = cells[:0]
		for column, text := range row.Cells {
			switch cell := (Cell{text, row.Line}); {
			case h.Cell(column) != "":
				cells = append(cells, labelledCell{h.fields[column], cell})
			case len(h.names) > 0 && column <= h.names[0], !holdsWords(text):
			case takesWords:
				cells = append(cells, labelledCell{runOn, cell})
			default:
				c.notef(row.Line, "column %d has no label, so its cells are not read", column+1)
			}
		}
		if name != "" {
			c.addPlayer(name, row.Line, where, cells)
			continue
		}
		c.addBoard("", row.Line, where)
		isResult := func(cell labelledCell) bool { return cell.Text != "" && cell.isResult() }
		if at := slices.IndexFunc(cells, isResult); at >= 0 {
			c.notef(row.Line, "this row has no player's name, so %s is not counted", excerptOf(cells[at].Text))
		}
	}
}

func (f *field) isResult() bool {
	return f.kind == wordsField || f.kind == totalField || f.kind == wordsOrTotalField
}

// isSumRow reports whether a row adds up the others: it has a label such as "Total" for a name or a round.
func (c *collector) isSumRow(h header, row table.Record, name string) bool {
	for column, f := range h.fields[:min(len(h.fields), len(row.Cells))] {
		if f.kind == roundField && c.labels.IsExactly(row.Cells[column], table.Total) {
			return true
		}
	}
	return len(h.names) > 0 && c.isBareLabel(name) && len(wordCells(row)) == 1 &&
		(len(h.columnsOf(totalField, wordsOrTotalField)) == 0 || c.labels.IsExactly(name, table.Total))
}
