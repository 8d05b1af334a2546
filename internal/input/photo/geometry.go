package photo

import (
	"image"
	"math"

	"gobble/internal/input/photo/neural"
)

type point struct{ x, y float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func (p point) times(factor float64) point { return point{p.x * factor, p.y * factor} }

func (p point) length() float64 { return math.Hypot(p.x, p.y) }

// cross returns the cross product, which is positive if q is clockwise from p on a screen.
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }

// homography is a perspective transformation from one plane to another.
type homography [3][3]float64

// scaling returns the homography that multiplies a point by factor and then adds origin.
func scaling(factor float64, origin point) homography {
	return homography{{factor, 0, origin.x}, {0, factor, origin.y}, {0, 0, 1}}
}

// quarterTurn returns the rotation around the origin by a number of clockwise quarter turns.
func quarterTurn(count int) homography {
	sin, cos := math.Sincos(float64(count) * math.Pi / 2)
	return homography{{cos, -sin, 0}, {sin, cos, 0}, {0, 0, 1}}
}

// centredSquare maps the pixels of a square crop to a square around the origin with the given side.
func centredSquare(pixels, side float64) homography {
	return scaling(side/pixels, point{-side / 2, -side / 2})
}

func (v homography) apply(p point) point {
	depth := v[2][0]*p.x + v[2][1]*p.y + v[2][2]
	return point{(v[0][0]*p.x + v[0][1]*p.y + v[0][2]) / depth, (v[1][0]*p.x + v[1][1]*p.y + v[1][2]) / depth}
}

// compose returns the homography that applies first and then v.
func (v homography) compose(first homography) (composed homography) {
	for i := range 9 {
		for k := range 3 {
			composed[i/3][i%3] += v[i/3][k] * first[k][i%3]
		}
	}
	return composed
}

// inverse returns the opposite transformation. It does not divide by the determinant, because multiplying a homography
// by a constant does not change its effect.
func (v homography) inverse() (inverted homography) {
	for i := range 9 {
		row, col := i/3, i%3
		row1, row2, col1, col2 := (row+1)%3, (row+2)%3, (col+1)%3, (col+2)%3
		inverted[col][row] = v[row1][col1]*v[row2][col2] - v[row1][col2]*v[row2][col1]
	}
	return inverted
}

// fitHomography returns the least-squares homography that maps from to to. Neighbouring points are about 1 apart in
// from, and about pitch apart in to. A penalty on perspective makes three points enough.
func fitHomography(from, to []point, pitch float64) homography {
	const unknowns, perspectivePenalty = 8, 1
	var system [unknowns][unknowns + 1]float64
	system[6][6], system[7][7] = perspectivePenalty, perspectivePenalty
	for i := range from {
		p, q := from[i].minus(from[0]), to[i].minus(to[0])
		q = point{q.x / pitch, q.y / pitch}
		for _, row := range [...][unknowns + 1]float64{
			{p.x, p.y, 1, 0, 0, 0, -p.x * q.x, -p.y * q.x, q.x},
			{0, 0, 0, p.x, p.y, 1, -p.x * q.y, -p.y * q.y, q.y},
		} {
			for j := range unknowns * (unknowns + 1) {
				system[j%unknowns][j/unknowns] += row[j%unknowns] * row[j/unknowns]
			}
		}
	}
	// Solve by Gauss-Jordan elimination. Normal equations are positive definite, so no pivoting is needed.
	for i := range system {
		for j := range system {
			if factor := system[j][i] / system[i][i]; j != i {
				for k := range system[j] {
					system[j][k] -= factor * system[i][k]
				}
			}
		}
	}
	fitted := homography{2: {2: 1}}
	for i := range system {
		fitted[i/3][i%3] = system[i][unknowns] / system[i][i]
	}
	return scaling(pitch, to[0]).compose(fitted).compose(scaling(1, point{}.minus(from[0])))
}

// sample returns a map of colours, with each channel from 0 to 1. v maps a point of the map to the picture.
func sample(picture *image.RGBA, v homography, width, height int) neural.Map {
	// If a cell of the map covers several pixels, it is the average of several samples.
	const maxSamples = 4
	centre := point{float64(width) / 2, float64(height) / 2}
	span := v.apply(centre).minus(v.apply(centre.minus(point{1, 0}))).length()
	n := min(max(int(span+0.7), 1), maxSamples)
	m := neural.NewMap(width, height, 3)
	step, weight := 1/float64(n), 1/float32(255*n*n)
	for y := range height * n {
		// The homography is applied in two parts, because the part that depends on y is the same for the whole row.
		down := (float64(y) + 0.5) * step
		rowX, rowY, rowDepth := v[0][1]*down+v[0][2], v[1][1]*down+v[1][2], v[2][1]*down+v[2][2]
		for x := range width {
			sum := (*[3]float32)(m.At(x, y/n))
			for i := range n {
				across := (float64(x*n+i) + 0.5) * step
				scale := 1 / (v[2][0]*across + rowDepth)
				addColour(sum, picture, point{(v[0][0]*across + rowX) * scale, (v[1][0]*across + rowY) * scale}, weight)
			}
		}
	}
	return m
}

// addColour adds the interpolated colour at a point to sum, multiplied by weight. A point outside the picture has the
// colour of the nearest edge.
func addColour(sum *[3]float32, picture *image.RGBA, at point, weight float32) {
	left, right, across := neighbours(at.x, picture.Rect.Dx())
	top, bottom, down := neighbours(at.y, picture.Rect.Dy())
	pixel := func(x, y int) *[3]uint8 { return (*[3]uint8)(picture.Pix[y*picture.Stride+4*x:]) }
	topLeft, topRight := pixel(left, top), pixel(right, top)
	bottomLeft, bottomRight := pixel(left, bottom), pixel(right, bottom)
	for c := range sum {
		above := int(topLeft[c])*(pixelParts-across) + int(topRight[c])*across
		below := int(bottomLeft[c])*(pixelParts-across) + int(bottomRight[c])*across
		sum[c] += weight / (pixelParts * pixelParts) * float32(above*(pixelParts-down)+below*down)
	}
}

// pixelParts is how finely a position between two pixels is measured. Whole numbers make the interpolation faster.
const pixelParts = 1024

// neighbours returns the pixels on both sides of a position, and how many pixelParts it is past the first one.
func neighbours(position float64, size int) (before, after, part int) {
	if !(position > 0.5) { // this form of the test also catches NaN
		return 0, 0, 0
	}
	if position >= float64(size)-0.5 {
		return size - 1, size - 1, 0
	}
	parts := uint((position - 0.5) * pixelParts)
	return int(parts / pixelParts), int(parts/pixelParts) + 1, int(parts % pixelParts)
}
