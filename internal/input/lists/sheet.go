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

// isBareLabel reports whether a cell is one label and no more.
func (s Sheet) isBareLabel(cell string) bool { return s.labels.Is(cell, columnKinds...) }

var columnKinds = []table.Kind{table.Name, table.Person, table.StandIn, table.Word, table.Total, table.Other}

// isCaption reports whether cells have nothing but labels and numbers: "Word 1", "Total".
func (s Sheet) isCaption(cells ...string) bool {
	return s.labels.Only(strings.Join(cells, " "), table.Word, table.Total, table.Other)
}

// isHeader reports whether cells only say what is below them: "word,points".
func (s Sheet) isHeader(cells []string) bool {
	return s.isCaption(cells...) && s.labels.In(strings.Join(cells, " "), table.Word)
}

// fields are the columns that hold names and words in a sheet with a row for each entry.
type fields struct {
	// names are the parts of one name: "First name", "Last name".
	names, words []int
	// guessed says that only one of the two kinds had a label.
	guessed bool
}

// labelled returns the columns that a header such as "Timestamp,Your name,Words" names.
func (s Sheet) labelled(r table.Record) fields {
	var f fields
	var standIns []int
	for column, cell := range r.Cells {
		switch {
		case s.labels.In(cell, table.Word):
			f.words = append(f.words, column)
		case s.labels.In(cell, table.StandIn):
			standIns = append(standIns, column)
		case s.labels.In(cell, table.Name, table.Person):
			f.names = append(f.names, column)
		}
	}
	if len(f.names) == 0 && len(standIns) > 0 {
		f.names = standIns[:1]
	}
	return f
}

func (f fields) complete() bool { return len(f.names) > 0 && len(f.words) > 0 }

// fields returns the header's columns. Where only names or only words have a
// label, as in "Guest,Words", it looks for the others among the rest.
func (s Sheet) fields() fields {
	header := s.Records[0]
	f := s.labelled(header)
	if f.complete() {
		return f
	}
	var rest []int
	for column, cell := range header.Cells {
		if cell != "" && !s.labels.In(cell, columnKinds...) {
			rest = append(rest, column)
		}
	}
	// "Ann's words" and "Player 1" are players, and so are the columns beside a margin of "Word 1", "Word 2".
	only := slices.Concat(f.names, f.words)
	// A list that only starts with the word "name" has no table below it, or goes on with words that score.
	isTable := slices.ContainsFunc(s.Records[1:], func(r table.Record) bool { return len(filled(r)) > 1 })
	isList := !s.exported && 2*s.countScoring(header.Cells) >= len(filled(header))
	if len(only) != 1 || s.isMargin(only[0]) || !isTable || isList {
		return fields{}
	}
	switch label := header.Cells[only[0]]; {
	case len(f.names) == 1 && s.isBareLabel(label):
		f.words, f.guessed = rest, true
	case len(f.words) == 1 && len(rest) <= 1:
		f.names, f.guessed = rest, true
	default:
		return fields{}
	}
	return f
}

// isMargin reports whether a column has no words below the header, only numbers and captions.
func (s Sheet) isMargin(column int) bool {
	return !slices.ContainsFunc(s.Records[1:], func(r table.Record) bool { return !s.isCaption(r.Cell(column)) })
}

