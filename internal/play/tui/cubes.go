package tui

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/language"
	"gobble/internal/game/round"
	"gobble/internal/term/terminal"
)

// cube is how one cube looks in one frame.
type cube struct {
	face string
	tone tone
	// step is its place in the path that is lit, from 1.
	step int
	// squash is how many pixels a tumbling cube has lost at the top and at the bottom.
	squash int
}

func (m *model) cubeFor(cell, pitch int) cube {
	b := m.Solution.Board
	switch {
	case m.state() == round.Ready:
		return m.tumbling(cell, pitch)
	case m.state() == round.Paused || b.Tiles[cell] == language.Blocked:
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
	c := cube{face: b.Language.TileFace(b.Tiles[cell]), step: slices.Index(lit.path, cell) + 1}
	if c.step > 0 {
		c.tone = lit.tone
	}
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
	if !m.look.Colour {
		drawBox(c, l.ring, "······", quiet.text())
	}
	picture := newPixels(l.ring)
	m.paintRing(picture, l)
	cubes := make([]cube, l.size.Cells())
	for cell := range cubes {
		cubes[cell] = m.cubeFor(cell, l.pitch)
		if m.look.Colour {
			cubes[cell].paint(picture, l, cell, m.look)
		}
	}
	picture.draw(c, m.look)
	for cell, cube := range cubes {
		if m.look.Colour {
			cube.label(c, l, cell, m.look)
		} else {
			cube.outline(c, l, cell)
		}
	}
	c.Centre(l.middle(), l.ring.Min.Y, " "+m.clock()+" ", terminal.Style{Bold: true})
}

func (m *model) clock() string {
	if m.Round.Duration() == round.Untimed {
		return phrase.Clock(m.Round.Elapsed(m.now).Truncate(time.Second))
	}
	return phrase.Clock(m.Round.Remaining(m.now))
}

// paintRing draws the time left as a bar round the cubes, which burns down clockwise
// from the figures at the top. With no clock, it fills up as points are found.
func (m *model) paintRing(picture pixels, l *layout) {
	box := l.inPixels(image.Rect(l.ring.Min.X+2, l.ring.Min.Y+1, l.ring.Max.X-2, l.ring.Max.Y-1)).Inset(-2)
	var track []image.Point
	at := image.Pt(l.middle(), box.Min.Y)
	for _, heading := range []image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1}} {
		for at.Add(heading).In(box) && (len(track) == 0 || at != track[0]) {
			track, at = append(track, at), at.Add(heading)
		}
	}
	// The figures cover both ends.
	const underFigures = 3
	track = track[underFigures : len(track)-underFigures]

	colour, from, to := good.cube(m.look).edge, 0.0, float64(m.Round.Score())/float64(max(m.Solution.Points, 1))
	if m.Round.Duration() != round.Untimed {
		left := float64(m.Round.Remaining(m.now)) / float64(m.Round.Duration())
		colour, from, to = timerColour(left), 1-left, 1
	}
	spent := spentColour(m.look)
	for i, p := range track {
		if length := float64(len(track)); float64(i+1)/length > from && float64(i)/length < to {
			picture.SetRGBA(p.X, p.Y, colour)
		} else if m.look.Colour {
			picture.SetRGBA(p.X, p.Y, spent)
		}
	}
}

func (k cube) paint(picture pixels, l *layout, cell int, look terminal.Look) {
	colours, area := k.tone.cube(look), l.inPixels(l.cube(cell))
	area.Min.Y, area.Max.Y = area.Min.Y+k.squash, area.Max.Y-k.squash
	picture.fill(area, colours.edge)
	picture.fill(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-1), colours.face)
	if l.pitch == bigPitch {
		picture.letter(area, k.face, colours.ink)
	}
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
	if l.pitch != bigPitch || bigLetter(k.face) == "" {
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
	c.Fill(area.Inset(1), ' ', style)
	c.Put(face.X, face.Y, k.face, style)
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

// tone is the mood of a text or a cube. Words and marks always say the same as its colour.
type tone int

const (
	plain tone = iota
	quiet
	strong
	accent
	good
	bad
)

// text returns the style of text on the terminal's own background. The
// terminal's own green and red suit that, and the blue is one that suits any.
func (t tone) text() terminal.Style {
	return [...]terminal.Style{
		plain:  {},
		quiet:  {Dim: true},
		strong: {Bold: true},
		accent: {Fg: terminal.RGB(0x0087d7), Bold: true},
		good:   {Fg: ansi.Green, Bold: true},
		bad:    {Fg: ansi.Red, Bold: true},
	}[t]
}

// cubeColours are all among the usual 256, so that most terminals show them exactly.
type cubeColours struct{ face, edge, ink color.RGBA }

func (t tone) cube(look terminal.Look) cubeColours {
	hex := [...][3]uint32{
		plain:  {0xffd787, 0xd7875f, 0x1c1c1c},
		quiet:  {0x8a8a8a, 0x585858, 0x1c1c1c},
		strong: {0x005fd7, 0x00005f, 0xffffff},
		accent: {0x87d7ff, 0x0087d7, 0x1c1c1c},
		good:   {0x87d787, 0x00875f, 0x1c1c1c},
		bad:    {0xff8787, 0xaf0000, 0x1c1c1c},
	}[t]
	// Among 16 colours amber would round to red, and the pale blue to the strong one.
	if look.Basic && t == plain {
		hex[0], hex[1] = 0xffff87, 0xafaf00
	} else if look.Basic && t == accent {
		hex[0] = 0x87ffff
	}
	return cubeColours{terminal.RGB(hex[0]), terminal.RGB(hex[1]), terminal.RGB(hex[2])}
}

// timerColour turns from blue through purple to red as the share of time left falls to 0.
func timerColour(left float64) color.RGBA {
	steps := [...]uint32{0xff0000, 0xff005f, 0xd70087, 0xaf00d7, 0x875fff, 0x5f5fff, 0x005fff, 0x0087ff}
	return terminal.RGB(steps[min(int(left*float64(len(steps))), len(steps)-1)])
}

// spentColour is the grey of the timer's track.
func spentColour(look terminal.Look) color.RGBA {
	// Among 16 colours the pale grey would round to white.
	if look.Light && !look.Basic {
		return terminal.RGB(0xd0d0d0)
	}
	return terminal.RGB(0x444444)
}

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
