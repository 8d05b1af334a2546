package jigsaw

import (
	"image"
	"math"
	"slices"

	"gobble/internal/base/seeded"
)

// The minimum size of a piece in cells, not counting its knobs.
const minPieceWidth, minPieceHeight = 3, 1

// cut says which piece each cell of the picture belongs to.
type cut struct {
	size   image.Point
	owners []int
}

func (c cut) owner(cell image.Point) int {
	if !cell.In(image.Rectangle{Max: c.size}) {
		return noPiece
	}
	return c.owners[cell.Y*c.size.X+cell.X]
}

// rowsFor returns how many rows of pieces make them about square.
func rowsFor(count int, aspect float64) int {
	ideal := math.Sqrt(float64(count) / aspect)
	// An even grid looks best, and is worth pieces that are a little less square.
	for _, rows := range []float64{math.Round(ideal), math.Ceil(ideal), math.Floor(ideal)} {
		if rows >= 1 && count%int(rows) == 0 && max(rows/ideal, ideal/rows) < 1.35 {
			return int(rows)
		}
	}
	return min(max(int(math.Round(ideal)), 1), count)
}

// blocks divides a picture into rows of rectangles, exactly count in all. It
// reports false if they would be too small.
func blocks(size image.Point, count, rows int) ([]image.Rectangle, bool) {
	var all []image.Rectangle
	for row := range rows {
		cols := count*(row+1)/rows - count*row/rows
		if size.X < cols*minPieceWidth || size.Y < rows*minPieceHeight {
			return nil, false
		}
		for col := range cols {
			all = append(all, image.Rect(size.X*col/cols, size.Y*row/rows, size.X*(col+1)/cols, size.Y*(row+1)/rows))
		}
	}
	return all, true
}

// newCut turns the blocks into pieces, with a knob between each pair of neighbours that are large enough for one.
func newCut(size image.Point, blocks []image.Rectangle, random seeded.Random) cut {
	c := cut{size, make([]int, size.X*size.Y)}
	for piece, block := range blocks {
		c.assign(block, piece)
	}
	var knobs []image.Rectangle
	for a := range blocks {
		for b := range a {
			// Each pair has its own random generator, so that its knob points the same way at any window size.
			pair := random.Fork(uint64(a*len(blocks) + b))
			from, into := a, b
			if pair.Below(2) == 0 {
				from, into = b, a
			}
			parts := knob(blocks[from], blocks[into])
			// Two knobs that meet could cut a corner off a piece.
			touchesKnob := func(part image.Rectangle) bool {
				return slices.ContainsFunc(knobs, part.Inset(-1).Overlaps)
			}
			if slices.ContainsFunc(parts, touchesKnob) {
				continue
			}
			for _, part := range parts {
				c.assign(part, from)
			}
			knobs = append(knobs, parts...)
		}
	}
	return c
}

func (c cut) assign(area image.Rectangle, piece int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.owners[y*c.size.X+x] = piece
		}
	}
}

// knob returns the rectangles (the neck and the head) of a knob that sticks out of one block into another. It returns
// nil if the blocks share no edge that is long enough.
func knob(from, into image.Rectangle) []image.Rectangle {
	if into.Dx() < 7 || into.Dy() < 3 {
		return nil
	}
	// side is the block's shorter side, measured in columns. A row is as high as two columns are wide.
	side := min(into.Dx(), 2*into.Dy())
	if from.Min.Y == into.Min.Y {
		return sideKnob(from, into, side/5, side/4)
	}
	if shared := min(from.Max.X, into.Max.X) - max(from.Min.X, into.Min.X); shared*4 < into.Dx()*3 {
		return nil
	}
	parts := sideKnob(transpose(from), transpose(into), side/3, max(side/8, 1))
	for i, part := range parts {
		parts[i] = transpose(part)
	}
	return parts
}

// sideKnob returns the knob between two blocks that lie side by side.
func sideKnob(from, into image.Rectangle, breadth, depth int) []image.Rectangle {
	top, bottom := max(from.Min.Y, into.Min.Y), min(from.Max.Y, into.Max.Y)
	margin := (bottom - top - breadth) / 2
	edge, direction := into.Min.X, 1
	if from.Min.X == into.Max.X {
		edge, direction = into.Max.X, -1
	} else if from.Max.X != into.Min.X {
		return nil
	}
	head := image.Rect(edge, top+margin, edge+direction*depth, bottom-margin)
	if depth < 2 || head.Dy() < 3 {
		return []image.Rectangle{head}
	}
	waist := (head.Dy() + 2) / 5
	neck := image.Rect(edge, head.Min.Y+waist, edge+direction*depth, head.Max.Y-waist)
	bulb := image.Rect(edge+direction*((depth+1)/3), head.Min.Y, edge+direction*depth, head.Max.Y)
	return []image.Rectangle{neck, bulb}
}

func transpose(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}

// boxes returns the bounding box of each piece.
func (c cut) boxes(count int) []image.Rectangle {
	boxes := make([]image.Rectangle, count)
	for i, piece := range c.owners {
		x, y := i%c.size.X, i/c.size.X
		boxes[piece] = boxes[piece].Union(image.Rect(x, y, x+1, y+1))
	}
	return boxes
}
