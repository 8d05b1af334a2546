package photo

import (
	"image"
	"math"
	"slices"

	"gobble/internal/input/photo/neural"
)

// This file finds and reads the marks on upright tiles: the printed values and the badges. The marks network first
// scans the whole board. A game puts a mark at the same place on every tile, so each tile is then read again there.

const (
	// The network sees a square of markPixels, in a view that has markPitch pixels to a tile. It moves by markStride.
	markPixels, markPitch, markStride = 36, 80.0, 8
	// samePlace is the distance in tiles within which two sightings are of one mark.
	samePlace = 0.11
)

// These are the kinds of mark, in the order of the network's outputs.
const (
	noMark = iota
	valueMark
	letterBadge
	wordBadge
	otherBadge
	markKinds
)

// mark is a value, or a badge with its factor.
type mark struct{ kind, number int }

func (m mark) isValue() bool { return m.kind == valueMark }
func (m mark) isBadge() bool { return m.kind > valueMark }
func (m mark) isBonus() bool { return m.kind == letterBadge || m.kind == wordBadge }

// tileMarks holds the possible marks at the place for a tile's value, and at the place for its badge.
type tileMarks struct {
	value, badge odds[mark]
	// hasStrayBadge is set if there is a badge somewhere else on the tile.
	hasStrayBadge       bool
	badgeTint, faceTint tint
}

// markOutput is the network's output at one position. It scores the kinds of mark, a value's tens, its units and a
// badge's factor, and then gives the offset to the mark.
type markOutput []float32

// offset returns the way to the middle of the mark, in tiles.
func (o markOutput) offset() point {
	const pixelsPerUnit = 4
	return point{float64(o[33]), float64(o[34])}.times(pixelsPerUnit / markPitch)
}

func (o markOutput) addTo(marks *odds[mark]) {
	kinds, tens, units, factors := softmax(o[:markKinds]), softmax(o[5:15]), softmax(o[15:25]), softmax(o[25:33])
	marks.add(mark{}, kinds[noMark])
	marks.add(mark{kind: otherBadge}, kinds[otherBadge])
	for value := range 100 {
		marks.add(mark{valueMark, value}, kinds[valueMark]*tens[value/10]*units[value%10])
	}
	for i, probability := range factors {
		marks.add(mark{letterBadge, i + 2}, kinds[letterBadge]*probability)
		marks.add(mark{wordBadge, i + 2}, kinds[wordBadge]*probability)
	}
}

// markReader reads the marks of one board. Its points are columns and rows.
type markReader struct {
	network neural.Network
	picture *image.RGBA
	grid
	mean, deviation float32
}

// readMarks returns the marks of each tile.
func (m *model) readMarks(picture *image.RGBA, g grid) []tileMarks {
	r := markReader{network: m.marks, picture: picture, grid: g}
	values, badges := r.scan()
	valuePlace, badgePlace := usualPlace(values), usualPlace(badges)
	return parallelMap(cellsOf(g.area()), func(cell image.Point) (t tileMarks) {
		t.value = r.readNear(toPoint(cell).plus(valuePlace), values)
		t.badge = r.readNear(toPoint(cell).plus(badgePlace), badges)
		t.hasStrayBadge = hasStrayBadge(cell, badgePlace, badges)
		t.badgeTint, t.faceTint = r.tintAt(toPoint(cell).plus(badgePlace), 0.16), r.tintAt(toPoint(cell), 0.5)
		return t
	})
}

// tintAt returns the tint of a square around a point.
func (r *markReader) tintAt(centre point, side float64) tint {
	const pixels = 6
	crop := scaling(1, centre).compose(centredSquare(pixels, side))
	return tintOf(sample(r.picture, r.toPicture.compose(crop), pixels, pixels))
}

// hasStrayBadge reports whether a tile has two badges, or one that is clearly not in the usual place.
func hasStrayBadge(cell image.Point, place point, badges []spot) bool {
	count := 0
	for _, s := range badges {
		if nearestCell(s.point) == cell && s.probability > 0.5 {
			count++
			if s.probability > 0.98 && s.minus(toPoint(cell).plus(place)).length() >= samePlace {
				return true
			}
		}
	}
	return count > 1
}

