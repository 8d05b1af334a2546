package pages

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/output/canvas"
	"gobble/internal/output/canvas/raster"
	"gobble/internal/output/canvas/svg"
	"gobble/internal/testutil/puzzletest"
)

// writeWorksheet writes a PDF of one worksheet and its answers.
func writeWorksheet(t *testing.T, out io.Writer, title string) error {
	t.Helper()
	d, puzzles := a4(title), titled(title, puzzletest.FromCode(t, puzzletest.RichBoard))
	addPages := func() error {
		d.Add(puzzles, 1, AllAnswers)
		return nil
	}
	done := 0
	err := d.WritePDF(out, addPages, func() { done++ })
	if done != d.Pages() {
		t.Errorf("%d of %d pages were reported as done", done, d.Pages())
	}
	return err
}

func pdfOf(t *testing.T, title string) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := writeWorksheet(t, &out, title); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestEachPageIsWrittenAndForgottenWhenTheNextStarts(t *testing.T) {
	d, p := a4(""), puzzletest.FromCode(t, puzzletest.RichBoard)
	var out bytes.Buffer
	addPages := func() error {
		for range 100 {
			if d.AddWorksheet(Worksheet{Puzzle: p}); len(d.pages) != 1 {
				return fmt.Errorf("%d pages are in memory", len(d.pages))
			}
		}
		if out.Len() == 0 {
			return errors.New("nothing has been written after 100 pages")
		}
		return nil
	}
	if err := d.WritePDF(&out, addPages, func() {}); err != nil || !bytes.Contains(out.Bytes(), []byte("/Count 100/")) {
		t.Errorf("the PDF does not have 100 pages: %v", err)
	}
}

func TestADocumentWithNoPagesWritesNothing(t *testing.T) {
	var out bytes.Buffer
	if err := a4("").WritePDF(&out, func() error { return nil }, func() {}); err == nil || out.Len() > 0 {
		t.Errorf("%d bytes were written, and the error is %v", out.Len(), err)
	}
}

func TestAPDFIsTheSameEveryTime(t *testing.T) {
	if !bytes.Equal(pdfOf(t, "Monday"), pdfOf(t, "Monday")) {
		t.Error("two runs differ")
	}
}

// The transcripts also check whole files with other PDF readers, if those are installed.
func TestThePDFsTablePointsToEveryObject(t *testing.T) {
	data := pdfOf(t, "100% (of) \\ %s")
	start, _ := strconv.Atoi(string(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(data)[1]))
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(data[start:], -1)
	if !bytes.HasPrefix(data[start:], fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) {
		t.Fatalf("the table starts %q", data[start:start+12])
	}
	for i, entry := range entries {
		offset, _ := strconv.Atoi(string(entry[1]))
		if !bytes.HasPrefix(data[offset:], fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
}

type fullDisk struct{ room int }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, io.ErrShortWrite
	}
	return len(data), nil
}

func TestAWriteErrorIsReturned(t *testing.T) {
	for _, room := range []int{0, len(pdfOf(t, "")) - 1} {
		if err := writeWorksheet(t, &fullDisk{room}, ""); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("with room for %d bytes: got %v", room, err)
		}
	}
}

func TestAPNGHasTheMarksAtPrintResolution(t *testing.T) {
	picture := NewPictures(Design{Layout: Plain}).Board(puzzletest.FromCode(t, "en:a./qi"))
	data, err := raster.PNG(picture)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	grey := func(x, y float64) uint32 {
		level, _, _, _ := img.At(int(x*300/72), int(y*300/72)).RGBA()
		return level >> 8
	}
	blocked, letter := picture.Marks[3].(canvas.Box), picture.Marks[6].(canvas.Box)
	got := [3]uint32{grey(1, 1), grey(blocked.MidX(), blocked.MidY()), grey(letter.MidX(), letter.MidY())}
	if want := [3]uint32{255, 92, 0}; got != want {
		t.Errorf("the paper, the dark tile and the I are %v, want %v", got, want)
	}
}

func TestAnSVGIsWellFormedAndKeepsTextAsText(t *testing.T) {
	const title = `<script>&"x"`
	p := puzzletest.FromCode(t, "en:qa/t+h.")
	p.Title = title + "\x00\u202e"
	data, err := svg.Encode(NewPictures(Design{}).Board(p))
	if err != nil {
		t.Fatal(err)
	}
	var picture struct {
		Title string   `xml:"title"`
		Text  []string `xml:"text"`
		Paths []struct {
			Data string `xml:"d,attr"`
		} `xml:"g>path"`
	}
	if err := xml.Unmarshal(data, &picture); err != nil {
		t.Fatal(err)
	}
	want := []string{title, "Qu", "A", "Th", "Board 1", "en:qa/t+h."}
	if !slices.Equal(picture.Text, want) || picture.Title != "Board 1: en:qa/t+h." {
		t.Errorf("the text is %q under the title %q", picture.Text, picture.Title)
	}
	if q := picture.Paths[1].Data; !strings.HasPrefix(q, "M") || !strings.Contains(q, "Q") {
		t.Errorf("the outline of Q is %q", q)
	}
}

func TestMissingCharactersAreReportedOnce(t *testing.T) {
	d, puzzles := a4(""), puzzletest.Deal(t, "en", board.Size{Rows: 3, Cols: 3}, 2)
	d.AddPuzzles(titled("Snow ☃\ufe0f 雪 a\u0308", puzzles...), 1)
	wantText(t, d.pages[1], "Snow □ □ ä")
	want := []string{"the font lacks ☃ (U+2603) and 雪 (U+96EA); □ is printed instead"}
	if got := d.Notes(); !slices.Equal(got, want) {
		t.Errorf("notes = %q", got)
	}
}

func BenchmarkThousandWorksheetsWithAnswers(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		d, puzzles := a4("Class 3B"), puzzletest.Deal(b, "en", fourByFour, 1000)
		addPages := func() error {
			d.Add(titled("Class 3B", puzzles...), 1, CommonAnswers)
			return nil
		}
		if err := d.WritePDF(io.Discard, addPages, func() {}); err != nil {
			b.Fatal(err)
		}
	}
}
