// Package bricks implements the rules of Bricks, in which shapes fall into a well (the playing area) and form a pile.
// The package has no clock: the caller calls Step whenever Interval has passed.
package bricks

import (
	"image"
	"slices"
	"time"

	"gobble/internal/base/seeded"
)

// The size of the well, in squares.
const (
	Width  = 10
	Height = 16
)

const (
	pointsPerRow = 10
	rowsPerLevel = 10
	// headroom is the number of hidden rows above the well. Part of a piece can be there after it is rotated.
	headroom = 4

	fastestFall = 50 * time.Millisecond
	// clearingTime is how long a full row is shown before it is removed.
	clearingTime = 200 * time.Millisecond
)

type row [Width]Shape

func (r row) isFull() bool { return !slices.Contains(r[:], None) }

// Game is one game, from an empty well until the pile reaches the top.
type Game struct {
	pile [headroom + Height]row
	// piece has no shape while full rows are shown, or when the game is over.
	piece Piece
	// bag holds the upcoming shapes. It is refilled with one of each shape, so the player never waits long for any.
	bag    []Shape
	random seeded.Random

	firstLevel, lines, score int
	over                     bool
}

// New starts a game at the given level, which is 1 or higher.
func New(random seeded.Random, level int) *Game {
	g := &Game{random: random, firstLevel: level}
	g.refillBag()
	g.spawn()
	return g
}

// Score returns the points so far.
func (g *Game) Score() int { return g.score }

// Lines returns how many rows have been cleared.
func (g *Game) Lines() int { return g.lines }

// Level returns the current level.
func (g *Game) Level() int { return g.firstLevel + g.lines/rowsPerLevel }

// Over reports whether the pile has reached the top.
func (g *Game) Over() bool { return g.over }

// Next returns the shape that comes after the falling one.
func (g *Game) Next() Shape { return g.bag[0] }

// At returns what lies on a square of the well, not counting the falling piece.
func (g *Game) At(square image.Point) Shape { return g.pile[headroom+square.Y][square.X] }

// IsFull reports whether a row is full. The next Step removes full rows.
func (g *Game) IsFull(y int) bool { return g.pile[headroom+y].isFull() }

// Falling returns the falling piece, if there is one. Part of it may be above the well.
func (g *Game) Falling() (Piece, bool) { return g.piece, g.piece.Shape != None }

// Landing returns the falling piece as it would lie if it fell straight down.
func (g *Game) Landing() Piece {
	piece := g.piece
	for g.fits(piece.moved(0, 1)) {
		piece = piece.moved(0, 1)
	}
	return piece
}

// Interval returns the time until the next step. It is one second at level 1, and 20% shorter at each new level.
func (g *Game) Interval() time.Duration {
	if g.piece.Shape == None {
		return clearingTime
	}
	interval := time.Second
	for range g.Level() - 1 {
		interval = interval * 4 / 5
	}
	return max(interval, fastestFall)
}

// Left moves the piece one square, if there is room.
func (g *Game) Left() { g.tryMove(g.piece.moved(-1, 0)) }

// Right moves the piece one square, if there is room.
func (g *Game) Right() { g.tryMove(g.piece.moved(1, 0)) }

// Rotate turns the piece 90 degrees clockwise, and shifts it sideways if a wall or the pile is in the way.
func (g *Game) Rotate() {
	shifts := []int{0, -1, 1}
	if g.piece.Shape == I {
		shifts = append(shifts, -2, 2)
	}
	for _, dx := range shifts {
		if g.tryMove(g.piece.rotated().moved(dx, 0)) {
			return
		}
	}
}

// Step advances the game. It removes the full rows if there are any. Otherwise it lowers the piece one square, or
// adds the piece to the pile if it cannot go lower.
func (g *Game) Step() {
	switch {
	case g.over:
	case g.piece.Shape == None:
		g.removeFullRows()
		g.spawn()
	case !g.tryMove(g.piece.moved(0, 1)):
		g.lockPiece()
	}
}

// Drop moves the piece straight down and adds it to the pile.
func (g *Game) Drop() {
	if g.tryMove(g.Landing()) {
		g.lockPiece()
	}
}

// tryMove replaces the falling piece with piece if it fits, and reports whether it did.
func (g *Game) tryMove(piece Piece) bool {
	fits := g.fits(piece)
	if fits {
		g.piece = piece
	}
	return fits
}

func (g *Game) fits(piece Piece) bool {
	for _, square := range piece.Squares() {
		if !square.In(image.Rect(0, -headroom, Width, Height)) || g.At(square) != None {
			return false
		}
	}
	return piece.Shape != None
}

// lockPiece adds the falling piece to the pile, and scores the rows that it fills.
func (g *Game) lockPiece() {
	for _, square := range g.piece.Squares() {
		g.pile[headroom+square.Y][square.X] = g.piece.Shape
	}
	g.piece = Piece{}
	full := 0
	for _, row := range g.pile {
		if row.isFull() {
			full++
		}
	}
	g.score += full * pointsPerRow * g.Level()
	g.lines += full
	if full == 0 {
		g.spawn()
	}
}

func (g *Game) removeFullRows() {
	for y := range g.pile {
		if g.pile[y].isFull() {
			copy(g.pile[1:], g.pile[:y])
			g.pile[0] = row{}
		}
	}
}

// spawn puts the next piece at the top of the well, or ends the game if the pile has reached the top row.
func (g *Game) spawn() {
	g.over = g.pile[headroom] != (row{})
	if g.over {
		return
	}
	shape := g.Next()
	g.bag = g.bag[1:]
	if len(g.bag) == 0 {
		g.refillBag()
	}
	_, side := shape.layout()
	g.piece = Piece{Shape: shape, At: image.Pt((Width-side)/2, 0)}
	// The top row is empty, so a piece always fits when its lower row is in the top row.
	if shape == I || !g.fits(g.piece) {
		g.piece = g.piece.moved(0, -1)
	}
}

func (g *Game) refillBag() {
	g.bag = []Shape{I, L, J, O, T, S, Z}
	for i := range g.bag {
		j := g.random.Below(i + 1)
		g.bag[i], g.bag[j] = g.bag[j], g.bag[i]
	}
}
