// Package table reads text with separated cells, as spreadsheets save it and people type it, into records.
package table

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/input/textfile"
)

// MaxBytes is the largest table.
const MaxBytes = 32 << 20

// Table is a file as rows of cells, without its empty rows and comments.
type Table struct {
	textfile.Source
	// Text is the whole file, for a reader that finds it to be no table.
	Text      string
	Separator rune
	Records   []Record
}

// Record is a row, and the line on which it starts.
type Record struct {
	Line  int
	Cells []string
}

// Cell returns what a column has, which past the row's end is "".
func (r Record) Cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// Read splits a source at the separator that it states, or else at the one that most of its lines have, the earliest
// of equals. If it has none, it is split at the fallback.
func Read(source textfile.Source, separators string, fallback rune) (Table, error) {
	text, err := textfile.ReadText(source, MaxBytes)
	if err != nil {
		return Table{}, err
	}
	var rows strings.Builder
	stated := ""
	for line := range strings.SplitSeq(text, "\n") {
		line = textfile.Tidy(line)
		if rest, ok := strings.CutPrefix(strings.TrimLeft(line, ` "`), "sep="); ok {
			stated = rest[:min(len(rest), 1)]
		} else if !isComment(line) {
			rows.WriteString(line)
		}
		rows.WriteByte('\n')
	}
	if strings.Contains(separators, stated) && strings.ContainsAny(rows.String(), stated) {
		separators = stated
	}

	t := Table{Source: source, Text: text, Separator: findSeparator(rows.String(), separators, fallback)}
	reader := csv.NewReader(strings.NewReader(rows.String()))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = t.Separator, -1, true, t.Separator != '\t'
	for {
		// With lazy quotes and any number of fields, the only error is the end.
		cells, err := reader.Read()
		if err != nil {
			return t, nil
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if line, _ := reader.FieldPos(0); strings.Join(cells, "") != "" {
			t.Records = append(t.Records, Record{line, cells})
		}
	}
}

// hashCell matches a first cell that starts with #: the head of a column of numbers, or a formula's error.
var hashCell = textfile.LazyPattern(`^#([#" ]*[,;\t|]|N/A|[A-Z/0]+[?!])`)

func isComment(line string) bool {
	bare := strings.TrimLeft(line, ` "`)
	return strings.HasPrefix(bare, "```") || (strings.HasPrefix(bare, "#") && !hashCell().MatchString(bare))
}

func findSeparator(text, separators string, fallback rune) rune {
	lines := strings.Split(text, "\n")
	best, most := fallback, 0
	for _, separator := range separators {
		count := 0
		for _, line := range lines {
			if strings.ContainsRune(line, separator) {
				count++
			}
		}
		// "Ann: tea, sea" has both, and is split at the colon. A time of day is not.
		if count > most || (separator == ':' && count == most && count > 1 && !slices.ContainsFunc(lines, colonIsNoLabel)) {
			best, most = separator, count
		}
	}
	return best
}

func colonIsNoLabel(line string) bool {
	label, _, found := strings.Cut(line, ":")
	return found && strings.ContainsAny(label, "0123456789,;\t|")
}

// CheckQuotes refuses a quotation mark that has swallowed the rest of the file.
func (t Table) CheckQuotes() error {
	at := slices.IndexFunc(t.Records, func(r Record) bool { return strings.Contains(strings.Join(r.Cells, ""), "\n") })
	if at >= 0 && strings.Count(t.Text, `"`)%2 == 1 {
		return t.Faultf(t.Records[at].Line, "a quotation mark is opened here and never closed")
	}
	return nil
}

// Kind is what a label says of its column. Its values are the keys of a language's file of labels.
type Kind string

// The kinds of label. The English file explains them.
const (
	Name      Kind = "name"
	Qualifier Kind = "qualifier"
	Person    Kind = "person"
	StandIn   Kind = "stand-in"
	Word      Kind = "word"
	Round     Kind = "round"
	Total     Kind = "total"
	Other     Kind = "other"
)

// Labels are the words that headers call their columns by.
type Labels map[Kind][]string

// In reports whether a cell has a label of one of the kinds in it, as "Your name" has.
func (l Labels) In(cell string, kinds ...Kind) bool {
	return slices.ContainsFunc(labelWords(cell), func(word string) bool { return l.has(word, kinds) })
}

// Only reports whether a cell has no words but labels of the kinds. It may have numbers: "Word 1".
func (l Labels) Only(cell string, kinds ...Kind) bool {
	return !slices.ContainsFunc(labelWords(cell), func(word string) bool { return !l.has(word, kinds) })
}

// Is reports whether a cell is one label of the kinds and no more: "Player", but not "Player 1".
func (l Labels) Is(cell string, kinds ...Kind) bool {
	return len(labelWords(cell)) == 1 && !strings.ContainsFunc(cell, unicode.IsDigit) && l.In(cell, kinds...)
}

func (l Labels) has(word string, kinds []Kind) bool {
	return slices.ContainsFunc(kinds, func(kind Kind) bool { return slices.Contains(l[kind], word) })
}

func labelWords(cell string) []string {
	return strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) })
}
