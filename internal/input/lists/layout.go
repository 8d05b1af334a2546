package lists

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/input/table"
)

// This file works out where a sheet has its names. A header with labels, such as "Name,Words", decides it. Without
// labels, the same cells can be read in three ways:
//
//	Ann,Bob          Ann,tears        tears,late
//	tears,late       Bob,late         sing,sat
//	in columns       in rows          one player
//
// So two candidates, the top row and the first column, collect votes for being the names. Each sign that sets names
// apart from words gives a vote: names are capitalised when the words are not, they do not score, and in a column
// they repeat. votesForColumns and votesForRows list the signs exactly. Then:
//
//   - Two votes are taken as proof, and one vote as a guess that gets a note.
//   - Rows are tried first, because their signs look at the whole sheet and those for columns only at its top.
//   - With no votes, a top row in which everything scores starts one player's list. Anything else is refused.

// Layout says where a sheet has its players.
type Layout string

// The layouts of a file of players' words.
const (
	// InferLayout means that the layout is worked out from the sheet.
	InferLayout Layout = ""
	// InColumns has a column for each player, with the names in the header.
	InColumns Layout = "columns"
	// InRows has a name and then words on each row.
	InRows Layout = "rows"
	// OnePlayer has only words.
	OnePlayer Layout = "none"
)

// Set reads a layout's name, so that a Layout can be the value of an option.
func (l *Layout) Set(text string) error {
	layout := Layout(strings.ToLower(text))
	if layout != InColumns && layout != InRows && layout != OnePlayer {
		return fmt.Errorf("choose from %s, %s, %s", InColumns, InRows, OnePlayer)
	}
	*l = layout
	return nil
}

func (l *Layout) String() string { return string(*l) }

// Type names the value in the help.
func (l *Layout) Type() string { return "WHERE" }

// findLayout returns the layout of a sheet that has no titles.
func (s Sheet) findLayout() (Layout, error) {
	if len(s.Records) == 0 {
		return OnePlayer, nil
	}
	top, option := s.Records[0], s.hints.LayoutOption
	if h := s.readHeader(); h.hasNamesAndWords() || s.headsResults(h) {
		if len(h.guessed) > 0 {
			s.Notef(top.Line, "the column %s is read as the players' names; pass %s columns or none if that is wrong",
				excerptOf(top.Cell(h.names[0])), option)
		}
		return InRows, nil
	}
	if end := s.endOfTable(s.Records); end > 1 {
		s.Records = s.Records[:end] // the names above a second table would look like a first column that repeats
	}
	v := s.newVote()
	if len(v.top) > 2 && len(s.Records) > 1 && s.isLabel(top.Cells[0]) && s.isMargin(0) {
		return InColumns, nil
	}
	if v.isPlainList() {
		return OnePlayer, nil
	}
	names := excerptOf(v.top...)
	switch rows, columns := v.votesForRows(), v.votesForColumns(); {
	case rows == 1:
		s.Notef(top.Line, "each row is read as a name and words; pass %s columns or none if that is wrong", option)
		return InRows, nil
	case rows > 1:
		return InRows, nil
	case v.widest > len(v.top) && !s.isSpreadsheet && 2*v.topScoring >= len(v.top):
		// A longer row would have words without a name above them.
		return OnePlayer, nil
	case columns == 1:
		s.Notef(top.Line, "%s are read as the players' names; pass %s none if they are words", names, option)
		return InColumns, nil
	case columns > 1:
		return InColumns, nil
	case v.topScoring == len(v.top) && !v.looksLikeTable():
		s.Notef(top.Line, "this is read as one player's list; pass %s columns if %s are names", option, names)
		return OnePlayer, nil
	}
	return InferLayout, s.Errorf(top.Line,
		"%s could be players' names or words; settle it with %s columns, rows or none", names, option)
}

// headsResults reports whether the first row is surely the header of totals or of columns for single rounds. It must
// not be a row of names such as "Player 1,Player 2,Total", or a row of words such as "name,score".
func (s Sheet) headsResults(h header) bool {
	if !h.hasNamesAndResults() || s.isMargin(h.names[0]) {
		return false
	}
	if len(h.columnsOf(wordsOrTotalField)) > 0 {
		return true
	}
	label := h.Cells[h.names[0]]
	return !hasDigit(label) && s.labels.Only(label, table.Name, table.Person, table.StandIn, table.Qualifier) &&
		slices.ContainsFunc(h.columnsOf(totalField), func(column int) bool { return s.hasCell(column, isNumber) })
}

