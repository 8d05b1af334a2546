package gamescreen

import (
	"image"

	"gobble/internal/play/tui/boardview"
	"gobble/internal/play/tui/pixel"
)

const (
	minPanelWidth, maxPanelWidth   = 30, 60
	minPanelHeight, maxPanelHeight = 7, 24
	// gutter is the number of columns between the board and a panel beside it.
	gutter = 3
)

// layout says where the parts of the screen are. From the top down, these are the title, the board, the word being
// entered, the notice and the footer. The panel is either beside the board or above the footer.
type layout struct {
	grid          boardview.Grid
	panel, footer image.Rectangle
	// whole holds all the parts, and is centred in the window.
	whole image.Rectangle
}

// layout returns the layout with the biggest cubes that fit the window. If none fits, it returns the smallest layout.
func (m *model) layout() (l layout, fits bool) {
	b := m.Solution.Board
	// Large letters need bigger cubes if they have to come from the font.
	largeLetterPitch := boardview.FontPitch
	if pixel.HasBitmaps(b.Language) {
		largeLetterPitch = boardview.BitmapPitch
	}
	least := boardview.LeastPitch(b, m.Ruleset.Rules, m.look)
	for pitch := max(m.window.Y/min(b.Rows, b.Cols), least); pitch >= least; pitch-- {
		// A cube looks empty if it is too big for an ordinary character but too small for a large letter.
		looksEmpty := m.look.Colour && pitch > boardview.TextPitch && pitch < largeLetterPitch
		if looksEmpty || !boardview.CanUsePitch(pitch, m.look) {
			continue
		}
		for _, panelBeside := range []bool{true, false} {
			l = layout{grid: boardview.Grid{Size: b.Size, Turns: m.turns % 4, Pitch: pitch}}
			if l.arrange(m.window, panelBeside) {
				return l, true
			}
		}
	}
	// The player is asked to enlarge the window, so choose the arrangement that is closest to the window's shape.
	l.arrange(image.Point{}, m.window.X >= 2*m.window.Y)
	return l, false
}

func (m *model) fitsWindow() bool {
	_, fits := m.layout()
	return fits
}

// footerRows returns the number of rows that the longest footer needs at a width.
func footerRows(width int) int {
	switch {
	case width >= 74:
		return 1
	case width >= 46:
		return 2
	}
	return 3
}

// arrange places the parts in a window, and reports whether they fit.
func (l *layout) arrange(window image.Point, panelBeside bool) (fits bool) {
	const titleRows, entryRows = 1, 2
	grid := l.grid.NeededSize()
	var panel, whole image.Point
	if panelBeside {
		panel.X = min(max(window.X-grid.X-gutter-2, minPanelWidth), maxPanelWidth)
		panel.Y = max(grid.Y, minPanelHeight+2)
		whole = image.Pt(grid.X+gutter+panel.X, titleRows+panel.Y+entryRows)
	} else {
		panel.X = max(min(window.X-2, maxPanelWidth), grid.X, minPanelWidth)
		whole = image.Pt(panel.X, titleRows+grid.Y+entryRows)
		panel.Y = min(max(window.Y-whole.Y-footerRows(whole.X)-2, minPanelHeight), maxPanelHeight)
		whole.Y += panel.Y
	}
	footerHeight := footerRows(whole.X)
	whole.Y += footerHeight
	// If two rows are spare, one goes under the title and the other above the footer.
	padding := min(max(window.Y-whole.Y, 0)/2, 1)
	whole.Y += 2 * padding

	l.whole = image.Rectangle{Max: whole}.Add(window.Sub(whole).Div(2))
	top := l.whole.Min.Add(image.Pt(0, titleRows+padding))
	if panelBeside {
		l.grid.Area = image.Rectangle{Max: grid}.Add(top).Add(image.Pt(0, panel.Y-grid.Y))
		l.panel = image.Rectangle{Max: panel}.Add(top).Add(image.Pt(grid.X+gutter, 0))
	} else {
		l.grid.Area = image.Rectangle{Max: grid}.Add(top).Add(image.Pt((whole.X-grid.X)/2, 0))
		l.panel = image.Rectangle{Max: panel}.Add(top).Add(image.Pt(0, grid.Y+entryRows))
	}
	l.footer = image.Rect(l.whole.Min.X, l.whole.Max.Y-footerHeight, l.whole.Max.X, l.whole.Max.Y)
	return whole.X <= window.X && whole.Y <= window.Y
}
