package lists

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// MaxWords is the most words in one file of players' words.
const MaxWords = 1_000_000

// Sheet is a file of players' words.
type Sheet struct {
	table.Table
	// Player is whose list it is, if it names nobody.
	Player string
	// Tab is its name in a workbook, or "".
	Tab string
	// Round, unless it is 0, is the only round whose words are wanted.
	Round int
	// Merging is told of rows that are different rounds or sendings. At first it is the source's Note.
	Merging func(text string)

	labels table.Labels
	// judge tells words from names, which seldom score.
	judge scoring.Judge
	// exported says that the file's name is a spreadsheet's, and converted that the Records are made of a chat or of JSON.
	exported, converted bool
}

// ReadSheets reads a file of players' words: one sheet, or one for each tab of a workbook.
func ReadSheets(source textfile.Source, labels table.Labels) (Sheets, error) {
	tabs, err := textfile.Tabs(source)
	if err != nil {
		return nil, err
	}
	sheets, words := make(Sheets, len(tabs)), 0
	for i, tab := range tabs {
		s := &sheets[i]
		*s = Sheet{Player: PlayerName(source.Name), Tab: tab.Title, Merging: source.Note, labels: labels}
		if len(tabs) > 1 {
			s.Player = TidyName(tab.Title)
		}
		if err := s.read(tab.Source); err != nil {
			return nil, err
		}
		if words += CountWords(s.Text); words > MaxWords {
			return nil, &textfile.Error{File: source.Name, Err: ErrTooManyWords}
		}
		s.tidy()
	}
	return sheets, nil
}

func (s *Sheet) read(source textfile.Source) (err error) {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(source.Name, ".gz")))
	isCSV, fallback := extension == ".csv" || s.Tab != "", ' '
	if s.exported = isCSV || extension == ".tsv"; isCSV {
		fallback = ','
	}
	s.Table, err = table.Read(source, "\t;|,:", fallback)
	return err
}

func (s *Sheet) tidy() {
	if strings.Contains(s.Text, "?") && lostLetter().MatchString(s.Text) {
		s.Notef(0, "%s", textfile.LostLetters)
	}
	if records := s.convert(); records != nil {
		s.Records, s.converted = records, true
	}
	s.Records = slices.DeleteFunc(s.Records, func(r table.Record) bool { return !slices.ContainsFunc(r.Cells, hasLetterOrDigit) })
}

// ErrTooManyWords refuses a file past MaxWords.
var ErrTooManyWords = &textfile.LimitError{Most: MaxWords, Of: "words"}

// CountWords returns the runs of letters in a text, which is what MaxWords limits.
func CountWords(text string) (count int) {
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return !language.IsLetter(r) }) {
		count++
	}
	return count
}

// PlayerName returns the name that a file gives its player: ann.txt is ann.
func PlayerName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return textfile.Tidy(cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name))
}

// Lists returns the lists on a sheet.
func (s Sheet) Lists(asked Layout, judge scoring.Judge) (lists []scoring.List, err error) {
	layout := asked
	if s.judge = judge; asked == InferLayout && s.Separator == ' ' && !s.converted {
		s.Records = nil // only the user can say that spaces part columns
	}
	if s.converted && asked != OnePlayer {
		layout = InRows
	} else if asked != OnePlayer {
		s.dropTitles()
	}
	if layout == InferLayout || layout == InColumns {
		err = s.checkOneTable()
	}
	if layout == InferLayout && err == nil {
		layout, err = s.findLayout()
	}
	if err != nil {
		return nil, err
	}
	if layout == OnePlayer {
		words := s.Words()
		if len(words) > 0 && asked == InferLayout {
			s.noteNames(words[0])
		}
		return []scoring.List{{Name: s.Player, Words: words}}, nil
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
	} else if len(lists) > scoring.MaxPlayers {
		return nil, &textfile.Error{File: s.Name, Err: scoring.ErrTooManyPlayers}
	}
	return lists, err
}

