package lists

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// A sheet can say which round a cell belongs to in four ways. The nearest one counts:
//
//  1. the cell's label, such as "Round 2" or "Round 2 words";
//  2. a Round column, where an empty cell repeats the one above;
//  3. a heading, which is a line that says only "Round 2";
//  4. the name of the tab.

// Round is a round as a sheet names it. The zero Round means that the sheet does not say.
type Round struct {
	// Number is 0 if the round has a Name instead, such as "final".
	Number int
	Name   string
}

func (r Round) String() string {
	if r.Name != "" {
		return "round " + textfile.Excerpt(r.Name)
	}
	return fmt.Sprint("round ", r.Number)
}

// parseRound reads a cell that is known to name a round.
func parseRound(cell string) Round {
	if number := numberIn(cell); number > 0 {
		return Round{Number: number}
	}
	return Round{Name: strings.ToLower(cell)}
}

var numberPattern = textfile.LazyPattern(`\d[\d.]*`)

// numberIn returns the first number in a cell if it is a whole number, or else 0.
func numberIn(cell string) int {
	whole, fraction, _ := strings.Cut(numberPattern().FindString(cell), ".")
	if strings.Trim(fraction, "0") != "" {
		return 0
	}
	number, _ := strconv.Atoi(whole)
	return number
}

func hasOneNumber(text string) bool {
	return hasDigit(text) && len(numberPattern().FindAllString(text, 2)) == 1
}

// roundIn returns the round that a label names, as "Round 2 words" and "R2" do.
func (s Sheet) roundIn(label string) Round {
	if !hasOneNumber(label) {
		return Round{}
	}
	letters := strings.ToLower(strings.TrimFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }))
	isShortFor := func(word string) bool { return letters != "" && strings.HasPrefix(word, letters) }
	if s.labels.Contains(label, table.Round) || slices.ContainsFunc(s.labels[table.Round], isShortFor) {
		return Round{Number: numberIn(label)}
	}
	return Round{}
}

// tabRound returns the round that the tab is named after, as "Round 2", "R2" and "2" are.
func (s Sheet) tabRound() Round {
	if !strings.ContainsFunc(s.Tab, unicode.IsLetter) {
		return Round{Number: numberIn(s.Tab)}
	}
	return s.roundIn(s.Tab)
}

// roundHeading is a line that only names a round.
type roundHeading struct {
	line  int
	round Round
	// isCertain is false if the line could also be the word "round" and its points.
	isCertain bool
}

var labelAndNumber = textfile.LazyPattern(`^\pL+[ .#_-]*\d+$`)

// namesRound reports whether a text is only the word for a round and a number.
func (s Sheet) namesRound(text string) bool {
	const longest = 24
	return len(text) <= longest && hasDigit(text) && labelAndNumber().MatchString(text) &&
		s.labels.Contains(text, table.Round) && numberIn(text) > 0
}

// findRoundHeadings returns the headings in the text. Since "round 2" may be a word with its points, a heading must
// end with a colon, or be capitalised, or be one of several headings for different rounds.
func (s Sheet) findRoundHeadings() (headings []roundHeading) {
	number, inQuotes, quotesArePaired := 0, false, strings.Count(s.Text, `"`)%2 == 0
	isDecoration := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var doubtful []int
	for line := range strings.SplitSeq(s.Text, "\n") {
		number++
		isInsideCell := inQuotes
		inQuotes = quotesArePaired && inQuotes != (strings.Count(line, `"`)%2 == 1)
		text := strings.TrimFunc(line, isDecoration)
		if isInsideCell || inQuotes || !s.namesRound(text) {
			continue
		}
		hasColon := strings.Contains(line, ":")
		if !hasColon && (text == strings.ToLower(text) || strings.Contains(line, "#")) {
			doubtful = append(doubtful, number)
		}
		headings = append(headings, roundHeading{number, parseRound(text), hasColon})
	}
	if slices.ContainsFunc(headings, func(h roundHeading) bool { return h.round != headings[0].round }) {
		for i := range headings {
			headings[i].isCertain = true
		}
		return headings
	}
	return slices.DeleteFunc(headings, func(h roundHeading) bool {
		_, isDoubtful := slices.BinarySearch(doubtful, h.line)
		return isDoubtful
	})
}

// headingAt returns the last heading on or above a line. Above the first heading, that is the name of the tab.
func (s Sheet) headingAt(line int) roundHeading {
	if after := sort.Search(len(s.headings), func(i int) bool { return s.headings[i].line > line }); after > 0 {
		return s.headings[after-1]
	}
	return roundHeading{round: s.tabRound()}
}

func (s Sheet) roundAt(line int) Round { return s.headingAt(line).round }

func (s Sheet) isRoundHeading(line int) bool {
	return len(s.headings) > 0 && s.headingAt(line).line == line
}

// roundTracker follows the round down the rows of a table.
type roundTracker struct {
	sheet   Sheet
	heading roundHeading
	round   Round
}

func (s Sheet) newRoundTracker() *roundTracker {
	return &roundTracker{s, s.headingAt(0), s.tabRound()}
}

// occasionOf returns the occasion of the next row, whose columns have the given fields.
func (t *roundTracker) occasionOf(row table.Record, fields []*field) occasion {
	if len(t.sheet.headings) > 0 {
		if heading := t.sheet.headingAt(row.Line); heading != t.heading {
			t.heading, t.round = heading, heading.round
		}
	}
	where := occasion{round: t.round}
	for column, text := range row.Cells[:min(len(row.Cells), len(fields))] {
		where.apply(fields[column], text)
	}
	t.round = where.round
	return where
}

// findRoundsInBoardColumn turns a column such as "Game" into the Round column, if the sheet has no other way to tell
// rounds apart and one player has two numbers in that column. With one number for each player, it numbers the tables.
func (s Sheet) findRoundsInBoardColumn(h header, rows []table.Record) {
	columns := h.columnsOf(boardField)
	if len(columns) == 0 || len(h.columnsOf(roundField)) > 0 || len(s.headings) > 0 {
		return
	}
	numbers := map[string]int{}
	for _, row := range rows {
		text := row.Cell(columns[0])
		number, name := numberIn(text), strings.ToLower(joinCells(row, h.names))
		if number == 0 || !s.labels.Only(text, table.Board, table.Round) {
			continue
		}
		if earlier, seen := numbers[name]; seen && earlier != number {
			h.fields[columns[0]].kind = roundField
			return
		}
		numbers[name] = number
	}
}

// NamesRounds reports whether a sheet gives the number of a round, in whichever way it is read.
func (s Sheet) NamesRounds() bool {
	if s.Note = nil; s.tabRound().Number > 0 || len(s.headings) > 0 {
		return true
	}
	for _, layout := range []Layout{InRows, InColumns, OnePlayer} {
		// A sheet with an error has as many rounds as could be read.
		contents, _ := s.Read(Hints{Layout: layout, Scores: func(string) bool { return false }})
		for round := range contents.Rounds {
			if round.Number > 0 {
				return true
			}
		}
	}
	return false
}
