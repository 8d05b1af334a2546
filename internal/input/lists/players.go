package lists

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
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

// Lists returns the lists on a sheet. One player's list gets the given name.
func (s Sheet) Lists(asked Layout, name string) (lists []scoring.List, err error) {
	layout := asked
	if layout == InferLayout && s.Separator == ' ' {
		// Only the user can say that spaces part columns.
		s.Records = nil
	}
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
		words := s.Words()
		if len(words) > 0 && asked == InferLayout {
			s.noteNames(words[0])
		}
		return []scoring.List{{Name: name, Words: words}}, nil
	}
	switch err = s.CheckQuotes(); {
	case err != nil, len(s.Records) == 0:
	case layout == InColumns:
		lists, err = s.byColumns()
	default:
		lists, err = s.byRows()
	}
	if err == nil && len(lists) == 0 {
		err = s.Faultf(0, "the sheet has no players")
	}
	if err == nil {
		s.noteRounds()
	}
	return lists, err
}

// noteRounds points out a column of rounds that differ.
func (s Sheet) noteRounds() {
	header, body := s.Records[0], s.Records[1:]
	column := slices.IndexFunc(header.Cells, func(cell string) bool { return s.labels.Is(cell, table.Round) })
	for _, r := range body {
		if column >= 0 && r.Cell(column) != "" && r.Cell(column) != body[0].Cell(column) {
			s.Notef(r.Line, "another round starts here, but the whole sheet is scored as one; save each round as its own file")
			return
		}
	}
}

// checkOneTable refuses a sheet whose row of names comes again after a gap or a title.
func (s Sheet) checkOneTable() error {
	if len(s.Records) == 0 || s.fields().complete() {
		return nil
	}
	names := filled(s.Records[0])
	for i, r := range s.Records[1:] {
		apart := r.Line > s.Records[i].Line+1 || len(filled(s.Records[i])) < 2
		if apart && len(names) > 1 && slices.Equal(filled(r), names) && s.countScoring(names) < len(names)-1 {
			return s.Faultf(r.Line, "the players' names come again, so a second table starts here; save each round as its own file")
		}
	}
	return nil
}

// PlayerName returns the name that a file gives its player: ann.txt is ann.
func PlayerName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return textfile.Tidy(cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name))
}

// Words reads the file as one player's list, and points out an empty one.
func (s Sheet) Words() []string {
	words := s.allWords()
	if len(words) == 0 {
		s.Notef(0, "there are no words in it")
	}
	return words
}