// Words reads the file as one player's list, and points out an empty one.
func (s Sheet) Words() []string {
	words := []string{}
	for i, line := range strings.Split(s.Text, "\n") {
		before := len(words)
		words = AppendWords(words, line)
		label, rest, _ := strings.Cut(line, ":")
		switch entries := words[before:]; {
		case isHeading(line):
			words = words[:before]
		case holdsWords(rest) && s.isCaption(label):
			words = AppendWords(words[:before], rest)
		case before > 0, len(entries) == 0:
		case holdsWords(rest) && s.labels.In(label, table.Name, table.Person), (s.exported || len(entries) > 1) && s.isHeader(entries):
			s.Notef(i+1, "%s is read as a header, not as words", textfile.Excerpt(line))
			if words = s.wordsBelow(i + 1); len(words) > 0 {
				return words
			}
		}
	}
	if s.converted {
		words = s.wordsIn(s.Records, []int{1})
	}
	if len(words) == 0 {
		s.Notef(0, "there are no words in it")
	}
	return words
}

// wordsBelow returns the words below a header on a given line, such as "word,points,notes".
func (s Sheet) wordsBelow(line int) []string {
	at := slices.IndexFunc(s.Records, func(r table.Record) bool { return r.Line == line && len(filled(r)) > 1 })
	if at < 0 {
		return []string{}
	}
	return s.wordsIn(s.Records[at+1:], s.labelled(s.Records[at]).words)
}

func (s Sheet) wordsIn(records []table.Record, columns []int) []string {
	words := []string{}
	for _, r := range records {
		for _, column := range columns {
			words = AppendWords(words, r.Cell(column))
		}
	}
	return words
}

// noteNames points out the signs that what was read as one list may be several.
func (s Sheet) noteNames(firstWord string) {
	var headings []string
	var top []table.Record
	for line := range strings.SplitSeq(s.Text, "\n") {
		isNamed := isHeading(line) && !s.labels.In(line, table.Word, table.Total, table.Other)
		if (isNamed && holdsWords(line)) || (strings.Contains(line, ":") && timeOfDay().MatchString(line) && !strings.HasPrefix(line, "#")) {
			headings = append(headings, strings.TrimSpace(line))
		} else if len(top) < 2 && holdsWords(line) && !isHeading(line) {
			top = append(top, table.Record{Cells: AppendWords(nil, line)})
		}
	}
	switch {
	case len(headings) > 1:
		s.Notef(0, "this is read as one player's list; if %s are players, give each a file", textfile.Excerpt(strings.Join(headings, " ")))
	case len(top) == 2 && len(top[0].Cells) > 1 && capitalsAbove(top[0].Cells, top[1].Cells), s.exported && !s.counts(firstWord):
		s.Notef(0, "this is read as one player's list; pass --players-in columns if it starts with a name")
	}
}

func (s Sheet) counts(word string) bool {
	verdict, err := s.judge.Check(word)
	return err == nil && verdict.Status == scoring.OK
}

// countScoring returns how many of the cells hold a word that scores.
func (s Sheet) countScoring(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return !slices.ContainsFunc(AppendWords(nil, cell), s.counts)
	}))
}

// filled returns the cells that hold letters, and so are not numbering, tallies or times.
func filled(r table.Record) []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return !holdsWords(cell) })
}

var (
	timeOfDay = textfile.LazyPattern(`\d:\d\d`)
	// hashName matches the # that starts a name, and no comment or formula's error.
	hashName = textfile.LazyPattern(`^#(\d|\p{Ll}|\p{Lu}\p{Ll})`)
)

func holdsWords(cell string) bool {
	if strings.HasPrefix(cell, "#") && hashName().MatchString(cell) {
		cell = cell[1:]
	}
	isTime := strings.IndexAny(cell, digits) == 0 && timeOfDay().MatchString(cell)
	return len(AppendWords(nil, cell)) > 0 && !isTime
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, language.IsLetter) || strings.ContainsAny(text, digits)
}

// isBareLabel reports whether a cell is one label and no more.
func (s Sheet) isBareLabel(cell string) bool { return s.labels.Is(cell, columnKinds...) }

var columnKinds = []table.Kind{table.Name, table.Person, table.StandIn, table.Word, table.Total, table.Other}

// isCaption reports whether cells have nothing but labels and numbers: "Word 1", "Total".
func (s Sheet) isCaption(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !s.labels.Only(cell, table.Word, table.Total, table.Other) })
}

// isHeader reports whether cells only say what is below them: "word,points".
func (s Sheet) isHeader(cells []string) bool {
	return s.isCaption(cells...) && s.labels.In(strings.Join(cells, " "), table.Word)
}
