package picture

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"gobble/internal/system/terminal"
)

// The drawing is 200 by 100 units. An ordinary window shows 5 units as one
// pixel, so every feature that matters is at least that large.
const drawingWidth, drawingHeight, pixelsPerUnit = 200, 100, 2

// Crocodile returns the built-in picture. The scenery makes every piece different.
func Crocodile() *Picture {
	d := drawing{image.NewRGBA(image.Rect(0, 0, drawingWidth*pixelsPerUnit, drawingHeight*pixelsPerUnit))}
	d.scenery()
	d.crocodile()
	return &Picture{d.RGBA}
}

func (d drawing) scenery() {
	for y := range d.Rect.Dy() {
		sky := Mix(terminal.RGB(0x7cc8fa), terminal.RGB(0xd7f7ff), min(float64(y)/(62*pixelsPerUnit), 1))
		draw.Draw(d.RGBA, image.Rect(0, y, d.Rect.Dx(), y+1), image.NewUniform(sky), image.Point{}, draw.Src)
	}
	d.oval(0xfff2a8, 24, 17, 15, 15) // the sun
	d.oval(0xffee1f, 24, 17, 11, 11)
	d.oval(0xffffff, 76, 16, 19, 6) // a cloud
	d.oval(0xffffff, 72, 11, 9, 6)
	d.oval(0xffffff, 84, 12, 7, 5)
	d.polygon(0x6cc4ec, 0, 62, 200, 62, 200, 100, 0, 100) // the river, and a bank of sand
	d.oval(0xfaf09c, 92, 84, 80, 13)
	d.oval(0xdff5ff, 12, 95, 9, 1.5)
	d.oval(0x7ed982, 183, 94, 14, 4) // a water lily
	d.polygon(0xff8cc4, 175, 85, 180, 88, 183, 82, 186, 88, 191, 85, 187, 94, 179, 94)
}

func (d drawing) crocodile() {
	const skin, shade, belly, white = 0x2a8c26, 0x175922, 0x86b83c, 0xffffff
	// The spikes and the far legs go first, to lie behind the body.
	for _, spike := range [][2]float32{{24, 59}, {38, 57}, {52, 50}, {67, 44}, {82, 41}, {97, 41}, {111, 42}} {
		x, y := spike[0], spike[1]
		d.polygon(shade, x-8, y+5, x-1, y-9, x+8, y+5)
	}
	d.polygon(shade, 74, 70, 84, 70, 84, 81, 91, 86, 75, 86)
	d.polygon(shade, 118, 66, 128, 66, 129, 80, 137, 85, 120, 85)

	d.polygon(0xd83a50, 128, 52, 186, 28, 174, 48, 186, 65, 134, 64) // the mouth
	for i := range 4 {
		n := float32(i)
		d.polygon(white, 148+11*n, 45-4.4*n, 155+11*n, 52-4.4*n, 158+11*n, 41-4.4*n)
		d.polygon(white, 147+11*n, 61+n, 152+11*n, 53+n, 157+11*n, 62+n)
	}
	d.blob(skin, 2, 40, 2, 40, 16, 60, 40, 58, 64, 42, 100, 39, 128, 42, 140, 56,
		134, 75, 96, 80, 56, 78, 24, 76, 6, 62)
	d.blob(skin, 124, 54, 140, 59, 190, 63, 198, 68, 188, 74, 146, 76, 120, 74) // the jaws
	d.blob(skin, 114, 40, 130, 30, 150, 31, 184, 17, 196, 20, 196, 31, 160, 42, 136, 53, 120, 58)
	d.blob(belly, 44, 73, 70, 69, 110, 69, 140, 69, 180, 71, 146, 76, 126, 76, 96, 80, 60, 78)
	d.oval(skin, 186, 19, 7, 6) // the nose
	d.oval(shade, 187, 18, 2.5, 2.5)
	d.oval(skin, 133, 29, 12, 13) // the eye
	d.oval(white, 134, 27.5, 7.5, 7.5)
	d.oval(0x101010, 137, 27.5, 3.5, 4.5)
	for _, x := range []float32{60, 104} {
		d.oval(skin, x, 70, 10, 10)
		d.polygon(skin, x-7, 72, x+5, 72, x+4, 84, x+14, 87, x+15, 91, x-7, 91)
	}
	for _, spot := range [][2]float32{{44, 64}, {66, 53}, {80, 58}, {91, 50}, {104, 54}, {117, 52}} {
		d.oval(shade, spot[0], spot[1], 3.5, 2.5)
	}
}

// drawing paints shapes in colours given as 0xRRGGBB.
type drawing struct{ *image.RGBA }

// outline is the corners of a shape, as x, y, x, y and so on.
type outline []float32

// at returns the i-th corner in pixels. The index wraps around.
func (o outline) at(i int) (x, y float32) {
	i = 2 * i % len(o)
	return o[i] * pixelsPerUnit, o[i+1] * pixelsPerUnit
}

// midpoint returns the point halfway from the i-th corner to the next.
func (o outline) midpoint(i int) (x, y float32) {
	x1, y1 := o.at(i)
	x2, y2 := o.at(i + 1)
	return (x1 + x2) / 2, (y1 + y2) / 2
}

func (d drawing) polygon(colour uint32, corners ...float32) {
	path := vector.NewRasterizer(d.Rect.Dx(), d.Rect.Dy())
	path.MoveTo(outline(corners).at(0))
	for i := range len(corners) / 2 {
		path.LineTo(outline(corners).at(i + 1))
	}
	d.fill(colour, path)
}

// blob draws a polygon with rounded corners.
func (d drawing) blob(colour uint32, corners ...float32) {
	path := vector.NewRasterizer(d.Rect.Dx(), d.Rect.Dy())
	path.MoveTo(outline(corners).midpoint(0))
	for i := range len(corners) / 2 {
		cornerX, cornerY := outline(corners).at(i + 1)
		x, y := outline(corners).midpoint(i + 1)
		path.QuadTo(cornerX, cornerY, x, y)
	}
	d.fill(colour, path)
}

func (d drawing) oval(colour uint32, x, y, radiusX, radiusY float32) {
	const sides = 32
	var corners []float32
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		corners = append(corners, x+radiusX*float32(cos), y+radiusY*float32(sin))
	}
	d.polygon(colour, corners...)
}

func (d drawing) fill(colour uint32, path *vector.Rasterizer) {
	path.Draw(d.RGBA, d.Rect, image.NewUniform(terminal.RGB(colour)), image.Point{})
}
