package pages

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"gobble/internal/base/paper"
	"gobble/internal/game/deal"
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/langpack"
	"gobble/internal/words/puzzle"
)

// This file lays out the inside of a bound book: a title page, a copyright page, the rules and contents, a section
// for each level, and the solutions. Odd pages are on the right, starting with page 1.

// bookSize is the page size that the layout is designed for. It is enlarged for larger paper, but never reduced.
var bookSize = paper.Size{Width: 7 * paper.Inch, Height: 9 * paper.Inch}

const (
	outsideMargin = 0.5 * paper.Inch
	topMargin     = 0.55 * paper.Inch
	bottomMargin  = 0.8 * paper.Inch
)

// insideMarginFor returns the margin at the binding. Printers require more for a thicker book, and 0.3 inches are added
// to their minimum for comfort.
func insideMarginFor(pages int) float64 {
	inches := 0.375
	for _, threshold := range []int{150, 300, 500, 700} {
		if pages > threshold {
			inches += 0.125
		}
	}
	return (inches + 0.3) * paper.Inch
}

// bookBody returns the area inside the margins of the page with the given number.
func (d *Document) bookBody(number int) canvas.Rect {
	width, height := d.pageSize.Width-outsideMargin-d.insideMargin, d.pageSize.Height-topMargin-bottomMargin
	body := canvas.NewRect(outsideMargin, topMargin, width, height)
	if number%2 == 1 {
		body.X = d.insideMargin
	}
	return body
}

// bookFooter returns the page number, which goes in the outer corner.
func (d *Document) bookFooter(number int) []canvas.Mark {
	c, body := d.context.NewCanvas(), d.bookBody(number)
	x, align := body.X, canvas.Left
	if number%2 == 1 {
		x, align = body.Right(), canvas.Right
	}
	c.Text(x, d.pageSize.Height-outsideMargin, align, canvas.Regular.At(9), strconv.Itoa(number))
	return c.Marks
}

// book holds the state of a book while it is laid out.
type book struct {
	*Document
	wording  *langpack.Wording
	contents []contentsEntry
	placed   []placedPuzzle
}

type contentsEntry struct {
	name string
	page int
}

// placedPuzzle is a puzzle that has been drawn. The reference to its solution is added once that page is known.
type placedPuzzle struct {
	puzzle.Puzzle
	page int
	// The reference ends at referenceX, on the baseline referenceY.
	referenceX, referenceY float64
	// wide is true if there is room for "Solution on page 9", and not only for "→ 9".
	wide bool
}

// addBook lays out a whole book. The inside margin depends on the number of pages, and the targets depend on the room
// that every puzzle has. Both are known only afterwards, so the book is laid out again until they are right.
func (d *Document) addBook(puzzles []puzzle.Puzzle, perPage int, which Answers) {
	d.bookAnswers = which
	hasLevels := slices.ContainsFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Level != puzzles[0].Level })
	for needsTargets := hasLevels; ; needsTargets = false {
		d.insideMargin = max(d.insideMargin, insideMarginFor(d.Pages()))
		d.layOutBook(puzzles, perPage)
		if needsTargets {
			d.design.maxTarget = d.context.LowestHardTarget()
		} else if d.insideMargin >= insideMarginFor(d.Pages()) {
			return
		}
	}
}

func (d *Document) layOutBook(puzzles []puzzle.Puzzle, perPage int) {
	d.pages, d.bookmarks, d.context = nil, nil, d.design.newContext()
	b := book{Document: d, wording: puzzles[0].Wording()}
	b.addFrontPages(puzzles)
	rulesPage := d.newPage()
	belowRules := b.drawRules(rulesPage, puzzles, d.bookAnswers)
	for section := range byLevel(puzzles) {
		b.addSection(section, perPage)
	}
	if d.bookAnswers != NoAnswers {
		b.addSolutions(d.bookAnswers)
	}
	b.drawContents(rulesPage, belowRules)
	b.endOnEvenPage()
}

