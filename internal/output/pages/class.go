package pages

import (
	"fmt"
	"slices"
	"strconv"

	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// A class's answers start a new page for each topic. The clues are the same for every pupil, so their answers are
// listed once. Then come the boards in the order of the sheets, each with the tiles where its theme words start, and
// last each pupil's words:
//
//	1  le chien   dog            2  le chat   cat
//
//	Ann                          Bob
//	[board]  B2 le chien         [board]  D1 le chien
//	[     ]  A4 le chat          [     ]  C3 le chat
//
//	Ann   3 pal, rat, sea 4 late, le chat* 5 le chien*, plate

const (
	classAnswerSize = 8
	classLineHeight = 10
	pupilNameHeight = 20
)

// addClassAnswers adds the answers of puzzles that share a heading and were dealt for different pupils.
func (d *Document) addClassAnswers(puzzles []puzzle.Puzzle, which Answers) {
	first := puzzles[0]
	f := d.newFlow(first.Wording().Answers, first.FullTitle())
	if topic := topicOf(first); topic != "" {
		d.bookmark(1, topic)
	}
	hasTheme := len(first.ThemeWords()) > 0
	if hasTheme {
		// With a choice of theme words for each board, the clues differ from pupil to pupil.
		sameKey := func(a, b puzzle.Answer) bool { return a.Key == b.Key }
		if d.design.Bank == puzzle.CluesBank && !slices.ContainsFunc(puzzles, func(p puzzle.Puzzle) bool {
			return !slices.EqualFunc(p.ThemeWords(), first.ThemeWords(), sameKey)
		}) {
			f.themeKey(first.ThemeWords())
		}
		legend := canvas.Regular.At(classAnswerSize).In(canvas.DarkGrey)
		f.FitText(f.rest.X, f.take(16).Y+8, f.rest.W, canvas.Left, legend, first.Wording().StartsKey)
		f.classBoards(puzzles)
	}
	for i := 0; i < len(puzzles) && (which != ThemeAnswers || !hasTheme); i++ {
		f.pupilWords(puzzles[i], which.of(puzzles[i]))
	}
}

// themeKey lists the theme words in two columns, with their numbers and clues.
func (f *flow) themeKey(words []puzzle.Answer) {
	const columns, rowHeight, numberWidth = 2, 14, 18
	rows, wordStyle := (len(words)+columns-1)/columns, canvas.Bold.At(10)
	wordWidth := 0.0
	for _, word := range words {
		wordWidth = min(max(wordWidth, f.Width(wordStyle, word.Spelling)), f.rest.W/columns/2)
	}
	for row := range rows {
		f.makeRoom(rowHeight)
		strip := f.take(rowHeight)
		for i := row; i < len(words); i += rows {
			cell, y := strip.Column(i/rows, columns, sectionGap), strip.Y+9
			f.Text(cell.X+numberWidth-6, y, canvas.Right, canvas.Regular.At(10), strconv.Itoa(i+1))
			f.FitText(cell.X+numberWidth, y, wordWidth, canvas.Left, wordStyle, words[i].Spelling)
			cell = cell.RightOf(cell.X + numberWidth + wordWidth + 8)
			style := canvas.Regular.At(classAnswerSize).In(canvas.DarkGrey)
			f.Text(cell.X, y, canvas.Left, style, f.Shorten(style, cell.W, canvas.CleanText(words[i].Entry.Clue)))
		}
	}
	f.take(6)
}

// classBoards draws the pupils' boards side by side, each with a list of where its theme words start.
func (f *flow) classBoards(puzzles []puzzle.Puzzle) {
	const maxSide, maxCell, labelWidth, tileNameWidth, gap, maxWordWidth = 84, 15, 9, 15, 7, 90
	grid := parts.FitGrid(puzzles[0], maxSide, maxSide)
	grid.Cell = min(max(grid.Cell, parts.MinCell), maxCell)
	if grid.Width() > f.rest.W/2 || grid.Height() > f.full.H/2 {
		grid.Cell = 0 // The board is too large to show.
	}
	listX := labelWidth + grid.Width() + gap
	style, wordWidth := canvas.Regular.At(classAnswerSize), 0.0
	for _, word := range puzzles[0].ThemeWords() {
		wordWidth = min(max(wordWidth, f.Width(style, word.Entry.Word)), maxWordWidth)
	}
	columns := min(int((f.rest.W+gap)/(listX+tileNameWidth+wordWidth+gap)), 3)
	for row := range slices.Chunk(puzzles, columns) {
		height := labelWidth + grid.Height()
		for _, p := range row {
			height = max(height, float64(len(p.ThemeWords()))*classLineHeight)
		}
		height = min(pupilNameHeight+height+gap, f.full.H)
		f.makeRoom(height)
		strip := f.take(height)
		for i, p := range row {
			area := f.pupilName(strip.Column(i, columns, gap), p, nameOf(p))
			if grid.Board = p.Board; grid.Cell > 0 {
				f.labelledGrid(area.X+labelWidth, area.Y+labelWidth, grid)
			}
			area = area.RightOf(area.X + listX)
			for k, word := range p.ThemeWords() {
				y := area.Y + float64(k)*classLineHeight + classAnswerSize
				if y > area.Bottom() {
					break
				}
				tileRow, tileCol := p.Board.Position(word.Path[0])
				tile := fmt.Sprint(columnName(tileCol), tileRow+1)
				x := f.Text(area.X, y, canvas.Left, canvas.Bold.At(classAnswerSize), tile)
				x = max(x+2, area.X+tileNameWidth)
				f.Text(x, y, canvas.Left, style, f.Shorten(style, area.Right()-x, word.Entry.Word))
			}
		}
	}
}

// pupilName draws a line with a pupil's name, level and some details under it. It returns the area below them.
func (p *page) pupilName(area canvas.Rect, of puzzle.Puzzle, details string) canvas.Rect {
	const dotsWidth = 18
	p.credit(of)
	p.Line(area.X, area.Y, area.Right(), area.Y, canvas.Black.Pen(0.6))
	y := area.Y + 13
	style := canvas.Regular.At(7).In(canvas.DarkGrey)
	room := area.W - min(p.Width(style, details), area.W*2/3) - dotsWidth
	nameEnd := p.FitText(area.X, y, room-2, canvas.Left, canvas.Bold.At(10.5), canvas.CleanText(of.Player))
	p.LevelDots(nameEnd+dotsWidth-2, y-3.5, of)
	p.FitText(area.Right(), y, area.W*2/3, canvas.Right, style, details)
	return area.Below(area.Y + pupilNameHeight)
}

// pupilWords lists the words of one pupil's board as running text.
func (f *flow) pupilWords(p puzzle.Puzzle, answers []puzzle.Answer) {
	lines := parts.WrapAnswers(f.Fonts, answers, classAnswerSize, f.rest.W)
	f.makeRoom(min(pupilNameHeight+float64(len(lines))*classLineHeight, f.full.H/4))
	f.pupilName(f.take(pupilNameHeight), p, joinHeading(nameOf(p), answerSummary(p, answers)))
	for _, line := range lines {
		if f.makeRoom(classLineHeight) {
			f.pupilName(f.take(pupilNameHeight), p, fmt.Sprintf(p.Wording().Continued, nameOf(p)))
		}
		f.AnswerLine(f.rest.X, f.take(classLineHeight).Y+classAnswerSize, f.rest.W, line)
	}
	f.take(8)
}

// labelledGrid draws a board with letters above its columns and numbers beside its rows.
func (p *page) labelledGrid(x, y float64, grid parts.Grid) {
	p.Grid(x, y, grid)
	style, rim := canvas.Regular.At(7).In(canvas.DarkGrey), (grid.Width()-float64(grid.Cols)*grid.Cell)/2
	for col := range grid.Cols {
		p.Text(x+rim+(float64(col)+0.5)*grid.Cell, y-3, canvas.Centre, style, columnName(col))
	}
	for row := range grid.Rows {
		p.Text(x-3, style.BaselineFor(y+rim+(float64(row)+0.5)*grid.Cell), canvas.Right, style, strconv.Itoa(row+1))
	}
}

// columnName names a column as a spreadsheet does: A to Z, and then AA.
func columnName(col int) string {
	if col < 0 {
		return ""
	}
	return columnName(col/26-1) + string(rune('A'+col%26))
}