// inferLayout weighs the signs of where the names are: labels, a first column
// that repeats, and a first row or column that would not score.
func (s Sheet) inferLayout() (Layout, error) {
	if len(s.Records) == 0 {
		return OnePlayer, nil
	}
	top := s.Records[0]
	if f := s.fields(); f.complete() {
		if f.guessed {
			s.Notef(top.Line, "the column %s is read as the players' names; pass --players-in columns or none if that is wrong",
				textfile.Excerpt(top.Cell(f.names[0])))
		}
		return InRows, nil
	}
	header := slices.DeleteFunc(filled(top), func(cell string) bool { return s.labels.In(cell, table.Total, table.Other) })
	if len(header) > 2 && len(s.Records) > 1 && s.isBareLabel(top.Cells[0]) && s.isMargin(0) {
		return InColumns, nil
	}
	firstColumn, secondColumn, widest := s.body()
	if len(header) < 2 || widest == 0 || (widest < 2 && !s.exported && len(top.Cells) > len(s.Records[1].Cells)) {
		return OnePlayer, nil
	}

	capitalsDown := !slices.ContainsFunc(s.Records, func(r table.Record) bool { return !leadsWithCapital(filled(r)) })
	names := slices.Compact(slices.Sorted(slices.Values(append(firstColumn, strings.ToLower(header[0])))))
	pairs := len(secondColumn) == len(firstColumn)
	repeats := pairs && (2*len(names) <= len(s.Records) || (slices.Contains(firstColumn, strings.ToLower(header[0])) && !s.counts(header[0])))
	namesDown := (pairs && s.countScoring(names) == 0 && s.countScoring(header[1:]) > 0) ||
		(capitalsDown && 2*s.countScoring(names) < len(names) && s.countScoring(secondColumn) > 0)
	scoringAcross := s.countScoring(header)
	switch {
	case s.isCaption(names...):
		return OnePlayer, nil
	case repeats && (capitalsDown || s.countScoring(names) == 0):
		return InRows, nil
	case repeats, namesDown:
		s.Notef(top.Line, "each row is read as a name and words; pass --players-in columns or none if that is wrong")
		return InRows, nil
	case widest > len(header) && !s.exported && 2*scoringAcross >= len(header):
		return OnePlayer, nil
	case capitalsAbove(header, s.Records[1]), scoringAcross == 0 &&
		(s.exported || (areCapitalised(header) && s.countScoring(firstColumn) > 0)):
		return InColumns, nil
	case scoringAcross < len(header) && (s.exported || s.isRagged()), scoringAcross == 0 && s.countScoring(firstColumn) > 0:
		s.Notef(top.Line, "%s are read as the players' names; pass --players-in none if they are words",
			textfile.Excerpt(strings.Join(header, ", ")))
		return InColumns, nil
	case scoringAcross == len(header) && !s.exported && !s.isRagged():
		s.Notef(top.Line, "this is read as one player's list; pass --players-in columns if %s are names",
			textfile.Excerpt(strings.Join(header, ", ")))
		return OnePlayer, nil
	}
	return InferLayout, s.Faultf(top.Line, "%s could be players' names or words; settle it with --players-in columns, rows or none",
		textfile.Excerpt(strings.Join(header, ", ")))
}

// body returns the first two filled cells of the rows below the top one, and the most that any has.
func (s Sheet) body() (firstColumn, secondColumn []string, widest int) {
	for _, r := range s.Records[1:] {
		cells := filled(r)
		widest = max(widest, len(cells))
		if len(cells) > 0 {
			firstColumn = append(firstColumn, strings.ToLower(cells[0]))
		}
		if len(cells) > 1 {
			secondColumn = append(secondColumn, cells[1])
		}
	}
	return firstColumn, secondColumn, widest
}

// countScoring returns how many of the cells hold a word that scores.
func (s Sheet) countScoring(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return !slices.ContainsFunc(AppendWords(nil, cell), s.counts)
	}))
}

// leadsWithCapital reports whether the first cell, if any, is capitalised and the others are not.
func leadsWithCapital(cells []string) bool {
	return len(cells) == 0 || capitalsAbove(cells[:1], table.Record{Cells: cells[1:]})
}

// isRagged reports whether a cell is empty with a word to its right, as when one player's column ends early.
func (s Sheet) isRagged() bool {
	first := slices.IndexFunc(s.Records[0].Cells, func(cell string) bool { return cell != "" })
	return slices.ContainsFunc(s.Records[1:], func(r table.Record) bool {
		gap := slices.Index(r.Cells[min(first, len(r.Cells)):], "")
		return gap >= 0 && len(filled(table.Record{Cells: r.Cells[first+gap:]})) > 0
	})
}
