package lists

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// A sheet of players' words is read in three steps:
//
//  1. ReadSheets splits the file into tabs, and each tab into rows of cells.
//  2. The layout is found: are the players in rows, in columns, or is it all one player's list? See layout.go.
//  3. The reader for that layout turns the cells into Contents, which have the same form for every layout: an entry
//     for each player and round, with words or a total. See contents.go.
//
// Which entries count is for the caller to decide.

// MaxWords is the most words in one file of players' words. Names and headers are not counted.
const MaxWords = 1_000_000

// ErrTooManyWords is the error for a file with more than MaxWords.
var ErrTooManyWords = &textfile.LimitError{Most: MaxWords, Of: "words"}

// Sheet is a text file of players' words, or one tab of a workbook.
type Sheet struct {
	table.Table
	// Player owns the words if the sheet names nobody. It is the name of the file, or of the tab if there are several.
	Player string
	// Tab is the sheet's name in a workbook, or "" for a text file.
	Tab string

	labels table.Labels
	hints  Hints
	// isSpreadsheet is true for a workbook and for a file named .csv or .tsv.
	isSpreadsheet bool
	// exported has the lists of a chat or of JSON. It is nil for any other sheet.
	exported []exportedList
	headings []roundHeading
}

// Hints is what the caller knows that helps to read a sheet.
type Hints struct {
	// Layout is the layout that the user has chosen, if any.
	Layout Layout
	// LayoutOption is what the user must pass to choose a layout. Messages about a doubtful layout mention it.
	LayoutOption string
	// Scores reports whether a word would score. It tells words from names, which seldom do.
	Scores func(word string) bool
	// IsPlayer recognises the players' names. It is nil if the players are not known.
	IsPlayer func(name string) bool
}

// ReadSheets reads a file of players' words. It returns one sheet, or one for each tab of a workbook.
func ReadSheets(source textfile.Source, labels table.Labels) (Sheets, error) {
	tabs, err := textfile.Tabs(source)
	if err != nil {
		return nil, err
	}
	sheets, cells := make(Sheets, len(tabs)), 0
	for i, tab := range tabs {
		s := &sheets[i]
		*s = Sheet{Player: PlayerName(source.Name), Tab: tab.Title, labels: labels}
		if len(tabs) > 1 {
			s.Player = TidyName(tab.Title)
		}
		if err := s.load(tab.Source); err != nil {
			return nil, err
		}
		for _, row := range s.Records {
			cells += len(row.Cells)
		}
		if cells > table.MaxCells {
			return nil, &textfile.Error{File: source.Name, Err: &textfile.LimitError{Most: table.MaxCells, Of: "cells"}}
		}
		s.Records = slices.DeleteFunc(s.Records, func(row table.Record) bool {
			return !slices.ContainsFunc(row.Cells, hasLetterOrDigit)
		})
	}
	return sheets, nil
}

func (s *Sheet) load(source textfile.Source) (err error) {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(source.Name, ".gz")))
	isCSV := extension == ".csv" || s.Tab != ""
	s.isSpreadsheet = isCSV || extension == ".tsv"
	defaultSeparator := ' '
	if isCSV {
		defaultSeparator = ','
	}
	if s.Table, err = table.Read(source, "\t;|,:", defaultSeparator); err != nil {
		return err
	}
	if strings.Contains(s.Text, "?") && lostLetter().MatchString(s.Text) {
		s.Notef(0, "%s", textfile.LostLetters)
	}
	s.headings = s.findRoundHeadings()
	s.exported = s.readExport()
	return nil
}

// Read returns what a sheet says. If only a part of the sheet is at fault, it returns the rest with the error.
// Notes about the choice of layout go to the sheet's Note, and notes about its cells are in the result.
func (s Sheet) Read(hints Hints) (Contents, error) {
	s.hints = hints
	layout := hints.Layout
	switch {
	case layout == OnePlayer:
		return s.readOnePlayer()
	case s.exported != nil:
		return s.readExported()
	case layout == InferLayout && s.Separator == ' ':
		s.Records = nil // spaces separate columns only if the user says so
	}
	grid := s.withoutTitles()
	if layout == InferLayout {
		var err error
		if layout, err = grid.findLayout(); err != nil {
			return Contents{}, err
		}
	}
	if layout == OnePlayer {
		contents, err := s.readOnePlayer()
		s.noteSignsOfSeveralPlayers(&contents)
		return contents, err
	}
	if err := s.CheckQuotes(); err != nil || len(grid.Records) == 0 {
		return Contents{}, err
	}
	if layout == InColumns {
		return grid.readColumns()
	}
	return grid.readRows()
}

// CountWords returns the number of runs of letters in a text.
func CountWords(text string) (count int) {
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return !language.IsLetter(r) }) {
		count++
	}
	return count
}

// PlayerName returns the name that a file gives its player: ann.txt belongs to ann.
func PlayerName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return textfile.Tidy(cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name))
}
