package parts

import (
	"math"
	"strconv"
	"strings"

	"gobble/internal/output/canvas"
	"gobble/internal/words/langpack"
	"gobble/internal/words/puzzle"
)

const (
	exampleLength = 5
	exampleHeight = 58
)

// HowToPlay draws the numbered rules, and an example if there is room. It returns the y at which they end.
// extraRules are more sentences for the list, and may be empty.
func (c Canvas) HowToPlay(area canvas.Rect, p puzzle.Puzzle, extraRules ...string) (bottom float64) {
	const indent, radius = 18, 6
	numberStyle := canvas.Bold.At(7.5).In(canvas.White)
	y := c.SectionHeading(area, p.Wording().HowToPlay).Y
	instructions := p.Instructions(c.context.options.Lowercase)
	for _, rule := range extraRules {
		if rule != "" {
			instructions = append(instructions, canvas.CleanText(rule))
		}
	}
	for i, text := range instructions {
		item := c.Wrap(canvas.Regular.At(9.5), area.W-indent, text)
		middle := y + item.LineHeight()/2
		c.Circle(area.X+radius, middle, radius, canvas.Black, canvas.Pen{})
		c.Text(area.X+radius, numberStyle.BaselineFor(middle), canvas.Centre, numberStyle, strconv.Itoa(i+1))
		y = c.Paragraph(area.X+indent, y, canvas.Left, item) + 5
	}
	if rest := area.Below(y + 2); rest.H >= exampleHeight && p.Ruleset.Rules.MinLength <= exampleLength {
		return c.example(rest, p.Wording())
	}
	return y
}

// example draws six small tiles, with arrows through the five that spell a word. It returns the y at which it ends.
func (c Canvas) example(area canvas.Rect, wording *langpack.Wording) (bottom float64) {
	const indent, side, spacing = 18, 21, 33
	letters, face := []rune(wording.Example), canvas.Bold
	if c.context.options.Lowercase {
		letters, face = []rune(strings.ToLower(wording.Example)), canvas.School
	}
	cells := []struct{ col, row float64 }{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {2, 1}}
	for i, cell := range cells {
		die := canvas.NewRect(area.X+indent+cell.col*spacing, area.Y+cell.row*spacing, side, side)
		style, fill := face.At(12), canvas.LightGrey
		if i == exampleLength { // The last tile is not part of the word.
			style.Shade, fill = canvas.Grey, canvas.White
		}
		c.Box(die, 4, fill, style.Shade.Pen(0.7))
		c.Text(die.MidX(), style.BaselineFor(die.MidY()), canvas.Centre, style, string(letters[i]))
		if i+1 < exampleLength {
			c.arrow(die, cells[i+1].col-cell.col, cells[i+1].row-cell.row, spacing)
		}
	}
	style, word := face.At(10), string(letters[:exampleLength])
	c.Text(area.X+indent+2*spacing+side+8, style.BaselineFor(area.Y+(spacing+side)/2.0), canvas.Left, style, "= "+word)
	return area.Y + exampleHeight
}

// arrow points from a die to its neighbour, which is dx columns and dy rows away.
func (c Canvas) arrow(die canvas.Rect, dx, dy, spacing float64) {
	const headLength, clearance = 4, 1.5
	start, end, pen := die.W/2+clearance, spacing-die.W/2-clearance, canvas.Black.Pen(1)
	tipX, tipY := die.MidX()+dx*end, die.MidY()+dy*end
	c.Line(die.MidX()+dx*start, die.MidY()+dy*start, tipX, tipY, pen)
	for _, angle := range []float64{-0.6, 0.6} {
		sin, cos := math.Sincos(math.Atan2(dy, dx) + angle)
		c.Line(tipX-headLength*cos, tipY-headLength*sin, tipX, tipY, pen)
	}
}
