package parts

import (
	"fmt"
	"testing"

	"gobble/internal/game/rules"
	"gobble/internal/output/canvas"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/catalog"
)

func gridMarks(t *testing.T, code string) []canvas.Mark {
	t.Helper()
	c := NewContext(Options{Underline: true}).NewCanvas()
	c.Grid(0, 0, Grid{Board: languagetest.Board(t, code), Cell: 50})
	return c.Marks
}

func TestOnlyConfusableLettersAreUnderlined(t *testing.T) {
	for code, want := range map[string]int{"en:mwnz": 4, "en:aqt+hi+n.": 0} {
		underlines := 0
		for _, mark := range gridMarks(t, code) {
			if _, isLine := mark.(canvas.Line); isLine {
				underlines++
			}
		}
		if underlines != want {
			t.Errorf("%s has %d underlines, want %d", code, underlines, want)
		}
	}
}

func TestTwoLettersFitOnTheirTile(t *testing.T) {
	fonts := canvas.NewFonts()
	var die canvas.Box
	for _, mark := range gridMarks(t, "en:qt+hw+mm+w") {
		switch mark := mark.(type) {
		case canvas.Box:
			die = mark
		case canvas.Text:
			if mark.X < die.X+2 || mark.X+fonts.Width(mark.Style, mark.Text) > die.Right()-2 {
				t.Errorf("%s sticks out of its tile", mark.Text)
			}
		}
	}
}

func TestPointsRows(t *testing.T) {
	sets := rules.Sets()
	shorter, longer := sets[0], sets[3]
	shorter.MinLength, longer.MinLength = 2, 10
	house, _ := rules.ParseTable("4=2,5=2,6=5")
	house.MinLength = 3
	for want, table := range map[string]rules.Rules{
		"[{3–4 1} {5 2} {6 3} {7 5} {8 10} {9+ 14}]":         sets[0],
		"[{4 1} {5 2} {6 3} {7 5} {8 11} {9+ 2 per letter}]": sets[3],
		"[{2–4 1} {5 2} {6 3} {7 5} {8 10} {9+ 14}]":         shorter,
		"[{10+ 2 per letter}]":                               longer,
		"[{3 1} {4–5 2} {6+ 5}]":                             house,
	} {
		if got := fmt.Sprint(pointsRows(table, catalog.Wording("en"))); got != want {
			t.Errorf("%s: got %s, want %s", table, got, want)
		}
	}
}
