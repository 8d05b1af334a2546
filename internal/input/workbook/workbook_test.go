package workbook_test

import (
	"archive/zip"
	"bytes"
	"os"
	"strings"
	"testing"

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
		tabs, err := workbook.Read(bytes.NewReader(saved(t, by)), func(cell string) { t.Error(by, "has no value in", cell) })
		if err != nil || len(tabs) != 3 || tabs[1].Name != "Round 2" {
			t.Fatalf("%s: got %q, %v", by, tabs, err)
		}
		for _, want := range []string{"Name,Board,Words,Points\n", `Fay,pers latg sine ters,"plaster, tears, sing"`, "\nLee,,,9\n"} {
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
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, size := range map[string]int{"xl/workbook.xml": 1, "xl/sharedStrings.xml": 65 << 20} {
		part, err := archive.Create(name)
		if err == nil {
			_, err = part.Write(make([]byte, size))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := workbook.Read(&packed, nil); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestAFormulaWithNoValueIsPointedOut(t *testing.T) {
	var cells []string
	if _, err := workbook.Read(bytes.NewReader(saved(t, "formula")), func(cell string) { cells = append(cells, cell) }); err != nil || len(cells) != 1 || cells[0] != "B2" {
		t.Errorf("got %q, %v", cells, err)
	}
}
