package pages

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// Most tests add pages outside WritePDF. The pages then stay in Document.pages, where the tests can inspect them.

var (
	fourByFour = board.Size{Rows: 4, Cols: 4}
	sixByNine  = paper.Size{Width: 6 * paper.Inch, Height: 9 * paper.Inch}
)

func a4(title string) *Document { return New(paper.A4, Design{Title: title}) }

// titled returns copies of some puzzles with a title.
func titled(title string, puzzles ...puzzle.Puzzle) []puzzle.Puzzle {
	puzzles = slices.Clone(puzzles)
	for i := range puzzles {
		puzzles[i].Title = title
	}
	return puzzles
}

// texts returns every line of text on some pages, in the order in which they were drawn.
func texts(pages ...*page) []string {
	var lines []string
	for _, p := range pages {
		for _, mark := range p.Marks {
			if text, ok := mark.(canvas.Text); ok {
				lines = append(lines, text.Text)
			}
		}
	}
	return lines
}

func wantText(t *testing.T, p *page, wanted ...string) {
	t.Helper()
	text := strings.Join(texts(p), " ")
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("the page lacks %q: %s", want, text)
		}
	}
}

// marksWithFooter returns everything that is printed on a page. The index counts from 0.
func marksWithFooter(d *Document, index int) []canvas.Mark {
	return slices.Concat(d.pages[index].Marks, d.footer(d.pages[index], index+1))
}

// boundsOf returns the area that a mark covers.
func boundsOf(fonts *canvas.Fonts, mark canvas.Mark) canvas.Rect {
	switch m := mark.(type) {
	case canvas.Text:
		height := m.Size * canvas.CapHeight
		return canvas.NewRect(m.X, m.Y-height, fonts.Width(m.Style, m.Text), height)
	case canvas.Line:
		return canvas.NewRect(min(m.X1, m.X2), min(m.Y1, m.Y2), max(m.X1-m.X2, m.X2-m.X1), max(m.Y1-m.Y2, m.Y2-m.Y1))
	}
	return mark.(canvas.Box).Rect
}

// checkLayout fails if any two texts overlap, or if anything is too close to the edge of the paper.
func checkLayout(t *testing.T, d *Document) {
	t.Helper()
	d.addLongCodes()
	printable := canvas.NewRect(0, 0, d.pageSize.Width, d.pageSize.Height).Inset(18)
	type placedText struct {
		canvas.Rect
		text string
	}
	for i := range d.pages {
		var lines []placedText
		for _, mark := range marksWithFooter(d, i) {
			area := boundsOf(d.context.Fonts(), mark)
			if area.W < 0 || area.H < 0 || area.X < printable.X || area.Y < printable.Y ||
				area.Right() > printable.Right() || area.Bottom() > printable.Bottom() {
				t.Fatalf("page %d: %+v is off the page", i+1, mark)
			}
			if text, ok := mark.(canvas.Text); ok {
				lines = append(lines, placedText{area, text.Text})
			}
		}
		slices.SortFunc(lines, func(a, b placedText) int { return cmp.Compare(a.Y, b.Y) })
		for k, a := range lines {
			for _, b := range lines[k+1:] {
				if b.Y >= a.Bottom() {
					break
				}
				if a.X < b.Right() && b.X < a.Right() {
					t.Fatalf("page %d: %q overlaps %q", i+1, a.text, b.text)
				}
			}
		}
	}
}
