package rules

import (
	"slices"
	"testing"
)

func pointsFromTwoToTen(r Rules) (points []int) {
	for length := 2; length <= 10; length++ {
		points = append(points, r.PointsForLength(length))
	}
	return points
}

func TestNamedRules(t *testing.T) {
	for name, want := range map[string][]int{
		"gobble":   {0, 1, 1, 2, 3, 5, 10, 14, 14},
		"classic":  {0, 1, 1, 2, 3, 5, 11, 11, 11},
		"big":      {0, 0, 1, 2, 3, 5, 11, 11, 11},
		"SuperBig": {0, 0, 1, 2, 3, 5, 11, 18, 20},
	} {
		if r, err := Named(name); err != nil || !slices.Equal(pointsFromTwoToTen(r), want) {
			t.Errorf("%s: got %v, %v", name, pointsFromTwoToTen(r), err)
		}
	}
}

func TestHouseTables(t *testing.T) {
	r, err := ParseTable("6 = 5, 4=2")
	if want := []int{0, 0, 2, 2, 5, 5, 5, 5, 5}; err != nil || !slices.Equal(pointsFromTwoToTen(r), want) {
		t.Errorf("got %v, %v", pointsFromTwoToTen(r), err)
	}
	r.MinLength = 2
	if want := []int{1, 1, 2, 2, 5, 5, 5, 5, 5}; !slices.Equal(pointsFromTwoToTen(r), want) {
		t.Errorf("words shorter than the table: got %v", pointsFromTwoToTen(r))
	}
	if got := r.String(); got != "house rules (4=2,6=5), words of 2+ letters" {
		t.Errorf("got %q", got)
	}
	for _, text := range []string{"", "3", "3=", "1=1", "3=-1", "3=1,3=2", "a=b", "3=99999999999"} {
		if _, err := ParseTable(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
