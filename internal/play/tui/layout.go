package tui

import (
	"image"

	"gobble/internal/game/board"
	"gobble/internal/system/terminal"
)

// A cube is measured by its pitch: the rows from one cube to the next, and half the columns.
// In pixels, which are a column wide and half a row high, it is a square of twice its pitch less one.
const (
	// bigPitch has room for letters drawn in pixels.
	bigPitch = 6
	// outlinePitch has room for those of a font.
	outlinePitch  = 8
	plainPitch    = 4
	smallestPitch = 2

	narrowestPanel, widestPanel = 30, 60
	lowestPanel                 = 7
	gutter                      = 3
)

// layout is where things are in a window.
type layout struct {
	// size is the board's own, and turns how it is shown.
	size  board.Size
	turns int
	pitch int
	// wall is for a board that is seen from afar, and has its clock apart.
	wall bool
	// numbered is for one on which a path is lit. Beside a number, a small cube has no room for a large letter.
	numbered bool
	// ring holds the timer and the cubes, and all holds everything.
	ring, panel, footer, all image.Rectangle
}

// layout returns the layout with the biggest cubes that fit. If none does, it is the smallest.
func (m *model) layout() (l layout, fits bool) {
	drawn := hasBigLetters(m.Solution.Board.Language)
	for pitch := max(m.window.Y/min(m.Solution.Board.Rows, m.Solution.Board.Cols), smallestPitch); pitch >= smallestPitch; pitch-- {
		// A cube that is larger than plainPitch has a large letter, or looks empty.
		if !suits(pitch, m.look) || (m.look.Colour && pitch > plainPitch && (pitch < bigPitch || (!drawn && pitch < outlinePitch))) {
			continue
		}
		for _, beside := range []bool{true, false} {
			l = layout{size: m.Solution.Board.Size, turns: m.turns % 4, pitch: pitch}
			if l.place(m.window, beside) {
				return l, true
			}
		}
	}
	// A window is asked to grow to the shape that it nearly has.
	l.place(image.Point{}, m.window.X >= 2*m.window.Y)
	return l, false
}

// suits reports whether cubes can have a pitch. A box needs an odd number of rows to have its letter in the middle.
func suits(pitch int, look terminal.Look) bool {
	return look.Colour || pitch%2 == 1 || pitch == smallestPitch
}

// ringSize returns the cells that the cubes and their ring take.
func (l *layout) ringSize() image.Point {
	return image.Pt(l.shown().Cols*2*l.pitch+3, l.shown().Rows*l.pitch+2)
}

// shown returns the size of the board as it is turned.
func (l *layout) shown() board.Size {
	if l.turns%2 == 1 {
		return board.Size{Rows: l.size.Cols, Cols: l.size.Rows}
	}
	return l.size
}

// footerRows returns the rows that the longest footer takes at a width.
func footerRows(width int) int {
	switch {
	case width >= 74:
		return 1
	case width >= 46:
		return 2
	}
	return 3
}

// place stacks the title, the ring, the word, the notice and the footer, with the panel beside or below them.
func (l *layout) place(window image.Point, beside bool) (fits bool) {
	const titleRows, entryRows, tallestPanel = 1, 2, 24
	ring := l.ringSize()
	var panel, all image.Point
	if beside {
		panel = image.Pt(min(max(window.X-ring.X-gutter-2, narrowestPanel), widestPanel), max(ring.Y, lowestPanel+2))
		all = image.Pt(ring.X+gutter+panel.X, titleRows+panel.Y+entryRows)
	} else {
		panel.X = max(min(window.X-2, widestPanel), ring.X, narrowestPanel)
		all = image.Pt(panel.X, titleRows+ring.Y+entryRows)
		panel.Y = min(max(window.Y-all.Y-footerRows(all.X)-2, lowestPanel), tallestPanel)
		all.Y += panel.Y
	}
	footer := footerRows(all.X)
	all.Y += footer
	// Two rows to spare go under the title and over the footer.
	air := min(max(window.Y-all.Y, 0)/2, 1)
	all.Y += 2 * air

	l.all = image.Rectangle{Max: all}.Add(window.Sub(all).Div(2))
	top := l.all.Min.Add(image.Pt(0, titleRows+air))
	if beside {
		l.ring = image.Rectangle{Max: ring}.Add(top).Add(image.Pt(0, panel.Y-ring.Y))
		l.panel = image.Rectangle{Max: panel}.Add(top).Add(image.Pt(ring.X+gutter, 0))
	} else {
		l.ring = image.Rectangle{Max: ring}.Add(top).Add(image.Pt((all.X-ring.X)/2, 0))
		l.panel = image.Rectangle{Max: panel}.Add(top).Add(image.Pt(0, ring.Y+entryRows))
	}
	l.footer = image.Rect(l.all.Min.X, l.all.Max.Y-footer, l.all.Max.X, l.all.Max.Y)
	return all.X <= window.X && all.Y <= window.Y
}

// middle returns the column through the middle of the board.
func (l *layout) middle() int { return (l.ring.Min.X + l.ring.Max.X) / 2 }

// cube returns the cells that a cube has to itself.
func (l *layout) cube(cell int) image.Rectangle {
	row, col := l.size.Position(cell)
	rows, cols := l.size.Rows, l.size.Cols
	for range l.turns {
		row, col, rows, cols = col, rows-1-row, cols, rows
	}
	return image.Rect(0, 0, 2*l.pitch-1, l.pitch).Add(l.ring.Min).Add(image.Pt(2+col*2*l.pitch, 1+row*l.pitch))
}

// face returns the cell in the middle of a cube, where its letter is.
func (l *layout) face(cell int) image.Point {
	return l.cube(cell).Min.Add(image.Pt(l.pitch-1, (l.pitch-1)/2))
}

// cubeAt returns the cube at a point, and whether the point is in the diamond clear of its corners.
func (l *layout) cubeAt(at image.Point) (cell int, middle, found bool) {
	for cell := range l.size.Cells() {
		if at.In(l.cube(cell)) {
			off := at.Sub(l.face(cell))
			return cell, max(off.X, -off.X)+2*max(off.Y, -off.Y) < l.pitch, true
		}
	}
	return 0, false, false
}

// inPixels returns the pixels of an area made of whole cubes, less the gap between them.
// The gap is above or below, whichever puts a row of text in the middle of the face.
func (l *layout) inPixels(cubes image.Rectangle) image.Rectangle {
	return image.Rect(cubes.Min.X, 2*cubes.Min.Y, cubes.Max.X, 2*cubes.Max.Y-1).Add(image.Pt(0, l.pitch%2))
}
