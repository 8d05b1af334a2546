package boardview

import (
	"image"
	"image/color"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/pixel"
	"gobble/internal/system/terminal"
)

// ClockText returns the time that is left in a round or, if it has no time limit, the time that has passed.
func ClockText(r *round.Round, now time.Time) string {
	if r.Duration() == round.Untimed {
		return phrase.Clock(r.Elapsed(now).Truncate(time.Second))
	}
	return phrase.Clock(r.Remaining(now))
}

// Timer is the lit part of the track that runs around the cubes. The zero Timer lights nothing.
type Timer struct {
	colour color.RGBA
	// from and to are fractions of the track, which runs clockwise from the top.
	from, to float64
}

// NewTimer returns a timer that shrinks as the time runs out. In a round with no time limit, it shows progress
// instead, which is a fraction from 0 to 1.
func NewTimer(r *round.Round, now time.Time, progress float64, look terminal.Look) Timer {
	if r.Duration() == round.Untimed {
		return Timer{ColoursOf(tui.Good, look).Edge, 0, progress}
	}
	left := float64(r.Remaining(now)) / float64(r.Duration())
	return Timer{timerColour(left), 1 - left, 1}
}

func (t Timer) paint(picture pixel.Picture, g *Grid, look terminal.Look) {
	track := g.timerTrack()
	length, unlit := float64(len(track)), trackColour(look)
	for i, p := range track {
		if float64(i+1)/length > t.from && float64(i)/length < t.to {
			picture.SetRGBA(p.X, p.Y, t.colour)
		} else if look.Colour {
			picture.SetRGBA(p.X, p.Y, unlit)
		}
	}
}

// timerTrack returns the pixels around the cubes, clockwise from the middle of the top.
func (g *Grid) timerTrack() (track []image.Point) {
	box := g.toPixels(image.Rect(g.Area.Min.X+2, g.Area.Min.Y+1, g.Area.Max.X-2, g.Area.Max.Y-1)).Inset(-2)
	at := image.Pt(g.MiddleColumn(), box.Min.Y)
	for _, direction := range []image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1}} {
		for at.Add(direction).In(box) && (len(track) == 0 || at != track[0]) {
			track, at = append(track, at), at.Add(direction)
		}
	}
	if g.onWall {
		return track
	}
	// The game writes its clock over both ends of the track.
	const hiddenByClock = 3
	return track[hiddenByClock : len(track)-hiddenByClock]
}
