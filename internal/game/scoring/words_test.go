package scoring_test

import (
	"slices"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

func TestTheBestWordsGoByPointsAndNotByLength(t *testing.T) {
	words := []board.Word{
		{Key: "longest", Points: 7, Common: true},
		{Key: "jinx", Points: 30},
		{Key: "quiz", Points: 22, Common: true},
		{Key: "tone", Points: 7, Common: true},
	}
	var got []string
	for _, word := range scoring.Best(words, 4) {
		got = append(got, word.Key)
	}
	if want := []string{"quiz", "longest", "tone", "jinx"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
