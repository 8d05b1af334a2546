package pdf

import (
	"fmt"

	"gobble/internal/output/canvas"
)

// content turns the marks of a page into PDF drawing operators.
type content struct {
	fonts *embeddedFonts
	scale float64
	// pageHeight is for flipping y, because a PDF measures from the bottom of the page.
	pageHeight float64
	data       []byte
	// ink is the red, green and blue that replace black. All zeros keep the page in greys.
	ink [3]float64

	// These are the current graphics state. An operator that would not change the state is left out.
	font   canvas.Style
	fill   canvas.Shade
	stroke canvas.Pen
}

// encode returns the operators for one page. The next call overwrites them.
func (c *content) encode(marks []canvas.Mark) []byte {
	// Every PDF page starts with no font, black ink and a line width of 1.
	c.data, c.font, c.fill, c.stroke = c.data[:0], canvas.Style{}, canvas.Black, canvas.Black.Pen(1)
	if c.scale != 1 {
		c.data = fmt.Appendf(c.data, "%.5f 0 0 %.5f 0 0 cm\n", c.scale, c.scale)
	}
	if c.ink != [3]float64{} {
		c.shade("g", "rg", canvas.Black)
		c.shade("G", "RG", canvas.Black)
	}
	for _, mark := range marks {
		switch mark := mark.(type) {
		case canvas.Text:
			c.text(mark)
		case canvas.Box:
			c.box(mark)
		case canvas.Line:
			c.line(mark)
		}
	}
	return c.data
}

// op writes the operands and then the operator, which is the order that PDF uses.
func (c *content) op(operator string, operands ...float64) {
	for _, value := range operands {
		c.data = append(canvas.AppendNumber(c.data, value), ' ')
	}
	c.data = append(append(c.data, operator...), '\n')
}

// shade sets a colour with the operator for grey or, if there is a coloured ink, with the operator for
// red, green and blue.
func (c *content) shade(greyOperator, colourOperator string, shade canvas.Shade) {
	if c.ink == [3]float64{} {
		c.op(greyOperator, float64(shade))
		return
	}
	tint := func(ink float64) float64 { return ink + (1-ink)*float64(shade) }
	c.op(colourOperator, tint(c.ink[0]), tint(c.ink[1]), tint(c.ink[2]))
}

func (c *content) setFill(fill canvas.Shade) {
	if fill != c.fill {
		c.shade("g", "rg", fill)
	}
	c.fill = fill
}

func (c *content) setStroke(stroke canvas.Pen) {
	if stroke != c.stroke {
		c.op("w", stroke.Width)
		c.shade("G", "RG", stroke.Shade)
	}
	c.stroke = stroke
}

func (c *content) text(text canvas.Text) {
	c.setFill(text.Shade)
	c.op("BT")
	if font := text.Face.At(text.Size); font != c.font {
		c.op("/" + text.Face.Name())
		c.op("Tf", text.Size)
		c.font = font
	}
	if text.Downwards {
		c.op("Tm", 0, -1, 1, 0, text.X, c.pageHeight-text.Y)
	} else if shear := text.Face.Shear(); shear != 0 {
		c.op("Tm", 1, 0, shear, 1, text.X, c.pageHeight-text.Y)
	} else {
		c.op("Td", text.X, c.pageHeight-text.Y)
	}
	c.data = c.fonts.appendString(c.data, text.Face, text.Text)
	c.op("Tj ET")
}

func (c *content) line(line canvas.Line) {
	c.setStroke(line.Pen)
	if line.Dash > 0 {
		c.op("[")
		c.op("] 0 d", line.Dash)
		defer c.op("[] 0 d")
	}
	c.op("m", line.X1, c.pageHeight-line.Y1)
	c.op("l S", line.X2, c.pageHeight-line.Y2)
}

// box moves the origin to the box's corner first. Boxes of one size then have identical operators, which compress well.
func (c *content) box(box canvas.Box) {
	paint := "f Q"
	c.setFill(box.Fill)
	if box.Border.Width > 0 {
		c.setStroke(box.Border)
		paint = "b Q"
	}
	w, h, r, control := box.W, box.H, box.Radius, box.Radius*canvas.CornerControl
	c.op("q")
	c.op("cm", 1, 0, 0, 1, box.X, c.pageHeight-box.Bottom())
	c.op("m", r, 0)
	c.op("l", w-r, 0)
	c.op("c", w-control, 0, w, control, w, r)
	c.op("l", w, h-r)
	c.op("c", w, h-control, w-control, h, w-r, h)
	c.op("l", r, h)
	c.op("c", control, h, 0, h-control, 0, h-r)
	c.op("l", 0, r)
	c.op("c", 0, control, control, 0, r, 0)
	c.op(paint)
}
