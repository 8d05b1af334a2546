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

func parseSheet(source Source, text string) sheet {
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
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = findSeparator(lines), -1, true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(source.Name, ".gz")))
	s := sheet{source: source, exported: extension == ".csv" || extension == ".tsv"}
	widest := 0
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
			widest = max(widest, len(r.filled()))
		}
	}
	s.dropTitles(widest)
	return s
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, language.IsLetter) || strings.ContainsAny(text, "0123456789")
}

// findSeparator returns the character that the most lines have.
func findSeparator(lines []string) rune {
	best, most := ',', 0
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

// dropTitles drops the first rows if they have one cell and a wider one follows soon.
func (s *sheet) dropTitles(widest int) {
	for i, r := range s.records[:min(len(s.records), maxTitles+2)] {
		if filled := len(r.filled()); filled > 1 || widest < 2 || (i == 0 && len(s.records) == 1) {
			// A title with a comma in it, then an empty row.
			if next := i + 1; next < len(s.records)-1 && s.records[next].line > r.line+1 &&
				s.records[next+1].line == s.records[next].line+1 && filled < len(s.records[next].filled()) {
				continue
			}
			s.records = s.records[i:]
			return
		}
	}
}

func (s sheet) fault(line int, format string, args ...any) error {
	return &Error{s.source.Name, line, fmt.Errorf(format, args...)}
}
