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
	// fourMinWidth is wide enough for the longest score line.
	fourMinWidth = 36
	largestPitch = 7
)

// fourLayout is where the board is on the screen.
type fourLayout struct {
	board image.Rectangle
	rows  int
	// pitch is the distance in cells from one hole to the next. If it is one row, a piece is drawn as a single
	// character. Otherwise a piece is drawn as a disc of pixels.
	pitch image.Point
}

// layout returns the largest layout that fits the window, or else the smallest.
func (f *Four) layout(w *window) (l fourLayout, fits bool) {
	rows, cols := f.Match.Board.Size()
	for height := largestPitch; height >= 1 && !fits; height-- {
		l = fourLayout{rows: rows, pitch: image.Pt(max(2*height, 4), height)}
		boardSize := image.Pt(cols*l.pitch.X+1, rows*height+1)
		l.board = centred(boardSize, w.size.Add(image.Pt(0, fourLinesAbove-fourLinesBelow)))
		fits = w.hasRoomFor(l.size())
	}
	return l, fits
}

func (l fourLayout) size() image.Point {
	return image.Pt(max(l.board.Dx(), fourMinWidth), l.board.Dy()+fourLinesAbove+fourLinesBelow)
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

// token returns a side's piece as a character. Without colour, Yellow's piece is hollow.
func token(w *window, side four.Player) span {
	style := terminal.Style{Fg: sidePaint(side).colour(w, 0), Bold: true}
	if side == four.Yellow && w.look.Light {
		style.Fg = paint{0xb58900, ansi.Yellow}.colour(w, 0)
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
	if !board.Over() && f.falling == nil && !f.isComputer(board.Turn()) {
		c.Put(l.middleOf(f.cursorCol()), l.board.Min.Y-1, "▼", token(w, board.Turn()).style)
	}
	if l.pitch.Y == 1 {
		f.drawTokens(w, c, l)
	} else {
		f.drawDiscs(w, c, l)
	}
	_, cols := board.Size()
	for col := range cols {
		selected := col == f.cursorCol()
		c.Put(l.middleOf(col), l.board.Max.Y, columnKeys[col:col+1], terminal.Style{Bold: selected, Dim: !selected})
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
	side, status := board.Turn(), " to play"
	switch {
	case board.Winner() != four.Nobody:
		side, status = board.Winner(), " wins!"
	case board.Over():
		return []span{{"The board is full: a draw", bold}}
	case f.isComputer(side):
		status = " is thinking"
	}
	piece := token(w, side)
	line := []span{piece, {" " + side.String() + status, piece.style}}
	if f.refusal != "" {
		line = append(line, span{"  " + f.refusal, bold})
	}
	return line
}

// shownAt returns the player whose piece is drawn at a place. Unlike Board.At, it includes the falling piece.
func (f *Four) shownAt(place four.Place) four.Player {
	if f.falling != nil && *f.falling == place {
		return f.Match.Board.Turn()
	}
	return f.Match.Board.At(place)
}

func (f *Four) drawTokens(w *window, c *terminal.Canvas, l fourLayout) {
	rows, cols := f.Match.Board.Size()
	frame := terminal.Style{Fg: boardPaint.colour(w, 0)}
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

// boardPixel describes one pixel of the board in relation to the nearest hole.
type boardPixel struct {
	side four.Player
	// depth is how far inside the hole's rim the pixel is. It is negative outside the hole.
	depth           float64
	centre, winning bool
}

// pixelAt describes the pixel at x, y from the board's top left. Pixels are square: a column wide and half a row high.
func (f *Four) pixelAt(l fourLayout, x, y int) boardPixel {
	pitch := l.pitch.X
	place := four.Place{Row: l.rows - 1 - y/pitch, Col: x / pitch}
	distance := math.Hypot(float64(x%pitch-pitch/2), float64(y%pitch-pitch/2))
	return boardPixel{f.shownAt(place), float64(pitch-1)/2 - distance, distance == 0, f.Match.Board.IsWinning(place)}
}

func (p boardPixel) colour(w *window, won bool) color.Color {
	switch {
	case p.depth < 0:
		return boardPaint.colour(w, 0)
	case p.winning && p.depth < 1:
		return color.White
	case won && !p.winning:
		return sidePaint(p.side).colour(w, 0.3)
	}
	return sidePaint(p.side).colour(w, 0)
}

func (p boardPixel) isFilled() bool {
	return p.depth >= 0 && (p.side == four.Red || (p.side == four.Yellow && p.depth < 1))
}

func (f *Four) drawDiscs(w *window, c *terminal.Canvas, l fourLayout) {
	won := f.Match.Board.Winner() != four.Nobody
	eachCell(l.board, func(cell image.Point) {
		at := cell.Sub(l.board.Min)
		upper, lower := f.pixelAt(l, at.X, 2*at.Y), f.pixelAt(l, at.X, 2*at.Y+1)
		centre, bottom := upper.centre || lower.centre, cell.Y == l.board.Max.Y-1
		switch {
		case w.look.Colour && bottom:
			drawHalves(c, cell, boardPaint.colour(w, 0), nil)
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
			style := terminal.Style{Dim: won && !upper.winning}
			c.Put(cell.X, cell.Y, halfBlock(upper.isFilled(), lower.isFilled()), style)
		}
	})
}
