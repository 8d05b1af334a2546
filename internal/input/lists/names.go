package lists

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/deal"
	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// Person is somebody in a list of people.
type Person struct {
	Name string
	// Level is empty unless the list has a column of levels.
	Level deal.Difficulty
	// BadLevel is set if that column has something other than a level. Only some commands have a use for levels.
	BadLevel *textfile.Error
}

// NamesOf returns the names of some people.
func NamesOf(people []Person) (names []string) {
	for _, person := range people {
		names = append(names, person.Name)
	}
	return names
}

// ParseLevel reads a cell that names a level, or is empty.
func ParseLevel(cell string, labels table.Labels) (deal.Difficulty, error) {
	for _, level := range deal.Difficulties() {
		if labels.IsExactly(cell, table.Kind(level)) {
			return level, nil
		}
	}
	if strings.Trim(cell, "-–") != "" {
		return "", fmt.Errorf("there is no level %s; write easy, medium or hard", textfile.Excerpt(cell))
	}
	return deal.AnyDifficulty, nil
}

// ReadPeople reads a list of people: a name on each line, all on one line, or a
// spreadsheet whose header says which columns hold the name.
func ReadPeople(source textfile.Source, labels table.Labels) (people []Person, err error) {
	t, err := table.Read(source, "\t;,", ',')
	if err != nil {
		return nil, err
	}
	if len(t.Records) > 2*scoring.MaxPlayers { // too many, whatever titles and totals there are
		return nil, t.Errorf(0, "%w", scoring.ErrTooManyPlayers)
	}
	var header table.Record
	var rows []table.Record
	for _, r := range t.Records {
		switch {
		case strings.Contains(strings.Join(r.Cells, ""), "\n"), strings.Count(strings.Join(r.Cells, ""), `"`)%2 == 1:
			return nil, t.Errorf(r.Line, "a quotation mark is not closed on this line; keep each player on one line")
		case len(r.Cells) > 1 && labels.IsExactly(r.Cells[0], table.Total):
			t.Notef(r.Line, "this is read as a row of totals, not as a player")
		case header.Cells == nil && rosterColumns(r, labels) != nil:
			if rows != nil {
				t.Notef(r.Line, "this is read as a header, so the lines above it are not names")
			}
			header, rows = r, nil
		default:
			rows = append(rows, r)
		}
	}

	columns := rosterColumns(header, labels)
	for _, r := range rows {
		cells := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
		if len(rows) > 1 && len(cells) == 2 && strings.Trim(cells[0], "0123456789.") == "" {
			cells = cells[1:] // a column of numbers
		}
		switch name := joinCells(r, columns); {
		case columns == nil && (len(rows) == 1 || len(cells) == 1):
			for _, cell := range cells {
				people = append(people, Person{Name: listMarker().ReplaceAllString(TidyName(cell), "")})
			}
		case strings.Join(r.Cells[min(len(header.Cells), len(r.Cells)):], "") != "":
			return nil, t.Errorf(r.Line, `it is unclear which part of this line is the name; `+
				`head the column of names "Name", or put a name that has a comma in "quotes"`)
		case name == "":
			t.Notef(r.Line, "this row has no name, and is left out")
		default:
			people = append(people, withLevel(name, t, header, r, labels))
		}
	}
	return people, nil
}

func withLevel(name string, t table.Table, header, row table.Record, labels table.Labels) Person {
	person := Person{Name: name}
	for column, heading := range header.Cells {
		if !labels.Contains(heading, table.Level) {
			continue
		}
		level, err := ParseLevel(row.Cell(column), labels)
		person.Level = cmp.Or(person.Level, level)
		// A column such as "Reading level" may be about something else.
		if err != nil && labels.IsExactly(heading, table.Level) {
			person.BadLevel = &textfile.Error{File: t.Name, Line: row.Line, Err: err}
		}
	}
	return person
}

var listMarker = textfile.LazyPattern(`^(\d+[.)]|[-*•])\s+`)

// rosterColumns returns the columns whose header says only "name". "Player 1" is a name, and not a header.
func rosterColumns(header table.Record, labels table.Labels) (columns []int) {
	for _, kind := range []table.Kind{table.Name, table.Person} {
		for column, cell := range header.Cells {
			if labels.Contains(cell, kind) && labels.Only(cell, table.Name, table.Qualifier, kind) &&
				!strings.ContainsAny(cell, digits) {
				columns = append(columns, column)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

// joinCells puts a name together from its columns, such as a first name and a last.
func joinCells(r table.Record, columns []int) string {
	var parts []string
	for _, column := range columns {
		parts = append(parts, r.Cell(column))
	}
	return TidyName(strings.Join(slices.Compact(parts), " "))
}

// TidyName returns a name with single spaces and nothing invisible.
func TidyName(name string) string { return strings.Join(strings.Fields(textfile.Tidy(name)), " ") }

// SplitAtCommas returns the names or words in some values, each of which may be a list with commas.
func SplitAtCommas(values []string) (names []string) {
	for name := range strings.SplitSeq(strings.Join(values, ","), ",") {
		names = append(names, TidyName(name))
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// IsRoster reports whether a value is the path of a file of names, and not the names themselves. The file need not
// exist.
func IsRoster(value string) bool {
	info, err := textfile.StatArgument(value)
	if errors.Is(err, os.ErrNotExist) && !strings.Contains(value, ",") {
		extensions := []string{".txt", ".csv", ".tsv", ".xls", ".xlsx", ".ods"}
		return value == "-" || slices.Contains(extensions, strings.ToLower(filepath.Ext(value)))
	}
	return err == nil && !info.IsDir()
}
