package jigsaw

import (
	"image"
	"slices"

	"gobble/internal/base/seeded"
)

// Throwing pieces down at random jams long before the table is full. So they
// are packed in a random order, and then shaken. Both take a bounded number of tries.
const packings, shakes = 12, 40

// scatter returns a place for each box on the table, clear of the outline and
// with a cell between any two. It reports false if it finds no room.
func scatter(boxes []image.Rectangle, table, outline image.Rectangle, random seeded.Random) ([]image.Rectangle, bool) {
	for range packings {
		if places, ok := pack(boxes, table, outline, &random); ok {
			shake(places, table, outline, &random)
			return places, true
		}
	}
	return nil, false
}

func pack(boxes []image.Rectangle, table, outline image.Rectangle, random *seeded.Random) ([]image.Rectangle, bool) {
	order := make([]int, len(boxes))
	for i := range order {
		j := random.Below(i + 1)
		order[i], order[j] = order[j], i
	}
	places := make([]image.Rectangle, len(boxes))
	taken := []image.Rectangle{outline}
	for _, i := range order {
		place, ok := firstFree(boxes[i].Size(), table, taken)
		if !ok {
			return nil, false
		}
		places[i], taken = place, append(taken, place.Inset(-1))
	}
	return places, true
}

// firstFree returns the first free place of a size, in reading order.
func firstFree(size image.Point, table image.Rectangle, taken []image.Rectangle) (image.Rectangle, bool) {
	for y := 0; y+size.Y <= table.Max.Y; {
		// Nothing opens up until the first of the obstacles on this row ends.
		nextY := table.Max.Y
		for x := 0; x+size.X <= table.Max.X; {
			place := image.Rect(x, y, x+size.X, y+size.Y)
			obstacle := slices.IndexFunc(taken, place.Overlaps)
			if obstacle < 0 {
				return place, true
			}
			x, nextY = taken[obstacle].Max.X, min(nextY, taken[obstacle].Max.Y)
		}
		y = nextY
	}
	return image.Rectangle{}, false
}

// shake tries each piece now anywhere on the table, now a little way from where it is.
func shake(places []image.Rectangle, table, outline image.Rectangle, random *seeded.Random) {
	for round := range shakes {
		for i, old := range places {
			step := image.Pt(random.Below(9)-4, random.Below(5)-2)
			if round%2 == 0 {
				step = image.Pt(random.Below(table.Dx()), random.Below(table.Dy())).Sub(old.Min)
			}
			place := old.Add(step)
			places[i] = image.Rectangle{}
			if !place.In(table) || place.Overlaps(outline) || slices.ContainsFunc(places, place.Inset(-1).Overlaps) {
				place = old
			}
			places[i] = place
		}
	}
}
