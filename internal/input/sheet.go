package input

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/language"
)

// sheet is a file as rows of cells, without its empty rows and comments.
type sheet struct {
	source Source
	// records starts with the header, if there is one. Titles are left out.
	records []record
	// exported says that the file's name or separator is a spreadsheet's.
	exported bool
}

type record struct {
	line  int
	cells []string
}

// filled returns the cells that hold letters, and so are not numbering, tallies or times.
func (r record) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return len(AppendWords(nil, cell)) == 0 })
}

func (r record) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// parseSheet splits a text at its usual separator, or at the fallback if it has none.
func parseSheet(source Source, text string, fallback rune) sheet {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = Tidy(line)
		bare := strings.TrimLeft(line, ` "`)
		// "#,Ann,Bob" is the header of a numbered sheet.
		isComment := strings.HasPrefix(bare, "#") && strings.IndexAny(strings.TrimLeft(bare, `#" `), ",;\t|") != 0
		if isComment || strings.HasPrefix(bare, "sep=") {
			line = ""
		}
		lines[i] = line
	}
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = findSeparator(lines, fallback), -1, true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(source.Name, ".gz")))
	s := sheet{source: source, exported: extension == ".csv" || extension == ".tsv"}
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

// isTitleWithComma reports whether a row of several cells stands apart from a header below it.
func (s *sheet) isTitleWithComma(i int) bool {
	if i+2 >= len(s.records) {
		return false
	}
	title, header, first := s.records[i], s.records[i+1], s.records[i+2]
	apart := header.line > title.line+1 && first.line == header.line+1
	narrower := len(title.filled()) < len(header.filled())
	_, wordColumns := header.labelled()
	prose := slices.ContainsFunc(title.cells, func(cell string) bool { return strings.Contains(cell, " ") })
	return len(wordColumns) > 0 || (apart && narrower) || ((apart || narrower) && prose && capitalsAbove(header.filled(), first))
}

// capitalsAbove reports whether names are capitalised and the words below them are not.
func capitalsAbove(names []string, below record) bool {
	return !slices.ContainsFunc(names, func(cell string) bool { return !isCapitalised(strings.Fields(cell)[0]) }) &&
		!slices.ContainsFunc(below.filled(), isCapitalised)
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
