package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// Contents is what a sheet says, in a form that does not depend on its layout. These two sheets have the same entries:
//
//	Name,Round 1,Round 2        Round,Ann,Bob
//	Ann,tears sing,7            1,tears sing,late
//	Bob,late,3                  2,7,3
type Contents struct {
	// Players has every name on the sheet, in order.
	Players []string
	// Entries has at most one entry for each player and round.
	Entries []Entry
	// Rounds has every round that the sheet mentions, even one with empty cells.
	Rounds map[Round]bool
	Boards []BoardCell
	// GuessedColumns has the headers of the columns that were read as words although they are not labelled so, on
	// a sheet that also has totals. Such a column may just as well hold the players' clubs.
	GuessedColumns []string
	// IsPasted is true if the sheet was read as messages that were pasted into one file.
	IsPasted bool
	// Notes names what was left out, and what was merged although it may not belong together.
	Notes []string
}

// Entry is what a sheet says about one player in one round. With neither words nor totals it is only a name.
type Entry struct {
	Player string
	Round  Round
	// Line is where the entry starts.
	Line  int
	Words []string
	// Totals has the player's points as they are written, one for each row that gives any.
	Totals []Cell
}

// Cell is the text of a cell, and the line that it is on.
type Cell struct {
	Text string
	Line int
}

// BoardCell is a cell that is labelled as a board.
type BoardCell struct {
	Cell
	Round Round
	// Player and Table say whose board it is. They are "" and 0 where the sheet does not say.
	Player string
	Table  int
	// IsNumber is true if the cell has the board's number, such as "3" or "Board 3", and not its letters.
	IsNumber bool
}

// WordCount returns the number of words in all the entries.
func (c Contents) WordCount() (count int) {
	for _, entry := range c.Entries {
		count += len(entry.Words)
	}
	return count
}

// HasTotals reports whether any entry has a total.
func (c Contents) HasTotals() bool {
	return slices.ContainsFunc(c.Entries, func(entry Entry) bool { return len(entry.Totals) > 0 })
}

// collector builds Contents. The reader of each layout passes it the cells that it finds.
type collector struct {
	Sheet
	contents Contents
	// spellings maps each spelling of a name, and its key, to the first spelling on the sheet.
	spellings map[string]string
	entries   map[entryKey]*draft
	drafts    []*draft
	words     int
	// numbers counts, for each round, the cells that could have been words but hold a total. texts counts the others.
	numbers map[Round]int
	texts   int
	noted   map[string]bool
	err     error
}

type entryKey struct {
	player string
	round  Round
}

// draft is an entry that is still being read.
type draft struct {
	Entry
	// sent and board come from the entry's first row. Other values in a later row mean another list.
	sent, board string
	notedMerge  bool
	// mayBeRemark is a short text in a cell that could have held a total.
	mayBeRemark Cell
}

func (s Sheet) newCollector() *collector {
	return &collector{
		Sheet: s, contents: Contents{Rounds: map[Round]bool{}}, spellings: map[string]string{},
		entries: map[entryKey]*draft{}, numbers: map[Round]int{}, noted: map[string]bool{},
	}
}

// maxNotes keeps a sheet with the same problem on every row from burying the result.
const maxNotes = 20

// notef adds a note, unless the same was said about an earlier line.
func (c *collector) notef(line int, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if len(c.noted) > maxNotes || c.noted[text] {
		return
	}
	if c.noted[text] = true; len(c.noted) > maxNotes {
		text = "there are more problems from here on, which are not listed"
	}
	c.contents.Notes = append(c.contents.Notes, c.Errorf(line, "%s", text).Error())
}

// player adds a player to the sheet, and returns the spelling under which the name first appeared.
func (c *collector) player(name string) string {
	if first, known := c.spellings[name]; known {
		return first
	}
	key := "\x00" + scoring.NameKey(name)
	if _, known := c.spellings[key]; !known {
		c.spellings[key], c.contents.Players = name, append(c.contents.Players, name)
	}
	if len(c.contents.Players) > scoring.MaxPlayers {
		c.err = &textfile.Error{File: c.Name, Err: scoring.ErrTooManyPlayers}
	}
	c.spellings[name] = c.spellings[key]
	return c.spellings[name]
}

// entry returns the entry of a player in a round, and starts it at a line if it is new.
func (c *collector) entry(name string, round Round, line int) *draft {
	key := entryKey{c.player(name), round}
	d := c.entries[key]
	if d == nil {
		d = &draft{Entry: Entry{Player: key.player, Round: round, Line: line}}
		c.entries[key], c.drafts, c.contents.Rounds[round] = d, append(c.drafts, d), true
	}
	if len(c.drafts) > table.MaxRows {
		c.err = &textfile.Error{File: c.Name, Err: &textfile.LimitError{Most: table.MaxRows, Of: "lists and totals"}}
	}
	return d
}

