// Package topics reads a table of puzzles, such as a term's spelling lists. A topic is one puzzle of the table: a title
// with its words. The table has a row for each word, or a row for each topic:
//
//	Week,Word,Clue          Title,Words,Level,Size
//	Pets,le chien,dog       Week 1,"because, friend, school",easy,5
//	,le chat,cat            Week 2,"can't, Monday, ice cream",,
package topics

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// The limits of a table.
const (
	maxEntries         = 100_000
	maxEntriesPerTopic = 1000
)

// Place is a row of a file.
type Place struct {
	File string
	Line int
	// Tab counts the tabs of a workbook from 0.
	Tab int
}

// Problem is something wrong in a row. It does not stop the other rows from being read.
type Problem struct {
	Place
	Err error
}

func (p Problem) Error() string {
	return (&textfile.Error{File: p.File, Line: p.Line, Err: p.Err}).Error()
}

func (p Problem) Unwrap() error { return p.Err }

// Topic is one puzzle of a table. Its Place is its first row.
type Topic struct {
	Place
	// Title, Level and Size are zero if the table does not give them.
	Title   string
	Level   deal.Difficulty
	Size    board.Size
	Entries []Entry
}

// Entry is a word as it was typed, and its clue if it has one.
type Entry struct {
	Place
	Text, Clue string
}

// Table is all that a file says.
type Table struct {
	Topics   []*Topic
	Problems []Problem
}

// reader collects the topics of all the tabs of a file.
type reader struct {
	Table
	labels  table.Labels
	byTitle map[string]*Topic
	entries int
}

// Read reads a CSV file, or every tab of a workbook. It returns an error only if the file as a whole cannot be used.
func Read(source textfile.Source, labels table.Labels) (Table, error) {
	tabs, err := textfile.Tabs(source)
	if err != nil {
		return Table{}, err
	}
	r := reader{labels: labels, byTitle: map[string]*Topic{}}
	for i, tab := range tabs {
		t, err := table.Read(tab.Source, "\t;|,", ',')
		if err := cmp.Or(err, t.CheckQuotes()); err != nil {
			return Table{}, err
		}
		h, found := findHeader(t.Records, labels)
		switch {
		case !found && len(tabs) == 1:
			return Table{}, t.Errorf(0, "no column is headed Word or Words; "+
				"put a header such as Week,Word,Clue or Title,Words above the rows")
		case !found:
			t.Notef(0, "no column is headed Word or Words, so this tab is left out")
			continue
		case len(tabs) > 1:
			h.tabTitle = tab.Title
		}
		if r.readRows(t, h, i); r.entries > maxEntries {
			return Table{}, t.Errorf(0, "%w", &textfile.LimitError{Most: maxEntries, Of: "words"})
		}
	}
	r.Topics = slices.DeleteFunc(r.Topics, func(topic *Topic) bool { return !r.check(topic, source) })
	if len(r.Topics) == 0 && len(r.Problems) == 0 {
		return Table{}, source.Errorf(0, "there are no words under a header such as Week,Word,Clue or Title,Words")
	}
	return r.Table, nil
}

// check reports whether a topic is to be dealt. A topic with only a level or a size is a puzzle without theme words.
func (r *reader) check(topic *Topic, source textfile.Source) bool {
	switch {
	case len(topic.Entries) > maxEntriesPerTopic:
		r.fail(topic.Place, "this puzzle has %d words, and the limit is %d", len(topic.Entries), maxEntriesPerTopic)
	case len(topic.Entries) == 0 && topic.Level == deal.AnyDifficulty && topic.Size.Cells() == 0:
		source.Name = topic.File
		source.Notef(topic.Line, "%s has no words, and is left out", textfile.Excerpt(topic.Title))
	default:
		return true
	}
	return false
}

func (r *reader) fail(at Place, format string, args ...any) {
	r.Problems = append(r.Problems, Problem{at, fmt.Errorf(format, args...)})
}

