// Package imagefile decodes a JPEG, PNG or WebP picture, turns it upright, and shrinks it to the size needed.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode
	"io"

	_ "golang.org/x/image/webp" // for image.Decode
)

// These are the limits on a picture. JPEG has a higher limit because it needs the least memory for each pixel, and
// because phone cameras produce 50 million pixels.
const (
	maxMegabytes      = 32
	maxMegapixels     = 32
	maxJPEGMegapixels = 52
)

// Read decodes a picture, turns it upright, and shrinks it by a whole factor so that no side exceeds maxSide.
func Read(file io.Reader, maxSide int) (*image.RGBA, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxMegabytes<<20+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxMegabytes<<20:
		return nil, fmt.Errorf("the file is larger than %d MB; use a smaller copy of the picture", maxMegabytes)
	}
	if err := checkFormat(data); err != nil {
		return nil, err
	}
	// A small file can declare a huge picture, so the header is checked before any pixels are decoded.
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	megapixelLimit := int64(maxMegapixels)
	if format == "jpeg" {
		megapixelLimit = maxJPEGMegapixels
	}
	switch pixels := int64(header.Width) * int64(header.Height); {
	case err != nil:
		return nil, damagedError(err)
	case pixels == 0:
		return nil, errors.New("the picture has no pixels")
	case pixels > megapixelLimit*1e6:
		return nil, fmt.Errorf("the picture is %dx%d, which is more than %d million pixels; use a smaller copy",
			header.Width, header.Height, megapixelLimit)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damagedError(err)
	}
	return turnUpright(shrink(source, maxSide), readOrientation(data, format)), nil
}

func damagedError(err error) error {
	return fmt.Errorf("the picture is damaged or of a rare kind (%w); save it again", err)
}

// shrink replaces each block of pixels with its average, converting one row at a time. The scalers in x/image are not
// used because they either skip pixels, or take seconds and need a large buffer.
func shrink(source image.Image, maxSide int) *image.RGBA {
	bounds := source.Bounds()
	factor := (max(bounds.Dx(), bounds.Dy()) + maxSide - 1) / maxSide
	blockWidth, blockHeight := min(factor, bounds.Dx()), min(factor, bounds.Dy())
	small := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/blockWidth, bounds.Dy()/blockHeight))
	row, sums := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1)), make([]int, small.Stride)
	for y := range small.Rect.Dy() {
		clear(sums)
		for i := range blockHeight {
			draw.Draw(row, row.Rect, source, bounds.Min.Add(image.Pt(0, y*blockHeight+i)), draw.Src)
			for x := range small.Rect.Dx() {
				for j, value := range row.Pix[4*x*blockWidth:][:4*blockWidth] {
					sums[4*x+j%4] += int(value)
				}
			}
		}
		for i, sum := range sums {
			small.Pix[y*small.Stride+i] = uint8(sum / (blockWidth * blockHeight))
		}
	}
	return small
}
