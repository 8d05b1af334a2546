// Package workbook turns each tab of an .xlsx file into the CSV that a spreadsheet would save of it.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/thedatashed/xlsxreader"
)

// The limits of a workbook.
const (
	// MaxBytes bounds the file, the XML that it unpacks to, and the text of all its tabs.
	MaxBytes = 64 << 20
	maxTabs  = 1000
)

// ErrNotWorkbook is an archive or a document of another kind.
var ErrNotWorkbook = errors.New("this is a document or an archive, not text or an .xlsx workbook; save it as .xlsx, CSV or plain text")

var errTooLarge = fmt.Errorf("this workbook is over the limit of %d MiB, unpacked; save the tab that is wanted as CSV", MaxBytes>>20)

// Starts reports whether a file's first bytes are those of a zip archive, as a workbook's are.
func Starts(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

// Tab is one sheet of a workbook. Its lines are the sheet's rows.
type Tab struct {
	Name string
	CSV  []byte
}

// Read returns the tabs that have anything in them. It calls unsaved for each formula that has no value.
func Read(r io.Reader, unsaved func(cell string)) (tabs []Tab, err error) {
	book, err := open(r, unsaved)
	if err != nil {
		return nil, err
	}
	if len(book.Sheets) > maxTabs {
		return nil, fmt.Errorf("this workbook is over the limit of %d tabs", maxTabs)
	}
	room := MaxBytes
	for _, name := range book.Sheets {
		text, err := readTab(book.ReadRows(name), room)
		if err != nil {
			return nil, err
		}
		if room -= len(text); len(bytes.Trim(text, ",\n")) > 0 {
			tabs = append(tabs, Tab{name, text})
		}
	}
	return tabs, nil
}

func damaged(err error) error { return fmt.Errorf("this workbook is damaged (%w); save it again", err) }

func open(r io.Reader, unsaved func(cell string)) (*xlsxreader.XlsxFile, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("this is a workbook or an archive that is damaged or cut short; save it again")
	}
	// Pictures and the like are never unpacked.
	archive.File = slices.DeleteFunc(archive.File, func(part *zip.File) bool {
		return !strings.HasSuffix(part.Name, ".xml") && !strings.HasSuffix(part.Name, ".rels")
	})
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return part.Name == "xl/workbook.xml" }) {
		return nil, ErrNotWorkbook
	}
	room := uint64(MaxBytes)
	for _, part := range archive.File {
		// The zip reader stops a part that runs past the size that it states.
		if part.UncompressedSize64 > room {
			return nil, errTooLarge
		}
		room -= part.UncompressedSize64
	}
	for _, part := range archive.File {
		if err := check(part, unsaved); err != nil {
			return nil, damaged(err)
		}
	}
	book, err := xlsxreader.NewReaderZip(archive)
	if err != nil {
		return nil, damaged(err)
	}
	return book, nil
}

// check refuses what the library trusts: it ends a tab in silence at bad XML,
// and crashes on a count of strings that is too large or an index below zero.
func check(part *zip.File, unsaved func(cell string)) error {
	file, err := part.Open()
	if err != nil || !strings.HasPrefix(part.Name, "xl/") {
		return err
	}
	defer file.Close()
	isStrings, isIndex := strings.EqualFold(part.Name, "xl/sharedStrings.xml"), false
	var formula formulaWatch
	for decoder := xml.NewDecoder(file); ; {
		token, err := decoder.Token()
		if formula.endsWithNoValue(token) {
			unsaved(formula.cell)
		}
		switch token := token.(type) {
		case nil:
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		case xml.StartElement:
			if count, _ := strconv.Atoi(attribute(token, "count")); isStrings && (count < 0 || count > MaxBytes/16) {
				return errors.New("a count is out of range")
			}
			if token.Name.Local == "c" {
				isIndex = attribute(token, "t") == "s"
			}
		case xml.CharData:
			if isIndex && bytes.HasPrefix(token, []byte("-")) {
				return errors.New("an index is out of range")
			}
		}
	}
}

// formulaWatch finds formulas that were never worked out, as a script leaves them. The library gives them as empty cells.
type formulaWatch struct {
	cell, inside string
	pending      bool
}

func (w *formulaWatch) endsWithNoValue(token xml.Token) bool {
	switch token := token.(type) {
	case xml.StartElement:
		if w.inside = token.Name.Local; w.inside == "c" {
			w.cell, w.pending = attribute(token, "r"), false
			if attribute(token, "t") == "str" { // a text may be empty
				w.cell = ""
			}
		}
		w.pending = w.pending || w.inside == "f"
	case xml.CharData:
		w.pending = w.pending && w.inside != "v"
	case xml.EndElement:
		return token.Name.Local == "c" && w.pending && w.cell != ""
	}
	return false
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			value = attr.Value
		}
	}
	return value
}

// readTab returns some rows as CSV of at most room bytes. It reads them all even after an error, or their goroutine would stay.
func readTab(rows <-chan xlsxreader.Row, room int) (text []byte, err error) {
	const mostColumns = 1 << 14
	var filled []xlsxreader.Row
	width, height, size := 0, 0, 0
	for row := range rows {
		if row.Error != nil {
			err = cmp.Or(err, damaged(row.Error))
		}
		for i, cell := range row.Cells {
			width, size = max(width, column(cell, i)+1), size+len(cell.Value)
		}
		row.Index = max(row.Index, height+1)
		filled, height = append(filled, row), row.Index
	}
	if err == nil && (width > mostColumns || height > room || size+width*len(filled)+height > room) {
		err = errTooLarge
	}
	if err != nil {
		return nil, err
	}
	var buffer bytes.Buffer
	writer, record, line := csv.NewWriter(&buffer), make([]string, width), 1
	for _, row := range filled {
		for clear(record); line < row.Index; line++ {
			_ = writer.Write(nil) // a buffer takes all
		}
		for i, cell := range row.Cells {
			record[column(cell, i)] = shown(cell)
		}
		_ = writer.Write(record)
		line++
	}
	writer.Flush()
	return buffer.Bytes(), nil
}

// column returns a cell's column, which it need not state if it follows the one before.
func column(cell xlsxreader.Cell, position int) int { return max(cell.ColumnIndex(), position) }

// shown returns a cell as a spreadsheet shows it. Some store 12 as 12.0, and TRUE, which may be a word, is stored as 1.
func shown(cell xlsxreader.Cell) string {
	number, err := strconv.ParseFloat(cell.Value, 64)
	switch {
	case err == nil && cell.Type == xlsxreader.TypeBoolean:
		return strconv.FormatBool(number != 0)
	case err == nil && cell.Type == xlsxreader.TypeNumerical:
		return strconv.FormatFloat(number, 'g', 15, 64)
	}
	return cell.Value
}
