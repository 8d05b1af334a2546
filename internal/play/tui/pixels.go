package tui

import (
	"image"
	"image/color"

	"gobble/internal/system/terminal"
)

// pixels is a picture with two pixels to a cell, one above the other. Those never set stay clear.
type pixels struct{ *image.RGBA }

func newPixels(cells image.Rectangle) pixels {
	return pixels{image.NewRGBA(image.Rect(cells.Min.X, 2*cells.Min.Y, cells.Max.X, 2*cells.Max.Y))}
}

func (p pixels) fill(area image.Rectangle, colour color.RGBA) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p.SetRGBA(x, y, colour)
		}
	}
}

func (p pixels) draw(c *terminal.Canvas, look terminal.Look) {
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
				// A background leaves no seams, as a font's full block may.
				c.Fill(cell, ' ', terminal.Style{Bg: upper})
			default:
				c.Fill(cell, '▄', terminal.Style{Fg: lower, Bg: upper})
			}
		}
	}
}
