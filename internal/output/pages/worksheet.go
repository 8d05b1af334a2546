package pages

import (
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// Worksheet is a page for one player and one puzzle.
type Worksheet struct {
	puzzle.Puzzle
	// Subtitle may be empty.
	Subtitle string
	// ExtraRule is one more sentence for "How to play".
	ExtraRule string
	// NoTargets leaves out the targets, which would give away how many words there are.
	NoTargets bool
	// NamesRules puts the rules and the word list in the footer, even if the sheet looks like a pupil's.
	NamesRules bool
}

const (
	// Lines to write on are 8 mm apart, or 12 mm for children.
	lineSpacing      = 23
	childLineSpacing = 34
	// lineColumnGap is the space between two columns of lines.
	lineColumnGap = 14
	sectionGap    = 18
	// boardGap is the space between the board and what is above it or beside it.
	boardGap = 22
)

// isForPupil reports whether a puzzle was made for a class or a family. The footer of its sheet does not name the rules
// and the word list, which mean nothing to a child. The answers still name them.
func isForPupil(p puzzle.Puzzle) bool {
	return p.Player != "" || p.Topic > 0 || p.Ruleset.List.Blocked != nil || len(p.ThemeWords()) > 0
}

// AddWorksheet adds a page with the board, the rules and lines to write on.
func (d *Document) AddWorksheet(w Worksheet) {
	const bankHeadingHeight, minRows = 20, 3
	p, wording := d.newPage(), w.Wording()
	if w.NamesRules || !isForPupil(w.Puzzle) {
		p.credit(w.Puzzle)
	}
	rest := p.heading(d.body(), titleOf(w.Puzzle), w.Subtitle, nameOf(w.Puzzle))
	bank, bankHeight := p.FitWordBank(w.Puzzle, 15, rest.W, rest.H/6), 0.0
	if bank.Height() > 0 {
		bankHeight = bankHeadingHeight + bank.Height() + sectionGap/2
	}

	// On a short page the board is smaller, so that there is still room for lines to write on.
	boardSide := min(rest.W*0.62, (rest.H-bankHeight/2)*0.44)
	y, boardEnd := rest.Y+32, rest.X+boardSide
	nameStart := p.field(rest.X, boardEnd, y, 10, wording.Name)
	p.FitText(nameStart+4, y-2, boardEnd-nameStart-4, canvas.Left, canvas.Bold.At(15), canvas.CleanText(w.Player))
	p.field(boardEnd+boardGap, rest.Right(), y, 10, wording.Date)
	p.LevelDots(rest.Right(), rest.Y+8, w.Puzzle)

	boardArea := rest.Below(y + boardGap).Above(rest.Bottom() - bankHeight)
	rest = rest.Below(d.boardAndHelp(p, boardArea, boardSide, w) + sectionGap - 4)
	if bankHeight > 0 {
		heading := wording.FindThese
		if d.design.Bank == puzzle.CluesBank {
			heading = wording.Clues
		}
		p.WordBank(p.SectionHeading(rest, heading), bank)
		rest = rest.Below(rest.Y + bankHeight)
	}
	// The targets go above the lines but are drawn after them, because they depend on the number of lines.
	targetsArea := canvas.NewRect(rest.X, rest.Y, rest.W, parts.TargetsHeight)
	if !w.NoTargets {
		rest = rest.Below(targetsArea.Bottom() + sectionGap)
	}
	lines := puzzle.NoLineLimit
	if rest.H >= (1+minRows)*lineSpacing { // A huge board can leave no room for lines.
		lines = p.myWords(rest, w.Puzzle, d.lineSpacingFor(w.Puzzle, lineSpacing))
	}
	if clues := len(w.ThemeWords()); d.design.Bank == puzzle.CluesBank && clues > 0 {
		// Each clue has a place for its answer, which is one more line.
		if lines == puzzle.NoLineLimit {
			lines = 0
		}
		lines += clues
	}
	if !w.NoTargets {
		p.Targets(targetsArea, w.Puzzle, lines)
	}
}

// myWords draws the section in which the player writes: a heading, lines for the words, and fields for the totals.
// It returns the number of lines.
func (p *page) myWords(area canvas.Rect, of puzzle.Puzzle, spacing float64) int {
	wording, columns := of.Wording(), 4
	if of.Ruleset.List.Kids {
		columns = 3
	}
	headingEnd := p.Text(area.X, area.Y+10, canvas.Left, canvas.Bold.At(12), wording.MyWords)
	if count := len(of.ThemeWords()); count > 0 {
		room := area.Right() - headingEnd - sectionGap
		p.FitText(area.Right(), area.Y+10, room, canvas.Right, canvas.Italic.At(10), wording.Planted.Of(count))
	}
	for i, label := range []string{wording.WordsSum, wording.PointsSum} {
		column := area.Column(columns-2+i, columns, lineColumnGap)
		p.field(column.X, column.Right(), area.Bottom()-2, 10, label)
	}
	// This rule stands beside the totals, because in the list of rules it would leave no room for the example.
	room := area.Column(columns-2, columns, lineColumnGap).X - lineColumnGap - area.X
	size, rule := 9.0, of.Ruleset.List.Forms()
	forms := p.Wrap(canvas.Italic.At(size), room, rule)
	for forms.Height() > lineSpacing && size > 6 {
		size--
		forms = p.Wrap(canvas.Italic.At(size), room, rule)
	}
	p.Paragraph(area.X, area.Bottom()-forms.Height(), canvas.Left, forms)
	return p.writingLines(area.Below(area.Y+12).Above(area.Bottom()-lineSpacing-8), columns, spacing)
}

// lineSpacingFor returns how far apart a puzzle's lines are. Children's lines are 12 mm apart on paper of any size.
func (d *Document) lineSpacingFor(p puzzle.Puzzle, forAdults float64) float64 {
	if p.Ruleset.List.Kids {
		return childLineSpacing / d.scale
	}
	return forAdults
}

// boardAndHelp draws the board in a square with the rules beside it. A board that would be too small in the square
// takes the whole width instead, with the rules below it. It returns the y at which they end.
func (d *Document) boardAndHelp(p *page, area canvas.Rect, side float64, w Worksheet) (bottom float64) {
	const comfortableCell, helpHeight = 24, 132
	grid := parts.FitGrid(w.Puzzle, side, side)
	if grid.Cell < comfortableCell || grid.Height() < side/2 {
		code := d.codeCaption(w.Puzzle, 9, area.W, 8)
		grid = parts.FitGrid(w.Puzzle, area.W, area.H-code.Height()-helpHeight-parts.TargetsHeight-3*sectionGap)
		p.Grid(area.MidX()-grid.Width()/2, area.Y, grid)
		help := area.Below(p.Paragraph(area.MidX(), area.Y+grid.Height()+6, canvas.Centre, code) + 10)
		return max(
			p.HowToPlay(canvas.NewRect(help.X, help.Y, side, helpHeight), w.Puzzle, w.ExtraRule),
			p.PointsTable(canvas.NewRect(help.X+side+boardGap, help.Y, help.W-side-boardGap, helpHeight), w.Puzzle),
		)
	}
	p.Grid(area.X+(side-grid.Width())/2, area.Y, grid)
	bottom = p.Paragraph(area.X+side/2, area.Y+grid.Height()+6, canvas.Centre, d.codeCaption(w.Puzzle, 9, side, 4))
	help := area.RightOf(area.X + side + boardGap).Above(area.Y + side)
	rulesEnd := p.HowToPlay(help.Above(help.Bottom()-parts.PointsTableHeight(w.Puzzle)), w.Puzzle, w.ExtraRule)
	return max(bottom, p.PointsTable(help.Below(rulesEnd+8), w.Puzzle))
}

// field draws a label followed by a line to fill in, and returns the x at which the line starts.
func (p *page) field(x, end, y, size float64, label string) (lineStart float64) {
	lineStart = p.Text(x, y, canvas.Left, canvas.Bold.At(size), label) + size/2
	p.Line(lineStart, y+2, end, y+2, canvas.Black.Pen(0.7))
	return lineStart
}

// writingLines fills an area with columns of lines that are at least spacing apart, and returns the number of lines.
// Each line has a long part for a word and a short part for its points.
func (p *page) writingLines(area canvas.Rect, columns int, spacing float64) int {
	const pointsWidth, gap, roundingError = 16, 4, 0.001
	rows, pen := max(int(area.H/spacing+roundingError), 1), canvas.Grey.Pen(0.5)
	for i := range columns {
		column := area.Column(i, columns, lineColumnGap)
		for row := range rows {
			y := area.Y + area.H*float64(row+1)/float64(rows)
			p.Line(column.X, y, column.Right()-pointsWidth-gap, y, pen)
			p.Line(column.Right()-pointsWidth, y, column.Right(), y, pen)
		}
	}
	return rows * columns
}
