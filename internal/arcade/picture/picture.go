// Package picture supplies the pictures for Jigsaw: the built-in crocodile, or a PNG or JPEG file.
package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode
	"io"

	"golang.org/x/image/draw"

	"gobble/internal/input/textfile"
)

const (
	maxMegabytes  = 32
	maxMegapixels = 32
	// keptSide is more pixels than a terminal shows. Shrinking once keeps a resize quick.
	keptSide = 640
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

// Load reads a PNG or JPEG file.
func Load(path string) (picture *Picture, err error) {
	err = textfile.ReadFile(path, nil, func(source textfile.Source) error {
		if picture, err = decode(source.Reader); err != nil {
			return &textfile.Error{File: path, Err: err}
		}
		return nil
	})
	return picture, err
}

func decode(file io.Reader) (*Picture, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxMegabytes<<20+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxMegabytes<<20 {
		return nil, fmt.Errorf("the file is larger than %d MB; use a smaller copy of the picture", maxMegabytes)
	}
	// A small file can claim a vast picture, so the header is checked before any pixel is decoded.
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch pixels := int64(header.Width) * int64(header.Height); {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("this is not a PNG or JPEG picture; save it as one of those")
	case err != nil:
		return nil, damaged(err)
	case pixels == 0:
		return nil, errors.New("the picture has no pixels")
	case pixels > maxMegapixels*1e6:
		return nil, fmt.Errorf("the picture is %dx%d, which is more than %d million pixels; use a smaller copy",
			header.Width, header.Height, maxMegapixels)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	small := shrink(source)
	if format == "jpeg" {
		small = upright(small, orientation(data))
	}
	return mount(small), nil
}

func damaged(err error) error {
	return fmt.Errorf("the picture is damaged or of a rare kind (%w); save it again", err)
}

func shrink(source image.Image) *image.RGBA {
	size := source.Bounds().Size()
	if longest := max(size.X, size.Y); longest > keptSide {
		size = size.Mul(keptSide).Div(longest)
	}
	small := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	// Sampling is enough here, since Scaled averages many of these pixels for each of its own.
	draw.ApproxBiLinear.Scale(small, small.Rect, source, source.Bounds(), draw.Src, nil)
	return small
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

// orientation returns the Exif orientation of a JPEG file, from 1 to 8. A phone
// stores a photo as its sensor saw it, and notes there which way is up.
func orientation(jpeg []byte) int {
	const asStored, tag, entrySize = 1, 0x0112, 12
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), 1<<16)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return asStored
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return asStored
	}
	count, entries := order.Uint16(tiff[start:]), tiff[start+2:]
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value >= 1 && value <= 8 {
			return value
		}
	}
	return asStored
}

// upright undoes an Exif orientation.
func upright(stored *image.RGBA, orientation int) *image.RGBA {
	size := stored.Rect.Size()
	sideways := orientation > 4
	if sideways {
		size.X, size.Y = size.Y, size.X
	}
	// After any swap of the axes, each four orientations are: as it is, mirrored, half turned, upside down.
	kind := (orientation - 1) % 4
	shown := image.NewRGBA(image.Rectangle{Max: size})
	for y := range stored.Rect.Dy() {
		for x := range stored.Rect.Dx() {
			to := image.Pt(x, y)
			if sideways {
				to = image.Pt(y, x)
			}
			if kind == 1 || kind == 2 {
				to.X = size.X - 1 - to.X
			}
			if kind >= 2 {
				to.Y = size.Y - 1 - to.Y
			}
			shown.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return shown
}
