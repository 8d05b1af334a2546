package board_test

import (
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/testutil/languagetest"
)

func TestCodesSpellTiles(t *testing.T) {
	for code, want := range map[string]string{
		"en:qu/q_u":    "qu,u,q,u",
		"en:t+h./aq+a": "th,,a,qa",
		"fi:qq+u/äö":   "q,qu,ä,ö",
	} {
		b := languagetest.Board(t, code)
		var tiles []string
		for _, tile := range b.Tiles {
			tiles = append(tiles, b.Language.TileText(tile))
		}
		if got := strings.Join(tiles, ","); got != want || b.Code() != code {
			t.Errorf("%s has the tiles %s and the code %s", code, got, b.Code())
		}
	}
}

func TestBadCodes(t *testing.T) {
	for rows, want := range map[string]string{
		"abc/de": "row 2 has 2 tiles, not 3",
		"ab/cd/": "row 3 has 0 tiles, not 2",
		"ab/cä":  "row 2, tile 2: 'ä' is not a letter in English",
		"a_b":    "row 1, tile 2: '_' is not a letter",
		"ab+":    "row 1, tile 3: '+' is not a letter",
		"a+b+c":  "row 1, tile 2: '+' is not a letter",
		"/":      "the code has no tiles",
	} {
		if _, err := board.ParseRows(languagetest.Language(t, "en"), rows, nil); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", rows, err, want)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]board.Size{
		"5": {5, 5}, "3x4": {3, 4}, "3 × 4": {3, 4}, "1X45": {1, 45}, "100": {100, 100},
		"": {}, "five": {}, "0": {}, "-4": {}, "4x": {}, "4x4x4": {}, "101": {}, "4294967296": {},
	} {
		if got, err := board.ParseSize(text); got != want || (err == nil) == (want == board.Size{}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestNeighboursDoNotWrap(t *testing.T) {
	size := board.Size{Rows: 3, Cols: 4}
	for cell, want := range map[int][]int{0: {1, 4, 5}, 3: {2, 6, 7}, 4: {0, 1, 5, 8, 9}, 6: {1, 2, 3, 5, 7, 9, 10, 11}} {
		if got := slices.Collect(size.Neighbours(cell)); !slices.Equal(got, want) {
			t.Errorf("cell %d touches %v", cell, got)
		}
	}
}