// addFrontPages adds the title page, and the copyright page on its back.
func (b *book) addFrontPages(puzzles []puzzle.Puzzle) {
	title, say := cmp.Or(b.design.Title, b.wording.Title), b.wording.Book
	p := b.titlePage(title, say.Puzzles.Of(len(puzzles)), 30)
	body := b.body()
	author := p.WrapToFit(canvas.Regular.At(17), 10, 2, body.W, b.design.Author)
	p.Paragraph(body.MidX(), body.Y+body.H*0.62, canvas.Centre, author)

	p, body = b.newPage(), b.bookBody(2)
	p.unnumbered = true
	style := canvas.Regular.At(8.5)
	paragraphs := []canvas.Paragraph{
		p.Wrap(canvas.Bold.At(style.Size), body.W, title),
		p.Wrap(style, body.W, fmt.Sprintf(say.Copyright, b.design.Year, b.design.Author)),
		p.Wrap(style, body.W, say.Rights),
	}
	if credit := puzzles[0].Ruleset.List.Credit(); credit != "" {
		paragraphs = append(paragraphs, p.Wrap(style, body.W, canvas.CleanText(fmt.Sprintf(say.WordList, credit))))
	}
	y := body.Bottom()
	for _, paragraph := range slices.Backward(paragraphs) {
		y -= paragraph.Height() + style.Size
		p.Paragraph(body.X, y, canvas.Left, paragraph)
	}
}

// pressNotes says if a book has too few or too many pages for print-on-demand services.
func (d *Document) pressNotes() []string {
	const fewestPages = 24
	mostPages := 828
	if d.sheet == paper.Letter {
		mostPages = 590
	}
	switch pages := d.Pages(); {
	case d.design.Layout != Book:
	case pages < fewestPages:
		return []string{fmt.Sprintf("the book has %d pages, and print on demand needs at least %d; "+
			"add puzzles, or put fewer on a page", pages, fewestPages)}
	case pages > mostPages:
		return []string{fmt.Sprintf("the book has %d pages, and print on demand takes at most %d on this paper; "+
			"put more puzzles on a page, or make two books", pages, mostPages)}
	}
	return nil
}

// byLevel yields the sections of a book, one for each level. If a level comes back after another, as it may in a table
// of puzzles, the whole book is one section.
func byLevel(puzzles []puzzle.Puzzle) iter.Seq[[]puzzle.Puzzle] {
	sections := runs(puzzles, func(p puzzle.Puzzle) deal.Difficulty { return p.Level })
	seen := map[deal.Difficulty]bool{}
	for section := range sections {
		if seen[section[0].Level] {
			return slices.Chunk(puzzles, len(puzzles))
		}
		seen[section[0].Level] = true
	}
	return sections
}

// endOnEvenPage adds a blank page if necessary, so that the next page is on the right.
func (b *book) endOnEvenPage() {
	if b.Pages()%2 == 1 {
		b.newPage().unnumbered = true
	}
}

func (b *book) titlePage(title, subtitle string, size float64) *page {
	const lineWidth = 90
	b.endOnEvenPage()
	p := b.newPage()
	p.unnumbered = true
	body := b.body()
	heading := p.WrapToFit(canvas.Bold.At(size), 14, 3, body.W, title)
	y := p.Paragraph(body.MidX(), body.Y+max(body.H*0.36-heading.Height(), 0), canvas.Centre, heading) + 14
	p.Line(body.MidX()-lineWidth/2, y, body.MidX()+lineWidth/2, y, canvas.Black.Pen(1.5))
	p.FitText(body.MidX(), y+28, body.W, canvas.Centre, canvas.Regular.At(13), subtitle)
	return p
}

// drawRules draws every rule that applies to any of the puzzles, and returns the area that is left below them.
func (b *book) drawRules(p *page, puzzles []puzzle.Puzzle, which Answers) canvas.Rect {
	// Which rules are shown depends on a puzzle's tiles and theme words, so they are all gathered into one puzzle.
	combined := puzzles[0]
	combined.Board.Tiles, combined.Answers = nil, nil
	for _, each := range puzzles {
		combined.Board.Tiles = append(combined.Board.Tiles, each.Board.Tiles...)
		combined.Answers = append(combined.Answers, each.ThemeWords()...)
	}
	extraRule := b.wording.Book.TargetsHelp
	if which == CommonAnswers && combined.Ruleset.List.Words.HasCommon() {
		extraRule += " " + b.wording.Book.ListsCommon
	}
	body := b.body()
	tableHeight := min(parts.PointsTableHeight(combined)*1.3, body.H/3)
	rulesArea := body.Above(body.Bottom() - tableHeight - sectionGap)
	rest := body.Below(p.HowToPlay(rulesArea, combined, combined.Ruleset.List.Forms(), extraRule) + sectionGap)
	table := canvas.NewRect(rest.X, rest.Y, min(rest.W, 200), min(tableHeight, rest.H))
	return rest.Below(p.PointsTable(table, combined) + 1.5*sectionGap)
}