// vote has the cells that the signs are looked for in. Cells without words, such as row numbers, are left out.
type vote struct {
	Sheet
	// top is the top row, without labels such as "Points". topScoring is how many of its cells score.
	top        []string
	topScoring int
	// first and second are the first two cells of the other rows, and widest is the most cells in one of those rows.
	first, second []string
	widest        int
}

func (s Sheet) newVote() vote {
	v := vote{Sheet: s}
	v.top = slices.DeleteFunc(wordCells(s.Records[0]), func(cell string) bool {
		return s.labels.Contains(cell, table.Total, table.Other)
	})
	v.topScoring = s.countCellsThatScore(v.top)
	for _, row := range s.sample() {
		cells := wordCells(row)
		v.widest = max(v.widest, len(cells))
		if len(cells) > 0 {
			v.first = append(v.first, cells[0])
		}
		if len(cells) > 1 {
			v.second = append(v.second, cells[1])
		}
	}
	return v
}

func (v vote) firstColumn() []string { return slices.Concat(v.top[:1], v.first) }

// isPlainList reports whether there is nothing to vote on: the sheet has one row or one column, or is a list with
// several words only on its first line, or has captions such as "5 letters" down its side.
func (v vote) isPlainList() bool {
	if len(v.top) < 2 || v.widest == 0 {
		return true
	}
	onlyTopIsWide := v.widest < 2 && !v.isSpreadsheet && len(v.Records[0].Cells) > len(v.Records[1].Cells)
	return onlyTopIsWide || v.areCaptions(v.firstColumn()...)
}

// votesForColumns counts the signs that the top row holds names.
func (v vote) votesForColumns() (votes int) {
	if onlyNamesAreCapitalised(v.top, wordCells(v.Records[1])) {
		votes += 2
	}
	// That nothing in the top row scores means little in a typed list in which nothing else scores either.
	if v.topScoring == 0 && (v.isSpreadsheet || v.countCellsThatScore(v.first) > 0) {
		votes++
		if v.isSpreadsheet || areCapitalised(v.top) {
			votes++
		}
	}
	if v.looksLikeTable() && v.topScoring < len(v.top) {
		votes++
	}
	return votes
}

// votesForRows counts the signs that the first column holds names: one vote if it repeats, and one if it is unlike
// the cells beside it.
func (v vote) votesForRows() (votes int) {
	var lowered []string
	for _, cell := range v.firstColumn() {
		lowered = append(lowered, strings.ToLower(cell))
	}
	names := slices.Compact(slices.Sorted(slices.Values(lowered)))
	scoring, allArePairs := v.countCellsThatScore(names), len(v.second) == len(v.first)
	topComesAgain := slices.Contains(lowered[1:], lowered[0]) && !v.hints.Scores(v.top[0])
	repeats := allArePairs && (2*len(names) <= len(v.sample())+1 || topComesAgain)
	if repeats {
		votes++
	}
	noneScores := allArePairs && scoring == 0 && (repeats || v.countCellsThatScore(v.top[1:]) > 0)
	capitalised := onlyNamesAreCapitalised(v.firstColumn(), slices.Concat(v.second, v.top[1:])) &&
		(repeats || 2*scoring < len(names))
	endInColons := v.Separator == ':' && (scoring < len(names) || areCapitalised(v.first))
	if noneScores || capitalised || endInColons {
		votes++
	}
	return votes
}

// looksLikeTable reports whether the sheet comes from a spreadsheet, or has an empty cell with a word to its right,
// as happens where one player's column ends early.
func (v vote) looksLikeTable() bool {
	start := slices.IndexFunc(v.Records[0].Cells, func(cell string) bool { return cell != "" })
	return v.isSpreadsheet || slices.ContainsFunc(v.sample(), func(row table.Record) bool {
		cells := row.Cells[min(start, len(row.Cells)):]
		gap := slices.Index(cells, "")
		return gap >= 0 && slices.ContainsFunc(cells[gap:], holdsWords)
	})
}
