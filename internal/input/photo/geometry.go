package photo

import (
	"image"
	"math"

	"gobble/internal/input/photo/neural"
)

type point struct{ x, y float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) length() float64 { return math.Hypot(p.x, p.y) }

// cross is positive if q is clockwise from p on a screen.
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }

// view is a homography: how one plane looks from another.
type view [3][3]float64

// scaling returns the view that multiplies by a factor, and then moves the origin.
func scaling(factor float64, origin point) view {
	return view{{factor, 0, origin.x}, {0, factor, origin.y}, {0, 0, 1}}
}

func (v view) of(p point) point {
	depth := v[2][0]*p.x + v[2][1]*p.y + v[2][2]
	return point{(v[0][0]*p.x + v[0][1]*p.y + v[0][2]) / depth, (v[1][0]*p.x + v[1][1]*p.y + v[1][2]) / depth}
}

// after returns the view that applies first and then v.
func (v view) after(first view) (both view) {
	for i := range 9 {
		for k := range 3 {
			both[i/3][i%3] += v[i/3][k] * first[k][i%3]
		}
	}
	return both
}

// inverse leaves out the determinant, as a homography's scale does not matter.
func (v view) inverse() (back view) {
	for i := range 9 {
		row, col := i/3, i%3
		back[col][row] = v[(row+1)%3][(col+1)%3]*v[(row+2)%3][(col+2)%3] - v[(row+1)%3][(col+2)%3]*v[(row+2)%3][(col+1)%3]
	}
	return back
}

// fitView returns the view that best takes some points to others. Those are about a unit apart, and these about pitch.
// It assumes no more perspective than the points call for, so three will do.
func fitView(from, to []point, pitch float64) view {
	const unknowns, stiffness = 8, 1
	var system [unknowns][unknowns + 1]float64
	system[6][6], system[7][7] = stiffness, stiffness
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
	// Normal equations are positive definite, and need no pivoting.
	for i := range system {
		for j := range system {
			if share := system[j][i] / system[i][i]; j != i {
				for k := range system[j] {
					system[j][k] -= share * system[i][k]
				}
			}
		}
	}
	fitted := view{2: {2: 1}}
	for i := range system {
		fitted[i/3][i%3] = system[i][unknowns] / system[i][i]
	}
	return scaling(pitch, to[0]).after(fitted).after(scaling(1, point{}.minus(from[0])))
}

// sample returns a map of colours from 0 to 1, whose points lie in the picture as a view says.
func sample(picture *image.RGBA, v view, width, height int) neural.Map {
	// Where a cell spans several pixels, it takes several samples.
	const mostSamples = 4
	middle := point{float64(width) / 2, float64(height) / 2}
	span := v.of(middle).minus(v.of(middle.minus(point{1, 0}))).length()
	n := min(max(int(span+0.7), 1), mostSamples)
	m := neural.NewMap(width, height, 3)
	for cell := range width * height {
		for i := range n * n {
			p := point{float64(cell%width) + (float64(i%n)+0.5)/float64(n), float64(cell/width) + (float64(i/n)+0.5)/float64(n)}
			addColour(m.Values[3*cell:], picture, v.of(p), 1/float32(255*n*n))
		}
	}
	return m
}

// addColour adds a share of the colour at a point. Beyond the picture, that is its edge's.
func addColour(sum []float32, picture *image.RGBA, at point, share float32) {
	within := func(place float64, size int) (before, after int, part float32) {
		if place -= 0.5; !(place > 0) { // a view may also give no number
			place = 0
		}
		place = min(place, float64(size-1))
		return int(place), min(int(place)+1, size-1), float32(place - math.Floor(place))
	}
	left, right, across := within(at.x, picture.Rect.Dx())
	top, bottom, down := within(at.y, picture.Rect.Dy())
	upper, lower := picture.Pix[top*picture.Stride:], picture.Pix[bottom*picture.Stride:]
	for c := range 3 {
		above := float32(upper[4*left+c])*(1-across) + float32(upper[4*right+c])*across
		below := float32(lower[4*left+c])*(1-across) + float32(lower[4*right+c])*across
		sum[c] += share * (above*(1-down) + below*down)
	}
}
