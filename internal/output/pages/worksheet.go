package pages

import (
	"cmp"
)

// Worksheet is a page for one player and one board.
type Worksheet struct {
	Puzzle
	// Player is written on the name line. Subtitle goes under the title.
	Player, Subtitle string
	// Rule is one more sentence for the how-to-play.
	Rule string
	// NoTargets leaves out the targets, which tell how many words there are.
	NoTargets bool
}

const (
	// lineHeight is 8 mm, and childLineHeight 12.
	lineHeight      = 23
	childLineHeight = 34
	targetsHeight   = 46
	sectionGap      = 18
	// gutter parts the board from the help, and columnGap the columns of lines.
	gutter    = 22
	columnGap = 14
)

// AddWorksheet adds a page with the board, the rules and lines to write on.
func (d *Document) AddWorksheet(w Worksheet) {
	const bankHeading, leastRows = 20, 3
	c, say := d.newPage(), w.wording()
	c.credit(w.Puzzle)
	rest := c.heading(d.body(), cmp.Or(d.design.Title, say.Title), w.Subtitle, w.label())
	bank, bankHeight := c.bankFor(w.Puzzle, 15, rest.w, rest.h/6), 0.0
	if bank.height() > 0 {
		bankHeight = bankHeading + bank.height() + sectionGap/2
	}

	// On a short page the board gives way, to leave lines to write on.
	side := min(rest.w*0.62, (rest.h-bankHeight/2)*0.44)
	y, split := rest.y+32, rest.x+side
	start := c.blank(rest.x, split, y, 10, say.Name)
	c.fitted(start+4, y-2, split-start-4, left, style{bold, 15, ink}, clip(w.Player))
	c.blank(split+gutter, rest.right(), y, 10, say.Date)
	c.level(rest.right(), rest.y+8, w.Puzzle)

	rest = rest.below(d.boardAndHelp(c, rest.below(y+gutter).above(rest.bottom()-bankHeight), side, w) + sectionGap - 4)
	if bankHeight > 0 {
		c.bank(c.sideHeading(rest, say.FindThese), bank)
		rest = rest.below(rest.y + bankHeight)
	}
	band := rect{rest.x, rest.y, rest.w, targetsHeight}
	if !w.NoTargets {
		rest = rest.below(band.bottom() + sectionGap)
	}
	lines := unlimited
	if rest.h >= (1+leastRows)*lineHeight { // or else a huge board has taken the room
		lines = c.wordLines(rest, w, d.lineHeightFor(w.Puzzle, lineHeight))
	}
	if !w.NoTargets {
		c.targets(band, w.Puzzle, lines)
	}
}

// wordLines draws the lines for words between their heading and their sums, and returns how many there are.
func (c *canvas) wordLines(area rect, w Worksheet, height float64) int {
	say, columns := w.wording(), 4
	if w.Terms.List.Kids {
		columns = 3
	}
	end := c.text(area.x, area.y+10, left, style{bold, 12, ink}, say.MyWords)
	if count := len(w.theme()); count > 0 {
		c.fitted(area.right(), area.y+10, area.right()-end-sectionGap, right, style{italic, 10, ink}, say.Planted.Of(count))
	}
	for i, label := range []string{say.WordsSum, say.PointsSum} {
		column := area.column(columns-2+i, columns, columnGap)
		c.blank(column.x, column.right(), area.bottom()-2, 10, label)
	}
	return c.ruledLines(area.below(area.y+12).above(area.bottom()-lineHeight-8), columns, height)
}

// lineHeightFor returns how far apart a puzzle's lines are. A child's are as wide on small paper as on any.
func (d *Document) lineHeightFor(p Puzzle, usual float64) float64 {
	if p.Terms.List.Kids {
		return childLineHeight / d.scale
	}
	return usual
}

// boardAndHelp draws the board in a square with the rules beside it, or over
// them if it needs the whole width. It returns where they end.
func (d *Document) boardAndHelp(c *page, area rect, side float64, w Worksheet) (bottom float64) {
	const comfortableCell, helpHeight = 24, 132
	g := fitGrid(w.Board, side, side)
	if g.cell < comfortableCell || g.height() < side/2 {
		code := d.caption(w.Puzzle, 9, area.w, 8)
		g = fitGrid(w.Board, area.w, area.h-code.height()-helpHeight-targetsHeight-3*sectionGap)
		c.grid(area.midX()-g.width()/2, area.y, g)
		help := area.below(c.paragraph(area.midX(), area.y+g.height()+6, centre, code) + 10)
		return max(
			c.howToPlay(rect{help.x, help.y, side, helpHeight}, w),
			c.scoring(rect{help.x + side + gutter, help.y, help.w - side - gutter, helpHeight}, w.Puzzle),
		)
	}
	c.grid(area.x+(side-g.width())/2, area.y, g)
	bottom = c.paragraph(area.x+side/2, area.y+g.height()+6, centre, d.caption(w.Puzzle, 9, side, 4))
	help := area.from(area.x + side + gutter).above(area.y + side)
	rulesEnd := c.howToPlay(help.above(help.bottom()-scoringHeight(w.Puzzle)), w)
	return max(bottom, c.scoring(help.below(rulesEnd+8), w.Puzzle))
}

// blank draws a label and a line to write on, and returns where the line starts.
func (c *canvas) blank(x, end, y, size float64, label string) (start float64) {
	start = c.text(x, y, left, style{bold, size, ink}, label) + size/2
	c.line(start, y+2, end, y+2, pen{0.7, ink})
	return start
}

// ruledLines fills an area with lines at least height apart, and returns how many. Each has a short end for the word's points.
func (c *canvas) ruledLines(area rect, columns int, height float64) int {
	const pointsWidth, gap = 16, 4
	rows := max(int(area.h/height+0.001), 1)
	for i := range columns {
		column := area.column(i, columns, columnGap)
		for row := range rows {
			y := area.y + area.h*float64(row+1)/float64(rows)
			c.line(column.x, y, column.right()-pointsWidth-gap, y, pen{0.5, ruling})
			c.line(column.right()-pointsWidth, y, column.right(), y, pen{0.5, ruling})
		}
	}
	return rows * columns
}
