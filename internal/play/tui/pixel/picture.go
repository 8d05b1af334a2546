// Package pixel draws pictures and large letters in a terminal. Each character cell holds two pixels, one above the
// other, which the half-block characters ▀ and ▄ can colour separately. A pixel is therefore roughly square.
package pixel

import (
	"image"
	"image/color"

	"gobble/internal/system/terminal"
)

// Picture is an image whose pixel (x, y) lies in the screen's cell (x, y/2). Pixels that are never set are transparent.
type Picture struct{ *image.RGBA }

// NewPicture returns a transparent picture that covers an area of cells.
func NewPicture(cells image.Rectangle) Picture {
	return Picture{image.NewRGBA(image.Rect(cells.Min.X, 2*cells.Min.Y, cells.Max.X, 2*cells.Max.Y))}
}

// Fill colours an area of pixels.
func (p Picture) Fill(area image.Rectangle, colour color.RGBA) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p.SetRGBA(x, y, colour)
		}
	}
}

// Draw copies the picture to a canvas. Without colour, every pixel that is set has the terminal's text colour.
func (p Picture) Draw(c *terminal.Canvas, look terminal.Look) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y += 2 {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			cell := image.Rect(x, y/2, x+1, y/2+1)
			switch upper, lower := p.RGBAAt(x, y), p.RGBAAt(x, y+1); {
			case upper.A == 0 && lower.A == 0:
			case !look.Colour && upper.A == 0:
				c.Fill(cell, '▄', terminal.Style{})
			case !look.Colour && lower.A == 0:
				c.Fill(cell, '▀', terminal.Style{})
			case upper.A == 0:
				c.Fill(cell, '▄', terminal.Style{Fg: lower})
			case lower.A == 0:
				c.Fill(cell, '▀', terminal.Style{Fg: upper})
			case !look.Colour:
				c.Fill(cell, '█', terminal.Style{})
			case upper == lower:
				// In some fonts a full block leaves thin gaps between cells, but a background colour never does.
				c.Fill(cell, ' ', terminal.Style{Bg: upper})
			default:
				c.Fill(cell, '▄', terminal.Style{Fg: lower, Bg: upper})
			}
		}
	}
}
