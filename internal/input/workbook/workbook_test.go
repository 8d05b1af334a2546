package workbook_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"gobble/internal/input/workbook"
)

func saved(t *testing.T, by string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../../testdata/workbooks/" + by + ".xlsx")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWorkbooksOfTwoProgramsReadAlike(t *testing.T) {
	for _, by := range []string{"libreoffice", "openpyxl"} {
		tabs, err := workbook.Read(bytes.NewReader(saved(t, by)), func(note string) { t.Error(by, note) })
		if err != nil || len(tabs) != 3 || tabs[1].Name != "Round 2" {
			t.Fatalf("%s: got %q, %v", by, tabs, err)
		}
		for _, want := range []string{
			"Name,Board,Words,Points\n", `Fay,pers latg sine ters,"plaster, tears, sing"`, "\nLee,,,9\n",
		} {
			if !strings.Contains(string(tabs[0].CSV), want) {
				t.Errorf("%s: the first tab lacks %q:\n%s", by, want, tabs[0].CSV)
			}
		}
	}
}

func TestACutWorkbookIsRefused(t *testing.T) {
	data := saved(t, "openpyxl")
	for end := 4; end < len(data)-30; end += 97 {
		if _, err := workbook.Read(bytes.NewReader(data[:end]), nil); err == nil {
			t.Fatalf("the first %d bytes are taken for a workbook", end)
		}
	}
}

func TestWhatUnpacksPastTheLimitIsRefused(t *testing.T) {
	for name, size := range map[string]uint64{"xl/sharedStrings.xml": 65 << 20, "xl/media/image1.png": 129 << 20} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		_, firstErr := archive.Create("xl/workbook.xml")
		// The part has only its header, so the test also shows that nothing is unpacked.
		_, secondErr := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
		if err := errors.Join(firstErr, secondErr, archive.Close()); err != nil {
			t.Fatal(err)
		}
		if got, _ := read(t, packed.Bytes()); !strings.Contains(got, "over the limit") {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

// read returns the tabs of a workbook, each as its name in brackets and its CSV, and the notes about it.
func read(t *testing.T, data []byte) (text, notes string) {
	t.Helper()
	tabs, err := workbook.Read(bytes.NewReader(data), func(note string) { notes += note + "\n" })
	if err != nil {
		return err.Error(), notes
	}
	for _, tab := range tabs {
		text += fmt.Sprintf("[%s]%s", tab.Name, tab.CSV)
	}
	return text, notes
}

// build returns a workbook whose tabs are given as a name and then rows of cells, after edit has changed it.
func build(t *testing.T, edit func(book *excelize.File) error, tabs ...[]string) []byte {
	t.Helper()
	book := excelize.NewFile()
	errs := []error{book.SetSheetName("Sheet1", tabs[0][0])}
	for _, tab := range tabs {
		_, err := book.NewSheet(tab[0])
		errs = append(errs, err)
		for i, row := range tab[1:] {
			errs = append(errs, book.SetSheetRow(tab[0], fmt.Sprint("A", i+1), new(strings.Split(row, "|"))))
		}
	}
	if edit != nil {
		errs = append(errs, edit(book))
	}
	buffer, err := book.WriteToBuffer()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

// withRows returns a workbook with one tab, whose rows are the given XML. Its only shared string has 30,000 bytes.
func withRows(t *testing.T, rows string) []byte {
	t.Helper()
	data := build(t, nil, []string{"S", strings.Repeat("x", 30_000)})
	original, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, part := range original.File {
		if part.Name != "xl/worksheets/sheet1.xml" {
			err = errors.Join(err, archive.Copy(part))
			continue
		}
		w, createErr := archive.Create(part.Name)
		_, writeErr := io.WriteString(w, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
		err = errors.Join(err, createErr, writeErr)
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestAFormulaWithNoValueIsNoted(t *testing.T) {
	if _, notes := read(t, saved(t, "formula")); !strings.Contains(notes, `cell "B2" has no saved value`) {
		t.Errorf("got the notes %q", notes)
	}
}

func TestCellsAreReadAsTheirValues(t *testing.T) {
	for cell, want := range map[string]string{
		`<c t="inlineStr"><is><r><t>plas</t></r><r><rPr><b/></rPr><t>ter</t></r></is></c>`: "plaster",
		`<c t="inlineStr"><is><t>tea</t><rPh sb="0" eb="1"><t>tii</t></rPh></is></c>`:      "tea",
		`<c t="inlineStr"><is><t>tea_x000D_&#10;sea</t></is></c>`:                          "\"tea\r\nsea\"",
		`<c t="b"><v>1</v></c>`:            "TRUE",
		`<c><v>12.000000000000002</v></c>`: "12",
	} {
		if got, _ := read(t, withRows(t, "<row>"+cell+"</row>")); got != "[S]"+want+"\n" {
			t.Errorf("%s: got %q, want %q", cell, got, want)
		}
	}
}

func TestCellFormatsAreIgnored(t *testing.T) {
	data := build(t, func(book *excelize.File) error {
		date, dateErr := book.NewStyle(&excelize.Style{NumFmt: 14})
		thousands, thousandsErr := book.NewStyle(&excelize.Style{NumFmt: 4})
		return errors.Join(dateErr, thousandsErr, book.SetCellStyle("S", "A1", "A1", date),
			book.SetCellValue("S", "B1", 1200), book.SetCellStyle("S", "B1", "B1", thousands))
	}, []string{"S", "n/a"})
	if got, _ := read(t, data); got != "[S]n/a,1200\n" {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsHiddenIsNotedAndNotRead(t *testing.T) {
	data := build(t, func(book *excelize.File) error {
		return errors.Join(book.SetSheetVisible("Key", false), book.SetRowVisible("Lists", 2, false),
			book.SetColVisible("Lists", "B", false))
	}, []string{"Lists", "Ann|Old|Bob", "a|b|c", "tears|sing|late"}, []string{"Key", "plaster"})
	got, notes := read(t, data)
	if got != "[Lists]Ann,,Bob\n,,\ntears,,late\n" ||
		!strings.Contains(notes, `"Key" is hidden`) || !strings.Contains(notes, `"Lists" has 5 cells in hidden`) {
		t.Errorf("got %q and the notes %q", got, notes)
	}
}

func TestWhatNumbersAddsToAnExportIsDropped(t *testing.T) {
	data := build(t, nil,
		[]string{"Übersicht", "", "|Aus Numbers exportiert, für Excel", "|Ann", "||Tabelle 1|Ann", "||Tabelle 1|Bob"},
		[]string{"Ann", "Tabelle 1", "tears"}, []string{"Bob", "late"})
	if got, notes := read(t, data); got != "[Ann]\ntears\n[Bob]late\n" || notes != "" {
		t.Errorf("got %q and the notes %q", got, notes)
	}
}

func TestABrokenOrHugeTabIsRefused(t *testing.T) {
	for rows, want := range map[string]string{
		`<row><c><v>1</v></c></row><row><c></row>`:                          "damaged",
		`<row r="9999999"><c><v>1</v></c></row>`:                            "damaged",
		strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 5000):         "limit",
		`<row>` + strings.Repeat(`<c t="s"><v>0</v></c>`, 3000) + `</row>`:  "limit",
		strings.Repeat(`<row hidden="1"><c t="s"><v>0</v></c></row>`, 3000): "limit",
	} {
		if got, _ := read(t, withRows(t, rows)); !strings.Contains(got, want) {
			t.Errorf("%.60s: got %.60q, want %q", rows, got, want)
		}
	}
}
