package pages

import (
	"math"

	"gobble/internal/base/paper"
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

const (
	pictureCell    = 54
	picturePadding = 8
)

// Pictures draws each puzzle as a picture of its own, which is only as large as its content.
type Pictures struct {
	plain   bool
	context *parts.Context
}

// NewPictures prepares to draw pictures.
func NewPictures(design Design) *Pictures {
	return &Pictures{plain: design.Layout == Plain, context: design.newContext()}
}

// Notes tells the user what did not come out as requested, such as a character that the font lacks.
func (ps *Pictures) Notes() []string { return ps.context.Notes() }

// Board returns the picture of a puzzle. Unless the layout is plain, the puzzle's name and code are under the board.
func (ps *Pictures) Board(p puzzle.Puzzle) canvas.Picture {
	c, area := ps.context.NewCanvas(), pictureArea(p)
	y := drawPlainBoard(c, area, pictureCell, p)
	if ps.plain {
		return finishPicture(c, area, y, titleOf(p))
	}
	y = c.Paragraph(area.MidX(), y+6, canvas.Centre, c.Wrap(canvas.Bold.At(9), area.W, nameOf(p)))
	y = c.Paragraph(area.MidX(), y, canvas.Centre, wrapCode(c.Fonts, p.Board, 8, area.W))
	return finishPicture(c, area, y, nameOf(p)+": "+p.Board.Code())
}

// Answers returns a picture of a puzzle's answers. It is as wide as the picture of the board.
func (ps *Pictures) Answers(p puzzle.Puzzle, which Answers) canvas.Picture {
	const size, lineHeight = 9, 11.5
	wording, answers := p.Wording(), which.of(p)
	title := wording.Answers
	if own := joinHeading(p.FullTitle(), p.Player, p.Date); own != "" {
		title = own + ": " + title
	}
	c, area := ps.context.NewCanvas(), pictureArea(p)
	y := drawPlainTitle(c, area, title)
	count := c.Wrap(canvas.Regular.At(size), area.W, wording.Words.Of(len(answers)))
	y = c.Paragraph(area.MidX(), y, canvas.Centre, count) + 4
	c.Line(area.X, y, area.Right(), y, canvas.Black.Pen(1))
	y += 3
	for _, line := range parts.WrapAnswers(c.Fonts, answers, size, area.W) {
		y += lineHeight
		c.AnswerLine(area.X, y, area.W, line)
	}
	return finishPicture(c, area, y+3, title)
}

// pictureArea returns the area to draw in. It is as wide as the board needs, and its height has no practical limit.
func pictureArea(p puzzle.Puzzle) canvas.Rect {
	const minWidth = 150
	width := max(parts.Grid{Board: p.Board, Cell: pictureCell}.Width(), minWidth)
	return canvas.NewRect(picturePadding, picturePadding, width, math.MaxInt32)
}

// finishPicture crops the picture just below its content, which ends at bottom.
func finishPicture(c parts.Canvas, area canvas.Rect, bottom float64, description string) canvas.Picture {
	size := paper.Size{Width: area.W + 2*picturePadding, Height: bottom + picturePadding}
	return canvas.Picture{Canvas: c.Canvas, Size: size, Description: description}
}
