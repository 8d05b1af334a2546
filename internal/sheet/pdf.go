package sheet

import (
	"errors"
	"io"
	"math"
	"slices"

	"github.com/signintech/gopdf"
)

// WritePDF writes the document, and calls pageDone as it goes. The same
// document always gives the same bytes: there is no date or identifier in them.
func (d *Document) WritePDF(w io.Writer, pageDone func()) error {
	d.addLongCodes()
	if len(d.pages) == 0 {
		return errors.New("there is nothing to print")
	}
	var out pdfWriter
	out.Start(gopdf.Config{PageSize: gopdf.Rect{W: d.paper.Width, H: d.paper.Height}})
	out.SetInfo(gopdf.PdfInfo{Title: d.title, Creator: "Gobble"})
	for i, page := range d.pages {
		if err := out.page(slices.Concat(page.marks, d.footer(i))); err != nil {
			return err
		}
		pageDone()
	}
	// The library drops some write errors, so it writes to memory.
	data, err := out.GetBytesPdfReturnErr()
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// pdfWriter keeps track of the drawing state, to write only what changes.
type pdfWriter struct {
	gopdf.GoPdf
	embedded [faceCount]bool
	font     style
	fill     shade
	stroke   pen
}

func (w *pdfWriter) page(marks []mark) error {
	w.AddPage()
	w.font, w.fill, w.stroke = style{}, -1, pen{-1, -1}
	for _, m := range marks {
		switch m := m.(type) {
		case textMark:
			if err := w.text(m); err != nil {
				return err
			}
		case boxMark:
			w.setFill(m.fill)
			if m.border.width == 0 {
				w.Polygon(outline(m), "F")
				continue
			}
			w.setStroke(m.border)
			w.Polygon(outline(m), "DF")
		case lineMark:
			w.setStroke(m.pen)
			if m.dash > 0 {
				w.SetCustomLineType([]float64{m.dash}, 0)
			}
			w.Line(m.x1, m.y1, m.x2, m.y2)
			if m.dash > 0 {
				w.SetLineType("solid")
			}
		}
	}
	return nil
}

func (w *pdfWriter) text(m textMark) error {
	if !w.embedded[m.face] {
		if err := w.AddTTFFontData(m.face.name(), m.face.data()); err != nil {
			return err
		}
		w.embedded[m.face] = true
		w.font = style{}
	}
	if font := (style{face: m.face, size: m.size}); font != w.font {
		if err := w.SetFont(m.face.name(), "", m.size); err != nil {
			return err
		}
		w.font = font
	}
	w.setFill(m.shade)
	w.SetXY(m.x, m.y)
	return w.Text(m.text)
}

func (w *pdfWriter) setFill(fill shade) {
	if fill != w.fill {
		w.SetGrayFill(float64(fill))
	}
	w.fill = fill
}

func (w *pdfWriter) setStroke(stroke pen) {
	if stroke != w.stroke {
		w.SetLineWidth(stroke.width)
		w.SetGrayStroke(float64(stroke.shade))
	}
	w.stroke = stroke
}

// outline returns a rounded box as a polygon, since the library cannot fill a
// path of several curves. It strays from a true arc by less than a dot at 1200 dpi.
func outline(box boxMark) []gopdf.Point {
	const tolerance = 0.05
	steps := max(int(math.Ceil(math.Pi/2*math.Sqrt(box.radius/(8*tolerance)))), 1)
	centres := box.inset(box.radius)
	points := make([]gopdf.Point, 0, 4*(steps+1))
	for corner, centre := range []gopdf.Point{
		{X: centres.right(), Y: centres.bottom()}, {X: centres.x, Y: centres.bottom()},
		{X: centres.x, Y: centres.y}, {X: centres.right(), Y: centres.y},
	} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(corner) + float64(step)/float64(steps)))
			points = append(points, gopdf.Point{X: centre.X + box.radius*cos, Y: centre.Y + box.radius*sin})
		}
	}
	return points
}
