package tui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/round"
	"gobble/internal/system/terminal"
)

// cube is how one cube looks in one frame.
type cube struct {
	face string
	tone tone
	// step is its place in the path that is lit, from 1.
	step int
	// squash is how many pixels a tumbling cube has lost at the top and at the bottom.
	squash int
	// painted says that the face is in pixels.
	painted bool
}

func (m *model) cubeFor(cell, pitch int) cube {
	b := m.Solution.Board
	switch {
	case m.state() == round.Ready:
		return m.tumbling(cell, pitch)
	case m.state() == round.Paused:
		return cube{tone: quiet}
	}
	lit := m.lit
	switch {
	case m.entry.strays():
		lit = highlight{m.entry.path, bad}
	case m.entry.word != "":
		lit = highlight{m.entry.path, accent}
	case !m.litUntil.IsZero() && !m.now.Before(m.litUntil):
		lit = highlight{}
	}
	c := cubeOf(b, cell, lit)
	if c.tone == accent && cell == m.entry.last() {
		c.tone = strong
	}
	return c
}

// tumbling returns a cube of the idle animation, which knows the alphabet and nothing of the board.
// A wave runs across the cubes, and each rolls over to a new letter as it passes.
func (m *model) tumbling(cell, pitch int) cube {
	const wave, roll, lag = 2400 * time.Millisecond, 500 * time.Millisecond, 150 * time.Millisecond
	lang := m.Solution.Board.Language
	row, col := m.Solution.Board.Position(cell)
	clock := time.Duration(m.now.UnixNano()) - time.Duration(row+col)*lag
	rolls, sinceEdgeOn := uint64(clock/wave), clock%wave

	// Multiplying by a large odd number scatters neighbouring counts.
	scatter := (rolls*31 + uint64(cell)*uint64(cell+7)) * 0x9e3779b97f4a7c15 >> 40
	c := cube{face: string(lang.Upper(lang.Alphabet()[scatter%uint64(len(lang.Alphabet()))]))}
	c.tone = [...]tone{plain, accent, plain, good, plain, bad, plain}[scatter%7]
	if near := min(sinceEdgeOn, wave-sinceEdgeOn); near < roll/2 {
		c.face, c.squash = "", int(math.Ceil(float64(pitch-1)*(1-float64(near)/float64(roll/2))))
	}
	return c
}

func (m *model) drawBoard(c *terminal.Canvas, l *layout) {
	share := 0.0
	if m.Round.Duration() == round.Untimed {
		measure := m.Measure()
		share = float64(measure.Found) / float64(max(measure.Common, 1))
	}
	drawCubes(c, l, m.look, barOf(m.Round, m.now, share, m.look), func(cell int) cube { return m.cubeFor(cell, l.pitch) })
	c.Centre(l.middle(), l.ring.Min.Y, " "+clockText(m.Round, m.now)+" ", terminal.Style{Bold: true})
}

// drawCubes draws a board inside its ring.
func drawCubes(c *terminal.Canvas, l *layout, look terminal.Look, lit bar, cubeFor func(cell int) cube) {
	if !look.Colour {
		drawBox(c, l.ring, "······", quiet.text())
	}
	picture := newPixels(l.ring)
	lit.paint(picture, l, look)
	cubes := make([]cube, l.size.Cells())
	for cell := range cubes {
		cubes[cell] = cubeFor(cell)
		cubes[cell].paint(picture, l, cell, look)
		if !look.Colour {
			cubes[cell].outline(c, l, cell)
		}
	}
	picture.draw(c, look)
	for cell, cube := range cubes {
		if look.Colour {
			cube.label(c, l, cell, look)
		}
	}
}

// cubeOf returns a cube of a board on which a path may be lit.
func cubeOf(b board.Board, cell int, lit highlight) cube {
	if b.Tiles[cell] == language.Blocked {
		return cube{tone: quiet}
	}
	c := cube{face: b.Language.TileFace(b.Tiles[cell]), step: slices.Index(lit.path, cell) + 1}
	if c.step > 0 {
		c.tone = lit.tone
	}
	return c
}

