package pages

import (
	"fmt"

	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// addSolutions adds the solutions at the largest font size that needs at most 15 pages for every 100 puzzles, or else
// at the smallest size allowed. It then goes back and gives each puzzle the page number of its solution.
func (b *book) addSolutions(which Answers) {
	start, maxPages := len(b.pages), max(len(b.placed)*15/100, 1)
	var solutionPages []int
	for size := 9.0; size >= parts.MinPressTextSize; size -= 0.5 {
		b.pages = b.pages[:start]
		solutionPages = b.addSolutionsAtSize(which, size)
		if len(b.pages)-start <= maxPages {
			break
		}
	}
	b.contents = append(b.contents, contentsEntry{b.wording.Book.Solutions, start + 1})
	style := canvas.Regular.At(8).In(canvas.DarkGrey)
	for i, placed := range b.placed {
		text := fmt.Sprint("→ ", solutionPages[i])
		if placed.wide {
			text = fmt.Sprintf(b.wording.Book.SolutionOn, solutionPages[i])
		}
		b.pages[placed.page-1].Text(placed.referenceX, placed.referenceY, canvas.Right, style, text)
	}
}

// addSolutionsAtSize lays out the solutions in two columns, and returns the page on which each solution starts.
func (b *book) addSolutionsAtSize(which Answers, size float64) (solutionPages []int) {
	// A solution starts in a new column unless its first linesKeptTogether lines fit in the current one.
	const columns, gap, linesKeptTogether = 2, 14, 8
	var (
		p *page
		// body is the area of the page's columns, and rest is the free part of the current column.
		body, rest canvas.Rect
		// Starting from a full last column makes the first solution start a page.
		column = columns - 1
	)
	makeRoom := func(height float64) {
		if height <= rest.H {
			return
		}
		if column = (column + 1) % columns; column == 0 {
			p = b.newPage()
			body = b.body()
			if len(solutionPages) == 0 {
				body = body.Below(p.heading(body, b.wording.Book.Solutions, "", "").Y + 10)
			}
			b.drawSectionName(p, b.wording.Book.Solutions)
		}
		rest = body.Column(column, columns, gap)
	}
	lineHeight, detailsStyle := size*1.22, canvas.Regular.At(max(size-1, parts.MinPressTextSize)).In(canvas.DarkGrey)
	for _, placed := range b.placed {
		answers := which.of(placed.Puzzle)
		fonts, width := b.context.Fonts(), b.body().Column(0, columns, gap).W
		lines := parts.WrapAnswers(fonts, answers, size, width)
		if b.design.Bank == puzzle.CluesBank {
			lines = append(parts.WrapClueAnswers(fonts, placed.Puzzle, size, width), lines...)
		}
		makeRoom(lineHeight*float64(min(len(lines), linesKeptTogether)+1) + 4)
		solutionPages = append(solutionPages, b.Pages())

		y := rest.Y + size
		details := placed.Wording().Words.Of(len(answers)) + ", " + fmt.Sprintf(b.wording.Book.Page, placed.page)
		nameStyle := canvas.Bold.At(size + 0.5)
		name := p.Shorten(nameStyle, rest.W-p.Width(detailsStyle, details)-8, nameOf(placed.Puzzle))
		nameEnd := p.Text(rest.X, y, canvas.Left, nameStyle, name)
		p.FitText(rest.Right(), y, rest.Right()-nameEnd-4, canvas.Right, detailsStyle, details)
		p.Line(rest.X, y+2.5, rest.Right(), y+2.5, canvas.Grey.Pen(0.5))
		rest = rest.Below(y + 4)
		for _, line := range lines {
			makeRoom(lineHeight)
			p.AnswerLine(rest.X, rest.Y+size, rest.W, line)
			rest = rest.Below(rest.Y + lineHeight)
		}
		rest = rest.Below(rest.Y + size)
	}
	return solutionPages
}
