package photo

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gobble/internal/game/board"
)

// This file finds the rectangle of tiles among some marks.

// The sides of a board whose size is not given.
const smallestSide, largestSide = 3, 12

// mark is a place that may be the middle of a tile.
type mark struct {
	point
	odds float64
}

// grid is where a board lies in a picture.
type grid struct {
	board.Size
	// view takes a column and a row to the picture.
	view view
	// middles holds the tiles that were seen, by column and row.
	middles map[image.Point]mark
	// score is about the number of tiles, less those that are missing.
	score float64
	// rival is the score of the best board among the other marks.
	rival float64
}

// fitGrid grows a lattice from each of the likeliest marks and each two of its neighbours, and keeps the fullest rectangle.
func fitGrid(marks []mark, size board.Size) (best grid) {
	const seeds, neighbours = 30, 4
	for _, seed := range marks[:min(len(marks), seeds)] {
		near := slices.Clone(marks)
		slices.SortStableFunc(near, func(a, b mark) int { return cmp.Compare(a.minus(seed.point).length(), b.minus(seed.point).length()) })
		near = near[1:min(len(near), neighbours+1)]
		for _, right := range near {
			for _, below := range near {
				across, down := right.minus(seed.point), below.minus(seed.point)
				// They must be clockwise, far from parallel, and about as long.
				if longer := max(across.length(), down.length()); across.cross(down) < 0.35*longer*longer {
					continue
				}
				if g := grow(marks, seed, right, below).fullest(size); g.score > best.score {
					best = g
				}
			}
		}
	}
	return best
}

// covers reports whether a point is on the board or its rim.
func (g grid) covers(p point) bool {
	return rounded(g.view.inverse().of(p)).In(image.Rect(-1, -1, g.Cols+1, g.Rows+1))
}

func rounded(p point) image.Point { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

func exact(cell image.Point) point { return point{float64(cell.X), float64(cell.Y)} }

// lattice is marks by column and row, in the order that they were found.
type lattice struct {
	cells  []image.Point
	marks  map[image.Point]mark
	bounds image.Rectangle
	pitch  float64
}

func (l *lattice) add(cell image.Point, m mark) {
	l.cells, l.marks[cell] = append(l.cells, cell), m
	l.bounds = l.bounds.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
}

// view fits the marks within a rectangle.
func (l *lattice) view(within image.Rectangle) view {
	var from, to []point
	for _, cell := range l.cells {
		if cell.In(within) {
			from, to = append(from, exact(cell)), append(to, l.marks[cell].point)
		}
	}
	return fitView(from, to, l.pitch)
}

// grow adds the marks that lie where the lattice expects them, a ring at a time.
func grow(marks []mark, seed, right, below mark) *lattice {
	const tolerance, reach = 0.3, 30 // in tiles
	l := &lattice{marks: map[image.Point]mark{}, pitch: right.minus(seed.point).length()}
	l.add(image.Pt(0, 0), seed)
	l.add(image.Pt(1, 0), right)
	l.add(image.Pt(0, 1), below)
	for count := 0; count < len(l.cells) && max(l.bounds.Dx(), l.bounds.Dy()) < reach; {
		count = len(l.cells)
		back, ring := l.view(l.bounds).inverse(), l.bounds.Inset(-1)
		for _, m := range marks {
			place := back.of(m.point)
			if cell := rounded(place); cell.In(ring) && place.minus(exact(cell)).length() < tolerance && l.marks[cell].odds == 0 {
				l.add(cell, m)
			}
		}
	}
	return l
}

// fullest returns the rectangle that has the most marks and the fewest holes. Most boards are square.
func (l *lattice) fullest(size board.Size) (best grid) {
	const hole, squareBonus = -1.2, 1.15
	// sums[y][x] is the worth of the cells above and to the left.
	sums := make([][]float64, l.bounds.Dy()+1)
	for y := range sums {
		sums[y] = make([]float64, l.bounds.Dx()+1)
		for x := 1; x < len(sums[y]) && y > 0; x++ {
			worth := hole
			if m, ok := l.marks[l.bounds.Min.Add(image.Pt(x-1, y-1))]; ok {
				worth = min(2*m.odds-0.5, 1)
			}
			sums[y][x] = worth + sums[y-1][x] + sums[y][x-1] - sums[y-1][x-1]
		}
	}
	var area image.Rectangle
	for _, s := range shapes(size, l.bounds.Size()) {
		for y := range len(sums) - s.Rows {
			for x := range len(sums[y]) - s.Cols {
				score := sums[y+s.Rows][x+s.Cols] - sums[y][x+s.Cols] - sums[y+s.Rows][x] + sums[y][x]
				if s.Rows == s.Cols {
					score *= squareBonus
				}
				if score > best.score {
					best, area = grid{Size: s, score: score}, image.Rect(x, y, x+s.Cols, y+s.Rows).Add(l.bounds.Min)
				}
			}
		}
	}
	if best.score > 0 {
		best.view, best.middles = l.view(area).after(scaling(1, exact(area.Min))), map[image.Point]mark{}
		for cell, m := range l.marks {
			if cell.In(area) {
				best.middles[cell.Sub(area.Min)] = m
			}
		}
	}
	return best
}

// shapes returns a given size either way round, or else all that fit.
func shapes(given board.Size, room image.Point) (all []board.Size) {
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

// turned returns the grid with its rows and columns a quarter turn on: what was its right edge is its top.
func (g grid) turned() grid {
	next := g
	next.Size, next.middles = board.Size{Rows: g.Cols, Cols: g.Rows}, map[image.Point]mark{}
	next.view = g.view.after(view{{0, -1, float64(g.Cols - 1)}, {1, 0, 0}, {0, 0, 1}})
	for cell, m := range g.middles {
		next.middles[image.Pt(cell.Y, g.Cols-1-cell.X)] = m
	}
	return next
}

// level returns the grid turned so that its rows run as nearly to the right as they can.
func (g grid) level() grid {
	rightward := func(g grid) float64 {
		row := g.view.of(point{float64(g.Cols - 1), float64(g.Rows-1) / 2}).minus(g.view.of(point{0, float64(g.Rows-1) / 2}))
		return row.x / row.length()
	}
	return slices.MaxFunc([]grid{g, g.turned(), g.turned().turned(), g.turned().turned().turned()}, func(a, b grid) int {
		return cmp.Compare(rightward(a), rightward(b))
	})
}

// withoutSides drops an outer row that lies too close to the next. Those are the letters on the sides of the nearest dice.
func (g grid) withoutSides() grid {
	const closest = 0.87 // in tiles
	for range turns {
		rest := grid{Size: board.Size{Rows: g.Rows - 1, Cols: g.Cols}, middles: map[image.Point]mark{}, score: g.score, rival: g.rival}
		var from, to, last []point
		for i := range g.Cells() {
			cell := image.Pt(i%g.Cols, i/g.Cols)
			if m, ok := g.middles[cell]; ok && cell.Y < rest.Rows {
				from, to, rest.middles[cell] = append(from, exact(cell)), append(to, m.point), m
			} else if ok {
				last = append(last, m.point)
			}
		}
		if rest.Rows > smallestSide && len(from) > 2*g.Cols {
			rest.view = fitView(from, to, to[1].minus(to[0]).length())
			gaps := 0.0
			for _, p := range last {
				gaps += rest.view.inverse().of(p).y - float64(rest.Rows-1)
			}
			if gaps < closest*float64(len(last)) {
				g = rest
			}
		}
		g = g.turned()
	}
	return g
}
