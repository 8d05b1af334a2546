package parts

import (
	"strconv"

	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// LengthsHeight returns the height of the table that Lengths draws at a font size.
func LengthsHeight(size float64) float64 { return 2 * size * 1.45 }

// Lengths draws a table of how many words of each length a puzzle has:
//
//	Letters   3   4   5   6   7+
//	Words    12  20   8   2   1
func (c Canvas) Lengths(area canvas.Rect, p puzzle.Puzzle, answers []puzzle.Answer, size float64) {
	const columnWidth, maxColumns = 2.1, 7 // The width is a multiple of the font size.
	if len(answers) == 0 {
		return
	}
	wording, style := p.Wording(), canvas.Regular.At(size)
	labelWidth := min(max(c.Width(style, wording.LettersRow), c.Width(style, wording.WordsSum))+size, area.W/2)
	// The answers are sorted by length, the longest first.
	shortest, longest := answers[len(answers)-1].Length, answers[0].Length
	columns := min(longest-shortest+1, maxColumns, max(int((area.W-labelWidth)/(columnWidth*size*0.8)), 1))
	counts := puzzle.CountByLength(answers, shortest+columns-1)[shortest:]
	width := min(labelWidth+float64(columns)*columnWidth*size*1.3, area.W)
	table := canvas.NewRect(area.MidX()-width/2, area.Y, width, LengthsHeight(size))
	top, bottom := table.Row(0, 2, 0), table.Row(1, 2, 0)
	c.Line(top.X, top.Bottom(), top.Right(), top.Bottom(), canvas.Grey.Pen(0.5))
	upper, lower := style.BaselineFor(top.MidY()), style.BaselineFor(bottom.MidY())
	c.FitText(table.X, upper, labelWidth, canvas.Left, style.In(canvas.DarkGrey), wording.LettersRow)
	c.FitText(table.X, lower, labelWidth, canvas.Left, style.In(canvas.DarkGrey), wording.WordsSum)
	for i, count := range counts {
		x, length := table.RightOf(table.X+labelWidth).Column(i, columns, 0).MidX(), strconv.Itoa(shortest+i)
		if i == columns-1 && shortest+i < longest {
			length += "+"
		}
		c.Text(x, upper, canvas.Centre, style.In(canvas.DarkGrey), length)
		c.Text(x, lower, canvas.Centre, canvas.Bold.At(size), strconv.Itoa(count))
	}
}
