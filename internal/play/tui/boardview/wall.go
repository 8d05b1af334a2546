package boardview

import (
	"image"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/pixel"
	"gobble/internal/system/terminal"
)

// WallLayout places a board that is to be read from the back of a room.
type WallLayout struct {
	Grid
	// Rest is the area beside or under the board, for the clock or for words.
	Rest image.Rectangle
	// MinSize is the size of the area to ask for if the board does not fit.
	MinSize image.Point
}

// FitWall fits the largest possible board into an area, and leaves some room beside it or under it.
func FitWall(
	b board.Board, scoring rules.Rules, area image.Rectangle, look terminal.Look,
) (wall WallLayout, fits bool) {
	size, least := b.Size, LeastPitch(b, scoring, look)
	widthBeside, heightBelow := max(area.Dx()/3, 22), max(area.Dy()/5, 4)
	for pitch := max(area.Dy()/size.Rows, least); pitch >= least; pitch-- {
		wall.Grid = Grid{Size: size, Pitch: pitch, onWall: true}
		needed := wall.NeededSize()
		wall.Area, wall.MinSize = image.Rectangle{Max: needed}.Add(area.Min), needed.Add(image.Pt(widthBeside, 0))
		switch {
		case !CanUsePitch(pitch, look):
		case needed.X+widthBeside <= area.Dx() && needed.Y <= area.Dy():
			wall.Area = wall.Area.Add(image.Pt(0, (area.Dy()-needed.Y)/2))
			wall.Rest = image.Rect(wall.Area.Max.X+2, wall.Area.Min.Y, area.Max.X, wall.Area.Max.Y)
			return wall, true
		case needed.X <= area.Dx() && needed.Y+heightBelow <= area.Dy():
			wall.Area = wall.Area.Add(image.Pt((area.Dx()-needed.X)/2, 0))
			wall.Rest = image.Rect(area.Min.X, wall.Area.Max.Y, area.Max.X, area.Max.Y)
			return wall, true
		}
	}
	return wall, false
}

// DrawClock fills an area with the time in large digits. Its last row repeats the time as text, with the round's state.
func DrawClock(c *terminal.Canvas, area image.Rectangle, r *round.Round, now time.Time, look terminal.Look) {
	const nearlyUp = 10 * time.Second
	text, state, tone := ClockText(r, now), " left", tui.Accent
	switch {
	case r.State(now) == round.Paused:
		state, tone = " · Paused", tui.Quiet
	case r.Duration() == round.Untimed:
		state = ""
	case r.Remaining(now) == 0:
		state, tone = " · Time is up!", tui.Bad
	case r.State(now) == round.Over:
		state, tone = " · Stopped", tui.Quiet
	case r.Remaining(now) <= nearlyUp:
		tone = tui.Bad
	}
	ink := ColoursOf(tone, look).Edge
	if tone == tui.Bad {
		ink = timerColour(0)
	}
	picture := pixel.NewPicture(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-1))
	picture.WriteClock(picture.Rect, text, ink)
	picture.Draw(c, look)
	c.Centre((area.Min.X+area.Max.X)/2, area.Max.Y-1, text+state, tui.Strong.Style())
}
