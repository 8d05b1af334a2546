// Package pages lays boards out for printing.
//
// A PuzzleMaker turns boards into puzzles. A Document takes worksheets, cards,
// answers and tables in any order, or a whole book, and is then written as a PDF. Pictures
// are of one board alone. Every layout makes the same few kinds of mark (canvas.go),
// measured in points from the top left, and only the pdf, svg and png files know a format.
package pages

import (
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/paper"
)

// MaxTitle is the most characters in a title, a subtitle or a name. More are cut off.
const MaxTitle = 200

// margin leaves room for a hole punch, and for the footer.
const margin = 46

// Document is a run of pages. Each Add method starts a new page.
type Document struct {
	// paper is the size that pages are laid out on, and scale takes that to the sheet.
	sheet, paper paper.Size
	scale        float64
	design       Design
	// inside is a book's margin at the binding.
	inside  float64
	metrics *metrics
	pages   []*page
	// longCodes are the boards whose codes had no room beside them.
	longCodes []Puzzle
}

type page struct {
	canvas
	// credits go in the footer: the rules and word lists of the page's boards.
	credits []string
	// unnumbered is for a book's title pages and blank ones.
	unnumbered bool
}

// New returns an empty document.
func New(sheet paper.Size, design Design) *Document {
	design.Title = clip(design.Title)
	// A layout is made for one size of page, and is enlarged or reduced to any other.
	scale := min(sheet.Width/paper.A4.Width, sheet.Height/paper.Letter.Height)
	if design.Layout == Book {
		scale = max(min(sheet.Width/bookSize.Width, sheet.Height/bookSize.Height), 1)
	}
	scaled := paper.Size{Width: sheet.Width / scale, Height: sheet.Height / scale}
	return &Document{sheet: sheet, paper: scaled, scale: scale, design: design, metrics: newMetrics()}
}

func (d *Document) canvas() canvas { return canvas{metrics: d.metrics, design: d.design} }

// Add lays out puzzles and their answers. perPage is one of PerPage.
func (d *Document) Add(puzzles []Puzzle, perPage int, which Answers) {
	switch d.design.Layout {
	case Book:
		d.addBook(puzzles, perPage, which)
	case Plain:
		d.addPlain(puzzles, perPage)
		d.AddAnswers(puzzles, which)
	case Worksheets, "":
		d.AddPuzzles(puzzles, perPage)
		d.AddAnswers(puzzles, which)
	}
}

// Pages returns the number of pages so far.
func (d *Document) Pages() int { return len(d.pages) }

// Notes tells what did not come out as asked, such as a character that the font lacks.
func (d *Document) Notes() []string { return d.metrics.notes() }

func (d *Document) newPage() *page {
	p := &page{canvas: d.canvas()}
	d.pages = append(d.pages, p)
	return p
}

// body returns the part of a page inside the margins.
func (d *Document) body() rect {
	if d.design.Layout == Book {
		return d.bookBody(len(d.pages))
	}
	return rect{0, 0, d.paper.Width, d.paper.Height}.inset(margin)
}

func (p *page) credit(puzzle Puzzle) {
	if text := puzzle.Terms.Worded(); !slices.Contains(p.credits, text) {
		p.credits = append(p.credits, text)
	}
}

// footer returns the marks at the foot of a page.
func (d *Document) footer(index int) []mark {
	const aboveEdge, numberWidth, between = 26, 30, "  ·  "
	if d.design.Layout == Book {
		return d.folio(index)
	}
	if d.design.Layout == Plain {
		return nil
	}
	c := d.canvas()
	body, y := d.body(), d.paper.Height-aboveEdge
	small := style{regular, 7, muted}
	width := body.w - numberWidth
	// Boards in several languages may need a second line. There is no room for a third.
	parts := append([]string{"Gobble"}, d.pages[index].credits...)
	onFirst := len(parts)
	if onFirst > 2 && c.width(small, strings.Join(parts, between)) > width {
		onFirst = len(parts)/2 + 1
		c.fitted(body.x, y+small.leading(), width, left, small, strings.Join(parts[onFirst:], between))
	}
	c.fitted(body.x, y, width, left, small, strings.Join(parts[:onFirst], between))
	c.text(body.right(), y, right, small, strconv.Itoa(index+1))
	return c.marks
}

// heading draws a title with a tag at its right and a rule under it, and returns what is left of area.
func (c *canvas) heading(area rect, title, subtitle, tag string) rect {
	const tagHeight, tagPadding, gap = 24, 11, 14
	width := area.w
	if tag != "" {
		tagStyle := style{bold, 12, white}
		tagWidth := min(c.width(tagStyle, tag)+2*tagPadding, area.w/3)
		box := rect{area.right() - tagWidth, area.y + 1, tagWidth, tagHeight}
		c.box(box, tagHeight/2, ink, pen{})
		c.fitted(box.midX(), tagStyle.centredOn(box.midY()), box.w-tagPadding, centre, tagStyle, tag)
		width -= tagWidth + gap
	}
	y := c.paragraph(area.x, area.y, left, c.shrunk(style{bold, 24, ink}, 13, 2, width, title))
	if subtitle != "" {
		y = c.paragraph(area.x, y, left, c.shrunk(style{regular, 13, ink}, 9, 2, width, clip(subtitle)))
	}
	y = max(y, area.y+tagHeight+3) + 6
	c.line(area.x, y, area.right(), y, pen{width: 1.6, shade: ink})
	return area.below(y)
}

// flow hands out room down a page, and then down new pages under the same heading.
type flow struct {
	*page
	document *Document
	// rest is the room left on the page, and full that on an empty one.
	rest, full      rect
	title, subtitle string
}

func (d *Document) newFlow(title, subtitle string) *flow {
	f := &flow{document: d, title: title, subtitle: subtitle}
	f.turnPage()
	return f
}

func (f *flow) turnPage() {
	f.page = f.document.newPage()
	f.rest = f.heading(f.document.body(), clip(f.title), f.subtitle, "")
	f.take(14)
	f.full = f.rest
}

// take uses up some height, and returns the strip that it covers.
func (f *flow) take(height float64) rect {
	strip := rect{f.rest.x, f.rest.y, f.rest.w, height}
	f.rest = f.rest.below(strip.bottom())
	return strip
}

// need turns the page, and reports that it did, unless there is room for height or the page is empty.
func (f *flow) need(height float64) bool {
	if height <= f.rest.h || f.rest == f.full {
		return false
	}
	f.turnPage()
	return true
}
