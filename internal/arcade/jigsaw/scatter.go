package jigsaw

import (
	"image"
	"slices"

	"gobble/internal/base/seeded"
)

// Placing pieces at random runs out of room long before the table is full. So the pieces are packed tightly in a
// random order, and then moved about at random. These constants limit the attempts at each stage.
const packAttempts, spreadRounds = 12, 40

// scatter returns a place on the table for each box, outside the picture's outline and with at least one cell between
// any two boxes. It returns false if it finds no room.
func scatter(boxes []image.Rectangle, table, outline image.Rectangle, random seeded.Random) ([]image.Rectangle, bool) {
	for range packAttempts {
		if places, ok := pack(boxes, table, outline, &random); ok {
			spread(places, table, outline, &random)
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

// firstFree returns the first free place of the given size, searching from left to right and top to bottom.
func firstFree(size image.Point, table image.Rectangle, taken []image.Rectangle) (image.Rectangle, bool) {
	for y := 0; y+size.Y <= table.Max.Y; {
		// If this row has no room, the next row that might have room is the one where an obstacle ends.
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

// spread moves the pieces at random where there is room. Its rounds alternate between jumps to anywhere on the table
// and small steps.
func spread(places []image.Rectangle, table, outline image.Rectangle, random *seeded.Random) {
	for round := range spreadRounds {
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
