package pages

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"gobble/internal/base/paper"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
)

const (
	printResolution = 300
	// longestSide, in pixels, lowers the resolution of a huge board.
	longestSide = 6000
)

// PNG returns the picture as a file, at the resolution of print.
func (c Picture) PNG() ([]byte, error) {
	scale := min(float64(printResolution)/paper.Inch, longestSide/max(c.size.Width, c.size.Height))
	r := raster{scale: scale, sheet: image.NewRGBA(image.Rect(0, 0, int(math.Ceil(c.size.Width*scale)), int(math.Ceil(c.size.Height*scale))))}
	draw.Draw(r.sheet, r.sheet.Rect, image.White, image.Point{}, draw.Src)
	for _, m := range c.marks {
		switch m := m.(type) {
		case boxMark:
			if half := m.border.width / 2; half > 0 {
				r.box(m.inset(-half), m.radius+half, m.border.shade)
			}
			r.box(m.inset(m.border.width/2), m.radius-m.border.width/2, m.fill)
		case lineMark:
			r.line(m)
		case textMark:
			if err := r.text(c.metrics, m); err != nil {
				return nil, err
			}
		}
	}
	grey := image.NewGray(r.sheet.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = r.sheet.Pix[4*i]
	}
	var file bytes.Buffer
	if err := png.Encode(&file, grey); err != nil {
		return nil, err
	}
	return withResolution(file.Bytes(), scale), nil
}

// withResolution adds the chunk by which a word processor gives the picture its true size. It follows the header.
func withResolution(file []byte, pixelsPerPoint float64) []byte {
	const headerEnd, pointsPerMetre, inMetres = 33, paper.Inch / 0.0254, 1
	perMetre := uint32(math.Round(pixelsPerPoint * pointsPerMetre))
	chunk := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("pHYs"), perMetre), perMetre), inMetres)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("pHYs")))
	return slices.Concat(file[:headerEnd], length, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), file[headerEnd:])
}

// raster fills shapes on a sheet of pixels.
type raster struct {
	sheet *image.RGBA
	scale float64
	shape vector.Rasterizer
	// window has the pixels that the shape may cover.
	window image.Rectangle
}

func (r *raster) begin(bounds rect) {
	r.window = image.Rect(int(bounds.x*r.scale)-1, int(bounds.y*r.scale)-1, int(bounds.right()*r.scale)+2, int(bounds.bottom()*r.scale)+2).
		Intersect(r.sheet.Rect)
	r.shape.Reset(r.window.Dx(), r.window.Dy())
}

// at takes a point of the page to the window.
func (r *raster) at(x, y float64) (float32, float32) {
	return float32(x*r.scale) - float32(r.window.Min.X), float32(y*r.scale) - float32(r.window.Min.Y)
}

func (r *raster) curve(x1, y1, x2, y2, x3, y3 float64) {
	ax, ay := r.at(x1, y1)
	bx, by := r.at(x2, y2)
	cx, cy := r.at(x3, y3)
	r.shape.CubeTo(ax, ay, bx, by, cx, cy)
}

func (r *raster) fill(s shade) {
	r.shape.ClosePath()
	r.shape.Draw(r.sheet, r.window, image.NewUniform(color.Gray{Y: uint8(math.Round(float64(s) * 255))}), image.Point{})
}

func (r *raster) box(b rect, radius float64, s shade) {
	radius = max(radius, 0)
	k, x0, y0, x1, y1 := radius*cornerControl, b.x, b.y, b.right(), b.bottom()
	r.begin(b)
	r.shape.MoveTo(r.at(x1-radius, y0))
	r.curve(x1-k, y0, x1, y0+k, x1, y0+radius)
	r.shape.LineTo(r.at(x1, y1-radius))
	r.curve(x1, y1-k, x1-k, y1, x1-radius, y1)
	r.shape.LineTo(r.at(x0+radius, y1))
	r.curve(x0+k, y1, x0, y1-k, x0, y1-radius)
	r.shape.LineTo(r.at(x0, y0+radius))
	r.curve(x0, y0+k, x0+k, y0, x0+radius, y0)
	r.fill(s)
}

func (r *raster) line(m lineMark) {
	sin, cos := math.Sincos(math.Atan2(m.y2-m.y1, m.x2-m.x1))
	dx, dy := -sin*m.width/2, cos*m.width/2
	r.begin(rect{min(m.x1, m.x2), min(m.y1, m.y2), math.Abs(m.x2 - m.x1), math.Abs(m.y2 - m.y1)}.inset(-m.width))
	r.shape.MoveTo(r.at(m.x1+dx, m.y1+dy))
	r.shape.LineTo(r.at(m.x2+dx, m.y2+dy))
	r.shape.LineTo(r.at(m.x2-dx, m.y2-dy))
	r.shape.LineTo(r.at(m.x1-dx, m.y1-dy))
	r.fill(m.shade)
}

func (r *raster) text(metrics *metrics, m textMark) error {
	r.begin(rect{m.x, m.y - m.size, metrics.width(m.style, m.text), m.size}.inset(-m.size / 3))
	x, unit := m.x, m.size/unitsPerEm/64
	for _, letter := range m.text {
		segments, err := metrics.outline(m.face, letter)
		if err != nil {
			return err
		}
		for _, segment := range segments {
			var p [6]float32
			for i, point := range segment.Args {
				p[2*i], p[2*i+1] = r.at(x+float64(point.X)*unit, m.y+float64(point.Y)*unit)
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				r.shape.MoveTo(p[0], p[1])
			case sfnt.SegmentOpLineTo:
				r.shape.LineTo(p[0], p[1])
			case sfnt.SegmentOpQuadTo:
				r.shape.QuadTo(p[0], p[1], p[2], p[3])
			case sfnt.SegmentOpCubeTo:
				r.shape.CubeTo(p[0], p[1], p[2], p[3], p[4], p[5])
			}
		}
		x += metrics.glyph(m.face, letter).advance * m.size
	}
	r.fill(m.shade)
	return nil
}
