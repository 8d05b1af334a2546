package view

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/arcade/four"
	"gobble/internal/system/terminal"
)

const (
	// The score, the status and the cursor are above the board; the numbers and the keys are below.
	fourLinesAbove, fourLinesBelow = 3, 2
	// fourLeastWidth holds the longest score line.
	fourLeastWidth = 36
	largestPitch   = 7
)

// fourLayout is where the board is on the screen.
type fourLayout struct {
	board image.Rectangle
	rows  int
	// pitch is the cells from one hole to the next. One row high, a piece is a character; higher, it is drawn in pixels.
	pitch image.Point
}

// layout returns the largest layout that fits the window, or else the smallest.
func (f *Four) layout(w *window) (l fourLayout, fits bool) {
	rows, cols := f.Match.Board.Size()
	for height := largestPitch; height >= 1 && !fits; height-- {
		l = fourLayout{rows: rows, pitch: image.Pt(max(2*height, 4), height)}
		l.board = centred(image.Pt(cols*l.pitch.X+1, rows*height+1), w.size.Add(image.Pt(0, fourLinesAbove-fourLinesBelow)))
		fits = w.holds(l.size())
	}
	return l, fits
}

func (l fourLayout) size() image.Point {
	return image.Pt(max(l.board.Dx(), fourLeastWidth), l.board.Dy()+fourLinesAbove+fourLinesBelow)
}

// middleOf returns the screen column through the middle of a column of the board.
func (l fourLayout) middleOf(col int) int { return l.board.Min.X + col*l.pitch.X + l.pitch.X/2 }

func (l fourLayout) columnAt(cell image.Point) (int, bool) {
	return (cell.X - l.board.Min.X) / l.pitch.X, cell.X >= l.board.Min.X && cell.X < l.board.Max.X-1
}

var boardPaint = paint{0x2457c5, ansi.Blue}

func sidePaint(side four.Player) paint {
	return [...]paint{four.Nobody: {0x10131c, ansi.Black}, four.Red: {0xf0433a, ansi.BrightRed},
		four.Yellow: {0xffd21f, ansi.BrightYellow}}[side]
}

// token returns a side's piece as text. Without colour, Yellow's is hollow.
func token(w *window, side four.Player) span {
	style := terminal.Style{Fg: sidePaint(side).in(w, 0), Bold: true}
	if side == four.Yellow && w.look.Light {
		style.Fg = paint{0xb58900, ansi.Yellow}.in(w, 0)
	}
	if side == four.Yellow && !w.look.Colour {
		return span{"○", style}
	}
	return span{"●", style}
}

func (f *Four) draw(w *window, c *terminal.Canvas) {
	l, fits := f.layout(w)
	if !fits {
		c.TooSmall(l.size().X, l.size().Y)
		return
	}
	board := f.Match.Board
	drawCentred(c, l.board.Min.Y-3, f.scoreLine(w)...)
	drawCentred(c, l.board.Min.Y-2, f.statusLine(w)...)
	if !board.Over() && f.falling == nil && !f.isComputers(board.Turn()) {
		c.Put(l.middleOf(f.cursorCol()), l.board.Min.Y-1, "▼", token(w, board.Turn()).style)
	}
	if l.pitch.Y == 1 {
		f.drawTokens(w, c, l)
	} else {
		f.drawDiscs(w, c, l)
	}
	_, cols := board.Size()
	for col := range cols {
		c.Put(l.middleOf(col), l.board.Max.Y, columnKeys[col:col+1], terminal.Style{Bold: col == f.cursorCol(), Dim: col != f.cursorCol()})
	}
	if board.Over() {
		drawKeys(c, "Enter: next game now")
	} else {
		drawKeys(c, "Number or click: drop", "← →: aim", "Enter: drop", "n: new game")
	}
}

func (f *Four) scoreLine(w *window) []span {
	names := map[four.Player]string{four.Red: "Red", four.Yellow: "Yellow"}
	if f.Computer != "" {
		names[computerSide], names[computerSide.Other()] = "Computer", "You"
	}
	var line []span
	for _, side := range []four.Player{four.Red, four.Yellow} {
		line = append(line, token(w, side), span{fmt.Sprintf(" %s %d   ", names[side], f.Match.Wins(side)), plain})
	}
	return append(line, span{fmt.Sprintf("Draws %d", f.Match.Wins(four.Nobody)), dim})
}

