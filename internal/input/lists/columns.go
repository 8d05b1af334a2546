package lists

import (
	"cmp"
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// readColumns reads a sheet that has the players' names across the top. It may hold several tables, one below the
// other, each with its own row of names. The columns to the left of the first player are called the margin. They hold
// labels such as "Points" or "Round 2".
func (s Sheet) readColumns() (Contents, error) {
	c := columnReader{collector: s.newCollector(), taken: map[entryKey]int{}}
	for rest := s.Records; len(rest) > 0 && c.err == nil; {
		end := s.endOfTable(rest)
		c.Records, rest = rest[:end], rest[end:] // from here on, c's copy of the sheet has only this table
		c.addTable()
	}
	contents, err := c.result()
	return contents, cmp.Or(err, c.conflict)
}

// endOfTable returns the index of the row that starts a second table, or else the number of rows. Such a row has
// several names, and comes after a gap or a title.
func (s Sheet) endOfTable(rows []table.Record) int {
	inFirstTable := map[string]bool{}
	for _, name := range wordCells(rows[0]) {
		inFirstTable[scoring.NameKey(name)] = true
	}
	isStranger := func(name string) bool {
		return !inFirstTable[scoring.NameKey(name)] && (s.hints.IsPlayer == nil || !s.hints.IsPlayer(name))
	}
	for i := 1; i < len(rows); i++ {
		row, above := rows[i], rows[i-1]
		names := wordCells(row)
		continuesTable := row.Line == above.Line+1 && len(wordCells(above)) > 1
		if continuesTable || len(names) < 2 {
			continue
		}
		startsRound, scoringCells := s.roundAt(row.Line) != s.roundAt(above.Line), s.countCellsThatScore(names)
		// A name may also be a word on the board, so at least two of the cells must be no such word.
		repeatsNames := !slices.ContainsFunc(names, isStranger) && (startsRound || len(names)-scoringCells >= 2)
		headsNewRound := startsRound && scoringCells == 0 && !slices.ContainsFunc(names, s.isMarginLabel)
		if repeatsNames || headsNewRound {
			return i
		}
	}
	return len(rows)
}

// columnReader reads the table in its Records.
type columnReader struct {
	*collector
	// taken has, for each player and round, the line of the header in which their column was found.
	taken map[entryKey]int
	// conflict is the error about the first column that was left out because its player had one already.
	conflict error
}

// playerColumn is what has been found in one column.
type playerColumn struct {
	name  string
	where occasion
	cells []labelledCell
}

func (c *columnReader) addTable() {
	top, rows := c.Records[0], c.Records[1:]
	const columnsPerPlayer = 2 // one for words, and one for points
	if len(top.Cells) > columnsPerPlayer*scoring.MaxPlayers {
		c.err = &textfile.Error{File: c.Name, Err: scoring.ErrTooManyPlayers}
		return
	}
	if len(rows) > 0 {
		// A second header may divide each player's part: "word,points,word,points".
		labels := wordCells(rows[0])
		if len(labels) > 1 && c.isWordsHeader(labels...) && c.countCellsThatScore(labels) < len(labels) {
			c.notef(rows[0].Line, "%s is read as a header, not as words", excerptOf(labels...))
			rows = rows[1:]
		}
	}
	h, players := header{Record: top}, make([]*playerColumn, len(top.Cells))
	tableRound := c.roundAt(top.Line)
	for column, label := range top.Cells {
		f := c.fieldOf(label, top.Line)
		if c.isPlayerColumn(column, f) {
			name := strings.TrimSuffix(label, ":")
			f = &field{kind: ignoredField}
			players[column] = &playerColumn{name: name, where: occasion{round: tableRound}}
		}
		h.fields = append(h.fields, f)
	}
	c.findRoundsInBoardColumn(h, rows)
	rounds := c.newRoundTracker()
	for _, row := range rows {
		where := rounds.occasionOf(row, h.fields)
		c.addBoard("", row.Line, where) // the row belongs to no single player
		f := c.fieldOfRow(h, players, row, where.round, tableRound)
		for column, text := range row.Cells[:min(len(row.Cells), len(players))] {
			if player := players[column]; player != nil && f.isOccasion() {
				player.where.apply(f, text)
			} else if player != nil && (text != "" || len(player.cells) == 0) {
				// The first cell is kept even if it is empty, so that a player with no words still gets a list.
				player.cells = append(player.cells, labelledCell{f, Cell{text, row.Line}})
			}
		}
	}
	for _, player := range players {
		if player != nil && !c.holdsOnlyPoints(player) {
			c.addColumn(player, top.Line)
		}
	}
}

// isPlayerColumn reports whether a column's top cell is a player's name rather than a label such as "Points". The
// argument top is that cell, read as a label.
func (c *columnReader) isPlayerColumn(column int, top *field) bool {
	isKnownPlayer := c.hints.IsPlayer != nil && c.hints.IsPlayer(top.label)
	switch {
	case top.label == "" || top.label == "#":
		return false
	case isKnownPlayer || !c.isLabel(top.label):
		return true
	case top.isOccasion() || c.labels.Contains(top.label, table.Total, table.Other):
		return false // as in "Round", "Total" or "Notes"
	}
	return !c.isMargin(column)
}

// fieldOfRow returns what the players' cells in a row hold. They hold words, unless the margin says otherwise:
//
//	         Ann    Bob
//	         tears  sing    words
//	Points   2      1       totals
//	Round 2  late   7       the words or the totals of round 2
//
// It also adds a note on any text that belongs neither to the margin nor to a player.
func (c *columnReader) fieldOfRow(h header, players []*playerColumn, row table.Record, round, tableRound Round) *field {
	meaning, inMargin := &field{kind: wordsField}, true
	for column, text := range row.Cells {
		heading, hasHeading := h.Cell(column), column < len(players)
		if hasHeading && players[column] != nil {
			inMargin = false
			continue
		}
		// A sheet with a Round column often has one row for each round, and then its cells may be totals.
		isRoundColumn := hasHeading && h.fields[column].kind == roundField
		if isRoundColumn && meaning.label == "" {
			meaning.kind = wordsOrTotalField
		}
		isSum := c.labels.IsExactly(text, table.Total)
		givesOccasion := hasHeading && h.fields[column].isOccasion() && !isSum
		if !holdsWords(text) || givesOccasion {
			continue // occasionOf has read the round, the board or the table
		}
		switch {
		case inMargin && (c.isMarginLabel(text) || c.labels.IsExactly(heading, table.Name, table.Person, table.Word)):
			meaning = c.fieldOf(text, row.Line)
			if isSum && isRoundColumn {
				return meaning // the sum of all rounds belongs to none of them
			}
		case c.areCaptions(text):
			// A caption, such as "Word 3", is nobody's word, so it needs no note.
		case heading == "":
			c.notef(row.Line, "column %d has words but no name above them, so they are not counted", column+1)
		default:
			c.notef(h.Line, "the column %s is not read as a player; rename it if it is one", excerptOf(heading))
		}
	}
	if meaning.round == (Round{}) && round != tableRound {
		meaning.round = round
	}
	if meaning.round != (Round{}) {
		c.contents.Rounds[meaning.round] = true
	}
	return meaning
}

// holdsOnlyPoints reports whether a column has numbers where a player would have words, as "Ann's points" does.
func (c *columnReader) holdsOnlyPoints(player *playerColumn) bool {
	hasWords := slices.ContainsFunc(player.cells, func(cell labelledCell) bool { return holdsWords(cell.Text) })
	fillsWordCell := func(cell labelledCell) bool { return cell.kind == wordsField && hasLetterOrDigit(cell.Text) }
	return !hasWords &&
		(slices.ContainsFunc(player.cells, fillsWordCell) || c.labels.Contains(player.name, table.Total, table.Other))
}

// addColumn adds a player's column, unless the player has a column for that round already.
func (c *columnReader) addColumn(player *playerColumn, headerLine int) {
	key := entryKey{c.player(player.name), player.where.round}
	switch first, isTaken := c.taken[key]; {
	case !isTaken:
		c.taken[key] = headerLine
		c.addPlayer(player.name, headerLine, player.where, player.cells)
	case first == headerLine:
		c.conflict = cmp.Or(c.conflict,
			c.Errorf(headerLine, "two columns are called %q; give each player their own name", player.name))
	default:
		c.conflict = cmp.Or(c.conflict, c.Errorf(headerLine,
			"the players' names come again, so a second table starts here; save each round as its own file"))
	}
}
