package tui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/system/terminal"
)

// This file draws a board and a clock to be read from the back of a room.

// wallLayout fits the largest board into an area, and returns what is left beside or under it.
func wallLayout(size board.Size, area image.Rectangle, look terminal.Look) (l layout, rest image.Rectangle, fits bool) {
	besideWidth, belowHeight := max(area.Dx()/3, 22), max(area.Dy()/5, 4)
	for pitch := max(area.Dy()/size.Rows, smallestPitch); pitch >= smallestPitch; pitch-- {
		l = layout{size: size, pitch: pitch, wall: true}
		ring := l.ringSize()
		l.ring, l.all = image.Rectangle{Max: ring}.Add(area.Min), image.Rect(0, 0, ring.X+besideWidth, ring.Y)
		switch {
		case !suits(pitch, look):
		case ring.X+besideWidth <= area.Dx() && ring.Y <= area.Dy():
			l.ring = l.ring.Add(image.Pt(0, (area.Dy()-ring.Y)/2))
			return l, image.Rect(l.ring.Max.X+2, l.ring.Min.Y, area.Max.X, l.ring.Max.Y), true
		case ring.X <= area.Dx() && ring.Y+belowHeight <= area.Dy():
			l.ring = l.ring.Add(image.Pt((area.Dx()-ring.X)/2, 0))
			return l, image.Rect(area.Min.X, l.ring.Max.Y, area.Max.X, area.Max.Y), true
		}
	}
	return l, rest, false
}

// drawClock fills an area with the time, over a line that says it in words too.
func drawClock(c *terminal.Canvas, area image.Rectangle, r *round.Round, now time.Time, look terminal.Look) {
	const nearlyUp = 10 * time.Second
	text, state, t := clockText(r, now), " left", accent
	switch {
	case r.State(now) == round.Paused:
		state, t = " · Paused", quiet
	case r.Duration() == round.Untimed:
		state = ""
	case r.Remaining(now) == 0:
		state, t = " · Time is up!", bad
	case r.State(now) == round.Over:
		state, t = " · Stopped", quiet
	case r.Remaining(now) <= nearlyUp:
		t = bad
	}
	ink := t.cube(look).edge
	if t == bad {
		ink = timerColour(0)
	}
	picture := newPixels(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-1))
	picture.writeFigures(picture.Rect, text, ink)
	picture.draw(c, look)
	c.Centre((area.Min.X+area.Max.X)/2, area.Max.Y-1, text+state, strong.text())
}

// drawHeader writes a title, and the terms at the right.
func drawHeader(c *terminal.Canvas, area image.Rectangle, title, terms string) {
	x := c.Put(area.Min.X, area.Min.Y, shorten(title, area.Dx()), accent.text()) + 2
	terms = shorten(terms, area.Max.X-x)
	c.Put(area.Max.X-ansi.StringWidth(terms), area.Min.Y, terms, quiet.text())
}

// ticker asks for frames, one at a time.
type ticker struct{ waiting bool }

func (t *ticker) next(msg tea.Msg, moving bool) tea.Cmd {
	if _, arrived := msg.(tick); arrived {
		t.waiting = false
	}
	if t.waiting || !moving {
		return nil
	}
	t.waiting = true
	return tea.Tick(frameTime, func(time.Time) tea.Msg { return tick{} })
}
