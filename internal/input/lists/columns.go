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
// other, each with its own row of names.
func (s Sheet) readColumns() (Contents, error) {
	c := columnReader{collector: s.newCollector(), taken: map[entryKey]int{}}
	for rest := s.Records; len(rest) > 0 && c.err == nil; {
		end := s.endOfTable(rest)
		c.Records, rest = rest[:end], rest[end:]
		c.addTable()
	}
	contents, err := c.result()
	return contents, cmp.Or(err, c.conflict)
}

// endOfTable returns the index of the row that starts a second table, or else the number of rows. Such a row comes
// after a gap or a title. Its names are known from the first table or from the hints, or else it follows the heading
// of a round and has no word that scores.
func (s Sheet) endOfTable(rows []table.Record) int {
	known := map[string]bool{}
	for _, name := range wordCells(rows[0]) {
		known[scoring.NameKey(name)] = true
	}
	isUnknown := func(name string) bool {
		return !known[scoring.NameKey(name)] && (s.hints.IsPlayer == nil || !s.hints.IsPlayer(name))
	}
	for i := 1; i < len(rows); i++ {
		row, above := rows[i], rows[i-1]
		if row.Line == above.Line+1 && len(wordCells(above)) > 1 {
			continue
		}
		names := wordCells(row)
		if len(names) < 2 {
			continue
		}
		startsRound := s.roundAt(row.Line) != s.roundAt(above.Line)
		if !slices.ContainsFunc(names, isUnknown) && (startsRound || s.countScoring(names) < len(names)-1) ||
			startsRound && s.countScoring(names) == 0 && !slices.ContainsFunc(names, s.isMarginLabel) {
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
	where setting
	cells []labelledCell
}

func (c *columnReader) addTable() {
	top, rows := c.Records[0], c.Records[1:]
	if len(top.Cells) > 2*scoring.MaxPlayers {
		c.err = &textfile.Error{File: c.Name, Err: scoring.ErrTooManyPlayers}
		return
	}
	if len(rows) > 0 {
		// A second header may divide each player's part: "word,points,word,points".
		labels := wordCells(rows[0])
		if len(labels) > 1 && c.isWordsHeader(labels...) && c.countScoring(labels) < len(labels) {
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
			f = &field{kind: decorationField}
			players[column] = &playerColumn{name: name, where: setting{round: tableRound}}
		}
		h.fields = append(h.fields, f)
	}
	c.findRoundsInBoardColumn(h, rows)
	rounds := c.newRoundTracker()
	for _, row := range rows {
		where := rounds.settingOf(row, h.fields)
		c.addBoard("", row.Line, where)
		f := c.fieldOfRow(h, players, row, where.round, tableRound)
		for column, text := range row.Cells[:min(len(row.Cells), len(players))] {
			if player := players[column]; player != nil && f.isSetting() {
				player.where.apply(f, text)
			} else if player != nil && (text != "" || len(player.cells) == 0) {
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

// isPlayerColumn reports whether the top cell of a column, whose meaning as a label is f, is a player's name.
func (c *columnReader) isPlayerColumn(column int, f *field) bool {
	switch {
	case f.label == "", f.label == "#":
		return false
	case c.hints.IsPlayer != nil && c.hints.IsPlayer(f.label), !c.isLabel(f.label):
		return true
	case f.isSetting(), c.labels.In(f.label, table.Total, table.Other):
		return false
	}
	return !c.isMargin(column)
}

// fieldOfRow returns what the margin says about a row, and notes the cells that are neither a label nor a player's.
func (c *columnReader) fieldOfRow(h header, players []*playerColumn, row table.Record, round, tableRound Round) *field {
	f, inMargin := &field{kind: wordsField}, true
	for column, text := range row.Cells {
		label, hasHeader := h.Cell(column), column < len(players)
		if hasHeader && players[column] != nil {
			inMargin = false
			continue
		}
		if hasHeader && h.fields[column].kind == roundField && f.label == "" {
			f.kind = wordsOrTotalField
		}
		switch isSum := c.labels.Is(text, table.Total); {
		case !holdsWords(text), hasHeader && h.fields[column].isSetting() && !isSum:
		case inMargin && (c.isMarginLabel(text) || c.labels.Is(label, table.Name, table.Person, table.Word)):
			if f = c.fieldOf(text, row.Line); isSum && h.fields[column].kind == roundField {
				return f // the sum of all rounds belongs to none of them
			}
		case c.areCaptions(text):
		case label == "":
			c.notef(row.Line, "column %d has words but no name above them, so they are not counted", column+1)
		default:
			c.notef(h.Line, "the column %s is not read as a player; rename it if it is one", excerptOf(label))
		}
	}
	if f.round == (Round{}) && round != tableRound {
		f.round = round
	}
	if f.round != (Round{}) {
		c.contents.Rounds[f.round] = true
	}
	return f
}

// holdsOnlyPoints reports whether a column has numbers where a player would have words, as "Ann's points" does.
func (c *columnReader) holdsOnlyPoints(player *playerColumn) bool {
	hasWords := slices.ContainsFunc(player.cells, func(cell labelledCell) bool { return holdsWords(cell.Text) })
	isPoints := func(cell labelledCell) bool { return cell.kind == wordsField && hasLetterOrDigit(cell.Text) }
	return !hasWords &&
		(slices.ContainsFunc(player.cells, isPoints) || c.labels.In(player.name, table.Total, table.Other))
}

// addColumn adds a player's column, whose name is on a line, unless the player has a column for that round already.
func (c *columnReader) addColumn(player *playerColumn, line int) {
	key := entryKey{c.player(player.name), player.where.round}
	switch first, isTaken := c.taken[key]; {
	case !isTaken:
		c.taken[key] = line
		c.addPlayer(player.name, line, player.where, player.cells)
	case first == line:
		c.conflict = cmp.Or(c.conflict,
			c.Errorf(line, "two columns are called %q; give each player their own name", player.name))
	default:
		c.conflict = cmp.Or(c.conflict, c.Errorf(line,
			"the players' names come again, so a second table starts here; save each round as its own file"))
	}
}
