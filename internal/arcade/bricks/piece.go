package bricks

import "image"

// Shape is one of the seven shapes, or None for an empty square.
type Shape uint8

// The shapes, named for the letters that they look like.
const (
	None Shape = iota
	I
	L
	J
	O
	T
	S
	Z
)

// Piece is a shape with a position and a rotation. Y grows downwards.
type Piece struct {
	Shape Shape
	// At is the top left corner of the square box in which the shape rotates.
	At    image.Point
	turns int
}

// layout returns a shape's squares before any rotation, and the side length of the box in which it rotates.
func (s Shape) layout() (squares [4]image.Point, side int) {
	switch s {
	case I:
		return [4]image.Point{{0, 1}, {1, 1}, {2, 1}, {3, 1}}, 4
	case L:
		return [4]image.Point{{2, 0}, {0, 1}, {1, 1}, {2, 1}}, 3
	case J:
		return [4]image.Point{{0, 0}, {0, 1}, {1, 1}, {2, 1}}, 3
	case T:
		return [4]image.Point{{1, 0}, {0, 1}, {1, 1}, {2, 1}}, 3
	case S:
		return [4]image.Point{{1, 0}, {2, 0}, {0, 1}, {1, 1}}, 3
	case Z:
		return [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {2, 1}}, 3
	default:
		return [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, 2
	}
}

// Squares returns the four squares that the piece covers.
func (p Piece) Squares() [4]image.Point {
	squares, side := p.Shape.layout()
	for i, square := range squares {
		for range p.turns {
			square = image.Pt(side-1-square.Y, square.X)
		}
		squares[i] = square.Add(p.At)
	}
	return squares
}

func (p Piece) moved(dx, dy int) Piece {
	p.At = p.At.Add(image.Pt(dx, dy))
	return p
}

// rotated returns the piece after a quarter turn clockwise.
func (p Piece) rotated() Piece {
	p.turns = (p.turns + 1) % 4
	return p
}
