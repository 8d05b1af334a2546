// Package canvas records a drawing as a list of marks: lines of text, rounded boxes and straight lines.
//
// It knows nothing of the game or of file formats. The packages pdf, raster and svg below it turn marks into files.
// Distances are in points (1/72 inch), measured from the top left corner of the page.
//
//	c := canvas.New(canvas.NewFonts())
//	c.Box(canvas.NewRect(10, 10, 80, 30), 4, canvas.LightGrey, canvas.Black.Pen(0.5))
//	c.Text(50, 30, canvas.Centre, canvas.Bold.At(12), "Hello")
package canvas

import (
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/base/paper"
)

// Shade is a grey from 0 (black) to 1 (white). There are no other colours, except that a PDF can be
// printed in a coloured ink.
type Shade float64

// The shades that pages use.
const (
	Black     Shade = 0
	DarkGrey  Shade = 0.36
	Grey      Shade = 0.62
	LightGrey Shade = 0.92
	White     Shade = 1
)

// Pen draws lines and borders. The zero Pen draws no border.
type Pen struct {
	Width float64
	Shade Shade
}

// Pen returns a pen of this shade.
func (s Shade) Pen(width float64) Pen { return Pen{width, s} }

// Mark is a Text, a Box or a Line.
type Mark interface{ isMark() }

// Text is one line of text that starts at X, on the baseline Y. The font has all of its characters.
type Text struct {
	X, Y float64
	Style
	Text string
	// Downwards turns the text a quarter turn clockwise about its start, as on a spine. Only a PDF shows that.
	Downwards bool
}

// Box is a filled rectangle with rounded corners.
type Box struct {
	Rect
	Radius float64
	Fill   Shade
	Border Pen
}

// CornerControl is for drawing the corner of a Box as a cubic Bézier curve. The curve is closest to a quarter circle
// when its control points are this fraction of the radius away from the corner.
const CornerControl = 1 - 0.5523

// Line is a straight line.
type Line struct {
	X1, Y1, X2, Y2 float64
	Pen
	// Dash is the length of each dash and of each gap. It is 0 for a solid line.
	Dash float64
}

func (Text) isMark() {}
func (Box) isMark()  {}
func (Line) isMark() {}

// Canvas collects marks. Later marks cover earlier ones.
type Canvas struct {
	*Fonts
	Marks []Mark
	// ForPress thickens thin lines and darkens pale greys, which a print-on-demand press might not print.
	ForPress bool
}

// New returns an empty canvas.
func New(fonts *Fonts) *Canvas { return &Canvas{Fonts: fonts} }

// Picture is a canvas that is saved as an image of its own, rather than as a page of a document.
type Picture struct {
	*Canvas
	Size paper.Size
	// Description is for people who cannot see the picture.
	Description string
}

// Box draws a filled rectangle with rounded corners.
func (c *Canvas) Box(area Rect, radius float64, fill Shade, border Pen) {
	c.Marks = append(c.Marks, Box{area, radius, c.adjustShade(fill), c.adjustPen(border)})
}

// Circle draws a filled circle around x, y.
func (c *Canvas) Circle(x, y, radius float64, fill Shade, border Pen) {
	c.Box(Rect{x - radius, y - radius, 2 * radius, 2 * radius}, radius, fill, border)
}

// Line draws a solid line.
func (c *Canvas) Line(x1, y1, x2, y2 float64, pen Pen) { c.DashedLine(x1, y1, x2, y2, pen, 0) }

// DashedLine draws a line whose dashes and gaps have the given length. Only a PDF shows the gaps.
func (c *Canvas) DashedLine(x1, y1, x2, y2 float64, pen Pen, dash float64) {
	c.Marks = append(c.Marks, Line{x1, y1, x2, y2, c.adjustPen(pen), dash})
}

// Print-on-demand presses guarantee only lines of at least 0.75 points and greys of at least 10% ink.
const (
	thinnestOnPress       = 0.75
	palestOnPress   Shade = 0.88
)

func (c *Canvas) adjustPen(pen Pen) Pen {
	if c.ForPress && pen.Width > 0 {
		pen.Width = max(pen.Width, thinnestOnPress)
	}
	pen.Shade = c.adjustShade(pen.Shade)
	return pen
}

func (c *Canvas) adjustShade(shade Shade) Shade {
	if c.ForPress && shade != White {
		return min(shade, palestOnPress)
	}
	return shade
}

// Align is the fraction of a text's width that lies to the left of the x at which it is drawn.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text draws one line of text on the baseline y, and returns the x at which it ends.
func (c *Canvas) Text(x, y float64, align Align, style Style, text string) (end float64) {
	style.Face, style.Size = c.faceFor(style.Face, text), max(style.Size, c.MinSize)
	text = c.replaceMissing(style.Face, text)
	width := c.Width(style, text)
	x -= width * float64(align)
	if text != "" {
		c.addText(Text{X: x, Y: y, Style: style, Text: text})
	}
	return x + width
}

// addText adds a text. An accent that has no joined form with its letter, as in Ẹ̀, is made for a small letter. On a
// capital it becomes a raised text of its own.
func (c *Canvas) addText(t Text) {
	const above, raise = 230, 0.18 // above is Unicode's combining class for accents over a letter.
	for i, r := range t.Text {
		if !unicode.Is(unicode.Mn, r) || norm.NFC.PropertiesString(t.Text[i:]).CCC() != above {
			continue
		}
		if letter, _ := utf8.DecodeLastRuneInString(t.Text[:i]); unicode.IsUpper(letter) {
			x := t.X + c.Width(t.Style, t.Text[:i])
			c.Marks = append(c.Marks,
				Text{X: t.X, Y: t.Y, Style: t.Style, Text: t.Text[:i]},
				Text{X: x, Y: t.Y - raise*t.Size, Style: t.Style, Text: string(r)})
			c.addText(Text{X: x, Y: t.Y, Style: t.Style, Text: t.Text[i+utf8.RuneLen(r):]})
			return
		}
	}
	c.Marks = append(c.Marks, t)
}

// FitText is like Text, but shrinks the text to fit a width. Text that would become too small is cut off with "…".
func (c *Canvas) FitText(x, y, width float64, align Align, style Style, text string) (end float64) {
	style.Size = max(style.Size, c.MinSize)
	minScale := max(0.6, c.MinSize/style.Size)
	if natural := c.Width(style, text); natural > width {
		style.Size *= max(width/natural, minScale)
		if width/natural < minScale {
			text = c.Shorten(style, width, text)
		}
	}
	return c.Text(x, y, align, style, text)
}

// Paragraph draws the lines of a paragraph from top downwards, and returns the y at which they end.
func (c *Canvas) Paragraph(x, top float64, align Align, p Paragraph) (bottom float64) {
	for _, line := range p.Lines {
		c.Text(x, p.BaselineFor(top+p.LineHeight()/2), align, p.Style, line)
		top += p.LineHeight()
	}
	return top
}

// AppendNumber appends a distance as files give it: rounded to a hundredth of a point, which is finer than any printer.
// Numbers are most of a page's content, and formatting them as integers is several times faster than as floats.
func AppendNumber(dst []byte, value float64) []byte {
	if math.Signbit(value) {
		dst = append(dst, '-')
	}
	hundredths := int64(math.Round(math.Abs(value) * 100))
	dst = strconv.AppendInt(dst, hundredths/100, 10)
	if fraction := hundredths % 100; fraction != 0 {
		dst = append(dst, '.', byte('0'+fraction/10))
		if fraction%10 != 0 {
			dst = append(dst, byte('0'+fraction%10))
		}
	}
	return dst
}
