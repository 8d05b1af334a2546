package view

import (
	"image"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/arcade/picture"
	"gobble/internal/system/terminal"
)

var (
	plain = terminal.Style{}
	bold  = terminal.Style{Bold: true}
	dim   = terminal.Style{Dim: true}
)

// paint is an RGB colour with a fallback for 16-colour terminals. The fallback is chosen by hand because automatic
// conversion turns yellow into red.
type paint struct {
	rgb   uint32
	basic ansi.BasicColor
}

// colour returns the colour to use in a window. It is darkened by a fraction, unless the terminal has only 16 colours.
func (p paint) colour(w *window, darker float64) color.Color {
	if w.look.Basic {
		return p.basic
	}
	return picture.Mix(terminal.RGB(p.rgb), color.RGBA{}, darker)
}

// span is a run of text in one style.
type span struct {
	text  string
	style terminal.Style
}

func widthOf(spans []span) int {
	width := 0
	for _, s := range spans {
		width += ansi.StringWidth(s.text)
	}
	return width
}

// drawCentred writes a line in the middle of the window.
func drawCentred(c *terminal.Canvas, y int, spans ...span) {
	x := max((c.Width-widthOf(spans))/2, 0)
	for _, s := range spans {
		x = c.Put(x, y, s.text, s.style)
	}
}

// drawKeys draws key hints on the last line, followed by the quit key. Each hint is given as "key: what it does".
// Hints that do not fit are left out, and earlier hints have priority.
func drawKeys(c *terminal.Canvas, keys ...string) {
	quit := []span{{"q", bold}, {" quit", dim}}
	var line []span
	for _, text := range keys {
		key, does, _ := strings.Cut(text, ":")
		if entry := []span{{key, bold}, {does + "  ", dim}}; widthOf(line)+widthOf(entry)+widthOf(quit) <= c.Width {
			line = append(line, entry...)
		}
	}
	drawCentred(c, c.Height-1, append(line, quit...)...)
}

// drawFrame draws a line round the outside of an area.
func drawFrame(c *terminal.Canvas, area image.Rectangle, style terminal.Style) {
	across := strings.Repeat("─", area.Dx())
	c.Put(area.Min.X-1, area.Min.Y-1, "╭"+across+"╮", style)
	c.Put(area.Min.X-1, area.Max.Y, "╰"+across+"╯", style)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.Put(area.Min.X-1, y, "│", style)
		c.Put(area.Max.X, y, "│", style)
	}
}

// drawHalves draws two pixels in one cell, one above the other. If lower is nil, the background shows there.
func drawHalves(c *terminal.Canvas, cell image.Point, upper, lower color.Color) {
	c.Put(cell.X, cell.Y, "▀", terminal.Style{Fg: upper, Bg: lower})
}

// halfBlock returns the character that fills the given halves of a cell.
func halfBlock(upper, lower bool) string {
	switch {
	case upper && lower:
		return "█"
	case upper:
		return "▀"
	case lower:
		return "▄"
	}
	return " "
}

// centred returns a rectangle of the given size, centred in a space.
func centred(size, space image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(space.Sub(size).Div(2))
}

// eachCell calls do for every cell of an area.
func eachCell(area image.Rectangle, do func(cell image.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			do(image.Pt(x, y))
		}
	}
}
