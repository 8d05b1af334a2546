package lists

import (
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file reads what only a tournament's sheets have: totals, boards, and lists under the names of known players.

// Cell is what a row says of a player.
type Cell struct {
	Name, Text string
	// Table is the number in a Table column, or 0.
	Table, Line int
}

// beside returns the filled cells of the first column with a label, each with its row's name. That is "" on a sheet of columns.
func (s Sheet) beside(kinds ...table.Kind) (cells []Cell) {
	if s.converted {
		return nil
	}
	for top, header := range s.Records[:min(len(s.Records), maxTitles+1)] {
		names := s.labelled(header).names
		columns := slices.DeleteFunc(s.columnsOf(header, kinds...), func(column int) bool { return slices.Contains(names, column) })
		if len(columns) == 0 || len(filled(header)) < 2 {
			continue
		}
		tables := s.columnsOf(header, table.Seat)
		s.Merging = nil // Lists says what there is to say of rounds
		for _, r := range s.keepRound(header, s.Records[top+1:], names) {
			if text := r.Cell(columns[0]); text != "" && !slices.Equal(r.Cells, header.Cells) {
				cells = append(cells, Cell{joinCells(r, names), text, numberIn(joinCells(r, tables)), r.Line})
			}
		}
		break
	}
	return cells
}

// Totals returns the cells of a Points column that are beside a name.
func (s Sheet) Totals() []Cell {
	return slices.DeleteFunc(s.beside(table.Points), func(cell Cell) bool { return cell.Name == "" || s.labels.Is(cell.Name, table.Total) })
}

// Boards returns the cells of a Board column that could be boards, and not their numbers.
func (s Sheet) Boards() []Cell {
	const fewestTiles = 4
	return slices.DeleteFunc(s.beside(table.Board), func(cell Cell) bool {
		return len(cell.Text) < fewestTiles || s.labels.Only(cell.Text, table.Board, table.Round)
	})
}

// UnderHeadings reads the text as pasted messages, in which a name and a colon start each list.
// After an empty line, a player's name needs no colon.
func (s Sheet) UnderHeadings(isPlayer func(name string) bool) (found []scoring.List) {
	index, at, afterGap, anyColon := map[string]int{}, -1, true, false
	for line := range strings.SplitSeq(s.Text, "\n") {
		label, words, hasColon := strings.Cut(textfile.Tidy(line), ":")
		label = TidyName(strings.Trim(label, `*_>"- `))
		if !hasColon && (!afterGap || !isPlayer(label)) {
			words = line
		} else if holdsWords(label) && !s.isHeader([]string{label}) && !timeOfDay().MatchString(line) {
			key := scoring.NameKey(label)
			if _, known := index[key]; !known {
				index[key], found = len(found), append(found, scoring.List{Name: label, Words: []string{}})
			}
			at, anyColon = index[key], anyColon || hasColon
		}
		if afterGap = strings.TrimSpace(line) == ""; at >= 0 && holdsWords(words) {
			found[at].Words = AppendWords(found[at].Words, words)
		}
	}
	// One list that starts with a name may be anybody's, whose first word that is.
	if !anyColon && len(found) < 2 {
		return nil
	}
	return found
}

// IsResults reports whether the sheet is one of standings or scores, such as this program writes.
func (s Sheet) IsResults() bool {
	return len(s.Records) > 0 && slices.Contains(s.Records[0].Cells, "rank")
}

// IsOfTotals reports whether the sheet has totals, and no column that is headed as words.
func (s Sheet) IsOfTotals() bool { return len(s.Totals()) > 0 && len(s.beside(table.Word)) == 0 }
