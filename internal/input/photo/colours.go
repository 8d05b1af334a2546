package photo

import (
	"math"
	"math/cmplx"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/input/photo/neural"
)

// This file guesses a badge from its colour. Colour can raise a doubt, and decide which reading is offered first. It
// never removes a doubt, because versions of a game may differ, and a traced path recolours badges.

// tint is a colour without its lightness. Its angle is the hue, with red at 0 and green at 120 degrees, and its length
// is how strong the colour is, from 0 to 1.
type tint complex128

// tintOf returns the average tint of a crop.
func tintOf(crop neural.Map) tint {
	var sum complex128
	for i, value := range crop.Values {
		sum += cmplx.Rect(float64(value), float64(i%3)*2*math.Pi/3)
	}
	return tint(sum / complex(float64(crop.Width*crop.Height), 0))
}

func (t tint) hasHue(degrees float64) bool {
	const minStrength, maxDegreesOff = 0.12, 25
	strength, angle := cmplx.Polar(complex128(t))
	return strength > minStrength && math.Abs(math.Remainder(angle*180/math.Pi-degrees, 360)) < maxDegreesOff
}

// hasUsualColour reports whether a tile's badge has the colour that a game gives to a bonus, and the tile does not.
func (t tileMarks) hasUsualColour(rulesName string, bonus board.Mark) bool {
	var hues map[string]float64
	switch rulesName {
	case rules.Ruzzle:
		hues = map[string]float64{"2L": 130, "3L": 215, "2W": 40, "3W": 350}
	case rules.WordBlitz:
		hues = map[string]float64{"2L": 190, "3L": 272, "2W": 338, "3W": 40}
	}
	hue, ok := hues[bonus.Bonus()]
	isBadge := t.badge.sum(mark.isBadge) > 0.5
	return ok && isBadge && t.badgeTint.hasHue(hue) && !t.faceTint.hasHue(hue)
}

// favourUsualColour returns the marks ranked again, with more weight on a bonus whose colour the badge has.
func (t tileMarks) favourUsualColour(rulesName string, marks odds[board.Mark]) odds[board.Mark] {
	const weight, candidates = 20, 10
	marks = slices.Clone(marks[:min(len(marks), candidates)])
	for i, g := range marks {
		if t.hasUsualColour(rulesName, g.value) {
			marks[i].probability *= weight
		}
	}
	return marks.ranked()
}
