package pages

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
)

func TestABookKeepsThePrintersRules(t *testing.T) {
	for _, code := range []string{"en", "fi"} {
		all := dealPuzzles(t, code, board.Size{Rows: 4, Cols: 4}, 320)
		for i := range all {
			all[i].Level, all[i].sparsest = deal.Difficulties()[min(i/33, 2)], 17
		}
		for _, test := range []struct {
			sheet            paper.Size
			puzzles, perPage int
			gutter           float64
		}{
			{paper.Size{Width: 432, Height: 648}, 100, 1, 0.375}, {paper.Size{Width: 432, Height: 648}, 145, 1, 0.5},
			{paper.Size{Width: 288, Height: 432}, 320, 1, 0.625}, {paper.Size{Width: 360, Height: 576}, 7, 2, 0.375},
			{paper.Letter, 50, 4, 0.375}, {paper.A4, 50, 6, 0.375}, {paper.Letter, 1, 12, 0.375},
		} {
			t.Run(fmt.Sprint(code, test), func(t *testing.T) {
				d := New(test.sheet, Design{Layout: Book, Title: "A Book"})
				d.Add(all[:test.puzzles], test.perPage, CommonAnswers)
				checkTidy(t, d)
				if d.Pages()%2 != 0 {
					t.Errorf("it has %d pages", d.Pages())
				}
				for i, p := range d.pages {
					checkPressRules(t, d, i, test.gutter*paper.Inch)
					if text := strings.Join(texts(p), " "); strings.Contains(text, code+":") || strings.Contains(text, "Gobble") {
						t.Fatalf("page %d has %q", i+1, text)
					}
				}
			})
		}
	}
}

func checkPressRules(t *testing.T, d *Document, index int, gutter float64) {
	t.Helper()
	for _, m := range slices.Concat(d.pages[index].marks, d.footer(index)) {
		var from, to float64
		sound := func(p pen) bool { return (p.width == 0 || p.width >= 0.75) && (p.shade <= 0.9 || p.shade == white) }
		ok := true
		switch m := m.(type) {
		case textMark:
			from, to = m.x, m.x+d.metrics.width(m.style, m.text)
		case boxMark:
			from, to, ok = m.x, m.right(), sound(m.border) && sound(pen{shade: m.fill})
		case lineMark:
			from, to, ok = min(m.x1, m.x2), max(m.x1, m.x2), sound(m.pen)
		}
		if inside := []float64{from, d.paper.Width - to}[index%2]; !ok || inside < gutter {
			t.Fatalf("page %d: %+v breaks a rule", index+1, m)
		}
	}
}

func TestPuzzlesAndSolutionsPointAtEachOther(t *testing.T) {
	d := New(paper.Size{Width: 432, Height: 648}, Design{Layout: Book})
	d.Add(dealPuzzles(t, "en", board.Size{Rows: 4, Cols: 4}, 100), 1, CommonAnswers)
	const before = 3
	if solutions := d.Pages() - before - 100; solutions > 15 {
		t.Errorf("the solutions take %d pages", solutions)
	}
	for i := range 100 {
		lines, at := texts(d.pages[before+i]), 0
		if _, err := fmt.Sscanf(lines[len(lines)-1], "Solution on page %d", &at); err != nil {
			t.Fatal(lines, err)
		}
		wantText(t, d.pages[at-1], fmt.Sprintf("Puzzle %d ", i+1), fmt.Sprintf(", page %d", before+i+1))
	}
}

func TestAWordBankIsTidyInEveryLayout(t *testing.T) {
	p := puzzleOf(t, richBoard, "plastering", "at", "sing", "tears", "line", "strange", "rat")
	for _, layout := range []Layout{Worksheets, Book, Plain} {
		for _, sheet := range []paper.Size{paper.A4, paper.Letter, {Width: 432, Height: 648}} {
			for _, perPage := range PerPage() {
				p.Terms.List.Kids = perPage%4 != 0
				d := New(sheet, Design{Layout: layout, Bank: WordsBank, Lowercase: true, Targets: new([3]int)})
				d.Add([]Puzzle{p}, perPage, CommonAnswers)
				t.Run(fmt.Sprint(layout, sheet, perPage), func(t *testing.T) { checkTidy(t, d) })
			}
		}
	}
	d := New(paper.A4, Design{Bank: InitialsBank})
	d.Add([]Puzzle{p}, 1, NoAnswers)
	wantText(t, d.pages[0], "A _ (2)", "S _ _ _ (4)", "7 theme words", "a theme word may be shorter")
}

func TestAPNGHasTheMarksAtPrintResolution(t *testing.T) {
	picture := NewPictures(Design{Layout: Plain}).Board(puzzleOf(t, "en:a./qi"))
	data, err := picture.PNG()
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
	blocked, letter := picture.marks[3].(boxMark), picture.marks[6].(boxMark)
	if grey(1, 1) != 255 || grey(blocked.midX(), blocked.midY()) != 92 || grey(letter.midX(), letter.midY()) != 0 {
		t.Errorf("the paper, the dark tile and the I are %d, %d and %d", grey(1, 1), grey(blocked.midX(), blocked.midY()), grey(letter.midX(), letter.midY()))
	}
}
