// Package table reads text with separated cells, as spreadsheets save it and people type it, into records.
package table

import (
	"encoding/csv"
	"slices"
	"strings"

	"gobble/internal/input/textfile"
)

// The limits of a table. Empty rows count only as lines.
const (
	MaxBytes = 32 << 20
	MaxRows  = 1_000_000
	MaxCells = 4_000_000
	// maxLines has room for all the empty rows that a spreadsheet may save.
	maxLines = 2_000_000
)

// Table is a file as rows of cells, without its empty rows and comments.
type Table struct {
	textfile.Source
	// Text is the whole file, for a caller that finds that it is not a table.
	Text      string
	Separator rune
	Records   []Record
}

// Record is a row, and the line on which it starts.
type Record struct {
	Line  int
	Cells []string
}

// Cell returns the text in a column, or "" if the row is shorter than that.
func (r Record) Cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// Read splits a source into cells. It uses the separator in a "sep=" line if there is one, and otherwise the one that
// occurs in the most rows. A tie goes to the earlier separator. If none occurs, it uses the fallback.
func Read(source textfile.Source, separators string, fallback rune) (Table, error) {
	text, err := textfile.ReadText(source, MaxBytes)
	if err != nil {
		return Table{}, err
	}
	if strings.Count(text, "\n") > maxLines {
		return Table{}, source.Errorf(0, "%w", &textfile.LimitError{Most: maxLines, Of: "lines"})
	}
	var (
		rows          strings.Builder
		stated        string
		number, count int
		tagged        []Record
	)
	rows.Grow(len(text))
	for line := range strings.SplitSeq(text, "\n") {
		number++
		line = textfile.Tidy(line)
		if rest, ok := strings.CutPrefix(strings.TrimLeft(line, ` "`), "sep="); ok {
			stated = rest[:min(len(rest), 1)]
		} else if !isComment(line) {
			rows.WriteString(line)
		} else if len(tagged) < mostNotes && hashtag().MatchString(line) {
			tagged = append(tagged, Record{number, []string{line}})
		}
		rows.WriteByte('\n')
		if strings.Trim(line, "\t;,\" ") != "" {
			count++
		}
		if count > MaxRows {
			return Table{}, source.Errorf(0, "%w", &textfile.LimitError{Most: MaxRows, Of: "rows"})
		}
	}
	if strings.Contains(separators, stated) && strings.ContainsAny(rows.String(), stated) {
		separators = stated
	}
	t := Table{Source: source, Text: text, Separator: findSeparator(rows.String(), separators, fallback)}
	for _, r := range tagged {
		if t.Separator != ' ' && (t.Separator == fallback || strings.ContainsRune(r.Cells[0], t.Separator)) {
			t.Notef(r.Line, `%s is read as a comment; if it starts with a name, put that in "quotes"`,
				textfile.Excerpt(r.Cells[0]))
		}
	}
	return t, t.split(rows.String())
}

const mostNotes = 20

func (t *Table) split(rows string) error {
	reader := csv.NewReader(strings.NewReader(rows))
	reader.Comma, reader.FieldsPerRecord = t.Separator, -1
	reader.LazyQuotes, reader.TrimLeadingSpace = true, t.Separator != '\t'
	for count := 0; count <= MaxCells; {
		// With lazy quotes and any number of fields, the only error is the end.
		cells, err := reader.Read()
		if err != nil {
			return nil
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if line, _ := reader.FieldPos(0); strings.Join(cells, "") != "" {
			t.Records, count = append(t.Records, Record{line, cells}), count+len(cells)
		}
	}
	return t.Errorf(0, "%w", &textfile.LimitError{Most: MaxCells, Of: "cells"})
}

var (
	// hashCell matches a first cell that starts with # but is not a comment: the header of a column of numbers, a
	// formula's error, or a name that has a number or is in quotes.
	hashCell = textfile.LazyPattern(`^[ "]*#([#" ]*[,;\t|]|N/A|[A-Z/0]+[?!]|\d)|^ *"#[^\s#]`)
	hashtag  = textfile.LazyPattern(`^ *#\pL`)
	// quotedCell matches a cell in quotes, with what comes before it.
	quotedCell = textfile.LazyPattern(`(^|[\n\t;|,:]) *(?:"[^"]*")+`)
	// timeOrCell matches a line whose first colon is in a time of day or in a later cell.
	timeOrCell = textfile.LazyPattern(`(?m)^[^:\n]*(\d:\d|[,;\t|][^:\n]*:)`)
)

func isComment(line string) bool {
	bare := strings.TrimLeft(line, ` "`)
	return strings.HasPrefix(bare, "```") || (strings.HasPrefix(bare, "#") && !hashCell().MatchString(line))
}

// findSeparator looks only at the first rows, and ignores text in quotes.
func findSeparator(text, separators string, fallback rune) rune {
	const sample = 256 << 10
	if text = text[:min(len(text), sample)]; strings.Contains(text, `"`) {
		text = quotedCell().ReplaceAllString(text, "$1")
	}
	best, most := fallback, 0
	for _, separator := range separators {
		count := 0
		for line := range strings.Lines(text) {
			if strings.ContainsRune(line, separator) {
				count++
			}
		}
		// "Ann: tea, sea" has both, and is split at the colon. A time of day is not.
		if count > most || (separator == ':' && count == most && count > 1 && !timeOrCell().MatchString(text)) {
			best, most = separator, count
		}
	}
	return best
}

// CheckQuotes returns an error if a quotation mark is never closed, which would put the rest of the file in one cell.
func (t Table) CheckQuotes() error {
	at := slices.IndexFunc(t.Records, func(r Record) bool { return strings.Contains(strings.Join(r.Cells, ""), "\n") })
	if at >= 0 && strings.Count(t.Text, `"`)%2 == 1 {
		return t.Errorf(t.Records[at].Line, "a quotation mark is opened here and never closed")
	}
	return nil
}
