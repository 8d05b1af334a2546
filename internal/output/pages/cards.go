package pages

import (
	"cmp"
	"slices"
)

// cardLayout is a way to share a page.
type cardLayout struct {
	cols, rows int
	// padding lies between a cut and the print. size is that of a card's heading.
	padding, size float64
	lines         linesPlace
	leastPrint    float64
}

// linesPlace is where a card has lines to write on.
type linesPlace int

const (
	noLines linesPlace = iota
	linesBeside
	linesUnder
)

// PerPage returns the numbers of boards that a page can hold.
func PerPage() []int { return []int{1, 2, 4, 6, 12} }

func layoutFor(perPage int) cardLayout {
	switch perPage {
	case 2:
		return cardLayout{1, 2, 22, 16, linesBeside, 0}
	case 4:
		return cardLayout{2, 2, 18, 12, linesUnder, 0}
	case 6:
		return cardLayout{2, 3, 15, 11, noLines, 0}
	}
	return cardLayout{3, 4, 12, 9, noLines, 0}
}

// AddPuzzles adds a worksheet for each puzzle, or with more than one to a page,
// cards to cut out. perPage is one of PerPage.
func (d *Document) AddPuzzles(puzzles []Puzzle, perPage int) {
	const edge = 30
	layout := layoutFor(perPage)
	area := rect{edge, edge, d.paper.Width - 2*edge, d.paper.Height - edge - margin}
	width, height := area.w/float64(layout.cols), area.h/float64(layout.rows)
	for onPage := range slices.Chunk(puzzles, perPage) {
		if perPage == 1 {
			d.AddWorksheet(Worksheet{Puzzle: onPage[0]})
			continue
		}
		c := d.newPage()
		rows := (len(onPage) + layout.cols - 1) / layout.cols
		c.cutMarks(area.above(area.y+float64(rows)*height), layout.cols, rows)
		for i, p := range onPage {
			c.credit(p)
			card := rect{area.x + float64(i%layout.cols)*width, area.y + float64(i/layout.cols)*height, width, height}
			d.card(c, card.inset(layout.padding), layout, p)
		}
	}
}

// cutMarks draws dashes for scissors, and solid ends for a guillotine.
func (c *canvas) cutMarks(area rect, cols, rows int) {
	const near, far, dash = 3, 10, 3
	faint, solid := pen{0.4, ruling}, pen{0.6, ink}
	for i := range cols + 1 {
		x := area.x + area.w*float64(i)/float64(cols)
		c.marks = append(c.marks, lineMark{x, area.y, x, area.bottom(), faint, dash})
		c.line(x, area.y-far, x, area.y-near, solid)
		c.line(x, area.bottom()+near, x, area.bottom()+far, solid)
	}
	for i := range rows + 1 {
		y := area.y + area.h*float64(i)/float64(rows)
		c.marks = append(c.marks, lineMark{area.x, y, area.right(), y, faint, dash})
		c.line(area.x-far, y, area.x-near, y, solid)
		c.line(area.right()+near, y, area.right()+far, y, solid)
	}
}

// card draws a board under its heading.
func (d *Document) card(c *page, area rect, layout cardLayout, p Puzzle) {
	const rowsUnder, usualLine = 4, 19
	size, line, lines := layout.size, d.lineHeightFor(p, usualLine), unlimited
	area = area.below(c.cardHeading(area, size, p) + size*0.75)
	small := max(min(size*0.7, 9), layout.leastPrint)
	bank := c.bankFor(p, small+1.5, area.w, area.h/5)
	c.bank(area.below(area.bottom()-bank.height()), bank)
	area.h -= bank.height()
	boardArea := area
	switch layout.lines {
	case linesBeside:
		boardArea.w = area.w * 0.5
		beside := area.from(boardArea.right() + sectionGap)
		if d.design.Layout != Book {
			c.blank(beside.x, beside.right(), beside.y+14, 9, p.wording().Name)
			beside = beside.below(beside.y + 20)
		}
		lines = c.ruledLines(beside.above(beside.bottom()-4), 2, line+2)
	case linesUnder:
		boardArea.h -= max(rowsUnder*usualLine, (rowsUnder-1)*line) + 6
		lines = c.ruledLines(area.below(boardArea.bottom()).above(area.bottom()-4), 2, line)
	case noLines:
	}

	code, targets := d.caption(p, small-0.5, boardArea.w, 4), style{regular, small + 0.5, ink}
	under := 4 + code.height() + targets.leading() + 1
	g := fitGrid(p.Board, boardArea.w, boardArea.h-under)
	top := boardArea.y + (boardArea.h-under-g.height())/2
	c.grid(boardArea.midX()-g.width()/2, top, g)
	y := c.paragraph(boardArea.midX(), top+g.height()+4, centre, code)
	c.fitted(boardArea.midX(), y+targets.size+1, boardArea.w, centre, targets, c.targetLine(p, lines))
}

// cardHeading draws the title and the board's number, and returns where they end. A book has only the number, and adds to it later.
func (c *canvas) cardHeading(area rect, size float64, p Puzzle) (bottom float64) {
	s, title, width := style{bold, size, ink}, p.label(), area.w/3
	if c.design.Layout != Book {
		number := style{regular, size * 0.85, ink}
		title, width = cmp.Or(c.design.Title, p.wording().Title), min(c.width(number, p.label()), area.w/2)
		c.fitted(area.right(), s.centredOn(area.y+s.leading()/2), width, right, number, p.label())
	}
	heading := c.shrunk(s, max(size*0.55, 5.5), 2, area.w-width-size, title)
	y := max(c.paragraph(area.x, area.y, left, heading), area.y+s.leading()) + size*0.2
	c.line(area.x, y, area.right(), y, pen{size / 14, ink})
	if c.design.Layout != Book {
		c.level(area.right(), y+size*0.38, p)
	}
	return y
}
