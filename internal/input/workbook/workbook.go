// Package workbook turns each visible tab of an .xlsx file into CSV, so that the readers of text can read it.
package workbook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"gobble/internal/base/phrase"
)

// The limits of a workbook.
const (
	// MaxBytes limits the file, the XML that it unpacks to, and the text of all its tabs.
	MaxBytes = 64 << 20
	// maxBytesWithPictures limits everything that a workbook unpacks to.
	maxBytesWithPictures = 2 * MaxBytes
	maxTabs              = 1000
)

// ErrNotWorkbook is the error for an archive or a document of another kind.
var ErrNotWorkbook = errors.New(
	"this is a document or an archive, not text or an .xlsx workbook; save it as .xlsx, CSV or plain text")

var errTooLarge = fmt.Errorf(
	"this workbook is over the limit of %d MiB, unpacked; save the tab that is wanted as CSV", MaxBytes>>20)

func damaged(err error) error { return fmt.Errorf("this workbook is damaged (%w); save it again", err) }

// Starts reports whether a file begins as a zip archive does, and so may be a workbook.
func Starts(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

// Tab is one sheet of a workbook. Each row of the sheet, even an empty one, is a row of the CSV.
type Tab struct {
	Name string
	CSV  []byte
}

// Read returns the visible tabs that are not empty. It calls note about what it leaves out: hidden tabs, rows and
// columns, and formulas that have no saved value.
func Read(r io.Reader, note func(text string)) (tabs []Tab, err error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	details, err := inspect(data)
	if err != nil {
		return nil, err
	}
	// The library indexes by numbers that it finds in the file, so a damaged file can make it panic.
	defer func() {
		if cause := recover(); cause != nil {
			tabs, err = nil, damaged(fmt.Errorf("%v", cause))
		}
	}()
	// Equal limits keep the library from writing temporary files.
	limits := excelize.Options{UnzipSizeLimit: maxBytesWithPictures, UnzipXMLSizeLimit: maxBytesWithPictures}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return nil, damaged(err)
	}
	defer book.Close()
	// Without cell formats, a number is read as its value: 1200, even if it is displayed as "1,200.00".
	book.Styles.CellXfs = nil
	return (&reader{book: book, details: details, note: note, room: MaxBytes}).readTabs()
}

// reader reads the tabs of one workbook.
type reader struct {
	book *excelize.File
	// details has what inspect found out about each tab, by the tab's name.
	details map[string]tabDetails
	note    func(text string)
	// room is how many more bytes of text may be read.
	room int
	// tableNames has the title that Apple Numbers put in the first row of each tab, by the tab's name.
	tableNames map[string]string
}

func (r *reader) readTabs() (tabs []Tab, err error) {
	names := r.book.GetSheetList()
	if len(names) > maxTabs {
		return nil, fmt.Errorf("this workbook is over the limit of %d tabs", maxTabs)
	}
	for i, name := range names {
		visible, err := r.book.GetSheetVisible(name)
		if err != nil {
			return nil, damaged(err)
		}
		if !visible {
			r.note(fmt.Sprintf("the tab %q is hidden, and is not read", name))
			continue
		}
		text, err := r.readTab(name)
		if err != nil {
			return nil, err
		}
		if i == 0 && len(names) > 1 {
			if r.tableNames = numbersSummary(text); len(r.tableNames) > 0 {
				continue
			}
		}
		if len(bytes.Trim(text, ",\n")) > 0 {
			tabs = append(tabs, Tab{name, text})
		}
	}
	return tabs, nil
}

// readTab returns the visible cells of a tab as CSV.
func (r *reader) readTab(name string) ([]byte, error) {
	rows, err := r.book.Rows(name)
	if err != nil {
		return nil, damaged(err)
	}
	defer rows.Close()
	var text csvText
	details, hidden := r.details[name], 0
	for rows.Next() {
		isHiddenRow := rows.GetRowOpts().Hidden
		cells, err := rows.Columns()
		if err != nil {
			return nil, damaged(err)
		}
		for column, cell := range cells {
			if cell != "" && (isHiddenRow || details.hiddenColumns[column]) {
				cells[column] = ""
				hidden++
				r.room -= len(cell) // hidden text takes as long to read as any other
			}
		}
		if title := r.tableNames[name]; len(text.rows) == 0 && title != "" && strings.Join(cells, "") == title {
			cells = nil
		}
		if text.add(cells); text.size() > r.room {
			return nil, errTooLarge
		}
	}
	if err := rows.Error(); err != nil {
		return nil, damaged(err)
	}
	if hidden > 0 {
		r.note(fmt.Sprintf("the tab %q has %s in hidden rows or columns, which are not read",
			name, phrase.Count(hidden, "cell")))
	}
	if details.unsavedFormula != "" {
		r.note(fmt.Sprintf("the formula in cell %.20q has no saved value, and is read as empty; "+
			"open the workbook and save it", details.unsavedFormula))
	}
	r.room -= text.size()
	return text.padded(), nil
}

// csvText collects rows as CSV. In the end it pads them to the same width, as a spreadsheet program does, so that
// the comma is the obvious separator.
type csvText struct {
	buffer bytes.Buffer
	writer *csv.Writer
	rows   []csvRow
	// width is the most cells in a row, and filled is the number of rows that have any cell.
	width, filled int
}

// csvRow has the length of a row's text, without its line break, and the number of its cells.
type csvRow struct{ length, cells int }

func (t *csvText) add(cells []string) {
	if t.writer == nil {
		t.writer = csv.NewWriter(&t.buffer)
	}
	before := t.buffer.Len()
	_ = t.writer.Write(cells) // writing to a buffer cannot fail
	t.writer.Flush()
	t.rows = append(t.rows, csvRow{t.buffer.Len() - before - 1, len(cells)})
	t.width, t.filled = max(t.width, len(cells)), t.filled+min(len(cells), 1)
}

// size returns an upper bound for the length of the padded text.
func (t *csvText) size() int { return t.buffer.Len() + t.width*t.filled }

func (t *csvText) padded() (text []byte) {
	commas := bytes.Repeat([]byte(","), t.width)
	for _, row := range t.rows {
		text = append(text, t.buffer.Next(row.length + 1)[:row.length]...)
		if row.cells > 0 {
			text = append(text, commas[row.cells:]...)
		}
		text = append(text, '\n')
	}
	return text
}

// numbersSummary recognises the tab that Apple Numbers puts first in an export. Its wording depends on the user's
// language, but it opens with a paragraph that names both Numbers and Excel. Its later rows pair the title of each
// table with the name of the tab that holds the table. numbersSummary returns those titles by tab, or nil.
func numbersSummary(text []byte) map[string]string {
	opening, _, _ := bytes.Cut(bytes.TrimLeft(text, ",\n"), []byte("\n"))
	if !bytes.Contains(opening, []byte("Numbers")) || !bytes.Contains(opening, []byte("Excel")) {
		return nil
	}
	titles, rows := map[string]string{}, csv.NewReader(bytes.NewReader(text))
	for {
		cells, err := rows.Read()
		if err != nil {
			return titles
		}
		if cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }); len(cells) == 2 {
			titles[cells[1]] = cells[0]
		}
	}
}
