package lists

import (
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// maxTitles is the most rows above a header.
const maxTitles = 3

// Sheet is a file of players' words. Its Records start with the header, if there is one.
type Sheet struct {
	table.Table
	labels table.Labels
	// judge tells words from names, which seldom score.
	judge scoring.Judge
	// exported says that the file's name is a spreadsheet's.
	exported bool
}

// ReadSheet reads a file of players' words.
func ReadSheet(source textfile.Source, labels table.Labels, judge scoring.Judge) (Sheet, error) {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(source.Name, ".gz")))
	fallback := ' '
	if extension == ".csv" {
		fallback = ','
	}
	t, err := table.Read(source, "\t;|,:", fallback)
	t.Records = slices.DeleteFunc(t.Records, func(r table.Record) bool { return !slices.ContainsFunc(r.Cells, hasLetterOrDigit) })
	s := Sheet{Table: t, labels: labels, judge: judge, exported: extension == ".csv" || extension == ".tsv"}
	s.dropTitles()
	return s, err
}

func (s Sheet) counts(word string) bool {
	verdict, err := s.judge.Check(word)
	return err == nil && verdict.Status == scoring.OK
}

// filled returns the cells that hold letters, and so are not numbering, tallies or times.
func filled(r table.Record) []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return !holdsWords(cell) })
}

var timeOfDay = textfile.LazyPattern(`^\d.*\d:\d\d`)

func holdsWords(cell string) bool {
	return len(AppendWords(nil, cell)) > 0 && (!strings.Contains(cell, ":") || !timeOfDay().MatchString(cell))
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, language.IsLetter) || strings.ContainsAny(text, digits)
}

// dropTitles drops the rows above the header.
func (s *Sheet) dropTitles() {
	for i, r := range s.Records[:min(len(s.Records), maxTitles+2)] {
		if len(filled(r)) > 1 && !s.isTitleWithComma(i) {
			s.Records = s.Records[i:]
			return
		}
	}
}

// dropWideTitles drops rows such as "Club night,Friday" that fill as many cells
// as a header would, if a row below them has every sign of being the names.
func (s *Sheet) dropWideTitles() {
	for i := 1; i <= maxTitles && i+1 < len(s.Records); i++ {
		names, above := filled(s.Records[i]), s.Records[i-1]
		if !isProse(above) || isFullNames(above) || s.labelled(above).complete() {
			return
		}
		if len(names) > 1 && !s.isCaption(names...) && capitalsAbove(names, s.Records[i+1]) && 2*s.countScoring(names) <= len(names) {
			s.Notef(s.Records[i].Line, "%s is read as the header, and what is above it as a title", textfile.Excerpt(strings.Join(names, ", ")))
			s.Records = s.Records[i:]
			return
		}
	}
}

// isFullNames reports whether a row reads like "Ann Lee,Bob Poe" or "Player 1,Player 2".
func isFullNames(r table.Record) bool {
	text := strings.Join(r.Cells, " ")
	return areCapitalised(filled(r)) && !strings.Contains(text, ":") &&
		!slices.ContainsFunc(strings.Fields(text), func(word string) bool { return holdsWords(word) && word == strings.ToLower(word) })
}

// isProse reports whether a row has a cell of several words, or a label such as "Date:".
func isProse(r table.Record) bool {
	return slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.ContainsAny(cell, " :") })
}

// isTitleWithComma reports whether a row of several cells stands apart from a header below it.
func (s *Sheet) isTitleWithComma(i int) bool {
	if i+2 >= len(s.Records) {
		return false
	}
	title, header, first := s.Records[i], s.Records[i+1], s.Records[i+2]
	apart := header.Line > title.Line+1 && first.Line == header.Line+1
	narrower := len(filled(title)) < len(filled(header))
	labelled := s.labelled(header).complete()
	return labelled || (apart && narrower) || ((apart || narrower) && isProse(title) && capitalsAbove(filled(header), first))
}

// capitalsAbove reports whether names are capitalised and the words below them are not.
func capitalsAbove(names []string, below table.Record) bool {
	return areCapitalised(names) && !slices.ContainsFunc(filled(below), textfile.IsCapitalised)
}

func areCapitalised(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !textfile.IsCapitalised(strings.Fields(cell)[0]) })
}
