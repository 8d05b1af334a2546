// Package boardview draws a board on the full screen: its cubes, the timer that runs around them, and a large clock.
//
// The size of the cubes is given by their pitch, which is the number of rows from one cube to the next. A character
// cell is about twice as high as it is wide, so the cubes are twice the pitch apart in columns. With a pitch of 4, a
// cube and the gap beside it take 8 columns and 4 rows, and the cube itself is a square of 7 by 7 pixels.
package boardview

import (
	"image"

	"gobble/internal/game/board"
	"gobble/internal/system/terminal"
)

// The pitches at which the look of a cube changes.
const (
	// MinPitch is the smallest that can be drawn.
	MinPitch = 2
	// TextPitch is the largest at which an ordinary character fills a cube well.
	TextPitch = 4
	// BitmapPitch is the smallest with room for both a bitmap letter and the number of a step.
	BitmapPitch = 6
	// FontPitch is the smallest with room for a letter that is rendered from the font.
	FontPitch = 8
)

// Grid says where a board's cubes are on the screen.
type Grid struct {
	// Size is the size of the board before it is turned.
	Size board.Size
	// Turns is the number of quarter turns clockwise, from 0 to 3.
	Turns int
	Pitch int
	// Area holds the cubes and the timer around them.
	Area image.Rectangle
	// ShowsPath says that the cubes of a wall need room for the numbers of a path, so small ones get no large letter.
	ShowsPath bool
	// onWall is set for a board that is read from far away. Its clock is drawn separately.
	onWall bool
}

// CanUsePitch reports whether cubes can be drawn at a pitch. Without colour a cube is a box, which needs an odd number
// of rows to have its letter in the middle.
func CanUsePitch(pitch int, look terminal.Look) bool {
	return look.Colour || pitch%2 == 1 || pitch == MinPitch
}

// NeededSize returns the columns and rows that the cubes and the timer take.
func (g *Grid) NeededSize() image.Point {
	rows, cols := g.Size.Rows, g.Size.Cols
	if g.Turns%2 == 1 {
		rows, cols = cols, rows
	}
	return image.Pt(cols*2*g.Pitch+3, rows*g.Pitch+2)
}

// MiddleColumn returns the screen column that runs through the middle of the board.
func (g *Grid) MiddleColumn() int { return (g.Area.Min.X + g.Area.Max.X) / 2 }

// cubeArea returns the part of the screen that belongs to the cube of a board's cell.
func (g *Grid) cubeArea(cell int) image.Rectangle {
	row, col := g.Size.Position(cell)
	rows, cols := g.Size.Rows, g.Size.Cols
	for range g.Turns {
		row, col, rows, cols = col, rows-1-row, cols, rows
	}
	return image.Rect(0, 0, 2*g.Pitch-1, g.Pitch).Add(g.Area.Min).Add(image.Pt(2+col*2*g.Pitch, 1+row*g.Pitch))
}

// CubeCentre returns the screen position of a cube's letter.
func (g *Grid) CubeCentre(cell int) image.Point {
	return g.cubeArea(cell).Min.Add(image.Pt(g.Pitch-1, (g.Pitch-1)/2))
}

// CubeAt returns the cube at a screen position. nearCentre is true inside a diamond that leaves out the cube's corners.
func (g *Grid) CubeAt(at image.Point) (cell int, nearCentre, found bool) {
	for cell := range g.Size.Cells() {
		if at.In(g.cubeArea(cell)) {
			offset := at.Sub(g.CubeCentre(cell))
			return cell, max(offset.X, -offset.X)+2*max(offset.Y, -offset.Y) < g.Pitch, true
		}
	}
	return 0, false, false
}

// toPixels converts an area of whole cubes to pixels, leaving out one row of pixels as the gap between cubes.
// The gap is at the top or at the bottom, whichever puts a row of text in the middle of the face.
func (g *Grid) toPixels(cubes image.Rectangle) image.Rectangle {
	return image.Rect(cubes.Min.X, 2*cubes.Min.Y, cubes.Max.X, 2*cubes.Max.Y-1).Add(image.Pt(0, g.Pitch%2))
}
