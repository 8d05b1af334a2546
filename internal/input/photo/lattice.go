package photo

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gobble/internal/game/board"
)

// This file finds the rectangle of tiles among the finder's spots. Some spots are false and some tiles have no spot. So
// it takes three nearby spots as the corner of a lattice, adds the spots that lie where that lattice predicts a tile,
// and picks the best rectangle in the result.

// These limit the sides of a board whose size is not given.
const smallestSide, largestSide = 3, 12

// spot is a point where a network has seen something, such as the centre of a tile.
type spot struct {
	point
	probability float64
}

// grid is the position of a board in a picture.
type grid struct {
	board.Size
	// toPicture maps a column and a row to a point of the picture.
	toPicture homography
	// centres holds the spots of the tiles that were seen, by column and row. Some may lie outside the board.
	centres map[image.Point]spot
	// score is roughly the number of tiles seen, minus the number that are missing.
	score float64
	// secondBestScore is the score of the best board among the remaining spots.
	secondBestScore float64
}

// fitGrid grows a lattice from each of the likeliest spots with each pair of its neighbours, and returns the rectangle
// with the best score.
func fitGrid(spots []spot, size board.Size) (best grid) {
	const seeds, neighbours = 30, 4
	for _, seed := range spots[:min(len(spots), seeds)] {
		near := slices.Clone(spots)
		distance := func(m spot) float64 { return m.minus(seed.point).length() }
		slices.SortStableFunc(near, func(a, b spot) int { return cmp.Compare(distance(a), distance(b)) })
		near = near[1:min(len(near), neighbours+1)]
		for _, right := range near {
			for _, below := range near {
				across, down := right.minus(seed.point), below.minus(seed.point)
				// The two steps must be in clockwise order, far from parallel, and about equally long.
				if longer := max(across.length(), down.length()); across.cross(down) < 0.35*longer*longer {
					continue
				}
				if g := growLattice(spots, seed, right, below).bestRectangle(size); g.score > best.score {
					best = g
				}
			}
		}
	}
	return best
}

// covers reports whether a point is on the board or within one tile of it.
func (g grid) covers(p point) bool {
	return nearestCell(g.toPicture.inverse().apply(p)).In(image.Rect(-1, -1, g.Cols+1, g.Rows+1))
}

func nearestCell(p point) image.Point { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

func toPoint(cell image.Point) point { return point{float64(cell.X), float64(cell.Y)} }

func (g grid) area() image.Rectangle { return image.Rect(0, 0, g.Cols, g.Rows) }

// aroundTile maps points that are measured from the centre of a tile to the picture.
func (g grid) aroundTile(cell image.Point) homography {
	return g.toPicture.compose(scaling(1, toPoint(cell)))
}

// aroundSeenTile is like aroundTile, but it measures from the tile's spot if there is one, because dice lie loosely.
func (g grid) aroundSeenTile(cell image.Point) homography {
	if s, ok := g.centres[cell]; ok {
		return g.toPicture.compose(scaling(1, g.toPicture.inverse().apply(s.point)))
	}
	return g.aroundTile(cell)
}

// seen returns the cells of a rectangle that have a spot, and their spots.
func (g grid) seen(area image.Rectangle) (cells, spots []point) {
	for _, cell := range cellsOf(area) {
		if s, ok := g.centres[cell]; ok {
			cells, spots = append(cells, toPoint(cell)), append(spots, s.point)
		}
	}
	return cells, spots
}

// within returns the grid of a rectangle of cells, fitted to the spots in that rectangle.
func (g grid) within(area image.Rectangle) grid {
	next := g
	if from, to := g.seen(area); len(from) > smallestSide {
		next.toPicture = fitHomography(from, to, to[1].minus(to[0]).length())
	}
	next.Size, next.centres = board.Size{Rows: area.Dy(), Cols: area.Dx()}, map[image.Point]spot{}
	next.toPicture = next.aroundTile(area.Min)
	for cell, s := range g.centres {
		next.centres[cell.Sub(area.Min)] = s
	}
	return next
}

// cellsOf returns the cells of a rectangle in reading order.
func cellsOf(area image.Rectangle) (cells []image.Point) {
	for i := range area.Dx() * area.Dy() {
		cells = append(cells, area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())))
	}
	return cells
}

// lattice holds spots by column and row. cells lists them in the order in which they were found.
type lattice struct {
	cells  []image.Point
	spots  map[image.Point]spot
	bounds image.Rectangle
	pitch  float64
}

func (l *lattice) add(cell image.Point, m spot) {
	l.cells, l.spots[cell] = append(l.cells, cell), m
	l.bounds = l.bounds.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
}

// fitHomography fits a homography to the spots within a rectangle.
func (l *lattice) fitHomography(within image.Rectangle) homography {
	var from, to []point
	for _, cell := range l.cells {
		if cell.In(within) {
			from, to = append(from, toPoint(cell)), append(to, l.spots[cell].point)
		}
	}
	return fitHomography(from, to, l.pitch)
}

