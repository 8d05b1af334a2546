package pages

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobble/internal/game/board"
)

func pdfOf(t *testing.T, title string) []byte {
	t.Helper()
	d, puzzles := a4(title), []Puzzle{puzzleOf(t, richBoard)}
	d.AddPuzzles(puzzles, 1)
	d.AddAnswers(puzzles, AllAnswers)
	var out bytes.Buffer
	done := 0
	if err := d.WritePDF(&out, func() { done++ }); err != nil || done != d.Pages() {
		t.Fatalf("%d of %d pages were done: %v", done, d.Pages(), err)
	}
	return out.Bytes()
}

func TestAPDFRepeatsByteForByte(t *testing.T) {
	if !bytes.Equal(pdfOf(t, "Monday"), pdfOf(t, "Monday")) {
		t.Error("two runs differ")
	}
}

// The transcripts check whole files with outside readers, where those are installed.
func TestAPDFsTableFindsEveryObject(t *testing.T) {
	data := pdfOf(t, "100% (of) \\ %s")
	start, _ := strconv.Atoi(string(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(data)[1]))
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(data[start:], -1)
	if !bytes.HasPrefix(data[start:], fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) {
		t.Fatalf("the table starts %q", data[start:start+12])
	}
	for i, entry := range entries {
		if offset, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(data[offset:], fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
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
	d := a4("")
	d.AddPuzzles([]Puzzle{puzzleOf(t, richBoard)}, 1)
	var whole bytes.Buffer
	if err := d.WritePDF(&whole, func() {}); err != nil {
		t.Fatal(err)
	}
	for _, room := range []int{0, whole.Len() - 1} {
		if err := d.WritePDF(&fullDisk{room}, func() {}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("with room for %d bytes: got %v", room, err)
		}
	}
}

func TestAnSVGIsWellFormedAndKeepsTextAsText(t *testing.T) {
	const title = `<script>&"x"`
	data, err := NewPictures(Design{Title: title + "\x00\u202e"}).Board(puzzleOf(t, "en:qa/t+h.")).SVG()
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
	if want := []string{title, "Qu", "A", "Th", "Board 1", "en:qa/t+h."}; !slices.Equal(picture.Text, want) || picture.Title != "Board 1: en:qa/t+h." {
		t.Errorf("the text is %q under the title %q", picture.Text, picture.Title)
	}
	if q := picture.Paths[1].Data; !strings.HasPrefix(q, "M") || !strings.Contains(q, "Q") {
		t.Errorf("the outline of Q is %q", q)
	}
}

func TestMissingCharactersAreReportedOnce(t *testing.T) {
	d := a4("Snow ☃\ufe0f 雪 a\u0308")
	d.AddPuzzles(dealPuzzles(t, "en", board.Size{Rows: 3, Cols: 3}, 2), 1)
	wantText(t, d.pages[1], "Snow □ □ ä")
	if got, want := d.Notes(), []string{"the font lacks ☃ (U+2603) and 雪 (U+96EA); □ is printed instead"}; !slices.Equal(got, want) {
		t.Errorf("notes = %q", got)
	}
}

func TestTheFontsHaveWhatTheLayoutAssumes(t *testing.T) {
	p := newMetrics()
	for f := range faceCount {
		if !p.has(f, "□…–·äö\u00a0") || p.fonts[f].UnitsPerEm() != unitsPerEm {
			t.Errorf("%s lacks a character, or has another scale", f.name())
		}
		if name, _ := p.fonts[f].GlyphName(nil, p.glyph(f, '0').index); f != mono && name != "zero.empty" {
			t.Errorf("%s prints 0 as %q", f.name(), name)
		}
	}
}

func TestWrap(t *testing.T) {
	p, s := newMetrics(), style{face: mono, size: 10}
	for text, want := range map[string]string{
		"one two three":   "one two|three",
		"en:abc/def/ghi":  "en:abc/|def/ghi",
		"abcdefghijklmno": "abcdefg|hijklmn|o",
	} {
		if got := strings.Join(p.wrap(s, p.width(s, "1234567"), text).lines, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkThousandWorksheetsWithAnswers(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		d, puzzles := a4("Class 3B"), dealPuzzles(b, "en", board.Size{Rows: 4, Cols: 4}, 1000)
		d.AddPuzzles(puzzles, 1)
		d.AddAnswers(puzzles, CommonAnswers)
		if err := d.WritePDF(io.Discard, func() {}); err != nil {
			b.Fatal(err)
		}
	}
}
