package pages

import (
	"cmp"
	"math"
	"slices"

	"gobble/internal/base/paper"
)

// Pictures draws boards, each alone and cropped to fit.
type Pictures struct {
	design  Design
	metrics *metrics
}

// NewPictures returns a drawer of pictures.
func NewPictures(design Design) *Pictures {
	design.Title = clip(design.Title)
	return &Pictures{design, newMetrics()}
}

// Notes is as for a Document.
func (p *Pictures) Notes() []string { return p.metrics.notes() }

// Picture is marks on a sheet of their own size.
type Picture struct {
	canvas
	size        paper.Size
	description string
}

const (
	pictureCell    = 54
	picturePadding = 8
)

// start returns an empty picture of the width that a puzzle takes, and the room in it.
func (p *Pictures) start(puzzle Puzzle, description string) (Picture, rect) {
	const leastWidth = 150
	width := max(grid{puzzle.Board, pictureCell}.width(), leastWidth)
	picture := Picture{canvas{metrics: p.metrics, design: p.design}, paper.Size{Width: width + 2*picturePadding}, description}
	return picture, rect{picturePadding, picturePadding, width, math.MaxInt32}
}

// Board returns the picture of a puzzle. Unless it is plain, it has the number and the code.
func (p *Pictures) Board(puzzle Puzzle) Picture {
	description := puzzle.label() + ": " + puzzle.Board.Code()
	if p.design.Layout == Plain {
		description = cmp.Or(p.design.Title, puzzle.wording().Title)
	}
	c, area := p.start(puzzle, description)
	y := c.boardAlone(area, pictureCell, puzzle)
	if p.design.Layout != Plain {
		y = c.paragraph(area.midX(), y+6, centre, c.wrap(style{bold, 9, ink}, area.w, puzzle.label()))
		code, _ := c.code(puzzle.Board, 8, area.w, 1)
		y = c.paragraph(area.midX(), y, centre, code)
	}
	c.size.Height = y + picturePadding
	return c
}

// Answers returns a picture of a puzzle's words, as wide as that of its board.
func (p *Pictures) Answers(puzzle Puzzle, which Answers) Picture {
	const size, leading = 9, 11.5
	say, words := puzzle.wording(), puzzle.listed(which)
	title := say.Answers
	if p.design.Title != "" {
		title = p.design.Title + ": " + title
	}
	c, area := p.start(puzzle, title)
	y := c.paragraph(area.midX(), area.y, centre, c.shrunk(style{bold, 16, ink}, 10, 2, area.w, title))
	y = c.paragraph(area.midX(), y, centre, c.wrap(style{regular, size, ink}, area.w, say.Words.Of(len(words)))) + 4
	c.line(area.x, y, area.right(), y, pen{1, ink})
	y += 3
	for _, line := range c.runningLines(words, size, area.w) {
		y += leading
		c.runningLine(area.x, y, area.w, line)
	}
	c.size.Height = y + 3 + picturePadding
	return c
}

// boardAlone draws the title, the grid, and the targets and the word bank if they were asked for. It returns where they end.
func (c *canvas) boardAlone(area rect, largestCell float64, p Puzzle) (bottom float64) {
	const targetsRoom = 20
	if title := c.design.Title; title != "" {
		area = area.below(c.paragraph(area.midX(), area.y, centre, c.shrunk(style{bold, 16, ink}, 10, 2, area.w, title)) + 6)
	}
	bank := c.bankFor(p, 11, area.w, area.h/4)
	g := fitGrid(p.Board, area.w+0.001, area.h-bank.height()-targetsRoom-6)
	g.cell = min(g.cell, largestCell)
	c.grid(area.midX()-g.width()/2, area.y, g)
	bottom = area.y + g.height()
	if c.design.Targets != nil {
		bottom += targetsRoom
		c.fitted(area.midX(), bottom-3, area.w, centre, style{regular, 11, ink}, c.targetLine(p, unlimited))
	}
	if bank.height() > 0 {
		c.bank(area.below(bottom+6), bank)
		bottom += 6 + bank.height()
	}
	return bottom
}

// addPlain adds pages with nothing but the boards.
func (d *Document) addPlain(puzzles []Puzzle, perPage int) {
	const gap = 24
	layout := cardLayout{cols: 1, rows: 1}
	if perPage > 1 {
		layout = layoutFor(perPage)
	}
	for onPage := range slices.Chunk(puzzles, perPage) {
		c := d.newPage()
		for i, p := range onPage {
			c.boardAlone(d.body().column(i%layout.cols, layout.cols, gap).row(i/layout.cols, layout.rows, gap), math.Inf(1), p)
		}
	}
}