func (c *collector) addWords(d *draft, text string) {
	for word := range wordsIn(text) {
		if c.words++; c.words > MaxWords {
			c.err = &textfile.Error{File: c.Name, Err: ErrTooManyWords}
			return
		}
		d.Words = append(d.Words, word)
	}
}

// addWordsOrTotal adds a cell whose label names only a round. A number is a total, and anything else is words.
func (c *collector) addWordsOrTotal(d *draft, cell Cell) {
	if !holdsWords(cell.Text) {
		c.numbers[d.Round]++
		d.Totals = append(d.Totals, cell)
		return
	}
	const longestRemark = 3 // words, as in "did not play"
	isFirst := len(d.Words) == 0
	c.addWords(d, cell.Text)
	c.texts++
	if d.mayBeRemark = (Cell{}); isFirst && len(d.Words) <= longestRemark {
		d.mayBeRemark = cell
	}
}

// result finishes the contents. On a sheet that is mostly totals, a short text among a round's totals is a remark
// such as "absent". It becomes a total that cannot be read, which the caller will point out, and not a list.
func (c *collector) result() (Contents, error) {
	if c.err != nil {
		return Contents{}, c.err
	}
	numbers := 0
	for _, count := range c.numbers {
		numbers += count
	}
	for _, d := range c.drafts {
		if d.mayBeRemark.Text != "" && c.numbers[d.Round] > 0 && numbers >= c.texts {
			d.Words, d.Totals = nil, append(d.Totals, d.mayBeRemark)
		}
		c.contents.Entries = append(c.contents.Entries, d.Entry)
	}
	return c.contents, nil
}

// labelledCell is a cell together with what its label says about it.
type labelledCell struct {
	*field
	Cell
}

// occasion is what a row or a column says about when and where a player played.
type occasion struct {
	round       Round
	table       int
	board, sent string
}

// addPlayer adds the cells of one player's row or column, which starts at a line.
func (c *collector) addPlayer(name string, line int, where occasion, cells []labelledCell) {
	player := c.player(name)
	// Beside cells for single rounds, a total for no round is their sum.
	hasRounds := slices.ContainsFunc(cells, func(cell labelledCell) bool { return cell.round != Round{} })
	if !hasRounds {
		c.noteSecondList(c.entry(name, where.round, line), name, where, line)
	}
	totals := map[Round]labelledCell{}
	for _, cell := range cells {
		round := cmp.Or(cell.round, where.round)
		if !hasLetterOrDigit(cell.Text) || c.err != nil {
			continue
		}
		switch cell.kind {
		case wordsField:
			c.addWords(c.entry(name, round, cell.Line), cell.Text)
		case wordsOrTotalField:
			c.addWordsOrTotal(c.entry(name, round, cell.Line), cell.Cell)
		case totalField:
			if first, isSecond := totals[round]; isSecond && first.Text != cell.Text && first.label != cell.label {
				c.notef(cell.Line, "both %s and %s could be the total, and they differ; the first is counted, "+
					"so rename it if that is wrong", excerptOf(first.label), excerptOf(cell.label))
			} else if (!isSecond || first.Text != cell.Text) && (!hasRounds || cell.round != Round{}) {
				d := c.entry(name, round, cell.Line)
				totals[round], d.Totals = cell, append(d.Totals, cell.Cell)
			}
		case unknownField:
			c.notef(cell.labelLine, "%s is not a label that Gobble knows, so its cells are not read",
				excerptOf(cell.label))
		}
	}
	if hasRounds {
		for _, cell := range cells {
			if d := c.entries[entryKey{player, cell.round}]; d != nil && hasLetterOrDigit(cell.Text) {
				c.noteSecondList(d, name, where, line)
			}
		}
	}
	c.addBoard(player, line, where)
}

// noteSecondList points out a row that adds to an entry although it was sent at another time or is for another board.
func (c *collector) noteSecondList(d *draft, name string, where occasion, line int) {
	d.sent, d.board = cmp.Or(d.sent, where.sent), cmp.Or(d.board, where.board)
	switch {
	case d.notedMerge:
	case where.sent != "" && where.sent != d.sent:
		d.notedMerge = true
		c.notef(line, "%q sent words at another time too, on line %d, and all of them count; "+
			"delete any row that should not", name, d.Line)
	case where.board != "" && where.board != d.board:
		d.notedMerge = true
		c.notef(line, "%q has another board on line %d, but the words of both count as one list; "+
			"give the sheet a Round column", name, d.Line)
	}
}

// addBoard records the board of a row, if it has one. The player is "" if the row is not one player's.
func (c *collector) addBoard(player string, line int, where occasion) {
	if where.board == "" {
		return
	}
	const fewestTiles = 4
	isNumber := len(where.board) < fewestTiles || c.labels.Only(where.board, table.Board, table.Round)
	board := BoardCell{Cell{strings.TrimSpace(where.board), line}, where.round, player, where.table, isNumber}
	c.contents.Boards, c.contents.Rounds[where.round] = append(c.contents.Boards, board), true
}
