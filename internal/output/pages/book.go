package pages

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"gobble/internal/base/paper"
	"gobble/internal/words/langpack"
)

// This file lays out the interior of a bound book. Page 1 is on the right, as are all odd pages.

// bookSize is the page that a book's print is sized for. Larger paper enlarges it, and smaller paper does not reduce it.
var bookSize = paper.Size{Width: 7 * paper.Inch, Height: 9 * paper.Inch}

const (
	outsideMargin = 0.5 * paper.Inch
	topMargin     = 0.55 * paper.Inch
	bottomMargin  = 0.8 * paper.Inch
	// leastBookPrint is the smallest size that the printers allow.
	leastBookPrint = 7
)

// insideMargin returns the gutter that printers ask for in a book of so many pages, and a little more for comfort.
func insideMargin(pages int) float64 {
	gutter := 0.375
	for _, step := range []int{150, 300, 500, 700} {
		if pages > step {
			gutter += 0.125
		}
	}
	return (gutter + 0.3) * paper.Inch
}

func (d *Document) bookBody(number int) rect {
	body := rect{outsideMargin, topMargin, d.paper.Width - outsideMargin - d.inside, d.paper.Height - topMargin - bottomMargin}
	if number%2 == 1 {
		body.x = d.inside
	}
	return body
}

// folio returns a page's number, at its outer corner.
func (d *Document) folio(index int) []mark {
	c, body := d.canvas(), d.bookBody(index+1)
	x, anchor := body.x, left
	if index%2 == 0 {
		x, anchor = body.right(), right
	}
	if !d.pages[index].unnumbered {
		c.text(x, d.paper.Height-outsideMargin, anchor, style{regular, 9, ink}, strconv.Itoa(index+1))
	}
	return c.marks
}

// binding is a book that is being laid out.
type binding struct {
	*Document
	say      *langpack.Wording
	contents []contentsLine
	placed   []placement
}

type contentsLine struct {
	name string
	page int
}

// placement is where a puzzle is. The page of its solution is written to end at x, y once that is known.
type placement struct {
	Puzzle
	page int
	x, y float64
	// roomy says that there is room for more than the number.
	roomy bool
}

// addBook lays the book out afresh if it turns out to need a wider gutter.
func (d *Document) addBook(puzzles []Puzzle, perPage int, which Answers) {
	for d.inside < insideMargin(len(d.pages)) {
		d.inside, d.pages, d.metrics = insideMargin(len(d.pages)), nil, newMetrics()
		b := binding{Document: d, say: puzzles[0].wording()}
		b.titlePage(cmp.Or(d.design.Title, b.say.Title), b.say.Book.Puzzles.Of(len(puzzles)), 30)
		b.toRightHandPage()
		rules := d.newPage()
		rest := b.rulesPage(rules, puzzles, which)
		for section := range byLevel(puzzles) {
			b.section(section, perPage)
		}
		if which != NoAnswers {
			b.solutions(which)
		}
		b.listContents(rules, rest)
		b.toRightHandPage()
	}
}

