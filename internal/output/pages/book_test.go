package pages

import (
	"fmt"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/deal"
	"gobble/internal/output/canvas"
	"gobble/internal/testutil/puzzletest"
	"gobble/internal/words/puzzle"
)

func TestABookMeetsThePrintersRequirements(t *testing.T) {
	for _, code := range []string{"en", "fi"} {
		all := puzzletest.Deal(t, code, fourByFour, 320)
		for i := range all {
			all[i].Level, all[i].FewestWords = deal.Difficulties()[min(i/33, 2)], 17
		}
		for _, test := range []struct {
			sheet            paper.Size
			puzzles, perPage int
			insideMargin     float64
		}{
			{sixByNine, 100, 1, 0.375}, {sixByNine, 145, 1, 0.5},
			{paper.Size{Width: 288, Height: 432}, 320, 1, 0.625}, {paper.Size{Width: 360, Height: 576}, 7, 2, 0.375},
			{paper.Letter, 50, 4, 0.375}, {paper.A4, 50, 6, 0.375}, {paper.Letter, 1, 12, 0.375},
		} {
			t.Run(fmt.Sprint(code, test), func(t *testing.T) {
				d := New(test.sheet, Design{Layout: Book, Title: "A Book"})
				d.Add(all[:test.puzzles], test.perPage, CommonAnswers)
				checkLayout(t, d)
				if d.Pages()%2 != 0 {
					t.Errorf("it has %d pages", d.Pages())
				}
				for i, p := range d.pages {
					checkPressRequirements(t, d, i, test.insideMargin*paper.Inch)
					text := strings.Join(texts(p), " ")
					if strings.Contains(text, code+":") || strings.Contains(text, "Gobble") {
						t.Fatalf("page %d has %q", i+1, text)
					}
				}
			})
		}
	}
}

// checkPressRequirements fails if a page has a line too thin or a grey too pale to print, or anything too close to the
// binding.
func checkPressRequirements(t *testing.T, d *Document, index int, insideMargin float64) {
	t.Helper()
	shadePrints := func(shade canvas.Shade) bool { return shade <= 0.9 || shade == canvas.White }
	penPrints := func(pen canvas.Pen) bool { return (pen.Width == 0 || pen.Width >= 0.75) && shadePrints(pen.Shade) }
	for _, mark := range marksWithFooter(d, index) {
		prints := true
		switch mark := mark.(type) {
		case canvas.Box:
			prints = penPrints(mark.Border) && shadePrints(mark.Fill)
		case canvas.Line:
			prints = penPrints(mark.Pen)
		}
		area := boundsOf(d.context.Fonts(), mark)
		fromBinding := area.X
		if index%2 == 1 {
			fromBinding = d.pageSize.Width - area.Right()
		}
		if !prints || fromBinding < insideMargin {
			t.Fatalf("page %d: %+v does not meet the requirements", index+1, mark)
		}
	}
}

func TestPuzzlesAndSolutionsReferToEachOther(t *testing.T) {
	d := New(sixByNine, Design{Layout: Book})
	d.Add(puzzletest.Deal(t, "en", fourByFour, 100), 1, CommonAnswers)
	const frontPages = 3
	if solutions := d.Pages() - frontPages - 100; solutions > 15 {
		t.Errorf("the solutions take %d pages", solutions)
	}
	for i := range 100 {
		lines, at := texts(d.pages[frontPages+i]), 0
		if _, err := fmt.Sscanf(lines[len(lines)-1], "Solution on page %d", &at); err != nil {
			t.Fatal(lines, err)
		}
		wantText(t, d.pages[at-1], fmt.Sprintf("Puzzle %d ", i+1), fmt.Sprintf(", page %d", frontPages+i+1))
	}
}

func TestAWordBankFitsInEveryLayout(t *testing.T) {
	p := puzzletest.FromCode(t, puzzletest.RichBoard, "plastering", "at", "sing", "tears", "line", "strange", "rat")
	p.RequestedTargets = new([3]int)
	for _, layout := range []Layout{Worksheets, Book, Plain} {
		for _, sheet := range []paper.Size{paper.A4, paper.Letter, sixByNine} {
			for _, perPage := range PerPage() {
				p.Ruleset.List.Kids = perPage%4 != 0
				d := New(sheet, Design{Layout: layout, Bank: puzzle.WordsBank, Lowercase: true})
				d.Add([]puzzle.Puzzle{p}, perPage, CommonAnswers)
				t.Run(fmt.Sprint(layout, sheet, perPage), func(t *testing.T) { checkLayout(t, d) })
			}
		}
	}
	d := New(paper.A4, Design{Bank: puzzle.InitialsBank})
	d.Add([]puzzle.Puzzle{p}, 1, NoAnswers)
	wantText(t, d.pages[0], "A _ (2)", "S _ _ _ (4)", "7 theme words", "a theme word may be shorter")
}
