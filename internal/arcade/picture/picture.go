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
	// A picture is shrunk to maxSide pixels when it is loaded. That is more than a terminal shows, and small enough to
	// scale quickly when the window is resized.
	maxSide = 1000
	// A picture that is wider or taller than these ratios gets margins, or its pieces would be too thin.
	maxWidthRatio, maxHeightRatio = 4, 2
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
		pixels, err := imagefile.Read(source.Reader, maxSide)
		if err != nil {
			return &textfile.Error{File: path, Err: err}
		}
		picture = addBackground(pixels)
		return nil
	})
	return picture, err
}

// addBackground draws an image on a background, which shows where the image is transparent. The background is white,
// or dark if the image is light, so that a white logo stays visible.
func addBackground(source *image.RGBA) *Picture {
	var light, opacity int
	for y := range source.Rect.Dy() {
		for x := range source.Rect.Dx() {
			pixel := source.RGBAAt(x, y)
			light, opacity = light+Brightness(pixel), opacity+int(pixel.A)
		}
	}
	var background color.Color = color.White
	if light > opacity/4*3 {
		background = color.RGBA{0x30, 0x3a, 0x52, 0xff}
	}
	size := source.Rect.Size()
	result := image.NewRGBA(image.Rect(0, 0, max(size.X, size.Y/maxHeightRatio), max(size.Y, size.X/maxWidthRatio)))
	draw.Draw(result, result.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	draw.Draw(result, source.Rect.Add(result.Rect.Size().Sub(size).Div(2)), source, image.Point{}, draw.Over)
	return &Picture{result}
}

// Brightness returns how light a colour looks, from 0 to 255.
func Brightness(c color.RGBA) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

// Mix returns the colour that is the given fraction of the way from a to b.
func Mix(a, b color.RGBA, fraction float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*fraction) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}
