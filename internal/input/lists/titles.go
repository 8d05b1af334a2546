package lists

import (
	"slices"
	"strings"

	"gobble/internal/input/table"
)

// maxTitles is the most rows above a header.
const maxTitles = 3

// withoutTitles returns the sheet without the headings of rounds, and without the rows above its header.
func (s Sheet) withoutTitles() Sheet {
	if len(s.headings) > 0 {
		s.Records = slices.DeleteFunc(slices.Clone(s.Records), func(row table.Record) bool {
			return s.isRoundHeading(row.Line)
		})
	}
	for top := range min(len(s.Records), maxTitles+1) {
		below := s
		if below.Records = s.Records[top:]; below.headsResults(below.readHeader()) {
			return below
		}
		if s.labelledHeader(s.Records[top]).hasNamesAndWords() {
			break
		}
	}
	s.Records = s.Records[s.findHeaderRow():]
	return s
}

// findHeaderRow returns the index of the first row with several cells, unless that row is a title such as
// "Club night, 3 May" and a likelier header follows it.
func (s Sheet) findHeaderRow() int {
	hasLabels := func(row table.Record) bool { return s.labelledHeader(row).hasNamesAndWords() }
	top := slices.IndexFunc(s.Records[:min(len(s.Records), maxTitles+2)], func(row table.Record) bool {
		return len(wordCells(row)) > 1
	})
	if top < 0 {
		return 0
	}
	for i := top + 1; i <= maxTitles && i+1 < len(s.Records) && !hasLabels(s.Records[top]); i++ {
		above, row, below := s.Records[i-1], s.Records[i], s.Records[i+1]
		title, names := strings.Join(above.Cells, "|"), wordCells(row)
		var (
			// These say that the row above is a title.
			hasPhrase = strings.ContainsAny(title, " :")
			isProse   = hasPhrase && (strings.Contains(title, ":") || !areCapitalised(AppendWords(nil, title)))
			// These say that this row starts a table.
			afterGap    = row.Line > above.Line+1 && below.Line == row.Line+1
			isWider     = len(names) > len(wordCells(above))
			capitalised = onlyNamesAreCapitalised(names, wordCells(below))
			scoring     = s.countCellsThatScore(names)

			isSure   = afterGap && isWider || capitalised && hasPhrase && (afterGap || isWider)
			isLikely = isProse && capitalised && 2*scoring <= len(names) || hasPhrase && afterGap && scoring == 0
		)
		switch {
		case hasLabels(row), len(names) > 1 && isSure:
			top = i
		case len(names) > 1 && isLikely && !s.areCaptions(names...):
			s.Notef(row.Line, "%s is read as the header, and what is above it as a title", excerptOf(names...))
			top = i
		case !isProse:
			return top
		}
	}
	return top
}
