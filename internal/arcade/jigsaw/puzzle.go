// Package jigsaw cuts a picture into pieces and keeps track of them on a table. A piece is "home" when it is in its
// correct place. The package knows only the picture's proportions, not its pixels. It measures in terminal cells,
// which are twice as high as they are wide.
package jigsaw

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gobble/internal/base/seeded"
)

const (
	noPiece = -1
	// A piece snaps home when it is within 1/snapDivisor of the table's width from there.
	snapDivisor = 38
)

type piece struct {
	// home is the piece's bounding box when it is in its correct place, and at is its current bounding box.
	home, at image.Rectangle
}

func (p piece) isHome() bool { return p.at == p.home }

// Puzzle is one jigsaw. It has nothing on the table until Fit succeeds.
type Puzzle struct {
	count  int
	aspect float64
	random seeded.Random

	table, target image.Rectangle
	cut           cut
	pieces        []piece
	// stack lists the pieces from the bottom to the top.
	stack []int
	held  int
	// grip is the point of the held piece's box that is under the pointer.
	grip image.Point
	// moved is whether the held piece has been moved since it was picked up.
	moved bool
}

// New returns a puzzle of count pieces for a picture that is aspect times as wide as it is high.
func New(count int, aspect float64, random seeded.Random) *Puzzle {
	return &Puzzle{count: count, aspect: aspect, random: random, held: noPiece}
}

// Fit lays the puzzle out on a table of the given size. It makes the picture as large as it can while leaving room
// for the pieces around it. Pieces that are home stay home, and the others are scattered. If the table is too small,
// Fit returns false and changes nothing.
func (p *Puzzle) Fit(size image.Point) bool {
	table := image.Rectangle{Max: size}
	if table == p.table {
		return p.pieces != nil
	}
	// The picture and its loose pieces cannot cover more than half of the table each.
	widest := min(size.X-2, int(float64(size.Y-2)*2*p.aspect), int(math.Sqrt(float64(size.X*size.Y)*p.aspect)))
	for width := widest; width > 0; width -= 1 + width/40 {
		picture := image.Pt(width, int(math.Round(float64(width)/p.aspect/2)))
		blocks, ok := blocks(picture, p.count, rowsFor(p.count, p.aspect))
		if !ok {
			break
		}
		cut := newCut(picture, blocks, p.random)
		target := image.Rectangle{Max: picture}.Add(size.Sub(picture).Div(2))
		boxes := cut.boxes(p.count)
		if places, ok := scatter(boxes, table, target.Inset(-1), p.random); ok {
			p.table, p.target, p.cut = table, target, cut
			p.placePieces(boxes, places)
			return true
		}
	}
	return false
}

func (p *Puzzle) placePieces(boxes, places []image.Rectangle) {
	old := p.pieces
	p.pieces, p.stack, p.held = make([]piece, p.count), make([]int, p.count), noPiece
	for i, box := range boxes {
		p.pieces[i], p.stack[i] = piece{home: box.Add(p.target.Min), at: places[i]}, i
		if old != nil && old[i].isHome() {
			p.pieces[i].at = p.pieces[i].home
		}
	}
}

// Target returns where on the table the picture belongs.
func (p *Puzzle) Target() image.Rectangle { return p.target }

// Progress returns how many pieces are home, and how many there are.
func (p *Puzzle) Progress() (home, count int) {
	for _, piece := range p.pieces {
		if piece.isHome() {
			home++
		}
	}
	return home, p.count
}

// Solved reports whether every piece is home.
func (p *Puzzle) Solved() bool {
	home, count := p.Progress()
	return home == count
}

// VisibleCell describes the part of a piece that is visible at a cell of the table.
type VisibleCell struct {
	// Source is the cell of the picture that is shown.
	Source image.Point
	// Lifted is whether the piece is held and has not snapped home.
	Lifted bool
	piece  int
}

// At returns the topmost piece at a cell of the table, if there is one.
func (p *Puzzle) At(cell image.Point) (VisibleCell, bool) {
	for _, i := range slices.Backward(p.stack) {
		if piece := p.pieces[i]; cell.In(piece.at) {
			if source := cell.Sub(piece.at.Min).Add(piece.home.Min).Sub(p.target.Min); p.cut.owner(source) == i {
				return VisibleCell{source, i == p.held && !piece.isHome(), i}, true
			}
		}
	}
	return VisibleCell{}, false
}

