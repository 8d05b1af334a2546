// Package paper parses paper sizes.
package paper

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Inch is one inch in points. All sizes in this package are in points.
const Inch = 72

// Size is the size of a page.
type Size struct{ Width, Height float64 }

// A4 is the usual size.
var A4 = Size{595.28, 841.89}

// Letter is the usual size in North America.
var Letter = Size{612, 792}

// Parse reads a4, a5, letter, a size in inches (6x9) or one in millimetres (148x210mm).
func Parse(text string) (Size, error) {
	const minSide, maxSide = 4 * Inch, 24 * Inch
	name := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if size, ok := map[string]Size{"a4": A4, "a5": {419.53, 595.28}, "letter": Letter}[name]; ok {
		return size, nil
	}
	unit := float64(Inch)
	name, metric := strings.CutSuffix(strings.TrimSuffix(name, "in"), "mm")
	if metric {
		unit /= 25.4
	}
	var sides [2]float64
	parts := strings.Split(strings.NewReplacer("×", "x", ",", ".").Replace(name), "x")
	for i, part := range parts {
		side, err := strconv.ParseFloat(part, 64)
		if err != nil || len(parts) != len(sides) {
			return Size{}, fmt.Errorf("%q is not a paper size; "+
				"choose from a4, a5, letter, or give a size such as 6x9 (inches) or 148x210mm", text)
		}
		if sides[i] = math.Round(side*unit*100) / 100; !(sides[i] >= minSide && sides[i] <= maxSide) {
			return Size{}, fmt.Errorf(
				"%q: a side is from 4 to 24 inches (102 to 609 mm); for millimetres, end the size in mm", text)
		}
	}
	return Size{sides[0], sides[1]}, nil
}