// allWords reads the file as one player's list.
func (s Sheet) allWords() []string {
	words := []string{}
	for i, line := range strings.Split(s.Text, "\n") {
		entries := AppendWords(nil, line)
		label, rest, _ := strings.Cut(line, ":")
		switch {
		case isHeading(line), len(entries) == 0:
		case holdsWords(rest) && s.isCaption(label):
			words = AppendWords(words, rest)
		case len(words) == 0 && holdsWords(rest) && s.labels.In(label, table.Name, table.Person),
			len(words) == 0 && (s.exported || len(entries) > 1) && s.isHeader(entries):
			s.Notef(i+1, "%s is read as a header, not as words", textfile.Excerpt(line))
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
func (s Sheet) wordColumn(line int) (words []string, ok bool) {
	if len(s.Records) == 0 || s.Records[0].Line != line || len(filled(s.Records[0])) < 2 {
		return nil, false
	}
	columns := s.labelled(s.Records[0]).words
	for _, r := range s.Records[1:] {
		for _, column := range columns {
			words = AppendWords(words, r.Cell(column))
		}
	}
	return words, len(words) > 0
}

// noteNames points out the signs that what was read as one list may be several.
func (s Sheet) noteNames(firstWord string) {
	lines := slices.DeleteFunc(strings.Split(s.Text, "\n"), func(line string) bool { return !holdsWords(line) })
	var headings []string
	for _, line := range lines {
		if isHeading(line) && !s.labels.In(line, table.Word, table.Total, table.Other) {
			headings = append(headings, strings.TrimSpace(line))
		}
	}
	namesOnTop := false
	if len(lines) > 1 && !isHeading(lines[0]) {
		top := AppendWords(nil, lines[0])
		namesOnTop = len(top) > 1 && capitalsAbove(top, table.Record{Cells: AppendWords(nil, lines[1])})
	}
	switch {
	case len(headings) > 1:
		s.Notef(0, "this is read as one player's list; if %s are players, give each a file", textfile.Excerpt(strings.Join(headings, " ")))
	case namesOnTop, s.exported && !s.counts(firstWord):
		s.Notef(0, "this is read as one player's list; pass --players-in columns if it starts with a name")
	}
}

func (s Sheet) byColumns() ([]scoring.List, error) {
	header, body := s.Records[0], s.Records[1:]
	if len(body) > 0 && len(filled(body[0])) > 1 && s.isHeader(body[0].Cells) && s.countScoring(body[0].Cells) < len(filled(body[0])) {
		s.Notef(body[0].Line, "%s is read as a header, not as words", textfile.Excerpt(strings.Join(filled(body[0]), ", ")))
		body = body[1:]
	}
	columns := 0
	for _, r := range s.Records {
		columns = max(columns, len(r.Cells))
	}
	var lists []scoring.List
	for column := range columns {
		list := scoring.List{Name: strings.TrimSuffix(header.Cell(column), ":"), Words: []string{}}
		if s.isMargin(column) && (list.Name == "" || s.isBareLabel(list.Name)) {
			continue
		}
		numbers := false
		for _, r := range body {
			list.Words = AppendWords(list.Words, r.Cell(column))
			numbers = numbers || hasLetterOrDigit(r.Cell(column))
			if list.Name == "" && len(list.Words) > 0 {
				return nil, s.Faultf(r.Line, "column %d has words but no name above them; name it, or pass --players-in none for one player's list",
					column+1)
			}
		}
		if list.Name == "" || (len(list.Words) == 0 && (numbers || s.labels.In(list.Name, table.Total, table.Other))) {
			continue
		}
		if s.isBareLabel(list.Name) && s.labels.In(list.Name, table.Total, table.Other) {
			s.Notef(header.Line, "the column %s is not read as a player; rename it if it is one", textfile.Excerpt(list.Name))
			continue
		}
		if slices.ContainsFunc(lists, func(other scoring.List) bool { return scoring.NameKey(other.Name) == scoring.NameKey(list.Name) }) {
			return nil, s.Faultf(header.Line, "two columns are called %q; give each player their own name", list.Name)
		}
		lists = append(lists, list)
	}
	return lists, nil
}

func (s Sheet) byRows() ([]scoring.List, error) {
	header, records, f := s.Records[0], s.Records[1:], s.fields()
	if !f.complete() {
		header, records = table.Record{}, s.Records
		f = fields{names: []int{max(slices.IndexFunc(records[0].Cells, holdsWords), 0)}}
	}
	var lists []scoring.List
	index := map[string]int{}
	for _, r := range records {
		name := joinCells(r, f.names)
		isTotal := s.isBareLabel(name) && len(filled(r)) == 1
		if isTotal || slices.Equal(r.Cells, header.Cells) {
			continue
		}
		if name == "" {
			return nil, s.Faultf(r.Line, "this row has no player's name")
		}
		key := scoring.NameKey(name)
		if _, known := index[key]; !known {
			index[key] = len(lists)
			lists = append(lists, scoring.List{Name: name, Words: []string{}})
		}
		list := &lists[index[key]]
		for column, cell := range r.Cells {
			// Words typed with commas run on into columns that have no header.
			if slices.Contains(f.words, column) || (header.Cell(column) == "" && column > f.names[0]) {
				list.Words = AppendWords(list.Words, cell)
			}
		}
	}
	return lists, nil
}

// ReadPlayers returns the lists in some files, of which no two may be one player's.
func ReadPlayers(files textfile.Opener, paths []string, layout Layout, labels table.Labels, judge scoring.Judge) ([]scoring.List, error) {
	var all []scoring.List
	fileOf := map[string]string{}
	read := func(source textfile.Source) error {
		sheet, err := ReadSheet(source, labels, judge)
		if err != nil {
			return err
		}
		name := PlayerName(source.Name)
		if source.Reader == files.In {
			name = "player"
		}
		lists, err := sheet.Lists(layout, name)
		for _, list := range lists {
			if other, twice := fileOf[scoring.NameKey(list.Name)]; twice {
				return fmt.Errorf("%s and %s both have a player called %q; rename one", other, source.Name, list.Name)
			}
			fileOf[scoring.NameKey(list.Name)], all = source.Name, append(all, list)
		}
		return err
	}
	for _, path := range paths {
		if err := files.Read(path, read); err != nil {
			return nil, err
		}
	}
	return all, nil
}
