package pages

import (
	"cmp"
	"io"
	"slices"

	"gobble/internal/base/paper"
	"gobble/internal/game/deal"
	"gobble/internal/output/canvas"
	"gobble/internal/output/canvas/pdf"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// A cover is one page, with the back on the left, then the spine, and then the front. These measures are the ones that
// print-on-demand services ask for, for white paper.
const (
	bleed        = 0.125 * paper.Inch
	spinePerPage = 0.002252 * paper.Inch
	// A spine has text only from pagesForSpineText pages, and the text keeps spineClearance from each fold if it can.
	pagesForSpineText = 80
	spineClearance    = 0.0625 * paper.Inch
	// The printer puts the barcode in the lower right corner of the back.
	barcodeWidth, barcodeHeight, barcodeMargin = 2 * paper.Inch, 1.2 * paper.Inch, 0.25 * paper.Inch
)

// cover draws the parts of a cover.
type cover struct {
	parts.Canvas
	title, author string
	puzzles       []puzzle.Puzzle
}

// WriteCover writes the cover of a book as a PDF. The book must have been added, as its pages decide the spine's width.
func (d *Document) WriteCover(out io.Writer, puzzles []puzzle.Puzzle) error {
	c := cover{d.context.NewCanvas(), cmp.Or(d.design.Title, puzzles[0].Wording().Title), d.design.Author, puzzles}
	size := c.draw(d.sheet, d.Pages())
	writer := pdf.NewWriter(out, size, 1, c.Fonts)
	writer.SetInk(0.08, 0.17, 0.38)
	writer.AddPage(c.Marks)
	return writer.Finish(c.title, c.author)
}

// draw draws the cover of a book with some number of pages, and returns its size with the bleed.
func (c cover) draw(sheet paper.Size, pages int) paper.Size {
	back := canvas.NewRect(bleed, bleed, sheet.Width, sheet.Height)
	spine := canvas.NewRect(back.Right(), bleed, float64(pages)*spinePerPage, sheet.Height)
	front := canvas.NewRect(spine.Right(), bleed, sheet.Width, sheet.Height)
	size := paper.Size{Width: front.Right() + bleed, Height: front.Bottom() + bleed}
	// One colour runs across the folds, because a press may miss them by a little.
	c.Box(canvas.NewRect(0, 0, size.Width, size.Height), 0, canvas.Black, canvas.Pen{})
	c.drawBack(back)
	if pages >= pagesForSpineText {
		c.drawSpine(spine)
	}
	c.drawFront(front)
	return size
}

func (c cover) drawFront(page canvas.Rect) {
	unit := min(page.W/6, page.H/9) / paper.Inch // Sizes are given for a book of 6 by 9 inches.
	area := page.Inset(0.6 * paper.Inch * unit)
	title := c.WrapToFit(canvas.Bold.At(50*unit).In(canvas.White), 14, 2, area.W, c.title)
	author := c.WrapToFit(canvas.Bold.At(21*unit).In(canvas.White), 9, 2, area.W, c.author)
	subtitle := c.WrapToFit(canvas.Regular.At(17*unit).In(canvas.White), 9, 1, area.W, c.subtitle())
	c.Paragraph(area.MidX(), area.Bottom()-author.Height(), canvas.Centre, author)

	// The title, the subtitle and the board are centred together in the room above the author.
	gap := 26 * unit
	area = area.Above(area.Bottom() - author.Height() - gap)
	textHeight := title.Height() + gap/3 + subtitle.Height() + gap
	grid := parts.FitGrid(c.puzzles[0], area.W*0.88, max(area.H-textHeight, gap))
	y := c.Paragraph(area.MidX(), area.MidY()-(textHeight+grid.Height())/2, canvas.Centre, title)
	y = c.Paragraph(area.MidX(), y+gap/3, canvas.Centre, subtitle)
	c.GridWithPath(area.MidX()-grid.Width()/2, y+gap, grid, nil)
}

// subtitle gives the number of puzzles and the range of their levels.
func (c cover) subtitle() string {
	say := c.puzzles[0].Wording().Book
	var levels []string
	for _, level := range deal.Difficulties() {
		if slices.ContainsFunc(c.puzzles, func(p puzzle.Puzzle) bool { return p.Level == level }) {
			levels = append(levels, say.Levels[level.Step()-1])
		}
	}
	if len(levels) > 1 {
		levels = []string{levels[0] + " – " + levels[len(levels)-1]}
	}
	return joinHeading(append([]string{say.Puzzles.Of(len(c.puzzles))}, levels...)...)
}

func (c cover) drawSpine(spine canvas.Rect) {
	const maxSize = 16
	// Capitals have no tails, so they are the largest letters that a thin spine can hold.
	text := c.puzzles[0].Board.Language.Capitals(joinHeading(c.title, c.author))
	style := canvas.Bold.At(min((spine.W-2*spineClearance)/canvas.CapHeight, maxSize)).In(canvas.White)
	// The text is drawn around the origin, and is then turned and moved to the middle of the spine.
	first := len(c.Marks)
	c.FitText(0, 0, spine.H-paper.Inch, canvas.Centre, style, text)
	for i := first; i < len(c.Marks); i++ {
		mark := c.Marks[i].(canvas.Text)
		mark.X, mark.Y = spine.MidX()-mark.Size*canvas.CapHeight/2-mark.Y, spine.MidY()+mark.X
		mark.Downwards = true
		c.Marks[i] = mark
	}
}

// drawBack draws how the game is played, above a white space for the barcode.
func (c cover) drawBack(page canvas.Rect) {
	unit := min(page.W/6, page.H/9) / paper.Inch
	barcode := canvas.NewRect(page.Right()-barcodeMargin-barcodeWidth, page.Bottom()-barcodeMargin-barcodeHeight,
		barcodeWidth, barcodeHeight)
	c.Box(barcode, 0, canvas.White, canvas.Pen{})

	first, area := c.puzzles[0], page.Above(barcode.Y).Inset(0.7*paper.Inch*unit)
	wording, style := first.Wording(), canvas.Regular.At(14*unit).In(canvas.White)
	title := c.WrapToFit(canvas.Bold.At(24*unit).In(canvas.White), 10, 2, area.W, c.title)
	y := c.Paragraph(area.MidX(), area.Y, canvas.Centre, title) + style.Size
	y = c.Paragraph(area.MidX(), y, canvas.Centre, c.Wrap(style, area.W, wording.Touching+" "+wording.Once))
	y += 2 * style.Size

	// The last puzzle's board shows a short word, which gives little away.
	sample := c.puzzles[len(c.puzzles)-1]
	answers := sample.ExpectedAnswers()
	at := slices.IndexFunc(answers, func(a puzzle.Answer) bool { return a.Length <= 5 })
	grid := parts.FitGrid(sample, area.W*0.6, area.Bottom()-y-3*style.Size)
	if at >= 0 && grid.Cell >= parts.MinCell {
		c.GridWithPath(area.MidX()-grid.Width()/2, y, grid, answers[at].Path)
		word := canvas.Bold.At(18 * unit).In(canvas.White)
		c.FitText(area.MidX(), y+grid.Height()+2*style.Size, area.W, canvas.Centre, word, answers[at].Spelling)
	}
}
