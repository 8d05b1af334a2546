package tui

import (
	"image"
	"image/color"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/system/terminal"
)

func clockText(r *round.Round, now time.Time) string {
	if r.Duration() == round.Untimed {
		return phrase.Clock(r.Elapsed(now).Truncate(time.Second))
	}
	return phrase.Clock(r.Remaining(now))
}

// bar is the lit part of the ring round the cubes, in shares of the way clockwise from the top.
type bar struct {
	colour   color.RGBA
	from, to float64
}

// barOf burns down with the time left. With no clock, it is filled to a share.
func barOf(r *round.Round, now time.Time, share float64, look terminal.Look) bar {
	if r.Duration() == round.Untimed {
		return bar{good.cube(look).edge, 0, share}
	}
	left := float64(r.Remaining(now)) / float64(r.Duration())
	return bar{timerColour(left), 1 - left, 1}
}

func (b bar) paint(picture pixels, l *layout, look terminal.Look) {
	box := l.inPixels(image.Rect(l.ring.Min.X+2, l.ring.Min.Y+1, l.ring.Max.X-2, l.ring.Max.Y-1)).Inset(-2)
	var track []image.Point
	at := image.Pt(l.middle(), box.Min.Y)
	for _, heading := range []image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1}} {
		for at.Add(heading).In(box) && (len(track) == 0 || at != track[0]) {
			track, at = append(track, at), at.Add(heading)
		}
	}
	// The game's figures cover both ends.
	if underFigures := 3; !l.wall {
		track = track[underFigures : len(track)-underFigures]
	}
	spent := spentColour(look)
	for i, p := range track {
		if length := float64(len(track)); float64(i+1)/length > b.from && float64(i)/length < b.to {
			picture.SetRGBA(p.X, p.Y, b.colour)
		} else if look.Colour {
			picture.SetRGBA(p.X, p.Y, spent)
		}
	}
}