// drawContents draws the table of contents, if it has at least two entries and fits the area.
func (b *book) drawContents(p *page, area canvas.Rect) {
	const rowHeight = 17
	if len(b.contents) < 2 || area.H < rowHeight*float64(1+len(b.contents)) {
		return
	}
	area = p.SectionHeading(area, b.wording.Book.Contents)
	for i, entry := range b.contents {
		y, style := area.Y+11+float64(i)*rowHeight, canvas.Regular.At(10)
		p.Text(area.X, y, canvas.Left, style, entry.name)
		p.Text(area.X+min(area.W, 200), y, canvas.Right, style, strconv.Itoa(entry.page))
	}
}

// drawSectionName names the current section in the middle of the footer.
func (b *book) drawSectionName(p *page, name string) {
	style := canvas.Regular.At(9).In(canvas.DarkGrey)
	p.Text(b.body().MidX(), b.pageSize.Height-outsideMargin, canvas.Centre, style, name)
}

// addSection adds the puzzles of one level. If they have a level, the section starts with a title page.
func (b *book) addSection(puzzles []puzzle.Puzzle, perPage int) {
	const gap = 16
	level := ""
	isOtherLevel := func(p puzzle.Puzzle) bool { return p.Level != puzzles[0].Level }
	if step := puzzles[0].Level.Step(); step > 0 && !slices.ContainsFunc(puzzles, isOtherLevel) {
		level = b.wording.Book.Levels[step-1]
		b.titlePage(level, fmt.Sprintf(b.wording.Book.Range, puzzles[0].Number, puzzles[len(puzzles)-1].Number), 26)
		b.contents = append(b.contents, contentsEntry{level, b.Pages()})
	}
	layout := cardLayoutFor(perPage)
	layout.headingSize = min(layout.headingSize, 13)
	for onPage := range slices.Chunk(puzzles, perPage) {
		p := b.newPage()
		b.drawSectionName(p, level)
		for i, each := range onPage {
			numbered := fmt.Sprintf(each.Wording().Book.Puzzle, each.Number)
			each.Label = joinHeading(numbered, topicOf(each), each.Date, each.Player)
			b.bookmarkPuzzle(each)
			area, headingSize := b.body(), 17.0
			if perPage == 1 {
				b.drawFullPagePuzzle(p, area, headingSize, each)
			} else {
				area, headingSize = layout.cell(area, i, gap), layout.headingSize
				b.card(p, area, layout, each)
			}
			b.placed = append(b.placed, placedPuzzle{
				Puzzle: each, page: b.Pages(),
				referenceX: area.Right(), referenceY: area.Y + headingSize, wide: layout.cols == 1,
			})
		}
	}
}

// drawFullPagePuzzle draws the board, its words by length, its targets, its word bank and lines to write on.
func (b *book) drawFullPagePuzzle(p *page, area canvas.Rect, headingSize float64, of puzzle.Puzzle) {
	const gap, targetsHeight, lengthsSize, adultSpacing, columnWidth = 14, 38, 9.5, 21, 105
	area = area.Below(b.cardHeading(p, area, headingSize, of) + gap)
	bank := p.FitWordBank(of, 11, area.W, area.H/6)
	grid := parts.FitGrid(of, area.W, (area.H-bank.Height())*0.42)
	p.Grid(area.MidX()-grid.Width()/2, area.Y, grid)
	area = area.Below(area.Y + grid.Height() + gap/2)
	p.Lengths(area, of, b.bookAnswers.of(of), lengthsSize)
	targetsArea := canvas.NewRect(area.X, area.Y+parts.LengthsHeight(lengthsSize)+gap/2, area.W, targetsHeight)
	area = area.Below(targetsArea.Bottom() + 6)
	p.WordBank(area, bank)
	area = area.Below(area.Y + bank.Height())
	lines := p.writingLines(area, max(int(area.W/columnWidth), 2), b.lineSpacingFor(of, adultSpacing))
	p.Targets(targetsArea, of, lines)
}