func (f *Four) statusLine(w *window) []span {
	board := f.Match.Board
	side, says := board.Turn(), " to play"
	switch {
	case board.Winner() != four.Nobody:
		side, says = board.Winner(), " wins!"
	case board.Over():
		return []span{{"The board is full: a draw", bold}}
	case f.isComputers(side):
		says = " is thinking"
	}
	piece := token(w, side)
	line := []span{piece, {" " + side.String() + says, piece.style}}
	if f.refusal != "" {
		line = append(line, span{"  " + f.refusal, bold})
	}
	return line
}

// shownAt is the board's At with the falling piece.
func (f *Four) shownAt(place four.Place) four.Player {
	if f.falling != nil && *f.falling == place {
		return f.Match.Board.Turn()
	}
	return f.Match.Board.At(place)
}

func (f *Four) drawTokens(w *window, c *terminal.Canvas, l fourLayout) {
	rows, cols := f.Match.Board.Size()
	frame := terminal.Style{Fg: boardPaint.in(w, 0)}
	c.Fill(l.board, '│', frame)
	c.Fill(image.Rect(l.board.Min.X, l.board.Max.Y-1, l.board.Max.X, l.board.Max.Y), '▀', frame)
	eachCell(image.Rect(0, 0, cols, rows), func(at image.Point) {
		place, piece := four.Place{Row: rows - 1 - at.Y, Col: at.X}, span{"·", dim}
		if side := f.shownAt(place); side != four.Nobody {
			piece = token(w, side)
		}
		text := " " + piece.text + " "
		if f.Match.Board.IsWinning(place) {
			text = "[" + piece.text + "]"
		}
		c.Put(l.middleOf(at.X)-1, l.board.Min.Y+at.Y, text, piece.style)
	})
}

// hole is what lies at a pixel of the board.
type hole struct {
	side four.Player
	// depth is how far inside the hole's rim the pixel is. It is negative on the board itself.
	depth           float64
	centre, winning bool
}

// holeAt looks at a pixel, counted from the board's top left. Pixels are square: a column wide and half a row high.
func (f *Four) holeAt(l fourLayout, x, y int) hole {
	pitch := l.pitch.X
	place := four.Place{Row: l.rows - 1 - y/pitch, Col: x / pitch}
	distance := math.Hypot(float64(x%pitch-pitch/2), float64(y%pitch-pitch/2))
	return hole{f.shownAt(place), float64(pitch-1)/2 - distance, distance == 0, f.Match.Board.IsWinning(place)}
}

func (h hole) colour(w *window, won bool) color.Color {
	switch {
	case h.depth < 0:
		return boardPaint.in(w, 0)
	case h.winning && h.depth < 1:
		return color.White
	case won && !h.winning:
		return sidePaint(h.side).in(w, 0.3)
	}
	return sidePaint(h.side).in(w, 0)
}

func (h hole) isInked() bool {
	return h.depth >= 0 && (h.side == four.Red || (h.side == four.Yellow && h.depth < 1))
}

func (f *Four) drawDiscs(w *window, c *terminal.Canvas, l fourLayout) {
	won := f.Match.Board.Winner() != four.Nobody
	eachCell(l.board, func(cell image.Point) {
		at := cell.Sub(l.board.Min)
		upper, lower := f.holeAt(l, at.X, 2*at.Y), f.holeAt(l, at.X, 2*at.Y+1)
		centre, bottom := upper.centre || lower.centre, cell.Y == l.board.Max.Y-1
		switch {
		case w.look.Colour && bottom:
			drawHalves(c, cell, boardPaint.in(w, 0), nil)
		case w.look.Colour:
			drawHalves(c, cell, upper.colour(w, won), lower.colour(w, won))
		case bottom:
			c.Put(cell.X, cell.Y, "─", dim)
		case at.X%l.pitch.X == 0:
			c.Put(cell.X, cell.Y, "│", dim)
		case centre && upper.winning:
			c.Put(cell.X, cell.Y, "*", terminal.Style{Bold: true, Reverse: upper.side == four.Red})
		case centre && upper.side == four.Nobody:
			c.Put(cell.X, cell.Y, "·", dim)
		default:
			c.Put(cell.X, cell.Y, halfBlock(upper.isInked(), lower.isInked()), terminal.Style{Dim: won && !upper.winning})
		}
	})
}
