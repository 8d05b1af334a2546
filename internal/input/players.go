package input

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/scoring"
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
	s := parseSheet(source, text, separator, r.counts)
	if layout == InferLayout || layout == InColumns {
		s.dropWideTitles()
		if err := s.checkOneTable(); err != nil {
			return nil, err
		}
	}
	if layout == InferLayout {
		if layout, err = s.inferLayout(); err != nil {
			return nil, err
		}
	}
	if layout == OnePlayer {
		words := s.allWords(text)
		if len(words) == 0 {
			source.notef(0, "there are no words in it")
		} else if r.Layout == InferLayout {
			s.noteNames(text, words[0])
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
	if err == nil {
		s.noteRounds()
	}
	return lists, err
}

// noteRounds points out a column of rounds that differ.
func (s sheet) noteRounds() {
	header, body := s.records[0], s.records[1:]
	column := slices.IndexFunc(header.cells, func(cell string) bool {
		return slices.Contains([]string{"round", "board", "game", "kierros", "ruudukko"}, strings.ToLower(cell))
	})
	for _, r := range body {
		if column >= 0 && r.cell(column) != "" && r.cell(column) != body[0].cell(column) {
			s.source.notef(r.line, "another round starts here, but the whole sheet is scored as one; save each round as its own file")
			return
		}
	}
}

// checkOneTable refuses a sheet whose row of names comes again after a gap or a title.
func (s sheet) checkOneTable() error {
	if len(s.records) == 0 || s.fields().complete() {
		return nil
	}
	names := s.records[0].filled()
	for i, r := range s.records[1:] {
		apart := r.line > s.records[i].line+1 || len(s.records[i].filled()) < 2
		if apart && len(names) > 1 && slices.Equal(r.filled(), names) && s.countScoring(names) < len(names)-1 {
			return s.fault(r.line, "the players' names come again, so a second table starts here; save each round as its own file")
		}
	}
	return nil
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
		label, rest, _ := strings.Cut(line, ":")
		switch {
		case isHeading(line), len(entries) == 0:
		case holdsWords(rest) && isCaption(label):
			words = AppendWords(words, rest)
		case len(words) == 0 && holdsWords(rest) && hasLabel(label, nameLabels),
			len(words) == 0 && (s.exported || len(entries) > 1) && isHeader(entries):
			s.source.notef(i+1, "%s is read as a header, not as words", excerpt(line))
			if column, ok := s.wordColumn(i + 1); ok {
				return column
			}
		default:
			words = append(words, entries...)
		}
	}
	return words
}

// wordColumn returns the words below a header on a given line, such as "word,points,notes".
func (s sheet) wordColumn(line int) (words []string, ok bool) {
	if len(s.records) == 0 || s.records[0].line != line || len(s.records[0].filled()) < 2 {
		return nil, false
	}
	columns := s.records[0].labelled().words
	for _, r := range s.records[1:] {
		for _, column := range columns {
			words = AppendWords(words, r.cell(column))
		}
	}
	return words, len(words) > 0
}

// noteNames points out the signs that what was read as one list may be several.
func (s sheet) noteNames(text, firstWord string) {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return !holdsWords(line) })
	var headings []string
	for _, line := range lines {
		if isHeading(line) && !hasLabel(line, wordLabels, otherLabels) {
			headings = append(headings, strings.TrimSpace(line))
		}
	}
	namesOnTop := false
	if len(lines) > 1 && !isHeading(lines[0]) {
		top := AppendWords(nil, lines[0])
		namesOnTop = len(top) > 1 && capitalsAbove(top, record{cells: AppendWords(nil, lines[1])})
	}
	switch {
	case len(headings) > 1:
		s.source.notef(0, "this is read as one player's list; if %s are players, give each a file", excerpt(strings.Join(headings, " ")))
	case namesOnTop, s.exported && !s.counts(firstWord):
		s.source.notef(0, "this is read as one player's list; pass --players-in columns if it starts with a name")
	}
}

func (s sheet) byColumns() ([]scoring.List, error) {
	header, body := s.records[0], s.records[1:]
	if len(body) > 0 && len(body[0].filled()) > 1 && isHeader(body[0].cells) && s.countScoring(body[0].cells) < len(body[0].filled()) {
		s.source.notef(body[0].line, "%s is read as a header, not as words", excerpt(strings.Join(body[0].filled(), ", ")))
		body = body[1:]
	}
	columns := 0
	for _, r := range s.records {
		columns = max(columns, len(r.cells))
	}
	var lists []scoring.List
	for column := range columns {
		list := scoring.List{Name: strings.TrimSuffix(header.cell(column), ":"), Words: []string{}}
		if s.isMargin(column) && (list.Name == "" || isBareLabel(list.Name)) {
			continue
		}
		numbers := false
		for _, r := range body {
			list.Words = AppendWords(list.Words, r.cell(column))
			numbers = numbers || hasLetterOrDigit(r.cell(column))
			if list.Name == "" && len(list.Words) > 0 {
				return nil, s.fault(r.line, "column %d has words but no name above them; name it, or pass --players-in none for one player's list", column+1)
			}
		}
		if list.Name == "" || (len(list.Words) == 0 && (numbers || hasLabel(list.Name, otherLabels))) {
			continue
		}
		if isBareLabel(list.Name) && hasLabel(list.Name, otherLabels) {
			s.source.notef(header.line, "the column %s is not read as a player; rename it if it is one", excerpt(list.Name))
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
	header, records, f := s.records[0], s.records[1:], s.fields()
	if !f.complete() {
		header, records = record{}, s.records
		f = fields{names: []int{max(slices.IndexFunc(records[0].cells, holdsWords), 0)}}
	}
	var lists []scoring.List
	index := map[string]int{}
	for _, r := range records {
		var parts []string
		for _, column := range f.names {
			parts = append(parts, r.cell(column))
		}
		name := strings.TrimSpace(strings.Join(slices.Compact(parts), " "))
		isTotal := isBareLabel(name) && len(r.filled()) == 1
		if isTotal || slices.Equal(r.cells, header.cells) {
			continue
		}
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
			// Words typed with commas run on into columns that have no header.
			if slices.Contains(f.words, column) || (header.cell(column) == "" && column > f.names[0]) {
				list.Words = AppendWords(list.Words, cell)
			}
		}
	}
	return lists, nil
}
