package photo

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gobble/internal/game/board"
)

// This file finds the board in the picture. The finder network locates the centres of tiles that are 12 to 60 pixels
// apart, so the picture is tried at several scales.

const (
	// stride is the width in pixels of one cell of the finder's map. Each output of the finder covers 2x2 cells.
	stride = 4
	// straightenedPitch is the distance in pixels between tiles in the view that straighten examines.
	straightenedPitch = 28
)

// findBoard returns the likeliest board, or a grid with no cells if there is none.
func (m *model) findBoard(picture *image.RGBA, size board.Size) (found grid) {
	longest := float64(max(picture.Rect.Dx(), picture.Rect.Dy()))
	findAtSize := func(side float64) grid {
		scale := longest / side
		width, height := math.Ceil(float64(picture.Rect.Dx())/scale), math.Ceil(float64(picture.Rect.Dy())/scale)
		spots := m.findSpots(picture, scaling(scale, point{}), int(width), int(height))
		first := fitGrid(spots, size)
		g := m.straighten(picture, first, size)
		otherSpots := slices.DeleteFunc(spots, func(m spot) bool { return g.covers(m.point) })
		g.secondBestScore = fitGrid(otherSpots, size).score
		return g
	}
	// The largest size is slow and only helps with a distant board, so it is tried only if the others find little.
	for _, sides := range [][]float64{{448, 200}, {900}} {
		candidates := append(parallelMap(sides, findAtSize), found)
		found = slices.MaxFunc(candidates, func(a, b grid) int { return cmp.Compare(a.score, b.score) })
		if found.score > smallestSide*smallestSide+1 {
			break
		}
	}
	return found
}

// straighten runs the finder again on the board and its surroundings, without perspective and at the best scale. It
// repeats this while the board keeps growing.
func (m *model) straighten(picture *image.RGBA, g grid, size board.Size) grid {
	const margin, maxPasses = 1.5, 3
	for pass := 0; pass < maxPasses && g.score > 0; pass++ {
		straight := g.toPicture.compose(scaling(1.0/straightenedPitch, point{-margin - 0.5, -margin - 0.5}))
		before := g.Size
		width, height := (g.Cols+2*margin)*straightenedPitch, (g.Rows+2*margin)*straightenedPitch
		g = fitGrid(m.findSpots(picture, straight, width, height), size)
		if g.Cells() <= before.Cells() {
			break
		}
	}
	return g
}

// findSpots returns the points of the picture that may be centres of tiles, the likeliest first.
func (m *model) findSpots(picture *image.RGBA, v homography, width, height int) (spots []spot) {
	const (
		minProbability = 0.25
		minDistance    = 7 // pixels
		maxSpots       = 400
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
	var votes []spot
	for cell := range output.Width * output.Height * 4 {
		x, y := cell%(2*output.Width), cell/(2*output.Width)
		outputs := output.At(x/2, y/2)[y%2*2+x%2:]
		if probability := 1 / (1 + math.Exp(-float64(outputs[0]))); probability > minProbability {
			offsetX, offsetY := float64(outputs[4]), float64(outputs[8])
			centre := point{(float64(x) + 0.5 + offsetX) * stride, (float64(y) + 0.5 + offsetY) * stride}
			votes = append(votes, spot{centre, probability})
		}
	}
	spots = strongestSpots(votes, minDistance)
	spots = spots[:min(len(spots), maxSpots)]
	for i := range spots {
		spots[i].point = v.apply(spots[i].point)
	}
	return spots
}

// strongestSpots keeps only the strongest vote in each place, because all the outputs around a thing vote for nearly
// the same point. The strongest comes first.
func strongestSpots(votes []spot, minDistance float64) (spots []spot) {
	slices.SortStableFunc(votes, func(a, b spot) int { return cmp.Compare(b.probability, a.probability) })
	for _, vote := range votes {
		if !slices.ContainsFunc(spots, func(s spot) bool { return s.minus(vote.point).length() < minDistance }) {
			spots = append(spots, vote)
		}
	}
	return spots
}
