package pages

// rect is an area of a page.
type rect struct{ x, y, w, h float64 }

func (r rect) right() float64  { return r.x + r.w }
func (r rect) bottom() float64 { return r.y + r.h }
func (r rect) midX() float64   { return r.x + r.w/2 }
func (r rect) midY() float64   { return r.y + r.h/2 }

func (r rect) inset(by float64) rect { return rect{r.x + by, r.y + by, r.w - 2*by, r.h - 2*by} }

// below returns the part of r from y down, and above the part down to y.
func (r rect) below(y float64) rect { return rect{r.x, y, r.w, r.bottom() - y} }
func (r rect) above(y float64) rect { return rect{r.x, r.y, r.w, y - r.y} }

// from returns the part of r to the right of x.
func (r rect) from(x float64) rect { return rect{x, r.y, r.right() - x, r.h} }

// column returns one of count equal columns that have a gap between them.
func (r rect) column(index, count int, gap float64) rect {
	width := (r.w - gap*float64(count-1)) / float64(count)
	return rect{r.x + float64(index)*(width+gap), r.y, width, r.h}
}

// row returns one of count equal rows that have a gap between them.
func (r rect) row(index, count int, gap float64) rect {
	height := (r.h - gap*float64(count-1)) / float64(count)
	return rect{r.x, r.y + float64(index)*(height+gap), r.w, height}
}

// shade is a grey from 0, black, to 1, white. Pages have no other colours.
type shade float64

const (
	ink    shade = 0
	muted  shade = 0.36
	ruling shade = 0.62
	tint   shade = 0.92
	white  shade = 1
)

// pen draws lines. One of no width draws nothing.
type pen struct {
	width float64
	shade shade
}

// mark is a textMark, a boxMark or a lineMark.
type mark interface{ isMark() }

// textMark starts at x, on the baseline y. The font has all its characters.
type textMark struct {
	x, y float64
	style
	text string
}

// A curve is nearest to a quarter circle with its control points this share of the radius from the corner.
const cornerControl = 1 - 0.5523

type boxMark struct {
	rect
	radius float64
	fill   shade
	border pen
}

type lineMark struct {
	x1, y1, x2, y2 float64
	pen
	// dash is the length of each dash and gap, or 0 for a solid line.
	dash float64
}

func (textMark) isMark() {}
func (boxMark) isMark()  {}
func (lineMark) isMark() {}

// canvas collects marks. Later ones cover earlier ones.
type canvas struct {
	*metrics
	design Design
	marks  []mark
}

func (c *canvas) box(area rect, radius float64, fill shade, border pen) {
	c.marks = append(c.marks, boxMark{area, radius, c.forPress(pen{shade: fill}).shade, c.forPress(border)})
}

func (c *canvas) line(x1, y1, x2, y2 float64, with pen) {
	c.marks = append(c.marks, lineMark{x1, y1, x2, y2, c.forPress(with), 0})
}

// forPress keeps a book's marks to what print-on-demand presses promise: lines of 0.75 points, and greys of 10%.
func (c *canvas) forPress(p pen) pen {
	const thinnest, palest = 0.75, 0.88
	if c.design.Layout == Book && p.width > 0 {
		p.width = max(p.width, thinnest)
	}
	if c.design.Layout == Book && p.shade != white {
		p.shade = min(p.shade, palest)
	}
	return p
}

func (c *canvas) circle(x, y, radius float64, fill shade, border pen) {
	c.box(rect{x - radius, y - radius, 2 * radius, 2 * radius}, radius, fill, border)
}

// align is the share of a text's width that lies to the left of its anchor.
type align float64

const (
	left   align = 0
	centre align = 0.5
	right  align = 1
)

// text draws one line on the baseline y, and returns where it ends.
func (c *canvas) text(x, y float64, anchor align, s style, text string) (end float64) {
	text = c.printable(s.face, text)
	width := c.width(s, text)
	x -= width * float64(anchor)
	if text != "" {
		c.marks = append(c.marks, textMark{x, y, s, text})
	}
	return x + width
}

// fitted is text that shrinks, and at last loses its end, to stay within a width.
func (c *canvas) fitted(x, y, width float64, anchor align, s style, text string) (end float64) {
	const leastShare = 0.6
	if natural := c.width(s, text); natural > width {
		s.size *= max(width/natural, leastShare)
		if width/natural < leastShare {
			head, _ := c.cut(s, width-c.width(s, "…"), text)
			text = head + "…"
		}
	}
	return c.text(x, y, anchor, s, text)
}

// paragraph draws lines from top down, and returns where they end.
func (c *canvas) paragraph(x, top float64, anchor align, p paragraph) (bottom float64) {
	for _, line := range p.lines {
		c.text(x, p.centredOn(top+p.leading()/2), anchor, p.style, line)
		top += p.leading()
	}
	return top
}
