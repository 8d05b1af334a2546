package pages

import (
	"cmp"
	"fmt"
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
	// lineHeight, 8 mm, suits a child's handwriting.
	lineHeight    = 23
	targetsHeight = 46
	sectionGap    = 18
	// gutter parts the board from the help, and columnGap the columns of lines.
	gutter    = 22
	columnGap = 14
)

// AddWorksheet adds a page with the board, the rules and lines to write on.
func (d *Document) AddWorksheet(w Worksheet) {
	c, say := d.newPage(), w.wording()
	c.credit(w.Puzzle)
	rest := c.heading(d.body(), cmp.Or(d.title, say.Title), w.Subtitle, w.label())

	// On a short page the board gives way, to leave lines to write on.
	side := min(rest.w*0.62, rest.h*0.44)
	y, split := rest.y+32, rest.x+side
	start := c.blank(rest.x, split, y, 10, say.Name)
	c.fitted(start+4, y-2, split-start-4, left, style{bold, 15, ink}, clip(w.Player))
	c.blank(split+gutter, rest.right(), y, 10, say.Date)

	rest = rest.below(d.boardAndHelp(c, rest.below(y+gutter), side, w) + sectionGap - 4)
	if !w.NoTargets {
		c.targets(rect{rest.x, rest.y, rest.w, targetsHeight}, w.Puzzle)
		rest = rest.below(rest.y + targetsHeight + sectionGap)
	}
	if rest.h < 4*lineHeight {
		return // a huge board has taken the room
	}
	end := c.text(rest.x, rest.y+10, left, style{bold, 12, ink}, say.MyWords)
	if count := w.planted(); count > 0 {
		c.fitted(rest.right(), rest.y+10, rest.right()-end-sectionGap, right, style{italic, 10, ink}, say.Planted.Of(count))
	}
	c.ruledLines(rest.below(rest.y+12).above(rest.bottom()-lineHeight-8), 4, lineHeight)
	for i, label := range []string{say.WordsSum, say.PointsSum} {
		column := rest.column(2+i, 4, columnGap)
		c.blank(column.x, column.right(), rest.bottom()-2, 10, label)
	}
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

// ruledLines fills an area with lines at least height apart. Each has a short end for the word's points.
func (c *canvas) ruledLines(area rect, columns int, height float64) {
	const pointsWidth, gap = 16, 4
	rows := int(area.h / height)
	for i := range columns {
		column := area.column(i, columns, columnGap)
		for row := range rows {
			y := area.y + area.h*float64(row+1)/float64(rows)
			c.line(column.x, y, column.right()-pointsWidth-gap, y, pen{0.5, ruling})
			c.line(column.right()-pointsWidth, y, column.right(), y, pen{0.5, ruling})
		}
	}
}

// targets draws a band with a circle to tick for each target.
func (c *canvas) targets(area rect, p Puzzle) {
	say := p.wording()
	c.box(area, 10, tint, pen{})
	if len(p.answers) == 0 {
		s := style{regular, 11, ink}
		c.text(area.midX(), s.centredOn(area.midY()), centre, s, say.NoWords)
		return
	}
	for i, count := range p.targets() {
		column := area.inset(6).column(i, 3, 0)
		if i > 0 {
			c.line(column.x, column.y+2, column.x, column.bottom()-2, pen{1.2, white})
		}
		c.circle(column.x+22, column.midY(), 9, white, pen{1, ink})
		x, name, amount := column.x+40, say.Targets[i], say.Words.Of(count)
		if i == 2 {
			amount = p.allTarget()
		}
		c.text(x, column.midY()-2, left, style{bold, 12, ink}, name)
		c.fitted(x, column.midY()+11, column.right()-x, left, style{regular, 10, ink}, amount)
	}
}

// targetLine returns the targets in few words.
func (p Puzzle) targetLine() string {
	say, counts := p.wording(), p.targets()
	if len(p.answers) == 0 {
		return say.NoWords
	}
	return fmt.Sprintf("%s %d  ·  %s %d  ·  %s %s",
		say.Targets[0], counts[0], say.Targets[1], counts[1], say.Targets[2], p.allTarget())
}

// allTarget words the last target, which leaves the rarer words out.
func (p Puzzle) allTarget() string {
	if count := len(p.usual()); count < len(p.answers) {
		return p.wording().CommonWords.Of(count)
	}
	return p.wording().Words.Of(len(p.answers))
}
