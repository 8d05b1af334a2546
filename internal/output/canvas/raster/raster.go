// Package raster turns a picture's marks into pixels, and encodes them as a PNG file.
package raster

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

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"

	"gobble/internal/base/paper"
	"gobble/internal/output/canvas"
)

const (
	pixelsPerInch = 300
	// maxSide is in pixels. A picture that would be larger gets a lower resolution.
	maxSide = 6000
)

// PNG returns a picture as a greyscale PNG file, at a resolution that is fine enough to print.
func PNG(picture canvas.Picture) ([]byte, error) {
	size := picture.Size
	scale := min(float64(pixelsPerInch)/paper.Inch, maxSide/max(size.Width, size.Height))
	bounds := image.Rect(0, 0, int(math.Ceil(size.Width*scale)), int(math.Ceil(size.Height*scale)))
	p := painter{scale: scale, image: image.NewRGBA(bounds)}
	draw.Draw(p.image, bounds, image.White, image.Point{}, draw.Src)
	for _, mark := range picture.Marks {
		switch mark := mark.(type) {
		case canvas.Box:
			// A border is a larger box in the border's shade, with the fill painted over its middle.
			half := mark.Border.Width / 2
			if half > 0 {
				p.box(mark.Inset(-half), mark.Radius+half, mark.Border.Shade)
			}
			p.box(mark.Inset(half), mark.Radius-half, mark.Fill)
		case canvas.Line:
			p.line(mark)
		case canvas.Text:
			if err := p.text(picture.Fonts, mark); err != nil {
				return nil, err
			}
		}
	}
	grey := image.NewGray(bounds)
	for i := range grey.Pix {
		grey.Pix[i] = p.image.Pix[4*i]
	}
	var file bytes.Buffer
	if err := png.Encode(&file, grey); err != nil {
		return nil, err
	}
	return withResolution(file.Bytes(), scale), nil
}

// withResolution inserts a pHYs chunk after the file's header. A word processor reads it to size the picture correctly.
func withResolution(file []byte, pixelsPerPoint float64) []byte {
	const headerEnd, pointsPerMetre, unitIsMetre = 33, paper.Inch / 0.0254, 1
	pixelsPerMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(pixelsPerPoint*pointsPerMetre)))
	chunk := slices.Concat([]byte("pHYs"), pixelsPerMetre, pixelsPerMetre, []byte{unitIsMetre})
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("pHYs")))
	checksum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(chunk))
	return slices.Concat(file[:headerEnd], length, chunk, checksum, file[headerEnd:])
}

// painter fills one shape at a time on an image.
type painter struct {
	image *image.RGBA
	// scale is the number of pixels per point.
	scale float64
	shape vector.Rasterizer
	// window is the part of the image that the current shape may cover. Only that part is rasterized.
	window image.Rectangle
}

// beginShape starts a shape that lies within bounds.
func (p *painter) beginShape(bounds canvas.Rect) {
	left, top := int(bounds.X*p.scale)-1, int(bounds.Y*p.scale)-1
	right, bottom := int(bounds.Right()*p.scale)+2, int(bounds.Bottom()*p.scale)+2
	p.window = image.Rect(left, top, right, bottom).Intersect(p.image.Rect)
	p.shape.Reset(p.window.Dx(), p.window.Dy())
}

// toWindow converts a position on the page to a pixel position in the window.
func (p *painter) toWindow(x, y float64) (float32, float32) {
	return float32(x*p.scale) - float32(p.window.Min.X), float32(y*p.scale) - float32(p.window.Min.Y)
}

func (p *painter) curveTo(x1, y1, x2, y2, x3, y3 float64) {
	ax, ay := p.toWindow(x1, y1)
	bx, by := p.toWindow(x2, y2)
	cx, cy := p.toWindow(x3, y3)
	p.shape.CubeTo(ax, ay, bx, by, cx, cy)
}

func (p *painter) fillShape(shade canvas.Shade) {
	p.shape.ClosePath()
	grey := color.Gray{Y: uint8(math.Round(float64(shade) * 255))}
	p.shape.Draw(p.image, p.window, image.NewUniform(grey), image.Point{})
}

func (p *painter) box(area canvas.Rect, radius float64, shade canvas.Shade) {
	radius = max(radius, 0)
	control := radius * canvas.CornerControl
	left, top, right, bottom := area.X, area.Y, area.Right(), area.Bottom()
	p.beginShape(area)
	p.shape.MoveTo(p.toWindow(right-radius, top))
	p.curveTo(right-control, top, right, top+control, right, top+radius)
	p.shape.LineTo(p.toWindow(right, bottom-radius))
	p.curveTo(right, bottom-control, right-control, bottom, right-radius, bottom)
	p.shape.LineTo(p.toWindow(left+radius, bottom))
	p.curveTo(left+control, bottom, left, bottom-control, left, bottom-radius)
	p.shape.LineTo(p.toWindow(left, top+radius))
	p.curveTo(left, top+control, left+control, top, left+radius, top)
	p.fillShape(shade)
}

// line fills the thin rectangle that a line covers.
func (p *painter) line(line canvas.Line) {
	x1, y1, x2, y2 := line.X1, line.Y1, line.X2, line.Y2
	sin, cos := math.Sincos(math.Atan2(y2-y1, x2-x1))
	dx, dy := -sin*line.Width/2, cos*line.Width/2
	p.beginShape(canvas.NewRect(min(x1, x2), min(y1, y2), math.Abs(x2-x1), math.Abs(y2-y1)).Inset(-line.Width))
	p.shape.MoveTo(p.toWindow(x1+dx, y1+dy))
	p.shape.LineTo(p.toWindow(x2+dx, y2+dy))
	p.shape.LineTo(p.toWindow(x2-dx, y2-dy))
	p.shape.LineTo(p.toWindow(x1-dx, y1-dy))
	p.fillShape(line.Shade)
}

func (p *painter) text(fonts *canvas.Fonts, text canvas.Text) error {
	bounds := canvas.NewRect(text.X, text.Y-text.Size, fonts.Width(text.Style, text.Text), text.Size)
	p.beginShape(bounds.Inset(-text.Size / 3)) // The margin is for accents and for tails below the baseline.
	err := fonts.Outline(text, func(op sfnt.SegmentOp, points [3]canvas.Point) {
		ax, ay := p.toWindow(points[0].X, points[0].Y)
		bx, by := p.toWindow(points[1].X, points[1].Y)
		cx, cy := p.toWindow(points[2].X, points[2].Y)
		switch op {
		case sfnt.SegmentOpMoveTo:
			p.shape.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			p.shape.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			p.shape.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo:
			p.shape.CubeTo(ax, ay, bx, by, cx, cy)
		}
	})
	if err != nil {
		return err
	}
	p.fillShape(text.Shade)
	return nil
}