func byLevel(puzzles []Puzzle) iter.Seq[[]Puzzle] {
	return func(yield func([]Puzzle) bool) {
		for start, end := 0, 1; start < len(puzzles); end++ {
			if end == len(puzzles) || puzzles[end].Level != puzzles[start].Level {
				if !yield(puzzles[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

// toRightHandPage leaves an even number of pages, so that the next is on the right.
func (b *binding) toRightHandPage() {
	if len(b.pages)%2 == 1 {
		b.newPage().unnumbered = true
	}
}

func (b *binding) titlePage(title, subtitle string, size float64) {
	const ruleWidth = 90
	b.toRightHandPage()
	c := b.newPage()
	c.unnumbered = true
	body := b.body()
	heading := c.shrunk(style{bold, size, ink}, 14, 3, body.w, title)
	y := c.paragraph(body.midX(), body.y+max(body.h*0.36-heading.height(), 0), centre, heading) + 14
	c.line(body.midX()-ruleWidth/2, y, body.midX()+ruleWidth/2, y, pen{1.5, ink})
	c.fitted(body.midX(), y+28, body.w, centre, style{regular, 13, ink}, subtitle)
}

// rulesPage gives the rules that bear on any of the puzzles, and returns the room that is left.
func (b *binding) rulesPage(c *page, puzzles []Puzzle, which Answers) rect {
	w, body := Worksheet{Puzzle: puzzles[0], Rule: b.say.Book.TargetsHelp}, b.body()
	w.Board.Tiles, w.answers = nil, nil
	for _, p := range puzzles {
		w.Board.Tiles = append(w.Board.Tiles, p.Board.Tiles...)
		w.answers = append(w.answers, p.theme()...)
	}
	if which == CommonAnswers && w.Terms.List.Words.CommonLen() > 0 {
		w.Rule += " " + b.say.Book.ListsCommon
	}
	height := min(scoringHeight(w.Puzzle)*1.3, body.h/3)
	rest := body.below(c.howToPlay(body.above(body.bottom()-height-sectionGap), w) + sectionGap)
	return rest.below(c.scoring(rect{rest.x, rest.y, min(rest.w, 200), min(height, rest.h)}, w.Puzzle) + 1.5*sectionGap)
}

func (b *binding) listContents(c *page, area rect) {
	const rowHeight = 17
	if len(b.contents) < 2 || area.h < rowHeight*float64(1+len(b.contents)) {
		return
	}
	area = c.sideHeading(area, b.say.Book.Contents)
	for i, line := range b.contents {
		y, s := area.y+11+float64(i)*rowHeight, style{regular, 10, ink}
		c.text(area.x, y, left, s, line.name)
		c.text(area.x+min(area.w, 200), y, right, s, strconv.Itoa(line.page))
	}
}

func (b *binding) section(puzzles []Puzzle, perPage int) {
	const gap = 16
	level := ""
	if step := puzzles[0].Level.Step(); step > 0 {
		level = b.say.Book.Levels[step-1]
		b.titlePage(level, fmt.Sprintf(b.say.Book.Range, puzzles[0].Number, puzzles[len(puzzles)-1].Number), 26)
		b.contents = append(b.contents, contentsLine{level, len(b.pages)})
	}
	layout := layoutFor(perPage)
	layout.size, layout.leastPrint = min(layout.size, 13), leastBookPrint
	for onPage := range slices.Chunk(puzzles, perPage) {
		c := b.newPage()
		body := b.body()
		c.text(body.midX(), b.paper.Height-outsideMargin, centre, style{regular, 9, muted}, level)
		for i, p := range onPage {
			p.Label = fmt.Sprintf(p.wording().Book.Puzzle, p.Number)
			area, size := body, 17.0
			if perPage == 1 {
				b.puzzlePage(c, area, size, p)
			} else {
				area, size = body.column(i%layout.cols, layout.cols, gap).row(i/layout.cols, layout.rows, gap), layout.size
				b.card(c, area, layout, p)
			}
			b.placed = append(b.placed, placement{p, len(b.pages), area.right(), area.y + size, layout.cols == 1 || perPage == 1})
		}
	}
}

// puzzlePage has the board, its targets and lines to write on.
func (b *binding) puzzlePage(c *page, area rect, size float64, p Puzzle) {
	const gap, bandHeight, usualLine, columnWidth = 14, 38, 21, 105
	area = area.below(c.cardHeading(area, size, p) + gap)
	bank := c.bankFor(p, 11, area.w, area.h/6)
	g := fitGrid(p.Board, area.w, (area.h-bank.height())*0.45)
	c.grid(area.midX()-g.width()/2, area.y, g)
	band := rect{area.x, area.y + g.height() + gap, area.w, bandHeight}
	area = area.below(band.bottom() + 6)
	c.bank(area, bank)
	area = area.below(area.y + bank.height())
	c.targets(band, p, c.ruledLines(area, max(int(area.w/columnWidth), 2), b.lineHeightFor(p, usualLine)))
}

// solutions take the largest print that keeps them to 15 pages for 100 puzzles.
func (b *binding) solutions(which Answers) {
	start, most := len(b.pages), max(len(b.placed)*15/100, 1)
	var onPages []int
	for size := 9.0; size >= leastBookPrint && (onPages == nil || len(b.pages)-start > most); size -= 0.5 {
		b.pages = b.pages[:start]
		onPages = b.setSolutions(which, size)
	}
	b.contents = append(b.contents, contentsLine{b.say.Book.Solutions, start + 1})
	for i, at := range b.placed {
		text := fmt.Sprintf(b.say.Book.SolutionOn, onPages[i])
		if !at.roomy {
			text = fmt.Sprint("→ ", onPages[i])
		}
		b.pages[at.page-1].text(at.x, at.y, right, style{regular, 8, muted}, text)
	}
}

// setSolutions sets them in two columns, and returns the page on which each starts.
func (b *binding) setSolutions(which Answers, size float64) (onPages []int) {
	const columns, gap, mostKeptWhole = 2, 14, 8
	var c *page
	var body, rest rect
	column, leading := columns-1, size*1.22
	need := func(height float64) {
		if height <= rest.h {
			return
		}
		if column = (column + 1) % columns; column == 0 {
			c = b.newPage()
			body = b.body()
			if onPages == nil {
				body = body.below(c.heading(body, b.say.Book.Solutions, "", "").y + 10)
			}
			c.text(body.midX(), b.paper.Height-outsideMargin, centre, style{regular, 9, muted}, b.say.Book.Solutions)
		}
		rest = body.column(column, columns, gap)
	}
	for _, at := range b.placed {
		words := at.listed(which)
		lines := b.metrics.runningLines(words, size, b.body().column(0, columns, gap).w)
		need(leading*float64(min(len(lines), mostKeptWhole)+1) + 4)
		onPages = append(onPages, len(b.pages))
		y := rest.y + size
		end := c.text(rest.x, y, left, style{bold, size + 0.5, ink}, at.label())
		c.fitted(rest.right(), y, rest.right()-end-4, right, style{regular, max(size-1, leastBookPrint), muted},
			at.wording().Words.Of(len(words))+", "+fmt.Sprintf(b.say.Book.Page, at.page))
		c.line(rest.x, y+2.5, rest.right(), y+2.5, pen{0.5, ruling})
		rest = rest.below(y + 4)
		for _, line := range lines {
			need(leading)
			c.runningLine(rest.x, rest.y+size, rest.w, line)
			rest = rest.below(rest.y + leading)
		}
		rest = rest.below(rest.y + size)
	}
	return onPages
}
