package view

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"gobble/internal/arcade/jigsaw"
	"gobble/internal/arcade/picture"
	"gobble/internal/base/phrase"
	"gobble/internal/system/terminal"
)

// artwork is a picture scaled to terminal cells, with two pixels in each cell.
type artwork struct {
	pixels *image.RGBA
	// darkest and lightest are the picture's range of brightness. Without colour, the shading characters are
	// spread over this range.
	darkest, lightest int
}

func newArtwork(p *picture.Picture, cells image.Point) artwork {
	art := artwork{pixels: p.Scaled(cells.X, 2*cells.Y), darkest: 255}
	eachCell(image.Rectangle{Max: cells}, func(cell image.Point) {
		art.darkest, art.lightest = min(art.darkest, art.brightness(cell)), max(art.lightest, art.brightness(cell))
	})
	return art
}

func (a artwork) halves(cell image.Point) (upper, lower color.RGBA) {
	return a.pixels.RGBAAt(cell.X, 2*cell.Y), a.pixels.RGBAAt(cell.X, 2*cell.Y+1)
}

func (a artwork) brightness(cell image.Point) int {
	upper, lower := a.halves(cell)
	return (picture.Brightness(upper) + picture.Brightness(lower)) / 2
}

// draw draws one cell of the picture. The held piece is drawn paler until it snaps home.
func (a artwork) draw(w *window, c *terminal.Canvas, cell image.Point, visible jigsaw.VisibleCell) {
	if !w.look.Colour {
		// None of the shades is a blank, because that would hide the shape of a piece.
		shades := []string{"█", "█", "▓", "▒", "░", "░"}
		shade := shades[(a.brightness(visible.Source)-a.darkest)*len(shades)/(a.lightest-a.darkest+1)]
		c.Put(cell.X, cell.Y, shade, terminal.Style{Dim: visible.Lifted})
		return
	}
	upper, lower := a.halves(visible.Source)
	if glow := terminal.RGB(0xffffff); visible.Lifted {
		upper, lower = picture.Mix(upper, glow, 0.2), picture.Mix(lower, glow, 0.2)
	}
	drawHalves(c, cell, upper, lower)
}

func (j *Jigsaw) draw(w *window, c *terminal.Canvas) {
	clock := phrase.Clock(j.elapsed.Truncate(time.Second))
	switch {
	case !j.fits:
		lines := []string{
			"Window too small", fmt.Sprintf("for %d pieces.", j.Pieces),
			"Enlarge it, or", "lower --pieces.",
		}
		for i, line := range lines {
			drawCentred(c, max(c.Height/2-2, 0)+i, span{line, terminal.Style{Bold: i == 0}})
		}
	case j.puzzle.Solved():
		size := j.art.pixels.Rect.Size()
		area := centred(image.Pt(size.X, size.Y/2), tableSize(w).Sub(image.Pt(0, 2)))
		eachCell(area, func(cell image.Point) {
			j.art.draw(w, c, cell, jigsaw.VisibleCell{Source: cell.Sub(area.Min)})
		})
		drawCentred(c, area.Max.Y+1, span{fmt.Sprintf("Solved: %d pieces in %s", j.Pieces, clock), bold})
		drawKeys(c, "r: scatter again")
	default:
		j.drawTarget(c, clock)
		j.drawPieces(w, c)
		drawKeys(c, "Drag or Tab: pick", "Arrows: move", "r: scatter", "h: hint", "Shift: faster")
	}
}

func (j *Jigsaw) drawTarget(c *terminal.Canvas, clock string) {
	drawFrame(c, j.puzzle.Target(), plain)
	// There is no line to spare, so the status is written on the bottom edge of the outline.
	home, count := j.puzzle.Progress()
	status := fmt.Sprintf(" %d/%d home  %s ", home, count, clock)
	if len(status) > j.puzzle.Target().Dx() {
		status = fmt.Sprintf("%d/%d", home, count)
	}
	drawCentred(c, j.puzzle.Target().Max.Y, span{status, bold})
	eachCell(j.puzzle.Target(), func(cell image.Point) {
		if j.hinting && j.puzzle.IsHomeOfHeld(cell) {
			c.Put(cell.X, cell.Y, "·", plain)
		}
	})
}

func (j *Jigsaw) drawPieces(w *window, c *terminal.Canvas) {
	table := image.Rectangle{Max: tableSize(w)}
	eachCell(table, func(cell image.Point) {
		if visible, ok := j.puzzle.At(cell); ok {
			j.art.draw(w, c, cell, visible)
		}
	})
	if held, ok := j.puzzle.Held(); ok {
		around := held.Inset(-1).Intersect(table)
		c.Put(around.Min.X, around.Min.Y, "┏", bold)
		c.Put(around.Max.X-1, around.Min.Y, "┓", bold)
		c.Put(around.Min.X, around.Max.Y-1, "┗", bold)
		c.Put(around.Max.X-1, around.Max.Y-1, "┛", bold)
	}
}
