package pages

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/output/canvas"
	"gobble/internal/output/canvas/pdf"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/langpack"
	"gobble/internal/words/puzzle"
)

// An answer key has a thumbnail of the board on the left. To its right are a header, the words in rows, and a small
// picture of each theme word's path:
//
//	[thumb]  Board 1                       * theme word
//	[nail ]  4 words, 5 points
//	         5 letters  2 points   plate
//	         3 letters  1 point    pal   rat*   sea

const (
	thumbnailSide = 84
	// answersIndent is the room for the thumbnail, and groupLabelWidth is the room for "5 letters  2 points".
	answersIndent   = thumbnailSide + 16
	groupLabelWidth = 92
	keyHeaderHeight = 34
	answerSize      = 9
	answerRowHeight = 12.5
	wordGap         = 7
	// groupGap is the space above the first row of each word length.
	groupGap = 5
	// pathCaptionHeight is the room for the word under a picture of its path.
	pathCaptionHeight = 22
)

// AnswerPages adds answer keys to a document one at a time, so that the caller need not keep all the puzzles in memory.
// No other page may be added to the document between two keys.
type AnswerPages struct {
	document *Document
	which    Answers
	// flow is nil until the first key is added.
	flow *flow
}

// NewAnswerPages prepares to add answer keys. The first key starts a new page.
func (d *Document) NewAnswerPages(which Answers) *AnswerPages {
	return &AnswerPages{document: d, which: which}
}

// Add adds a puzzle's answer key.
func (a *AnswerPages) Add(p puzzle.Puzzle) {
	if a.which == NoAnswers {
		return
	}
	if a.flow == nil {
		a.flow = a.document.newFlow(p.Wording().Answers, a.document.design.Title)
	}
	a.flow.title = p.Wording().Answers
	a.flow.answerKey(p, a.which.of(p))
}

// AddAnswers adds the answer keys of some puzzles, on as many pages as they need.
func (d *Document) AddAnswers(puzzles []puzzle.Puzzle, which Answers) {
	if which == NoAnswers || len(puzzles) == 0 {
		return
	}
	if len(d.bookmarks) > 0 {
		d.bookmarks = append(d.bookmarks, pdf.Bookmark{Title: puzzles[0].Wording().Answers, Page: d.Pages() + 1})
	}
	if puzzles[0].Player != "" {
		for class := range runs(puzzles, func(p puzzle.Puzzle) string { return fmt.Sprint(p.Topic, " ", p.Part) }) {
			d.addClassAnswers(class, which)
		}
		return
	}
	answers := d.NewAnswerPages(which)
	for _, p := range puzzles {
		answers.Add(p)
	}
}

// answerKey draws one puzzle's answers. They are kept on one page unless they would fill more than half of it.
func (f *flow) answerKey(p puzzle.Puzzle, answers []puzzle.Answer) {
	const minHeightOfSplitKey = 140
	wording := p.Wording()
	rows := answerRows(f.Fonts, answers, f.rest.W-answersIndent-groupLabelWidth)
	code := f.document.codeCaption(p, 7.5, f.rest.W-answersIndent, 4)
	height := keyHeaderHeight + code.Height()
	for _, row := range rows {
		height += row.height()
	}
	height = max(height, thumbnailSide)
	if len(p.ThemeWords()) > 0 {
		height += pathGrid(p).Height() + pathCaptionHeight
	}
	if height > f.full.H/2 {
		height = minHeightOfSplitKey
	}
	f.makeRoom(height + sectionGap)
	if !f.pageIsEmpty() {
		f.Line(f.rest.X, f.rest.Y, f.rest.Right(), f.rest.Y, canvas.Black.Pen(0.8))
		f.take(12)
	}
	f.credit(p)
	if topic := topicOf(p); topic != "" {
		f.document.bookmark(1, topic)
		p.Label = joinHeading(topic, nameOf(p))
	}

	firstPage, thumbnailEnd := f.page, f.rest.Y
	if grid := parts.FitGrid(p, thumbnailSide, thumbnailSide); grid.Cell >= parts.MinCell {
		f.Grid(f.rest.X, f.rest.Y, grid)
		thumbnailEnd += grid.Height()
	}
	header, nameStyle := f.take(keyHeaderHeight+code.Height()).RightOf(f.rest.X+answersIndent), canvas.Bold.At(13)
	nameEnd := f.FitText(header.X, header.Y+10, header.W*2/3, canvas.Left, nameStyle, nameOf(p))
	f.FitText(header.Right(), header.Y+10, header.Right()-nameEnd-sectionGap, canvas.Right,
		canvas.Regular.At(8).In(canvas.DarkGrey), answerLegend(wording, answers))
	f.FitText(header.X, header.Y+24, header.W, canvas.Left, canvas.Regular.At(answerSize), answerSummary(p, answers))
	f.Paragraph(header.X, header.Y+28, canvas.Left, code)

	for _, row := range rows {
		if f.makeRoom(row.height()) {
			f.credit(p)
			continued := fmt.Sprintf(wording.Continued, nameOf(p))
			f.FitText(header.X, f.take(18).Y+10, header.W, canvas.Left, nameStyle, continued)
			row.labelled = true
		}
		f.answerRow(f.take(row.height()).RightOf(header.X), row, wording)
	}
	if f.page == firstPage {
		f.take(max(thumbnailEnd-f.rest.Y, 0))
	}
	f.themePaths(p)
	f.take(12)
}

func pathGrid(p puzzle.Puzzle) parts.Grid { return parts.Grid{Board: p.Board, Cell: 16} }

