// Package svg encodes a picture's marks as an SVG file.
package svg

import (
	"bytes"
	"fmt"
	"html"
	"math"

	"golang.org/x/image/font/sfnt"

	"gobble/internal/output/canvas"
)

// Encode returns a picture as an SVG file. Letters are drawn as outlines, because a word processor would not load an
// embedded font. The file also holds the same text invisibly, so that it can be selected and searched.
func Encode(picture canvas.Picture) ([]byte, error) {
	width, height := picture.Size.Width, picture.Size.Height
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]spt" height="%[2]spt" `+
		`viewBox="0 0 %[1]s %[2]s" role="img" font-family="Go, sans-serif">`+"\n", number(width), number(height))
	fmt.Fprintf(&out, "<title>%s</title>\n", html.EscapeString(picture.Description))
	// Some programs draw text even if it is marked as invisible, so it comes first and the white background covers it.
	for _, mark := range picture.Marks {
		if text, ok := mark.(canvas.Text); ok {
			fmt.Fprintf(&out, `<text x="%s" y="%s" font-size="%s" textLength="%s" fill-opacity="0">%s</text>`+"\n",
				number(text.X), number(text.Y), number(text.Size), number(picture.Width(text.Style, text.Text)),
				html.EscapeString(text.Text))
		}
	}
	fmt.Fprintf(&out, `<g pointer-events="none"><rect x="-2" y="-2" width="%s" height="%s" fill="#ffffff"/>`+"\n",
		number(width+4), number(height+4))
	for _, mark := range picture.Marks {
		switch mark := mark.(type) {
		case canvas.Box:
			fmt.Fprintf(&out, `<rect x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s" %s/>`+"\n",
				number(mark.X), number(mark.Y), number(mark.W), number(mark.H), number(mark.Radius),
				colour(mark.Fill), stroke(mark.Border))
		case canvas.Line:
			fmt.Fprintf(&out, `<path d="M%s %sL%s %s" %s/>`+"\n",
				number(mark.X1), number(mark.Y1), number(mark.X2), number(mark.Y2), stroke(mark.Pen))
		case canvas.Text:
			if err := writeOutline(&out, picture.Fonts, mark); err != nil {
				return nil, err
			}
		}
	}
	out.WriteString("</g></svg>\n")
	return out.Bytes(), nil
}

// writeOutline writes a line of text as one path. It repeats the outline of every letter, because some programs lose
// shapes that are defined once and then reused.
func writeOutline(out *bytes.Buffer, fonts *canvas.Fonts, text canvas.Text) error {
	var path []byte
	err := fonts.Outline(text, func(op sfnt.SegmentOp, points [3]canvas.Point) {
		// The operations 0 to 3 are move, line, quadratic and cubic. They take 1, 1, 2 and 3 points.
		path = append(path, "MLQC"[op])
		for _, point := range points[:max(op, 1)] {
			path = fmt.Appendf(path, "%s %s ", number(point.X), number(point.Y))
		}
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, `<path d="%s" fill="%s" stroke="none"/>`+"\n", path, colour(text.Shade))
	return nil
}

func number(value float64) string { return string(canvas.AppendNumber(nil, value)) }

func colour(shade canvas.Shade) string {
	return fmt.Sprintf("#%02x%02[1]x%02[1]x", int(math.Round(float64(shade)*255)))
}

func stroke(pen canvas.Pen) string {
	return fmt.Sprintf(`stroke="%s" stroke-width="%s"`, colour(pen.Shade), number(pen.Width))
}