func (k *cube) paint(picture pixels, l *layout, cell int, look terminal.Look) {
	colours, area := k.tone.cube(look), l.inPixels(l.cube(cell))
	area.Min.Y, area.Max.Y = area.Min.Y+k.squash, area.Max.Y-k.squash
	face := image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-1)
	if look.Colour {
		picture.fill(area, colours.edge)
		picture.fill(face, colours.face)
	} else {
		box := l.cube(cell).Inset(1)
		face = image.Rect(box.Min.X, 2*box.Min.Y, box.Max.X, 2*box.Max.Y)
	}
	// The rest of the face is room for an accent and for the tail of a Q.
	k.painted = ((l.wall && !l.numbered) || l.pitch >= bigPitch) && picture.write(face, k.face, face.Dy()*2/3, colours.ink)
}

// label writes the letter and the step on a painted cube.
func (k cube) label(c *terminal.Canvas, l *layout, cell int, look terminal.Look) {
	colours, face, corner := k.tone.cube(look), l.face(cell), l.cube(cell).Min
	ink := terminal.Style{Fg: colours.ink, Bg: colours.face}
	if k.step > 0 {
		// A small cube has only one whole row.
		if l.pitch < plainPitch {
			corner.Y = face.Y
		}
		c.Put(corner.X, corner.Y, k.number(l.pitch), ink)
	}
	// Many terminals of 16 colours show bold black as grey.
	ink.Bold = !look.Basic
	if !k.painted {
		c.Put(face.X, face.Y, k.face, ink)
	}
}

// number returns the step, or its last digit where there is room for no more.
func (k cube) number(pitch int) string {
	if pitch == smallestPitch {
		return strconv.Itoa(k.step % 10)
	}
	return strconv.Itoa(k.step)
}

// outline draws a cube with no colour: a box, which is heavy and filled when it is lit.
func (k cube) outline(c *terminal.Canvas, l *layout, cell int) {
	area, face := l.cube(cell), l.face(cell)
	style := terminal.Style{Bold: true, Reverse: k.step > 0}
	if k.face == "" && k.squash == 0 {
		k.face = "·"
	}
	if l.pitch == smallestPitch {
		if k.step > 0 {
			c.Put(area.Min.X, face.Y, k.number(l.pitch)+"  ", style)
		}
		c.Put(face.X, face.Y, k.face, style)
		return
	}
	if k.squash > 0 {
		c.Put(area.Min.X+1, face.Y, strings.Repeat("─", area.Dx()-2), terminal.Style{})
		return
	}
	if k.step > 0 {
		drawBox(c, area, "━┃┏┓┗┛", terminal.Style{})
		c.Put(area.Min.X+1, area.Min.Y, k.number(l.pitch), terminal.Style{Bold: true})
	} else {
		drawBox(c, area, "─│╭╮╰╯", terminal.Style{})
	}
	if !k.painted {
		c.Fill(area.Inset(1), ' ', style)
		c.Put(face.X, face.Y, k.face, style)
	}
}

// drawBox draws the edge of an area. parts are the two sides and then the four corners.
func drawBox(c *terminal.Canvas, area image.Rectangle, parts string, style terminal.Style) {
	part := strings.Split(parts, "")
	bar, last := strings.Repeat(part[0], area.Dx()-2), area.Max.Sub(image.Pt(1, 1))
	c.Put(area.Min.X, area.Min.Y, part[2]+bar+part[3], style)
	for y := area.Min.Y + 1; y < last.Y; y++ {
		c.Put(area.Min.X, y, part[1], style)
		c.Put(last.X, y, part[1], style)
	}
	c.Put(area.Min.X, last.Y, part[4]+bar+part[5], style)
}
