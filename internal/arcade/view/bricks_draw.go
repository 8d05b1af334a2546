package view

import (
	"image"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/arcade/bricks"
	"gobble/internal/system/terminal"
)

// panelWidth is in squares, which are two columns wide at scale 1.
const panelWidth = 5

// bricksSize returns the cells needed at a scale for the well, its frame, the side panel and the line of key hints.
func bricksSize(scale int) image.Point {
	return image.Pt((bricks.Width+panelWidth)*2*scale+4, bricks.Height*scale+3)
}

func shapePaint(w *window, shape bricks.Shape) paint {
	p := [...]paint{
		bricks.I: {0x22b8d6, ansi.Cyan}, bricks.L: {0xf28a1e, ansi.Yellow}, bricks.J: {0x4272f0, ansi.BrightBlue},
		bricks.O: {0xe8c21c, ansi.BrightYellow}, bricks.T: {0xab55e0, ansi.Magenta}, bricks.S: {0x3dbb4e, ansi.Green},
		bricks.Z: {0xe8443f, ansi.BrightRed},
	}[shape]
	if w.look.Light && p.basic == ansi.BrightYellow {
		// Bright yellow is hard to see on white.
		p.basic = ansi.BrightBlack
	}
	return p
}

// squareGrid draws the game's squares on the canvas, counting from an origin.
type squareGrid struct {
	window *window
	canvas *terminal.Canvas
	origin image.Point
	scale  int
}

func (s squareGrid) area(square image.Point) image.Rectangle {
	return image.Rect(0, 0, 2*s.scale, s.scale).Add(s.origin).Add(image.Pt(2*s.scale*square.X, s.scale*square.Y))
}

func (s squareGrid) brick(square image.Point, shape bricks.Shape) {
	// Neighbours differ a little in shade, so that squares can be counted.
	shade := shapePaint(s.window, shape).colour(s.window, 0.14*float64((square.X+square.Y)&1))
	s.canvas.Fill(s.area(square), '█', terminal.Style{Fg: shade, Bg: shade})
}

func (b *Bricks) draw(w *window, c *terminal.Canvas) {
	if minSize := bricksSize(1); !w.hasRoomFor(minSize) {
		c.TooSmall(minSize.X, minSize.Y)
		return
	}
	if b.game == nil {
		b.drawSplash(w, c)
		return
	}
	scale := 1
	for w.hasRoomFor(bricksSize(scale + 1)) {
		scale++
	}
	well := squareGrid{w, c, centred(bricksSize(scale), w.size).Min.Add(image.Pt(1, 1)), scale}
	area := well.area(image.Point{}).Union(well.area(image.Pt(bricks.Width-1, bricks.Height-1)))
	drawFrame(c, area, plain)
	b.drawWell(well)
	b.drawPanel(squareGrid{w, c, image.Pt(area.Max.X+3, area.Min.Y), scale})
	switch {
	case b.game.Over():
		lines := []string{"GAME OVER"}
		if b.isRecord {
			lines = append(lines, "New high score!")
		}
		drawNotice(c, area, lines...)
		drawKeys(c, "Space: back to the title")
	case b.paused:
		drawNotice(c, area, "PAUSED")
		drawKeys(c, "Space: resume")
	default:
		drawBricksKeys(c)
	}
}

func drawBricksKeys(c *terminal.Canvas) {
	drawKeys(c, "← →: move", "↑: turn", "↓: hurry", "Space: pause", "Enter: drop")
}

func (b *Bricks) drawWell(well squareGrid) {
	eachCell(image.Rect(0, 0, bricks.Width, bricks.Height), func(square image.Point) {
		switch area, shape := well.area(square), b.game.At(square); {
		case b.game.IsFull(square.Y):
			well.canvas.Fill(area, '▒', bold)
		case shape != bricks.None:
			well.brick(square, shape)
		default:
			well.canvas.Put(area.Min.X+well.scale, area.Min.Y+well.scale/2, "·", dim)
		}
	})
	piece, ok := b.game.Falling()
	if !ok {
		return
	}
	for _, square := range b.game.Landing().Squares() {
		if square.Y >= 0 {
			ghost := terminal.Style{Fg: shapePaint(well.window, piece.Shape).colour(well.window, 0)}
			well.canvas.Fill(well.area(square), '░', ghost)
		}
	}
	for _, square := range piece.Squares() {
		if square.Y >= 0 {
			well.brick(square, piece.Shape)
		}
	}
}

func (b *Bricks) drawPanel(panel squareGrid) {
	c, x, y := panel.canvas, panel.origin.X, panel.origin.Y
	c.Put(x, y, "Next", dim)
	panel.origin.Y += 2
	for _, square := range (bricks.Piece{Shape: b.game.Next()}).Squares() {
		panel.brick(square, b.game.Next())
	}
	y += 3 + 2*panel.scale
	values := []int{b.game.Score(), b.HighScore, b.game.Lines(), b.game.Level()}
	for i, label := range []string{"Score", "High score", "Lines", "Level"} {
		c.Put(x, y+3*i, label, dim)
		c.Put(x, y+3*i+1, strconv.Itoa(values[i]), bold)
	}
}

// drawNotice writes lines on a band across the middle of an area.
func drawNotice(c *terminal.Canvas, area image.Rectangle, lines ...string) {
	top := area.Min.Y + (area.Dy()-len(lines))/2
	c.Fill(image.Rect(area.Min.X, top-1, area.Max.X, top+len(lines)+1), ' ', plain)
	for i, line := range lines {
		c.Centre(area.Min.X+area.Dx()/2, top+i, line, bold)
	}
}

// title spells BRICKS. Each character names the shape whose colour it is drawn in.
const title = `ZZZ  LLL  OOO  SSS I  I  TTT
Z  Z L  L  O  S    I I  T
ZZZ  LLL   O  S    II    TT
Z  Z L L   O  S    I I     T
ZZZ  L  L OOO  SSS I  I TTT`

const titleWidth, titleHeight = 28, 5

func (b *Bricks) drawSplash(w *window, c *terminal.Canvas) {
	scale := max(min((w.size.X-4)/(2*titleWidth), w.size.Y/(3*titleHeight)), 1)
	square := image.Pt(min(2*scale, w.size.X/titleWidth), scale)
	area := centred(image.Pt(titleWidth*square.X, titleHeight*square.Y+6), w.size)
	// The title comes in from the right, and slows as it arrives.
	left := slideFrames - b.frame
	shift := (w.size.X - area.Min.X) * left * left / (slideFrames * slideFrames)
	for y, line := range strings.Split(title, "\n") {
		for x, letter := range line {
			if shape := strings.IndexRune(" ILJOTSZ", letter); shape > 0 {
				at := area.Min.Add(image.Pt(shift+x*square.X, y*square.Y))
				style := terminal.Style{Fg: shapePaint(w, bricks.Shape(shape)).colour(w, 0)}
				c.Fill(image.Rectangle{Max: square}.Add(at), '█', style)
			}
		}
	}
	drawCentred(c, area.Max.Y-4, span{"Press Space to start", bold})
	drawCentred(c, area.Max.Y-2, span{"High score ", dim}, span{strconv.Itoa(b.HighScore), plain})
	drawBricksKeys(c)
}
