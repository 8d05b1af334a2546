package boardview

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/pixel"
	"gobble/internal/system/terminal"
)

// Cube is how one cube looks in one frame.
type Cube struct {
	rules.Face
	Tone tui.Tone
	// Squash is how many pixels a rolling cube has lost at its top, and also at its bottom.
	Squash int
	// step is the cube's position in the highlighted path, counted from 1, or 0 if it is not on the path.
	step int
	// hasLargeLetter is set once the face has been painted in pixels, so that it is not written as text too.
	hasLargeLetter bool
}

// Highlight is a path to show on the board. The zero Highlight shows nothing.
type Highlight struct {
	Path board.Path
	Tone tui.Tone
}

// BlankCube returns a grey cube with no letter, for a blocked cell or a hidden board.
func BlankCube() Cube { return Cube{Tone: tui.Quiet} }

// CubeOf returns the cube for a cell of a board.
func CubeOf(b board.Board, scoring rules.Rules, cell int, highlight Highlight) Cube {
	if b.Tiles[cell] == language.Blocked {
		return BlankCube()
	}
	cube := Cube{Face: scoring.Face(b, cell), step: slices.Index(highlight.Path, cell) + 1}
	if cube.step > 0 {
		cube.Tone = highlight.Tone
	}
	return cube
}

// marksWidth returns the columns that the bonus and the value need, with a gap between them.
func (cube *Cube) marksWidth() int { return len(strings.TrimSpace(cube.Bonus + " " + cube.Value)) }

// LeastPitch returns the smallest pitch at which every cube of a board has room for its text, bonus and value.
func LeastPitch(b board.Board, scoring rules.Rules, look terminal.Look) int {
	pitch := MinPitch
	if scoring.ByValue() {
		pitch++
	}
	for cell := range b.Tiles {
		cube := CubeOf(b, scoring, cell, Highlight{})
		width := max(utf8.RuneCountInString(cube.Text), len(cube.Bonus+cube.Value))
		pitch = max(pitch, min(width/2+1, TextPitch))
	}
	if !CanUsePitch(pitch, look) {
		pitch++
	}
	return pitch
}

// Draw draws the cubes and the timer around them. With colour a cube is a block of pixels, and without it a box.
func (g *Grid) Draw(c *terminal.Canvas, look terminal.Look, timer Timer, cubeFor func(cell int) Cube) {
	if !look.Colour {
		drawBox(c, g.Area, "······", tui.Quiet.Style())
	}
	picture := pixel.NewPicture(g.Area)
	timer.paint(picture, g, look)
	cubes := make([]Cube, g.Size.Cells())
	for cell := range cubes {
		cubes[cell] = cubeFor(cell)
		cubes[cell].paint(picture, g, cell, look)
		if !look.Colour {
			cubes[cell].drawWithoutColour(c, g, cell)
		}
	}
	picture.Draw(c, look)
	if look.Colour {
		for cell, cube := range cubes {
			cube.drawText(c, g, cell, look)
		}
	}
}

// paint draws the parts of a cube that are pixels: its coloured block, and a large letter if there is room for one.
func (cube *Cube) paint(picture pixel.Picture, g *Grid, cell int, look terminal.Look) {
	colours, area := ColoursOf(cube.Tone, look), g.toPixels(g.cubeArea(cell))
	area.Min.Y, area.Max.Y = area.Min.Y+cube.Squash, area.Max.Y-cube.Squash
	face := image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-1)
	if look.Colour {
		picture.Fill(area, colours.Edge)
		picture.Fill(face, colours.Face)
	} else {
		inside := g.cubeArea(cell).Inset(1)
		face = image.Rect(inside.Min.X, 2*inside.Min.Y, inside.Max.X, 2*inside.Max.Y)
	}
	if (g.onWall && !g.ShowsPath && cube.Value == "") || g.Pitch >= BitmapPitch {
		// A capital takes two thirds of the face, which leaves room for an accent and for the tail of a Q.
		cube.hasLargeLetter = picture.Write(face, cube.Text, face.Dy()*2/3, colours.Ink)
	}
}

