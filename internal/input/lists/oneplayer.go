package lists

import (
	"cmp"
	"slices"
	"strings"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// readOnePlayer reads the whole sheet as the list of its Player.
func (s Sheet) readOnePlayer() (Contents, error) {
	// Here "Round 2" could be a word that a phone has capitalised, with its points.
	s.headings = slices.DeleteFunc(slices.Clone(s.headings), func(h roundHeading) bool { return !h.isCertain })
	c := s.newCollector()
	for _, list := range s.exported {
		c.addWords(c.entry(s.Player, cmp.Or(list.round, s.tabRound()), list.line), list.words)
	}
	if s.exported == nil {
		c.addLines()
	}
	if len(c.drafts) == 0 {
		c.entry(s.Player, s.tabRound(), 0)
	}
	if c.words == 0 {
		c.notef(0, "there are no words in it")
	}
	return c.result()
}

// addLines adds every word in the text, except for headings and a header.
func (c *collector) addLines() {
	number, round := 0, c.tabRound()
	for line := range strings.SplitSeq(c.Text, "\n") {
		number++
		if c.isRoundHeading(number) {
			round = c.roundAt(number)
			continue
		}
		if c.err != nil || isHeading(line) {
			continue
		}
		label, rest, _ := strings.Cut(line, ":")
		switch hasLabel := holdsWords(rest); {
		case hasLabel && c.areCaptions(label): // "5 letters: tears"
			line = rest
		case hasLabel && c.namesRound(label): // "Round 2: tears"
			line, round = rest, parseRound(label)
		case c.words == 0 && (hasLabel && c.labels.Contains(label, table.Name, table.Person) || c.isHeaderLine(line)):
			c.notef(number, "%s is read as a header, not as words", textfile.Excerpt(line))
			if c.addTableBelow(number); c.words > 0 {
				return
			}
			continue
		}
		if len(AppendWords(nil, line)) > 0 {
			c.addWords(c.entry(c.Player, round, number), line)
		}
	}
}

// isHeaderLine reports whether a line is a header such as "word,points". A lone "word" is a header only in a
// spreadsheet.
func (c *collector) isHeaderLine(line string) bool {
	words := AppendWords(nil, line)
	return (c.isSpreadsheet || len(words) > 1) && c.isWordsHeader(words...)
}

// addTableBelow adds the words of the table whose header is on a line, if that header has several columns.
func (c *collector) addTableBelow(line int) {
	at := slices.IndexFunc(c.Records, func(row table.Record) bool { return row.Line == line })
	if at < 0 || len(wordCells(c.Records[at])) < 2 {
		return
	}
	h, rows := c.labelledHeader(c.Records[at]), c.Records[at+1:]
	if len(h.columnsOf(wordsField)) == 0 {
		return
	}
	for _, row := range rows {
		first, name := joinCells(rows[0], h.names), joinCells(row, h.names)
		if name != "" && !strings.EqualFold(name, first) && !c.isBareLabel(name) {
			c.notef(row.Line, "this names both %q and %q, but all its words count for %q", first, name, c.Player)
			break
		}
	}
	h.names = nil
	for _, column := range h.columnsOf(totalField) {
		h.fields[column].kind = ignoredField // these are the points of single words
	}
	c.addRows(h, slices.DeleteFunc(slices.Clone(rows), func(row table.Record) bool {
		return c.isRoundHeading(row.Line)
	}))
}

// noteSignsOfSeveralPlayers points out that what was read as one list may be the lists of several players.
func (s Sheet) noteSignsOfSeveralPlayers(contents *Contents) {
	if len(contents.Entries) == 0 || len(contents.Entries[0].Words) == 0 {
		return
	}
	var (
		headings []string
		topLines [][]string
	)
	for line := range strings.SplitSeq(s.Text, "\n") {
		isName := isHeading(line) && holdsWords(line) &&
			!s.labels.Contains(line, table.Word, table.Total, table.Other, table.Round)
		isMessage := strings.Contains(line, ":") && timeOfDay().MatchString(line) && !strings.HasPrefix(line, "#")
		if isName || isMessage {
			headings = append(headings, strings.TrimSpace(line))
		} else if len(topLines) < 2 && holdsWords(line) && !isHeading(line) {
			topLines = append(topLines, AppendWords(nil, line))
		}
	}
	startsWithNames := len(topLines) == 2 && len(topLines[0]) > 1 && onlyNamesAreCapitalised(topLines[0], topLines[1])
	switch {
	case len(headings) > 1:
		s.Notef(0, "this is read as one player's list; if %s are players, give each a file",
			textfile.Excerpt(strings.Join(headings, " ")))
	case startsWithNames, s.isSpreadsheet && !s.hints.Scores(contents.Entries[0].Words[0]):
		s.Notef(0, "this is read as one player's list; pass %s columns if it starts with a name", s.hints.LayoutOption)
	}
}
