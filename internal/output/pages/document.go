// Package pages lays out puzzles for printing.
//
// A Document holds worksheets, cards, answers and tables in any order, or one whole book, and is written as a PDF.
// Pictures draws one board at a time, for a PNG or an SVG. Package puzzle decides what a puzzle says, package parts
// draws its grid and other pieces, and package canvas and the packages below it know the fonts and the file formats.
package pages

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/paper"
	"gobble/internal/output/canvas"
	"gobble/internal/output/canvas/pdf"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// margin leaves room for a hole punch and for the footer.
const margin = 46

// Document is a series of pages. Each Add method starts a new page.
type Document struct {
	design  Design
	context *parts.Context
	// sheet is the size of the real paper. Pages are laid out at pageSize, and multiplied by scale to fill the sheet.
	sheet, pageSize paper.Size
	scale           float64
	// insideMargin is a book's margin at the binding.
	insideMargin float64
	// bookAnswers says which words a book counts and lists.
	bookAnswers Answers

	// pages holds the pages that have not been written yet, and written counts the ones before them.
	pages   []*page
	written int
	// writePage is nil except during WritePDF.
	writePage func([]canvas.Mark)
	// longCodes holds the boards whose codes did not fit beside them.
	longCodes longCodes
	bookmarks []pdf.Bookmark
}

type page struct {
	parts.Canvas
	// credits name the rules and word lists of the page's puzzles, for the footer.
	credits []string
	// unnumbered is true for a book's title pages and blank pages.
	unnumbered bool
}

// New returns an empty document.
func New(sheet paper.Size, design Design) *Document {
	design.Title, design.Author = canvas.CleanText(design.Title), canvas.CleanText(design.Author)
	// The layouts are designed for a page that fits both A4 and Letter, and are scaled to any other paper.
	scale := min(sheet.Width/paper.A4.Width, sheet.Height/paper.Letter.Height)
	if design.Layout == Book {
		scale = max(min(sheet.Width/bookSize.Width, sheet.Height/bookSize.Height), 1)
	}
	pageSize := paper.Size{Width: sheet.Width / scale, Height: sheet.Height / scale}
	return &Document{design: design, context: design.newContext(), sheet: sheet, pageSize: pageSize, scale: scale}
}

// WritePDF calls addPages to fill the document, and writes it to out. Each page is written and forgotten as soon as the
// next one starts, so memory does not grow with the number of pages. Only a book is kept whole until the end, because
// its pages refer to later ones. pageDone is called after each page is written.
func (d *Document) WritePDF(out io.Writer, addPages func() error, pageDone func()) error {
	writer := pdf.NewWriter(out, d.sheet, d.scale, d.context.Fonts())
	d.writePage = func(marks []canvas.Mark) {
		writer.AddPage(marks)
		pageDone()
	}
	defer func() { d.writePage = nil }()
	if err := addPages(); err != nil {
		return err
	}
	d.addLongCodes()
	d.flush()
	return writer.Finish(d.design.Title, d.design.Author, d.bookmarks...)
}

// flush writes the pages that are in memory, and forgets them.
func (d *Document) flush() {
	for _, p := range d.pages {
		d.written++
		d.writePage(append(p.Marks, d.footer(p, d.written)...))
	}
	d.pages = nil
}

// Add adds puzzles and their answers in the document's layout. perPage must be one of PerPage.
func (d *Document) Add(puzzles []puzzle.Puzzle, perPage int, which Answers) {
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

// EstimatePages returns roughly how many pages some puzzles and their answers take. It is for showing progress.
func EstimatePages(puzzles, perPage int, which Answers) int {
	return puzzles/perPage + EstimateAnswerPages(puzzles, which)
}

// EstimateAnswerPages returns roughly how many pages the answers of some puzzles take.
func EstimateAnswerPages(puzzles int, which Answers) int {
	switch which {
	case CommonAnswers:
		return puzzles / 4
	case AllAnswers:
		return puzzles / 2
	default:
		return 0
	}
}

// Pages returns the number of pages so far.
func (d *Document) Pages() int { return d.written + len(d.pages) }

// Notes tells the user what did not come out as requested, such as a character that the font lacks.
func (d *Document) Notes() []string { return append(d.context.Notes(), d.pressNotes()...) }

// newPage starts a page. Except in a book, nothing more can be drawn on the earlier pages.
func (d *Document) newPage() *page {
	if d.writePage != nil && d.design.Layout != Book {
		d.flush()
	}
	p := &page{Canvas: d.context.NewCanvas()}
	d.pages = append(d.pages, p)
	return p
}

// body returns the area inside the margins of the latest page.
func (d *Document) body() canvas.Rect {
	if d.design.Layout == Book {
		return d.bookBody(d.Pages())
	}
	return canvas.NewRect(0, 0, d.pageSize.Width, d.pageSize.Height).Inset(margin)
}

// credit names a puzzle's rules and word list in the page's footer.
func (p *page) credit(of puzzle.Puzzle) {
	if text := of.Ruleset.DescribeForPage(); !slices.Contains(p.credits, text) {
		p.credits = append(p.credits, text)
	}
}

// footer returns the marks at the bottom of a page. Page numbers count from 1.
func (d *Document) footer(p *page, number int) []canvas.Mark {
	const aboveEdge, numberWidth, separator = 26, 30, "  ·  "
	if d.design.Layout == Plain || p.unnumbered {
		return nil
	}
	if d.design.Layout == Book {
		return d.bookFooter(number)
	}
	c, body := d.context.NewCanvas(), d.body()
	y, width := d.pageSize.Height-aboveEdge, body.W-numberWidth
	style := canvas.Regular.At(7).In(canvas.DarkGrey)
	items := append([]string{"Gobble"}, p.credits...)
	// A page with boards in several languages may need a second line. There is no room for a third.
	if len(items) > 2 && c.Width(style, strings.Join(items, separator)) > width {
		split := len(items)/2 + 1
		c.FitText(body.X, y+style.LineHeight(), width, canvas.Left, style, strings.Join(items[split:], separator))
		items = items[:split]
	}
	c.FitText(body.X, y, width, canvas.Left, style, strings.Join(items, separator))
	c.Text(body.Right(), y, canvas.Right, style, strconv.Itoa(number))
	return c.Marks
}

// heading draws a title, a subtitle, a black badge on the right and a line under them. It returns the area below the
// line. The subtitle and the badge may be empty.
func (p *page) heading(area canvas.Rect, title, subtitle, badge string) canvas.Rect {
	const badgeHeight, badgePadding, gap = 24, 11, 14
	width := area.W
	if badge != "" {
		style := canvas.Bold.At(12).In(canvas.White)
		badgeWidth := min(p.Width(style, badge)+2*badgePadding, area.W/3)
		box := canvas.NewRect(area.Right()-badgeWidth, area.Y+1, badgeWidth, badgeHeight)
		p.Box(box, badgeHeight/2, canvas.Black, canvas.Pen{})
		p.FitText(box.MidX(), style.BaselineFor(box.MidY()), box.W-badgePadding, canvas.Centre, style, badge)
		width -= badgeWidth + gap
	}
	y := p.Paragraph(area.X, area.Y, canvas.Left, p.WrapToFit(canvas.Bold.At(24), 13, 2, width, title))
	y = p.Paragraph(area.X, y, canvas.Left, p.WrapToFit(canvas.Regular.At(13), 9, 2, width, canvas.CleanText(subtitle)))
	y = max(y, area.Y+badgeHeight+3) + 6
	p.Line(area.X, y, area.Right(), y, canvas.Black.Pen(1.6))
	return area.Below(y)
}
