package photo

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gobble/internal/game/board"
)

// This file finds where the board is. The finder marks the middles of tiles that are 12 to 60 pixels apart.

const (
	// stride is the pixels to a cell of the finder's map. Each of its outputs covers two cells by two.
	stride = 4
	// straightPitch is the pixels from tile to tile in the second look.
	straightPitch = 28
)

// find returns the likeliest board, or one with no cells.
func (m *model) find(picture *image.RGBA, size board.Size) (found grid) {
	longest := float64(max(picture.Rect.Dx(), picture.Rect.Dy()))
	atSide := func(side float64) grid {
		scale := longest / side
		width, height := math.Ceil(float64(picture.Rect.Dx())/scale), math.Ceil(float64(picture.Rect.Dy())/scale)
		marks := m.marks(picture, scaling(scale, point{}), int(width), int(height))
		first := fitGrid(marks, size)
		g := m.straighten(picture, first, size)
		g.rival = fitGrid(slices.DeleteFunc(marks, func(m mark) bool { return g.covers(m.point) }), size).score
		return g
	}
	// The largest is slow, and only for a board that is far away.
	for _, sides := range [][]float64{{448, 200}, {900}} {
		found = slices.MaxFunc(append(sideBySide(sides, atSide), found), func(a, b grid) int { return cmp.Compare(a.score, b.score) })
		if found.score > smallestSide*smallestSide+1 {
			break
		}
	}
	return found
}

// straighten looks again at a board and what is around it, square on and at the best scale, until it grows no more.
func (m *model) straighten(picture *image.RGBA, g grid, size board.Size) grid {
	const margin, mostLooks = 1.5, 3
	for look := 0; look < mostLooks && g.score > 0; look++ {
		straight := g.view.after(scaling(1.0/straightPitch, point{-margin - 0.5, -margin - 0.5}))
		before := g.Size
		g = fitGrid(m.marks(picture, straight, (g.Cols+2*margin)*straightPitch, (g.Rows+2*margin)*straightPitch), size)
		if g.Cells() <= before.Cells() {
			break
		}
	}
	return g
}

// marks returns the places in the picture that may be middles of tiles, the likeliest first.
func (m *model) marks(picture *image.RGBA, v view, width, height int) (marks []mark) {
	const (
		faintest = 0.25
		nearest  = 7 // pixels
		most     = 400
	)
	input := sample(picture, v, width, height)
	var sum float64
	for i, value := range input.Values {
		input.Values[i] = float32(math.Log(float64(value) + 0.04))
		sum += float64(input.Values[i])
	}
	for i := range input.Values {
		input.Values[i] -= float32(sum / float64(len(input.Values)))
	}
	output := m.finder.Run(input)
	var votes []mark
	for cell := range output.Width * output.Height * 4 {
		x, y := cell%(2*output.Width), cell/(2*output.Width)
		said := output.At(x/2, y/2)[y%2*2+x%2:]
		if odds := 1 / (1 + math.Exp(-float64(said[0]))); odds > faintest {
			votes = append(votes, mark{point{(float64(x) + 0.5 + float64(said[4])) * stride, (float64(y) + 0.5 + float64(said[8])) * stride}, odds})
		}
	}
	// The cells round a middle all point at it.
	slices.SortStableFunc(votes, func(a, b mark) int { return cmp.Compare(b.odds, a.odds) })
	for _, vote := range votes {
		if len(marks) < most && !slices.ContainsFunc(marks, func(other mark) bool { return other.minus(vote.point).length() < nearest }) {
			marks = append(marks, vote)
		}
	}
	for i := range marks {
		marks[i].point = v.of(marks[i].point)
	}
	return marks
}