// themePaths draws the board once for each theme word, with the word's path. It draws nothing for a very large board.
func (f *flow) themePaths(p puzzle.Puzzle) {
	const gap = 10
	grid := pathGrid(p)
	perRow := int((f.rest.W - answersIndent + gap) / (grid.Width() + gap))
	if perRow == 0 || grid.Height() > f.full.H/2 {
		return
	}
	all := p.ThemeWords()
	for i := 0; i < len(all) && f.document.design.Bank == puzzle.CluesBank; i++ {
		all[i].Spelling = fmt.Sprintf("%d. %s", i+1, all[i].Spelling)
	}
	for words := range slices.Chunk(all, perRow) {
		if f.makeRoom(grid.Height() + pathCaptionHeight) {
			f.credit(p)
		}
		strip, style := f.take(grid.Height()+pathCaptionHeight), canvas.Bold.At(answerSize)
		for i, word := range words {
			x := strip.X + answersIndent + float64(i)*(grid.Width()+gap)
			f.GridWithPath(x, strip.Y+8, grid, word.Path)
			f.FitText(x+grid.Width()/2, strip.Bottom()-3, grid.Width(), canvas.Centre, style, word.Spelling)
		}
	}
}

// answerRow is a row of words that have the same length.
type answerRow struct {
	cells   []answerCell
	columns int
	// labelled is true for the first row of a length, and for the first row on a page.
	labelled bool
	// samePoints is true if all the words of this length are worth the same, and the label then gives the points.
	// Otherwise each word is followed by its own points.
	samePoints bool
}

// answerCell is an answer as it is printed.
type answerCell struct {
	*puzzle.Answer
	style canvas.Style
	text  string
}

func (r answerRow) height() float64 {
	if r.labelled {
		return answerRowHeight + groupGap
	}
	return answerRowHeight
}

// answerRows puts the words of each length into as many columns as the widest of them allows.
func answerRows(fonts *canvas.Fonts, answers []puzzle.Answer, width float64) []answerRow {
	const maxColumns = 8
	anyCommon := puzzle.AnyCommon(answers)
	var rows []answerRow
	for len(answers) > 0 {
		count, samePoints := 0, true
		for ; count < len(answers) && answers[count].Length == answers[0].Length; count++ {
			samePoints = samePoints && answers[count].Points == answers[0].Points
		}
		cells, widest := make([]answerCell, count), 0.0
		for i, answer := range answers[:count] {
			style, text := parts.AnswerText(answer, answerSize, anyCommon)
			if !samePoints {
				text += fmt.Sprintf(" (%d)", answer.Points)
			}
			cells[i], widest = answerCell{&answers[i], style, text}, max(widest, fonts.Width(style, text))
		}
		columns := min(max(int((width+wordGap)/(widest+wordGap)), 1), maxColumns)
		firstRow := len(rows)
		for row := range slices.Chunk(cells, columns) {
			rows = append(rows, answerRow{row, columns, len(rows) == firstRow, samePoints})
		}
		answers = answers[count:]
	}
	return rows
}

func (p *page) answerRow(area canvas.Rect, row answerRow, wording *langpack.Wording) {
	y := area.Bottom() - 3
	if first := row.cells[0]; row.labelled {
		p.Line(area.X, area.Y+groupGap/2, area.Right(), area.Y+groupGap/2, canvas.Grey.Pen(0.3))
		p.FitText(area.X, y, 46, canvas.Left, canvas.Bold.At(8), wording.Letters.Of(first.Length))
		if row.samePoints {
			style := canvas.Regular.At(7.5).In(canvas.DarkGrey)
			p.FitText(area.X+48, y, groupLabelWidth-53, canvas.Left, style, wording.Points.Of(first.Points))
		}
	}
	area = area.RightOf(area.X + groupLabelWidth)
	for i, cell := range row.cells {
		column, style := area.Column(i, row.columns, wordGap), cell.style
		// A word shrinks as far as it must, because an answer may never be cut off.
		style.Size *= min(column.W/p.Width(style, cell.text), 1)
		if cell.Theme {
			frame := canvas.NewRect(column.X-2.5, y-8.8, p.Width(style, cell.text)+5, 11.6)
			p.Box(frame, 3, canvas.LightGrey, canvas.Black.Pen(0.5))
		}
		p.Text(column.X, y, canvas.Left, style, cell.text)
	}
}

// answerSummary gives the number of listed words and their points. If some words are not listed, it adds the totals.
func answerSummary(p puzzle.Puzzle, listed []puzzle.Answer) string {
	wording := p.Wording()
	summarize := func(noun langpack.Plural, words, points int) string {
		return noun.Of(words) + ", " + wording.Points.Of(points)
	}
	all := len(p.Answers) + p.DroppedWords
	total := summarize(wording.Words, all, puzzle.PointsOf(p.Answers)+p.DroppedPoints)
	switch all {
	case 0:
		return wording.NoWords
	case len(listed):
		return total
	}
	return fmt.Sprintf(wording.InAll, summarize(wording.CommonWords, len(listed), puzzle.PointsOf(listed)), total)
}

// answerLegend explains how theme words and rare words are marked, if the list has any.
func answerLegend(wording *langpack.Wording, answers []puzzle.Answer) string {
	var explanations []string
	if slices.ContainsFunc(answers, func(a puzzle.Answer) bool { return a.Theme }) {
		explanations = append(explanations, wording.PlantedKey)
	}
	isRare := func(a puzzle.Answer) bool { return !a.Common && !a.Theme }
	if puzzle.AnyCommon(answers) && slices.ContainsFunc(answers, isRare) {
		explanations = append(explanations, wording.RarerKey)
	}
	return strings.Join(explanations, "; ")
}