// Held returns the bounding box of the held piece, if there is one.
func (p *Puzzle) Held() (image.Rectangle, bool) {
	if p.held == noPiece {
		return image.Rectangle{}, false
	}
	return p.pieces[p.held].at, true
}

// IsHomeOfHeld reports whether the held piece would cover a cell of the table if it were home.
func (p *Puzzle) IsHomeOfHeld(cell image.Point) bool {
	return p.held != noPiece && p.cut.owner(cell.Sub(p.target.Min)) == p.held
}

// Grab picks up the piece at a cell, and remembers that cell as the point to drag it by.
func (p *Puzzle) Grab(cell image.Point) {
	p.Release()
	if visible, ok := p.At(cell); ok {
		p.pickUp(visible.piece)
		p.grip = cell.Sub(p.pieces[p.held].at.Min)
	}
}

// Pick picks up the next piece (direction 1) or the previous one (direction -1). The loose pieces come first, from
// left to right, and then the pieces that are home.
func (p *Puzzle) Pick(direction int) {
	rank := func(i int) int {
		if p.pieces[i].isHome() {
			return p.table.Dx() + p.pieces[i].at.Min.X
		}
		return p.pieces[i].at.Min.X
	}
	order := slices.SortedFunc(slices.Values(p.stack), func(a, b int) int { return cmp.Or(rank(a)-rank(b), a-b) })
	at := slices.Index(order, p.held)
	switch {
	case at < 0 && direction < 0:
		at = 0
	case at >= 0 && p.moved && p.pieces[p.held].isHome():
		// After placing a piece, the player wants a loose one.
		at = -direction
	}
	p.Release()
	p.pickUp(order[(at+direction+p.count)%p.count])
}

func (p *Puzzle) pickUp(i int) {
	p.held, p.grip, p.moved = i, image.Point{}, false
	p.stack = append(p.stackWithout(i), i)
}

func (p *Puzzle) stackWithout(i int) []int {
	return slices.DeleteFunc(p.stack, func(other int) bool { return other == i })
}

// Release puts the held piece down. A piece that is home goes to the bottom of the stack, so that it hides no other.
func (p *Puzzle) Release() {
	if p.held != noPiece && p.pieces[p.held].isHome() {
		p.stack = slices.Insert(p.stackWithout(p.held), 0, p.held)
	}
	p.held = noPiece
}

// Drag moves the held piece so that the point by which it was grabbed is at a cell.
func (p *Puzzle) Drag(cell image.Point) {
	if p.held != noPiece {
		p.moveTo(cell.Sub(p.grip))
	}
}

// Nudge moves the held piece by step, the given number of times, and stops if the piece snaps home on the way. A
// piece that starts at home moves far enough not to snap back.
func (p *Puzzle) Nudge(step image.Point, times int) {
	if p.held == noPiece || step == (image.Point{}) {
		return
	}
	piece := &p.pieces[p.held]
	for range times {
		to := piece.at.Min.Add(step)
		for piece.isHome() && p.snaps(to) {
			to = to.Add(step)
		}
		if p.moveTo(to); piece.isHome() {
			return
		}
	}
}

func (p *Puzzle) moveTo(corner image.Point) {
	piece := &p.pieces[p.held]
	p.moved = true
	if p.snaps(corner) {
		piece.at = piece.home
		return
	}
	last := p.table.Max.Sub(piece.at.Size())
	corner = image.Pt(min(max(corner.X, 0), last.X), min(max(corner.Y, 0), last.Y))
	piece.at = piece.at.Add(corner.Sub(piece.at.Min))
}

// snaps reports whether the held piece would snap home if its top left corner were at a cell.
func (p *Puzzle) snaps(corner image.Point) bool {
	cols := max((p.table.Dx()+snapDivisor/2)/snapDivisor, 1)
	rows := max(cols/2, 1)
	return corner.Sub(p.pieces[p.held].home.Min).In(image.Rect(-cols, -rows, cols+1, rows+1))
}
