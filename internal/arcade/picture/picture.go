// Package picture supplies the pictures for Jigsaw: the built-in crocodile, or a file.
package picture

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"gobble/internal/input/imagefile"
	"gobble/internal/input/textfile"
)

const (
	// keptSide is more pixels than a terminal shows. Shrinking once keeps a resize quick.
	keptSide = 1000
	// A picture beyond these shapes gets margins, or its pieces would be slivers.
	widest, tallest = 4, 2
)

// Picture is an opaque image.
type Picture struct{ pixels *image.RGBA }

// Aspect returns the width divided by the height.
func (p *Picture) Aspect() float64 { return float64(p.pixels.Rect.Dx()) / float64(p.pixels.Rect.Dy()) }

// Scaled returns the picture at a size in pixels.
func (p *Picture) Scaled(width, height int) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.CatmullRom.Scale(scaled, scaled.Rect, p.pixels, p.pixels.Rect, draw.Src, nil)
	return scaled
}

// Load reads a JPEG, PNG or WebP file.
func Load(path string) (picture *Picture, err error) {
	err = textfile.ReadFile(path, nil, func(source textfile.Source) error {
		pixels, err := imagefile.Read(source.Reader, keptSide)
		if err != nil {
			return &textfile.Error{File: path, Err: err}
		}
		picture = mount(pixels)
		return nil
	})
	return picture, err
}

// mount lays an image on a card that shows through where it is transparent: white, or dark under a light logo.
func mount(source *image.RGBA) *Picture {
	var light, cover int
	for y := range source.Rect.Dy() {
		for x := range source.Rect.Dx() {
			pixel := source.RGBAAt(x, y)
			light, cover = light+Brightness(pixel), cover+int(pixel.A)
		}
	}
	var card color.Color = color.White
	if light > cover/4*3 {
		card = color.RGBA{0x30, 0x3a, 0x52, 0xff}
	}
	size := source.Rect.Size()
	mounted := image.NewRGBA(image.Rect(0, 0, max(size.X, size.Y/tallest), max(size.Y, size.X/widest)))
	draw.Draw(mounted, mounted.Rect, image.NewUniform(card), image.Point{}, draw.Src)
	draw.Draw(mounted, source.Rect.Add(mounted.Rect.Size().Sub(size).Div(2)), source, image.Point{}, draw.Over)
	return &Picture{mounted}
}

// Brightness returns how light a colour looks, from 0 to 255.
func Brightness(c color.RGBA) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

// Mix returns the colour that is a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}
