// Package phototest draws pictures of boards, for testing the photo reader.
package phototest

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"
)

// Scene describes a board on a table. By default the board is upright and has dark letters.
type Scene struct {
	// Rows has spaces between tiles and a slash between rows. "." is a blocked cell, and "A+B" is two letters drawn
	// on top of each other.
	Rows string
	// Dice rotates the tiles by different multiples of 90 degrees, as real dice land.
	Dice     bool
	Inverted bool
	// Degrees rotates the whole board. Slant reduces its height by that fraction, as if it were seen at an angle.
	Degrees, Slant float64
	// Side is the width of the picture in pixels. The minimum and the default are 640.
	Side int
}

const tileSpacing = 80

// Draw returns the picture.
func (s Scene) Draw(t testing.TB) *image.RGBA {
	t.Helper()
	rows := strings.Split(s.Rows, "/")
	width, height := len(strings.Fields(rows[0]))*tileSpacing+20, len(rows)*tileSpacing+20
	tray := filled(width, height, color.RGBA{0xe0, 0x70, 0x10, 0xff})
	for y, row := range rows {
		for x, text := range strings.Fields(row) {
			angle := 0.0
			if s.Dice {
				angle = float64((x*x+3*y+x*y)%4) * math.Pi / 2
			}
			centreX, centreY := 10+x*tileSpacing+tileSpacing/2, 10+y*tileSpacing+tileSpacing/2
			drawRotated(tray, s.tile(t, text), float64(centreX), float64(centreY), angle, 1, 1)
		}
	}
	side := max(s.Side, 640)
	table := filled(side, side*3/4, color.RGBA{0x80, 0x68, 0x50, 0xff})
	scale := 0.5 * float64(side) / float64(max(tray.Rect.Dx(), tray.Rect.Dy()))
	drawRotated(table, tray, float64(side)/2, float64(side)*3/8, s.Degrees*math.Pi/180, scale, scale*(1-s.Slant))
	return table
}

func (s Scene) tile(t testing.TB, text string) *image.RGBA {
	const side = tileSpacing - 10
	paper, ink := color.Color(color.Gray{0xf0}), color.Color(color.Gray{0x20})
	if s.Inverted {
		paper, ink = ink, paper
	}
	tile := filled(side, side, paper)
	if text == "." {
		draw.Draw(tile, tile.Rect.Inset(15), image.NewUniform(ink), image.Point{}, draw.Src)
		return tile
	}
	for layer := range strings.SplitSeq(text, "+") {
		drawText(t, tile, gobold.TTF, layer, float64(58-8*len([]rune(layer))), side/2, side/2, ink)
	}
	return tile
}

// drawText draws a text with the middle of its capitals at (x, y).
func drawText(t testing.TB, onto *image.RGBA, ttf []byte, text string, size, x, y float64, ink color.Color) {
	typeface, err := opentype.Parse(ttf)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	start := fixed.Point26_6{
		X: fixed.I(int(x)) - font.MeasureString(face, text)/2,
		Y: fixed.I(int(y)) + face.Metrics().CapHeight/2,
	}
	(&font.Drawer{Dst: onto, Src: image.NewUniform(ink), Face: face, Dot: start}).DrawString(text)
}

func filled(width, height int, c color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

// drawRotated rotates part, scales it, and draws it with its centre at (x, y).
func drawRotated(onto, part *image.RGBA, x, y, angle, scaleX, scaleY float64) {
	sin, cos := math.Sincos(angle)
	m := f64.Aff3{scaleX * cos, -scaleX * sin, 0, scaleY * sin, scaleY * cos, 0}
	halfWidth, halfHeight := float64(part.Rect.Dx())/2, float64(part.Rect.Dy())/2
	m[2], m[5] = x-m[0]*halfWidth-m[1]*halfHeight, y-m[3]*halfWidth-m[4]*halfHeight
	draw.BiLinear.Transform(onto, m, part, part.Rect, draw.Over, nil)
}
