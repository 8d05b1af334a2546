// Package imagefile reads a JPEG, PNG or WebP picture, upright and no larger than is wanted.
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

// The limits on a picture. A JPEG takes the least memory for a pixel, and phones now give 50 million.
const (
	maxMegabytes      = 32
	maxMegapixels     = 32
	maxJPEGMegapixels = 52
)

// Read returns a picture that is shrunk by a whole factor, so that no side is over longest.
func Read(file io.Reader, longest int) (*image.RGBA, error) {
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
	// A small file can claim a vast picture, so the header is checked before any pixel is decoded.
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	most := int64(maxMegapixels)
	if format == "jpeg" {
		most = maxJPEGMegapixels
	}
	switch pixels := int64(header.Width) * int64(header.Height); {
	case err != nil:
		return nil, damaged(err)
	case pixels == 0:
		return nil, errors.New("the picture has no pixels")
	case pixels > most*1e6:
		return nil, fmt.Errorf("the picture is %dx%d, which is more than %d million pixels; use a smaller copy",
			header.Width, header.Height, most)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return turnUpright(shrink(source, longest), readOrientation(data, format)), nil
}

func damaged(err error) error {
	return fmt.Errorf("the picture is damaged or of a rare kind (%w); save it again", err)
}

// shrink averages squares of pixels, a row at a time. The scalers of x/image either skip pixels, or take seconds and a large buffer.
func shrink(source image.Image, longest int) *image.RGBA {
	whole := source.Bounds()
	factor := (max(whole.Dx(), whole.Dy()) + longest - 1) / longest
	across, down := min(factor, whole.Dx()), min(factor, whole.Dy())
	small := image.NewRGBA(image.Rect(0, 0, whole.Dx()/across, whole.Dy()/down))
	row, sums := image.NewRGBA(image.Rect(0, 0, whole.Dx(), 1)), make([]int, small.Stride)
	for y := range small.Rect.Dy() {
		clear(sums)
		for i := range down {
			draw.Draw(row, row.Rect, source, whole.Min.Add(image.Pt(0, y*down+i)), draw.Src)
			for x := range small.Rect.Dx() {
				for j, value := range row.Pix[4*x*across:][:4*across] {
					sums[4*x+j%4] += int(value)
				}
			}
		}
		for i, sum := range sums {
			small.Pix[y*small.Stride+i] = uint8(sum / (across * down))
		}
	}
	return small
}
