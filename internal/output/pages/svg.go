package pages

import (
	"bytes"
	"fmt"
	"html"
	"math"
)

// SVG returns the picture as a file. Its letters are outlines, as a word processor
// would not load an embedded font. Unseen text under them can be selected and searched.
func (c Picture) SVG() ([]byte, error) {
	width, height, description := c.size.Width, c.size.Height, c.description
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" `+
		`width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s" role="img" font-family="Go, sans-serif">`+"\n", number(width), number(height))
	fmt.Fprintf(&out, "<title>%s</title>\n", html.EscapeString(description))
	// Some programs draw text however it is hidden, so it lies under the paper.
	for _, m := range c.marks {
		if m, ok := m.(textMark); ok {
			fmt.Fprintf(&out, `<text x="%s" y="%s" font-size="%s" textLength="%s" fill-opacity="0">%s</text>`+"\n",
				number(m.x), number(m.y), number(m.size), number(c.width(m.style, m.text)), html.EscapeString(m.text))
		}
	}
	fmt.Fprintf(&out, `<g pointer-events="none"><rect x="-2" y="-2" width="%s" height="%s" fill="#ffffff"/>`+"\n",
		number(width+4), number(height+4))
	for _, m := range c.marks {
		switch m := m.(type) {
		case boxMark:
			fmt.Fprintf(&out, `<rect x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s" %s/>`+"\n",
				number(m.x), number(m.y), number(m.w), number(m.h), number(m.radius), m.fill.hex(), m.border.attributes())
		case lineMark:
			fmt.Fprintf(&out, `<path d="M%s %sL%s %s" %s/>`+"\n", number(m.x1), number(m.y1), number(m.x2), number(m.y2), m.attributes())
		case textMark:
			if err := c.svgText(&out, m); err != nil {
				return nil, err
			}
		}
	}
	out.WriteString("</g></svg>\n")
	return out.Bytes(), nil
}

// svgText writes a line as one path. Glyphs are not defined once and used again, as some programs lose those.
func (m *metrics) svgText(out *bytes.Buffer, mark textMark) error {
	var data []byte
	x, unit := mark.x, mark.size/unitsPerEm/64
	for _, r := range mark.text {
		segments, err := m.outline(mark.face, r)
		if err != nil {
			return err
		}
		for _, segment := range segments {
			// The operations are move, line, quadratic and cubic, in that order.
			data = append(data, "MLQC"[segment.Op])
			for _, point := range segment.Args[:max(segment.Op, 1)] {
				data = fmt.Appendf(data, "%s %s ", number(x+float64(point.X)*unit), number(mark.y+float64(point.Y)*unit))
			}
		}
		x += m.glyph(mark.face, r).advance * mark.size
	}
	fmt.Fprintf(out, `<path d="%s" fill="%s" stroke="none"/>`+"\n", data, mark.shade.hex())
	return nil
}

func number(value float64) string { return string(appendNumber(nil, value)) }

func (s shade) hex() string {
	return fmt.Sprintf("#%02x%02[1]x%02[1]x", int(math.Round(float64(s)*255)))
}

func (p pen) attributes() string {
	return fmt.Sprintf(`stroke="%s" stroke-width="%s"`, p.shade.hex(), number(p.width))
}
