package pages

import (
	"math"
	"strconv"
)

// pdfContent turns the marks of a page into PDF's drawing operators. It tracks
// their state, to write only what changes.
type pdfContent struct {
	fonts *pdfFonts
	data  []byte

	// height turns y over: a PDF measures from the bottom.
	height float64
	font   style
	fill   shade
	stroke pen
}

// page returns the operators for some marks, in memory that the next page reuses.
func (c *pdfContent) page(paper Paper, layers ...[]mark) []byte {
	// Every page starts with black ink and a line of width 1.
	*c = pdfContent{fonts: c.fonts, data: c.data[:0], height: paper.Height, fill: ink, stroke: pen{1, ink}}
	for _, marks := range layers {
		for _, m := range marks {
			switch m := m.(type) {
			case textMark:
				c.text(m)
			case boxMark:
				c.box(m)
			case lineMark:
				c.line(m)
			}
		}
	}
	return c.data
}

// op writes an operator after its operands.
func (c *pdfContent) op(name string, operands ...float64) {
	for _, value := range operands {
		c.data = append(appendNumber(c.data, value), ' ')
	}
	c.data = append(append(c.data, name...), '\n')
}

// appendNumber rounds to a hundredth of a point, which is finer than any printer.
func appendNumber(dst []byte, value float64) []byte {
	return strconv.AppendFloat(dst, math.Round(value*100)/100, 'f', -1, 64)
}

func (c *pdfContent) setFill(fill shade) {
	if fill != c.fill {
		c.op("g", float64(fill))
	}
	c.fill = fill
}

func (c *pdfContent) setStroke(stroke pen) {
	if stroke != c.stroke {
		c.op("w", stroke.width)
		c.op("G", float64(stroke.shade))
	}
	c.stroke = stroke
}

func (c *pdfContent) text(m textMark) {
	c.setFill(m.shade)
	c.op("BT")
	if font := (style{face: m.face, size: m.size}); font != c.font {
		c.op("/" + m.face.name())
		c.op("Tf", m.size)
		c.font = font
	}
	c.op("Td", m.x, c.height-m.y)
	c.data = c.fonts.appendString(c.data, m.face, m.text)
	c.op("Tj ET")
}

func (c *pdfContent) line(m lineMark) {
	c.setStroke(m.pen)
	if m.dash > 0 {
		c.op("[")
		c.op("] 0 d", m.dash)
		defer c.op("[] 0 d")
	}
	c.op("m", m.x1, c.height-m.y1)
	c.op("l S", m.x2, c.height-m.y2)
}

// box draws from its own corner, so that equal boxes are equal text and compress well.
func (c *pdfContent) box(m boxMark) {
	// A curve is nearest to a quarter circle with its control points this share of the radius from the corner.
	const control = 1 - 0.5523
	paint := "f Q"
	c.setFill(m.fill)
	if m.border.width > 0 {
		c.setStroke(m.border)
		paint = "b Q"
	}
	w, h, r, k := m.w, m.h, m.radius, m.radius*control
	c.op("q")
	c.op("cm", 1, 0, 0, 1, m.x, c.height-m.bottom())
	c.op("m", r, 0)
	c.op("l", w-r, 0)
	c.op("c", w-k, 0, w, k, w, r)
	c.op("l", w, h-r)
	c.op("c", w, h-k, w-k, h, w-r, h)
	c.op("l", r, h)
	c.op("c", k, h, 0, h-k, 0, h-r)
	c.op("l", 0, r)
	c.op("c", 0, k, k, 0, r, 0)
	c.op(paint)
}
