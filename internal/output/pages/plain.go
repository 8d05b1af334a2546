package pages

import (
	"math"
	"slices"

	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// addPlain adds pages that have boards but no rules, codes or footers.
func (d *Document) addPlain(puzzles []puzzle.Puzzle, perPage int) {
	const gap = 24
	layout := cardLayoutFor(perPage)
	for onPage := range slices.Chunk(puzzles, perPage) {
		c := d.newPage().Canvas
		for i, p := range onPage {
			drawPlainBoard(c, layout.cell(d.body(), i, gap), math.Inf(1), p)
			d.bookmarkPuzzle(p)
		}
	}
}

// drawPlainBoard draws the grid, along with the title, the targets and the word bank if they were requested.
// It returns the y at which they end.
func drawPlainBoard(c parts.Canvas, area canvas.Rect, maxCell float64, p puzzle.Puzzle) (bottom float64) {
	const targetsHeight, roundingError = 20, 0.001
	if title := joinHeading(p.FullTitle(), p.Player, p.Date); title != "" {
		area = area.Below(drawPlainTitle(c, area, title) + 6)
	}
	bank := c.FitWordBank(p, 11, area.W, area.H/4)
	grid := parts.FitGrid(p, area.W+roundingError, area.H-bank.Height()-targetsHeight-6)
	grid.Cell = min(grid.Cell, maxCell)
	c.Grid(area.MidX()-grid.Width()/2, area.Y, grid)
	bottom = area.Y + grid.Height()
	if p.RequestedTargets != nil {
		bottom += targetsHeight
		targets := c.TargetsText(p, puzzle.NoLineLimit, area.W)
		c.FitText(area.MidX(), bottom-3, area.W, canvas.Centre, canvas.Regular.At(11), targets)
	}
	if bank.Height() > 0 {
		c.WordBank(area.Below(bottom+6), bank)
		bottom += 6 + bank.Height()
	}
	return bottom
}

// drawPlainTitle centres a title at the top of an area, and returns the y at which it ends.
func drawPlainTitle(c parts.Canvas, area canvas.Rect, title string) (bottom float64) {
	return c.Paragraph(area.MidX(), area.Y, canvas.Centre, c.WrapToFit(canvas.Bold.At(16), 10, 2, area.W, title))
}
