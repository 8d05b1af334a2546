package pages

import (
	"cmp"
	"slices"

	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// cardLayout says how several puzzles share a page.
type cardLayout struct {
	cols, rows int
	// padding is the space between the cutting line and the card's content.
	padding     float64
	headingSize float64
	lines       linesPosition
}

// linesPosition says where a card has lines to write on.
type linesPosition int

const (
	noLines linesPosition = iota
	linesBesideBoard
	linesBelowBoard
)

// PerPage returns the numbers of boards that a page can hold.
func PerPage() []int { return []int{1, 2, 4, 6, 12} }

func cardLayoutFor(perPage int) cardLayout {
	switch perPage {
	case 1:
		return cardLayout{cols: 1, rows: 1}
	case 2:
		return cardLayout{cols: 1, rows: 2, padding: 22, headingSize: 16, lines: linesBesideBoard}
	case 4:
		return cardLayout{cols: 2, rows: 2, padding: 18, headingSize: 12, lines: linesBelowBoard}
	case 6:
		return cardLayout{cols: 2, rows: 3, padding: 15, headingSize: 11}
	}
	return cardLayout{cols: 3, rows: 4, padding: 12, headingSize: 9}
}

// cell divides an area among the puzzles of a page, with gaps between them, and returns the part for one puzzle.
func (l cardLayout) cell(area canvas.Rect, index int, gap float64) canvas.Rect {
	return area.Column(index%l.cols, l.cols, gap).Row(index/l.cols, l.rows, gap)
}

// AddPuzzles adds a worksheet for each puzzle if perPage is 1, and otherwise cards to cut out.
// perPage must be one of PerPage.
func (d *Document) AddPuzzles(puzzles []puzzle.Puzzle, perPage int) {
	const edge = 30
	layout := cardLayoutFor(perPage)
	area := canvas.NewRect(edge, edge, d.pageSize.Width-2*edge, d.pageSize.Height-edge-margin)
	cardHeight := area.H / float64(layout.rows)
	for onPage := range slices.Chunk(puzzles, perPage) {
		if perPage == 1 {
			sheet := Worksheet{Puzzle: onPage[0]}
			if sheet.Topic > 0 && canvas.CleanText(sheet.Title) != d.design.Title {
				sheet.Subtitle = d.design.Title
			}
			d.AddWorksheet(sheet)
			d.bookmarkPuzzle(onPage[0])
			continue
		}
		p := d.newPage()
		rows := (len(onPage) + layout.cols - 1) / layout.cols
		p.cuttingLines(area.Above(area.Y+float64(rows)*cardHeight), layout.cols, rows)
		for i := range onPage {
			if !isForPupil(onPage[i]) {
				p.credit(onPage[i])
			}
			d.bookmarkPuzzle(onPage[i])
			d.card(p, layout.cell(area, i, 0).Inset(layout.padding), layout, onPage[i])
		}
	}
}

// cuttingLines draws dashed lines to follow with scissors, with a solid mark at each end for lining up a guillotine.
func (p *page) cuttingLines(area canvas.Rect, cols, rows int) {
	const near, far, dash = 3, 10, 3
	faint, solid := canvas.Grey.Pen(0.4), canvas.Black.Pen(0.6)
	for i := range cols + 1 {
		x := area.X + area.W*float64(i)/float64(cols)
		p.DashedLine(x, area.Y, x, area.Bottom(), faint, dash)
		p.Line(x, area.Y-far, x, area.Y-near, solid)
		p.Line(x, area.Bottom()+near, x, area.Bottom()+far, solid)
	}
	for i := range rows + 1 {
		y := area.Y + area.H*float64(i)/float64(rows)
		p.DashedLine(area.X, y, area.Right(), y, faint, dash)
		p.Line(area.X-far, y, area.X-near, y, solid)
		p.Line(area.Right()+near, y, area.Right()+far, y, solid)
	}
}

// card draws a heading, the board with its code and targets, any lines to write on, and the word bank at the bottom.
func (d *Document) card(p *page, area canvas.Rect, layout cardLayout, of puzzle.Puzzle) {
	const rowsBelowBoard, adultSpacing = 4, 19
	spacing, lines := d.lineSpacingFor(of, adultSpacing), puzzle.NoLineLimit
	area = area.Below(d.cardHeading(p, area, layout.headingSize, of) + layout.headingSize*0.75)
	textSize := max(min(layout.headingSize*0.7, 9), p.MinSize)
	bankRoom := area.H / 5
	if clues := len(of.ThemeWords()); clues > 0 && d.design.Bank == puzzle.CluesBank {
		// The clues take the place of the lines, so that the board stays large.
		layout.lines, lines, bankRoom = noLines, clues, area.H/7
	}
	bank := p.FitWordBank(of, textSize+1.5, area.W, bankRoom)
	p.WordBank(area.Below(area.Bottom()-bank.Height()), bank)
	if area.H -= bank.Height(); bank.Height() > 0 && d.design.Bank == puzzle.CluesBank {
		area.H -= textSize
	}
	boardArea := area
	switch layout.lines {
	case linesBesideBoard:
		boardArea.W = area.W * 0.5
		beside := area.RightOf(boardArea.Right() + sectionGap)
		if d.design.Layout != Book && of.Player == "" {
			p.field(beside.X, beside.Right(), beside.Y+14, 9, of.Wording().Name)
			beside = beside.Below(beside.Y + 20)
		}
		lines = p.writingLines(beside.Above(beside.Bottom()-4), 2, spacing+2)
	case linesBelowBoard:
		boardArea.H -= max(rowsBelowBoard*adultSpacing, (rowsBelowBoard-1)*spacing) + 6
		lines = p.writingLines(area.Below(boardArea.Bottom()).Above(area.Bottom()-4), 2, spacing)
	case noLines:
	}

	code, targetsStyle := d.codeCaption(of, textSize-0.5, boardArea.W, 4), canvas.Regular.At(textSize+0.5)
	captionHeight := 4 + code.Height() + targetsStyle.LineHeight() + 1
	if d.design.Layout == Book {
		captionHeight += parts.LengthsHeight(textSize)
	}
	grid := parts.FitGrid(of, boardArea.W, boardArea.H-captionHeight)
	top := boardArea.Y + (boardArea.H-captionHeight-grid.Height())/2
	p.Grid(boardArea.MidX()-grid.Width()/2, top, grid)
	y := p.Paragraph(boardArea.MidX(), top+grid.Height()+4, canvas.Centre, code)
	targets := p.TargetsText(of, lines, boardArea.W)
	p.FitText(boardArea.MidX(), y+targetsStyle.Size+1, boardArea.W, canvas.Centre, targetsStyle, targets)
	if d.design.Layout == Book {
		p.Lengths(boardArea.Below(y+targetsStyle.LineHeight()+1), of, d.bookAnswers.of(of), textSize)
	}
}

// cardHeading draws the title on the left and the puzzle's name on the right, and returns the y at which they end.
// In a book the name is on the left, and the right is left free for the page number of the solution.
func (d *Document) cardHeading(p *page, area canvas.Rect, size float64, of puzzle.Puzzle) (bottom float64) {
	style := canvas.Bold.At(size)
	leftText, rightWidth := nameOf(of), area.W/3
	if d.design.Layout != Book {
		nameStyle, name := canvas.Regular.At(size*0.85), cmp.Or(canvas.CleanText(of.Player), nameOf(of))
		leftText, rightWidth = titleOf(of), min(p.Width(nameStyle, name), area.W/2)
		baseline := style.BaselineFor(area.Y + style.LineHeight()/2)
		p.FitText(area.Right(), baseline, rightWidth, canvas.Right, nameStyle, name)
	}
	heading := p.WrapToFit(style, max(size*0.55, 5.5), 2, area.W-rightWidth-size, leftText)
	y := max(p.Paragraph(area.X, area.Y, canvas.Left, heading), area.Y+style.LineHeight()) + size*0.2
	p.Line(area.X, y, area.Right(), y, canvas.Black.Pen(size/14))
	if d.design.Layout != Book {
		p.LevelDots(area.Right(), y+size*0.38, of)
	}
	return y
}
