package input

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
)

// sheet is a file as rows of cells, without its empty rows and comments.
type sheet struct {
	source Source
	// records starts with the header, if there is one. Titles are left out.
	records []record
	// exported says that the file's name or separator is a spreadsheet's.
	exported bool
	// counts tells words from names, which seldom score.
	counts func(word string) bool
}

type record struct {
	line  int
	cells []string
}

// filled returns the cells that hold letters, and so are not numbering, tallies or times.
func (r record) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !holdsWords(cell) })
}

var (
	timeOfDay = lazyPattern(`^\d.*\d:\d\d`)
	// cellError is what a spreadsheet shows for a formula that failed, such as a word typed after a dash.
	cellError = lazyPattern(`^#(N/A|[A-Z/0]+[?!])`)
)

func holdsWords(cell string) bool {
	return len(AppendWords(nil, cell)) > 0 && (!strings.Contains(cell, ":") || !timeOfDay().MatchString(cell))
}

func (r record) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// parseSheet splits a text at its usual separator, or at the fallback if it has none.
func parseSheet(source Source, text string, fallback rune, counts func(string) bool) sheet {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = Tidy(line)
		bare := strings.TrimLeft(line, ` "`)
		// "#,Ann,Bob" is the header of a numbered sheet.
		isComment := strings.HasPrefix(bare, "#") && strings.IndexAny(strings.TrimLeft(bare, `#" `), ",;\t|") != 0 && !cellError().MatchString(bare)
		if isComment || strings.HasPrefix(bare, "sep=") {
			line = ""
		}
		lines[i] = line
	}
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = findSeparator(lines, fallback), -1, true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(source.Name, ".gz")))
	s := sheet{source: source, counts: counts, exported: extension == ".csv" || extension == ".tsv"}
	for {
		// With lazy quotes and any number of fields, the only error is the end.
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) || len(cells) == 0 {
			break
		}
		line, _ := reader.FieldPos(0)
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if r := (record{line, cells}); slices.ContainsFunc(cells, hasLetterOrDigit) {
			s.records = append(s.records, r)
		}
	}
	s.dropTitles()
	return s
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, language.IsLetter) || strings.ContainsAny(text, "0123456789")
}

// findSeparator returns the character that the most lines have.
func findSeparator(lines []string, fallback rune) rune {
	best, most := fallback, 0
	for _, separator := range "\t;|,:" {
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

// dropTitles drops the rows above the header.
func (s *sheet) dropTitles() {
	for i, r := range s.records[:min(len(s.records), maxTitles+2)] {
		if len(r.filled()) > 1 && !s.isTitleWithComma(i) {
			s.records = s.records[i:]
			return
		}
	}
}

// dropWideTitles drops rows such as "Club night,Friday" that fill as many cells
// as a header would, if a row below them has every sign of being the names.
func (s *sheet) dropWideTitles() {
	for i := 1; i <= maxTitles && i+1 < len(s.records); i++ {
		names, above := s.records[i].filled(), s.records[i-1]
		if !above.isProse() || above.isFullNames() || above.labelled().complete() {
			return
		}
		if len(names) > 1 && !areCaptions(names) && capitalsAbove(names, s.records[i+1]) && 2*s.countScoring(names) <= len(names) {
			s.source.notef(s.records[i].line, "%s is read as the header, and what is above it as a title", excerpt(strings.Join(names, ", ")))
			s.records = s.records[i:]
			return
		}
	}
}

// isFullNames reports whether a row reads like "Ann Lee,Bob Poe" or "Player 1,Player 2".
func (r record) isFullNames() bool {
	text := strings.Join(r.cells, " ")
	return areCapitalised(r.filled()) && !strings.Contains(text, ":") &&
		!slices.ContainsFunc(strings.Fields(text), func(word string) bool { return holdsWords(word) && word == strings.ToLower(word) })
}

// isProse reports whether a row has a cell of several words, or a label such as "Date:".
func (r record) isProse() bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.ContainsAny(cell, " :") })
}

// isTitleWithComma reports whether a row of several cells stands apart from a header below it.
func (s *sheet) isTitleWithComma(i int) bool {
	if i+2 >= len(s.records) {
		return false
	}
	title, header, first := s.records[i], s.records[i+1], s.records[i+2]
	apart := header.line > title.line+1 && first.line == header.line+1
	narrower := len(title.filled()) < len(header.filled())
	labelled := header.labelled().complete()
	return labelled || (apart && narrower) || ((apart || narrower) && title.isProse() && capitalsAbove(header.filled(), first))
}

// capitalsAbove reports whether names are capitalised and the words below them are not.
func capitalsAbove(names []string, below record) bool {
	return areCapitalised(names) && !slices.ContainsFunc(below.filled(), isCapitalised)
}

func areCapitalised(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isCapitalised(strings.Fields(cell)[0]) })
}

// checkQuotes refuses a quotation mark that has swallowed the rest of the file.
func (s sheet) checkQuotes(text string) error {
	for _, r := range s.records {
		if strings.Contains(strings.Join(r.cells, ""), "\n") && strings.Count(text, `"`)%2 == 1 {
			return s.fault(r.line, "a quotation mark is opened here and never closed")
		}
	}
	return nil
}

func (s sheet) fault(line int, format string, args ...any) error {
	return &Error{s.source.Name, line, fmt.Errorf(format, args...)}
}
