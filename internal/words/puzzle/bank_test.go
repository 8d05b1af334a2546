package puzzle_test

import (
	"testing"

	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/puzzle"
)

func TestBoxesKeepTheSignsOfAnEntry(t *testing.T) {
	var p puzzle.Puzzle
	p.Board = languagetest.Board(t, "fr:ab/cd")
	for typed, want := range map[string]string{
		"chien": "_____", "cochon d'Inde": "______ _'____", "arc-en-ciel": "___-__-____", "cœur": "_____",
	} {
		if got := p.Boxes(puzzle.Answer{Entry: &puzzle.ThemeWord{Word: typed}}); got != want {
			t.Errorf("%s has the boxes %q, want %q", typed, got, want)
		}
	}
}
