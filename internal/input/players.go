package input

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/scoring"
)

// Layout says where a file has its players. Its values are those of --players-in.
type Layout string

// The layouts of a file of players' words.
const (
	// InferLayout leaves it to the file.
	InferLayout Layout = ""
	// InColumns has a column for each player, with the names in the header.
	InColumns Layout = "columns"
	// InRows has a name and then words on each row.
	InRows Layout = "rows"
	// OnePlayer has only words.
	OnePlayer Layout = "none"
)

// Set takes the flag's value.
func (l *Layout) Set(text string) error {
	layout := Layout(strings.ToLower(text))
	if layout != InColumns && layout != InRows && layout != OnePlayer {
		return fmt.Errorf("choose from %s, %s, %s", InColumns, InRows, OnePlayer)
	}
	*l = layout
	return nil
}

func (l *Layout) String() string { return string(*l) }

// Type names the flag's value in the help.
func (l *Layout) Type() string { return "WHERE" }

// maxSheet is the largest file of players' words, in bytes.
const maxSheet = 32 << 20

// PlayerReader reads players' words.
type PlayerReader struct {
	Layout Layout
	// Judge tells a header from a first row of words, since names seldom score.
	Judge scoring.Judge
}

func (r PlayerReader) counts(word string) bool {
	verdict, err := r.Judge.Check(word)
	return err == nil && verdict.Status == scoring.OK
}

// Read returns the lists in a source. One player's list gets the given name.
func (r PlayerReader) Read(source Source, name string) ([]scoring.List, error) {
	text, err := ReadText(source, maxSheet)
	if err != nil {
		return nil, err
	}
	layout, separator := r.Layout, ','
	if layout != InferLayout && !strings.EqualFold(filepath.Ext(source.Name), ".csv") {
		separator = ' '
	}
	s := parseSheet(source, text, separator)
	if layout == InferLayout {
		if layout, err = s.inferLayout(r.counts); err != nil {
			return nil, err
		}
	}
	if layout == OnePlayer {
		words := s.allWords(text)
		if len(words) == 0 {
			source.notef(0, "there are no words in it")
		} else if s.exported && r.Layout == InferLayout && !r.counts(words[0]) {
			source.notef(0, "this is read as one player's list; pass --players-in columns if it starts with a name")
		}
		return []scoring.List{{Name: name, Words: words}}, nil
	}
	var lists []scoring.List
	switch err = s.checkQuotes(text); {
	case err != nil, len(s.records) == 0:
	case layout == InColumns:
		lists, err = s.byColumns()
	default:
		lists, err = s.byRows()
	}
	if err == nil && len(lists) == 0 {
		err = s.fault(0, "the sheet has no players")
	}
	return lists, err
}

// PlayerName returns the name that a file gives its player: ann.txt is ann.
func PlayerName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return Tidy(cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name))
}

// allWords reads the file as one player's list.
func (s sheet) allWords(text string) []string {
	words := []string{}
	for i, line := range strings.Split(text, "\n") {
		entries := AppendWords(nil, line)
		isHeader := len(words) == 0 && (s.exported || len(entries) > 1) && len(entries) > 0 &&
			!slices.ContainsFunc(entries, func(e string) bool { return !isLabel(e, wordLabels) && !isLabel(e, otherLabels) })
		switch {
		case isHeader:
			s.source.notef(i+1, "%s is read as a header, not as words", excerpt(line))
		case !isHeading(line):
			words = append(words, entries...)
		}
	}
	return words
}

func (s sheet) byColumns() ([]scoring.List, error) {
	header, body := s.records[0], s.records[1:]
	columns := 0
	for _, r := range s.records {
		columns = max(columns, len(r.cells))
	}
	var lists []scoring.List
	for column := range columns {
		list := scoring.List{Name: strings.TrimSuffix(header.cell(column), ":"), Words: []string{}}
		numbers := false
		for _, r := range body {
			list.Words = AppendWords(list.Words, r.cell(column))
			numbers = numbers || hasLetterOrDigit(r.cell(column))
			if list.Name == "" && len(list.Words) > 0 {
				return nil, s.fault(r.line, "column %d has words but no name above them; name it, or pass --players-in none for one player's list", column+1)
			}
		}
		if list.Name == "" || (len(list.Words) == 0 && (numbers || isLabel(list.Name, otherLabels))) {
			continue
		}
		if slices.ContainsFunc(lists, func(other scoring.List) bool { return strings.EqualFold(other.Name, list.Name) }) {
			return nil, s.fault(header.line, "two columns are called %q; give each player their own name", list.Name)
		}
		lists = append(lists, list)
	}
	return lists, nil
}

func (s sheet) byRows() ([]scoring.List, error) {
	records := s.records
	nameColumn, wordColumns := records[0].labelled()
	if len(wordColumns) > 0 {
		records = records[1:]
	} else {
		nameColumn = max(slices.IndexFunc(records[0].cells, func(cell string) bool { return len(AppendWords(nil, cell)) > 0 }), 0)
	}
	var lists []scoring.List
	index := map[string]int{}
	for _, r := range records {
		name := r.cell(nameColumn)
		if name == "" {
			return nil, s.fault(r.line, "this row has no player's name")
		}
		// People sign each row a little differently.
		key := strings.ToLower(strings.TrimRight(strings.Join(strings.Fields(name), " "), ".:"))
		if _, known := index[key]; !known {
			index[key] = len(lists)
			lists = append(lists, scoring.List{Name: name, Words: []string{}})
		}
		list := &lists[index[key]]
		for column, cell := range r.cells {
			// Words typed with commas run on past the header's last column.
			beyond := len(wordColumns) == 0 || column >= len(s.records[0].cells)
			if slices.Contains(wordColumns, column) || (beyond && column > nameColumn) {
				list.Words = AppendWords(list.Words, cell)
			}
		}
	}
	return lists, nil
}
