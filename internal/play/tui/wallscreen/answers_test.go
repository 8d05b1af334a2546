package wallscreen

import (
	"image"
	"slices"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/testutil/languagetest"
)

func TestTheWallShowsEachWordsPointsIfTheyDifferWithinALength(t *testing.T) {
	words := []board.Word{
		{Key: "eleve", Spelling: "élève", Length: 5, Points: 9},
		{Key: "plate", Spelling: "plate", Length: 5, Points: 4},
		{Key: "pal", Spelling: "pal", Length: 3, Points: 2},
		{Key: "rat", Spelling: "rat", Length: 3, Points: 2},
	}
	var got []string
	lang := languagetest.Language(t, "en")
	for _, page := range (answerLayout{lang, image.Pt(100, 30), lang.Capitals}).paginate(nil, scoring.ByLength(words)) {
		got = append(got, page.heading)
		for _, word := range page.answers() {
			got = append(got, word.text)
		}
	}
	want := []string{"5 letters: 2 words", "ÉLÈVE (9)", "PLATE (4)", "3 letters, 2 points each: 2 words", "PAL", "RAT"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
