package input

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// maxNames is the largest file of names, in bytes.
const maxNames = 8 << 20

// ReadNames reads a list of people: a name on each line, all on one line, or a
// spreadsheet whose header says which columns hold the name.
func ReadNames(source Source) ([]string, error) {
	text, err := ReadText(source, maxNames)
	if err != nil {
		return nil, err
	}
	rows, err := nameRows(source, text)
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(rows, func(r nameRow) bool { return slices.ContainsFunc(r.cells, isNameHeader) }); at >= 0 {
		if at > 0 {
			source.notef(rows[at].line, "this is read as a header, so the lines above it are not names")
		}
		return namesUnder(source, rows[at], rows[at+1:])
	}
	var names []string
	marker := regexp.MustCompile(`^(\d+[.)]|[-*•])\s+`)
	for _, row := range rows {
		cells := slices.DeleteFunc(row.cells, func(cell string) bool { return cell == "" })
		if len(rows) > 1 && len(cells) == 2 && strings.Trim(cells[0], "0123456789.") == "" {
			cells = cells[1:] // a column of numbers
		}
		if len(rows) > 1 && len(cells) > 1 {
			return nil, &Error{source.Name, row.line, errSeveralCells}
		}
		for _, cell := range cells {
			names = append(names, marker.ReplaceAllString(cell, ""))
		}
	}
	return names, nil
}

var errSeveralCells = errors.New(`it is unclear which part of this line is the name; head the column of names "Name", or put a name that has a comma in "quotes"`)

type nameRow struct {
	line  int
	cells []string
}

// nameRows splits a text into cells, without its empty rows and comments.
func nameRows(source Source, text string) (rows []nameRow, err error) {
	separator := ','
	if at := strings.IndexAny(text, "\t;"); at >= 0 && strings.Count(text, text[at:at+1]) >= strings.Count(text, ",") {
		separator = rune(text[at])
	}
	for i, line := range strings.Split(text, "\n") {
		reader := csv.NewReader(strings.NewReader(strings.Trim(Tidy(line), " ")))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		cells, _ := reader.Read() // with lazy quotes, only an empty line fails
		for k, cell := range cells {
			cells[k] = strings.Join(strings.Fields(cell), " ")
		}
		// "#,Name" is the header of a numbered sheet.
		all := strings.Join(cells, "")
		isComment := strings.HasPrefix(all, "#") && (cells[0] != "#" || len(cells) == 1)
		switch {
		case all == "", isComment, strings.HasPrefix(all, "sep="), strings.HasPrefix(all, "```"):
		case strings.Count(line, `"`)%2 == 1:
			return nil, &Error{source.Name, i + 1, errors.New("a quotation mark is not closed on this line; keep each player on one line")}
		case slices.Contains([]string{"total", "yhteensä"}, strings.ToLower(cells[0])) && len(cells) > 1:
			source.notef(i+1, "this is read as a row of totals, not as a player")
		default:
			rows = append(rows, nameRow{i + 1, cells})
		}
	}
	return rows, nil
}

// isNameHeader wants the whole cell, as "Player 1" is somebody.
func isNameHeader(cell string) bool {
	return slices.Contains([]string{
		"name", "names", "player", "players", "player name", "full name", "your name", "first name", "last name", "surname",
		"nimi", "nimet", "pelaaja", "pelaajat", "etunimi", "sukunimi",
	}, strings.ToLower(strings.TrimSuffix(strings.ReplaceAll(cell, "_", " "), ":")))
}

// namesUnder joins each row's cells in the columns of names, such as a first name and a last.
func namesUnder(source Source, header nameRow, rows []nameRow) (names []string, err error) {
	for _, row := range rows {
		var parts []string
		for column, cell := range row.cells {
			switch {
			case cell == "":
			case column >= len(header.cells):
				return nil, &Error{source.Name, row.line, errSeveralCells}
			case isNameHeader(header.cells[column]):
				parts = append(parts, cell)
			}
		}
		if len(parts) == 0 {
			source.notef(row.line, "this row has no name, and is left out")
			continue
		}
		names = append(names, strings.Join(parts, " "))
	}
	return names, nil
}