// drawText writes the number of the step and the letter on top of a coloured cube.
func (cube *Cube) drawText(c *terminal.Canvas, g *Grid, cell int, look terminal.Look) {
	colours, centre, corner := ColoursOf(cube.Tone, look), g.CubeCentre(cell), g.cubeArea(cell).Min
	style := terminal.Style{Fg: colours.Ink, Bg: colours.Face}
	if cube.step > 0 {
		// A small cube has only one whole row of text, so the number goes beside the letter.
		if g.Pitch < TextPitch {
			corner.Y = centre.Y
		}
		c.Put(corner.X, corner.Y, cube.stepText(g.Pitch), style)
	}
	// Many terminals with 16 colours show bold black as grey.
	style.Bold = !look.Basic
	if !cube.hasLargeLetter {
		putText(c, centre, cube.Text, style)
	}
	if cube.Value != "" {
		// This is the lowest row of text that is on the cube's face.
		row := g.cubeArea(cell)
		row.Min.Y = row.Max.Y - 2 + g.Pitch%2
		badge := terminal.Style{Fg: terminal.RGB(0xffffff), Bg: bonusColour(cube.OnWord), Bold: true}
		cube.drawMarks(c, row, badge, terminal.Style{Fg: colours.Ink, Bg: colours.Face})
	}
}

// drawMarks writes the bonus at the left end of an area's first row, and the value at its right end.
func (cube *Cube) drawMarks(c *terminal.Canvas, row image.Rectangle, bonus, value terminal.Style) {
	c.Put(row.Min.X, row.Min.Y, cube.Bonus, bonus)
	c.Put(row.Max.X-len(cube.Value), row.Min.Y, cube.Value, value)
}

// putText centres a cube's text. The first of two letters is at the centre.
func putText(c *terminal.Canvas, centre image.Point, text string, style terminal.Style) {
	c.Put(centre.X-(utf8.RuneCountInString(text)-1)/2, centre.Y, text, style)
}

// stepText returns the number of the step. The smallest cubes have room only for its last digit.
func (cube *Cube) stepText(pitch int) string {
	if pitch == MinPitch {
		return strconv.Itoa(cube.step % 10)
	}
	return strconv.Itoa(cube.step)
}

// drawWithoutColour draws a cube as a box. A cube on the highlighted path gets thick lines and reverse video.
func (cube *Cube) drawWithoutColour(c *terminal.Canvas, g *Grid, cell int) {
	area, centre, face := g.cubeArea(cell), g.CubeCentre(cell), cube.Text
	style := terminal.Style{Bold: true, Reverse: cube.step > 0}
	if face == "" && cube.Squash == 0 {
		face = "·"
	}
	if g.Pitch == MinPitch { // there is no room for a box
		if cube.step > 0 {
			c.Put(area.Min.X, centre.Y, cube.stepText(g.Pitch)+"  ", style)
		}
		putText(c, centre, face, style)
		return
	}
	if cube.Squash > 0 {
		c.Put(area.Min.X+1, centre.Y, strings.Repeat("─", area.Dx()-2), terminal.Style{})
		return
	}
	if cube.step > 0 {
		drawBox(c, area, "━┃┏┓┗┛", terminal.Style{})
		c.Put(area.Min.X+1, area.Min.Y, cube.stepText(g.Pitch), terminal.Style{Bold: true})
	} else {
		drawBox(c, area, "─│╭╮╰╯", terminal.Style{})
	}
	// The marks stand in the bottom side of the box. They cover its corners if they would otherwise touch each other.
	bottom := image.Rect(area.Min.X, area.Max.Y-1, area.Max.X, area.Max.Y)
	if cube.marksWidth() <= area.Dx()-2 {
		bottom.Min.X, bottom.Max.X = bottom.Min.X+1, bottom.Max.X-1
	}
	cube.drawMarks(c, bottom, terminal.Style{Bold: true, Reverse: true}, terminal.Style{})
	if !cube.hasLargeLetter {
		c.Fill(area.Inset(1), ' ', style)
		putText(c, centre, face, style)
	}
}

// drawBox draws the border of an area. The six characters are the horizontal side, the vertical side, and then the
// corners: top left, top right, bottom left and bottom right.
func drawBox(c *terminal.Canvas, area image.Rectangle, characters string, style terminal.Style) {
	part := strings.Split(characters, "")
	horizontal, last := strings.Repeat(part[0], area.Dx()-2), area.Max.Sub(image.Pt(1, 1))
	c.Put(area.Min.X, area.Min.Y, part[2]+horizontal+part[3], style)
	for y := area.Min.Y + 1; y < last.Y; y++ {
		c.Put(area.Min.X, y, part[1], style)
		c.Put(last.X, y, part[1], style)
	}
	c.Put(area.Min.X, last.Y, part[4]+horizontal+part[5], style)
}