// growLattice starts from three spots, and adds the spots that lie where the lattice predicts, one ring at a time.
func growLattice(spots []spot, seed, right, below spot) *lattice {
	const tolerance, maxSide = 0.3, 30 // in tiles
	l := &lattice{spots: map[image.Point]spot{}, pitch: right.minus(seed.point).length()}
	l.add(image.Pt(0, 0), seed)
	l.add(image.Pt(1, 0), right)
	l.add(image.Pt(0, 1), below)
	for count := 0; count < len(l.cells) && max(l.bounds.Dx(), l.bounds.Dy()) < maxSide; {
		count = len(l.cells)
		toLattice, ring := l.fitHomography(l.bounds).inverse(), l.bounds.Inset(-1)
		for _, m := range spots {
			place := toLattice.apply(m.point)
			cell := nearestCell(place)
			if cell.In(ring) && place.minus(toPoint(cell)).length() < tolerance && l.spots[cell].probability == 0 {
				l.add(cell, m)
			}
		}
	}
	return l
}

// bestRectangle returns the rectangle with the most spots and the fewest missing tiles. A square gets a bonus, because
// most boards are square.
func (l *lattice) bestRectangle(size board.Size) (best grid) {
	const missingTileScore, squareBonus = -1.2, 1.15
	// sums[y][x] is the total value of the cells above row y and to the left of column x.
	sums := make([][]float64, l.bounds.Dy()+1)
	for y := range sums {
		sums[y] = make([]float64, l.bounds.Dx()+1)
		for x := 1; x < len(sums[y]) && y > 0; x++ {
			value := missingTileScore
			if m, ok := l.spots[l.bounds.Min.Add(image.Pt(x-1, y-1))]; ok {
				value = min(2*m.probability-0.5, 1)
			}
			sums[y][x] = value + sums[y-1][x] + sums[y][x-1] - sums[y-1][x-1]
		}
	}
	var area image.Rectangle
	for _, s := range candidateSizes(size, l.bounds.Size()) {
		for y := range len(sums) - s.Rows {
			for x := range len(sums[y]) - s.Cols {
				score := sums[y+s.Rows][x+s.Cols] - sums[y][x+s.Cols] - sums[y+s.Rows][x] + sums[y][x]
				if s.Rows == s.Cols {
					score *= squareBonus
				}
				if score > best.score {
					best = grid{Size: s, score: score}
					area = image.Rect(x, y, x+s.Cols, y+s.Rows).Add(l.bounds.Min)
				}
			}
		}
	}
	if best.score > 0 {
		best.toPicture = l.fitHomography(area).compose(scaling(1, toPoint(area.Min)))
		best.centres = map[image.Point]spot{}
		for cell, m := range l.spots {
			best.centres[cell.Sub(area.Min)] = m
		}
	}
	return best
}

// candidateSizes returns the given size in both orientations. If no size is given, it returns all that fit in room.
func candidateSizes(given board.Size, room image.Point) (all []board.Size) {
	if given != (board.Size{}) {
		return []board.Size{given, {Rows: given.Cols, Cols: given.Rows}}
	}
	for rows := smallestSide; rows <= min(room.Y, largestSide); rows++ {
		for cols := smallestSide; cols <= min(room.X, largestSide); cols++ {
			all = append(all, board.Size{Rows: rows, Cols: cols})
		}
	}
	return all
}

// turned returns the same grid numbered from another corner, so that its right edge becomes its top.
func (g grid) turned() grid {
	next := g
	next.Size, next.centres = board.Size{Rows: g.Cols, Cols: g.Rows}, map[image.Point]spot{}
	next.toPicture = g.toPicture.compose(homography{{0, -1, float64(g.Cols - 1)}, {1, 0, 0}, {0, 0, 1}})
	for cell, m := range g.centres {
		next.centres[image.Pt(cell.Y, g.Cols-1-cell.X)] = m
	}
	return next
}

// alignWithPicture returns the grid turned so that its rows point as nearly to the right as possible.
func (g grid) alignWithPicture() grid {
	rightward := func(g grid) float64 {
		middleRow := float64(g.Rows-1) / 2
		row := g.toPicture.apply(point{float64(g.Cols - 1), middleRow}).minus(g.toPicture.apply(point{0, middleRow}))
		return row.x / row.length()
	}
	turns := []grid{g, g.turned(), g.turned().turned(), g.turned().turned().turned()}
	return slices.MaxFunc(turns, func(a, b grid) int { return cmp.Compare(rightward(a), rightward(b)) })
}

// withoutSideFaces removes any outer row or column that lies too close to the next one. Such a row is really the
// letters on the sides of the dice that are nearest to the camera.
func (g grid) withoutSideFaces() grid {
	const minRowDistance = 0.87 // in tiles
	for range quarterTurns {
		inner, _ := g.seen(image.Rect(0, 0, g.Cols, g.Rows-1))
		_, last := g.seen(image.Rect(0, g.Rows-1, g.Cols, g.Rows))
		if g.Rows-1 > smallestSide && len(inner) > 2*g.Cols {
			rest := g.within(image.Rect(0, 0, g.Cols, g.Rows-1))
			gaps := 0.0
			for _, p := range last {
				gaps += rest.toPicture.inverse().apply(p).y - float64(rest.Rows-1)
			}
			if gaps < minRowDistance*float64(len(last)) {
				g = rest
			}
		}
		g = g.turned()
	}
	return g
}