func (r *reader) readRows(t table.Table, h header, tab int) {
	rows := slices.DeleteFunc(t.Records[h.index+1:], h.isRepeatedIn)
	// Without titles, the rows are separate puzzles only if they hold lists of words.
	isList := func(row table.Record) bool { return len(h.wordsOf(row)) > 1 }
	rowsAreTopics := len(h.columns[table.Topic]) == 0 && slices.ContainsFunc(rows, isList)
	titleCells := make([]string, len(h.columns[table.Topic]))
	var topic *Topic
	for _, row := range rows {
		at := Place{t.Name, row.Line, tab}
		if h.isTotals(row, r.labels) {
			t.Notef(row.Line, "this is read as a row of totals, not as a puzzle")
			continue
		}
		if title := h.titleOf(row, titleCells); topic == nil || rowsAreTopics || title != topic.Title {
			topic = r.topicFor(title, at, rowsAreTopics)
		}
		if h.hasStrayCells(row) {
			r.fail(at, `this row has more cells than the header; put a cell that has a %q in "quotes"`, t.Separator)
			continue
		}
		r.readSettings(topic, at, h.cell(row, table.Level), h.cell(row, table.Size))
		r.readEntries(topic, at, h.wordsOf(row), h.clueOf(row, t.Separator))
	}
}

// Key returns the form in which titles are compared.
func Key(title string) string { return strings.ToLower(strings.TrimRight(title, ".:")) }

// topicFor returns the topic that has a title, and adds it if it is new. If isNew is set, it always adds a topic.
func (r *reader) topicFor(title string, at Place, isNew bool) *Topic {
	key := Key(title)
	if r.byTitle[key] == nil || isNew {
		r.byTitle[key] = &Topic{Place: at, Title: title}
		r.Topics = append(r.Topics, r.byTitle[key])
	}
	return r.byTitle[key]
}

func (r *reader) readSettings(topic *Topic, at Place, levelCell, sizeCell string) {
	switch level, err := lists.ParseLevel(levelCell, r.labels); {
	case err != nil:
		r.fail(at, "%w", err)
	case level != deal.AnyDifficulty && cmp.Or(topic.Level, level) != level:
		r.fail(at, "the level is %s, but an earlier row of this puzzle says %s", level, topic.Level)
	default:
		topic.Level = cmp.Or(topic.Level, level)
	}
	if strings.Trim(sizeCell, "-–") == "" {
		return
	}
	// A spreadsheet may save a whole number as 5.0 or 5,00.
	if number, err := strconv.ParseFloat(strings.Replace(sizeCell, ",", ".", 1), 64); err == nil {
		sizeCell = strconv.FormatFloat(number, 'g', -1, 64)
	}
	switch size, err := deal.ParseSize(sizeCell); {
	case err != nil:
		r.fail(at, "%w", err)
	case cmp.Or(topic.Size, size) != size:
		r.fail(at, "the size is %s, but an earlier row of this puzzle says %s", size, topic.Size)
	default:
		topic.Size = size
	}
}

// readEntries adds the words of a row. If there are several, the clues must be a list that is just as long.
func (r *reader) readEntries(topic *Topic, at Place, words []string, clue string) {
	clues := []string{tidy(clue)}
	if len(words) > 1 {
		clues = splitList(clue)
	}
	if clue != "" && len(words) == 0 {
		r.fail(at, "this row has a clue but no word")
	} else if clue != "" && len(clues) != len(words) {
		r.fail(at, "this row has %s but %s; give each word a row of its own, with its clue",
			phrase.Count(len(words), "word"), phrase.Count(len(clues), "clue"))
		return
	}
	for i, word := range words {
		entry := Entry{Place: at, Text: word}
		if clue != "" {
			entry.Clue = clues[i]
		}
		topic.Entries = append(topic.Entries, entry)
	}
	r.entries += len(words)
}

// splitList returns the items of a cell that lists them with commas, semicolons or line breaks.
func splitList(cell string) (items []string) {
	for _, item := range listItem().FindAllString(cell, -1) {
		if item = tidy(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// listItem matches the text between two separators. A separator inside brackets does not count.
var listItem = textfile.LazyPattern(`(\([^()\n]*\)|[^,;\n])+`)

// tidy returns a cell on one line, with single spaces and with its accents joined to their letters.
func tidy(cell string) string { return norm.NFC.String(strings.Join(strings.Fields(cell), " ")) }