// scan returns the spots that may be values, and the spots that may be badges.
func (r *markReader) scan() (values, badges []spot) {
	// The margin is measured from the centres of the outer tiles. A tile's centre holds its letter, and never a mark.
	const margin, minFromCentre, minProbability = 0.75, 0.2, 0.1
	view := scaling(1/markPitch, point{-margin, -margin})
	side := func(tiles int) int { return int((float64(tiles-1) + 2*margin) * markPitch) }
	input := sample(r.picture, r.toPicture.compose(view), side(r.Cols), side(r.Rows))
	var sum, squares float64
	for _, value := range input.Values {
		sum, squares = sum+float64(value), squares+float64(value*value)
	}
	mean := sum / float64(len(input.Values))
	r.mean, r.deviation = float32(mean), float32(math.Sqrt(max(squares/float64(len(input.Values))-mean*mean, 0))+0.02)

	outputs := r.run(input)
	for _, at := range cellsOf(image.Rect(0, 0, outputs.Width, outputs.Height)) {
		output := markOutput(outputs.At(at.X, at.Y))
		middle := toPoint(at).times(markStride).plus(point{markPixels / 2, markPixels / 2})
		centre := view.apply(middle).plus(output.offset())
		if !nearestCell(centre).In(r.area()) || placeOnTile(centre).length() < minFromCentre {
			continue
		}
		kinds := softmax(output[:markKinds])
		if p := kinds[valueMark]; p > minProbability {
			values = append(values, spot{centre, p})
		}
		if p := 1 - kinds[noMark] - kinds[valueMark]; p > minProbability {
			badges = append(badges, spot{centre, p})
		}
	}
	return strongestSpots(values, samePlace), strongestSpots(badges, samePlace)
}

func (r *markReader) run(input neural.Map) neural.Map {
	for i, value := range input.Values {
		input.Values[i] = (value - r.mean) / r.deviation
	}
	return r.network.Run(input)
}

// placeOnTile returns a point as measured from the centre of the nearest tile.
func placeOnTile(p point) point { return p.minus(toPoint(nearestCell(p))) }

// usualPlace returns the place on a tile where most of the spots are.
func usualPlace(spots []spot) (place point) {
	best := 0.0
	for _, candidate := range spots {
		weight, shift := 0.0, point{}
		for _, s := range spots {
			if way := placeOnTile(s.minus(candidate.point)); way.length() < samePlace {
				weight, shift = weight+s.probability, shift.plus(way.times(s.probability))
			}
		}
		if weight > best {
			best, place = weight, placeOnTile(candidate.plus(shift.times(1/weight)))
		}
	}
	return place
}

// readNear reads the mark at the spot that is near a point. It averages views at several zooms. One view is grey,
// because the network also goes by the usual colours of badges, which a traced path changes.
func (r *markReader) readNear(p point, spots []spot) (marks odds[mark]) {
	i := slices.IndexFunc(spots, func(s spot) bool { return s.minus(p).length() < samePlace })
	if i < 0 {
		return odds[mark]{{probability: 1}}
	}
	view := func(zoom float64) neural.Map {
		crop := scaling(zoom, spots[i].point).compose(centredSquare(markPixels, markPixels/markPitch))
		return sample(r.picture, r.toPicture.compose(crop), markPixels, markPixels)
	}
	for _, input := range []neural.Map{view(0.8), view(0.9), view(1), view(1.1), withoutColour(view(0.9))} {
		markOutput(r.run(input).Values).addTo(&marks)
	}
	return marks.ranked()
}

func withoutColour(m neural.Map) neural.Map {
	for pixel := range slices.Chunk(m.Values, m.Depth) {
		grey := 0.3*pixel[0] + 0.59*pixel[1] + 0.11*pixel[2]
		pixel[0], pixel[1], pixel[2] = grey, grey, grey
	}
	return m
}
