package pages

import (
	"bytes"
	"fmt"
	"html"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Pictures draws boards as SVG, each alone with its number and code.
type Pictures struct {
	title   string
	metrics *metrics
}

// NewPictures returns a drawer of pictures under a title, which may be "".
func NewPictures(title string) *Pictures { return &Pictures{clip(title), newMetrics()} }

// Notes is as for a Document.
func (p *Pictures) Notes() []string { return p.metrics.notes() }

// SVG returns the picture of one board.
func (p *Pictures) SVG(puzzle Puzzle) ([]byte, error) {
	const cell, padding, leastWidth = 54, 8, 150
	c := canvas{metrics: p.metrics}
	g := grid{puzzle.Board, cell}
	width := max(g.width(), leastWidth)
	middle, y := padding+width/2, float64(padding)
	if p.title != "" {
		y = c.paragraph(middle, y, centre, c.shrunk(style{bold, 16, ink}, 10, 2, width, p.title)) + 6
	}
	c.grid(middle-g.width()/2, y, g)
	y = c.paragraph(middle, y+g.height()+6, centre, c.wrap(style{bold, 9, ink}, width, puzzle.label()))
	code, _ := c.code(puzzle.Board, 8, width, 1)
	y = c.paragraph(middle, y, centre, code)
	return c.svg(width+2*padding, y+padding, puzzle.label()+": "+puzzle.Board.Code())
}

// svg returns the marks as a file. Its letters are outlines, as a word processor
// would not load an embedded font. Unseen text over them can be selected and searched.
func (c *canvas) svg(width, height float64, description string) ([]byte, error) {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s" role="img" font-family="Go, sans-serif">`+"\n", number(width), number(height))
	fmt.Fprintf(&out, "<title>%s</title>\n"+`<rect width="%s" height="%s" fill="#ffffff"/>`+"\n",
		html.EscapeString(description), number(width), number(height))
	defined := map[string]bool{}
	for _, m := range c.marks {
		switch m := m.(type) {
		case boxMark:
			fmt.Fprintf(&out, `<rect x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s" %s/>`+"\n",
				number(m.x), number(m.y), number(m.w), number(m.h), number(m.radius), m.fill.hex(), m.border.attributes())
		case lineMark:
			fmt.Fprintf(&out, `<path d="M%s %sL%s %s" %s/>`+"\n", number(m.x1), number(m.y1), number(m.x2), number(m.y2), m.attributes())
		case textMark:
			if err := c.svgText(&out, m, defined); err != nil {
				return nil, err
			}
		}
	}
	out.WriteString("</svg>\n")
	return out.Bytes(), nil
}

// svgText writes a line, with the outline of each glyph that is not yet defined.
func (m *metrics) svgText(out *bytes.Buffer, mark textMark, defined map[string]bool) error {
	fmt.Fprintf(out, `<g fill="%s" transform="translate(%s %s) scale(%.6f)">`, mark.shade.hex(),
		number(mark.x), number(mark.y), mark.size/unitsPerEm)
	x := 0.0
	for _, r := range mark.text {
		g := m.glyph(mark.face, r)
		// An id means the same in every picture, so that they can share a web page.
		id := fmt.Sprintf("%s-%x", mark.face.name(), r)
		if !defined[id] {
			segments, err := m.fonts[mark.face].LoadGlyph(&m.buffer, g.index, fixed.I(unitsPerEm), nil)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, `<defs><path id="%s" d="%s"/></defs>`, id, pathData(segments))
			defined[id] = true
		}
		fmt.Fprintf(out, `<use xlink:href="#%s" x="%s"/>`, id, number(x))
		x += g.advance * unitsPerEm
	}
	fmt.Fprintf(out, "</g>\n"+`<text x="%s" y="%s" font-size="%s" textLength="%s" fill-opacity="0">%s</text>`+"\n",
		number(mark.x), number(mark.y), number(mark.size), number(m.width(mark.style, mark.text)), html.EscapeString(mark.text))
	return nil
}

func pathData(segments sfnt.Segments) []byte {
	var data []byte
	for _, segment := range segments {
		// The operations are move, line, quadratic and cubic, in that order.
		data = append(data, "MLQC"[segment.Op])
		for _, point := range segment.Args[:max(segment.Op, 1)] {
			data = fmt.Appendf(data, " %d %d", point.X.Round(), point.Y.Round())
		}
	}
	return data
}

func number(value float64) string { return string(appendNumber(nil, value)) }

func (s shade) hex() string {
	return fmt.Sprintf("#%02x%02[1]x%02[1]x", int(math.Round(float64(s)*255)))
}

func (p pen) attributes() string {
	return fmt.Sprintf(`stroke="%s" stroke-width="%s"`, p.shade.hex(), number(p.width))
}
