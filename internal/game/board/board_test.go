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
		"a?":     "row 1, tile 2: '?' is not a letter; for a wild tile, write @",
		"ab+ä":   "row 1, tile 2: 'ä' is not a letter in English",
		"ab-":    "row 1, tile 3: '-' is not a letter",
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
	neighbours := map[int][]int{0: {1, 4, 5}, 3: {2, 6, 7}, 4: {0, 1, 5, 8, 9}, 6: {1, 2, 3, 5, 7, 9, 10, 11}}
	for cell, want := range neighbours {
		if got := slices.Collect(size.Neighbours(cell)); !slices.Equal(got, want) {
			t.Errorf("cell %d touches %v", cell, got)
		}
	}
}

func TestMalformedMarksAndTilesAreRefusedByName(t *testing.T) {
	for rows, want := range map[string]string{
		"ab/c.:2x=1":      `the mark "2x=1": write 2l=5`,
		"ab/c.:dl=1":      `the mark "dl=1": write 2l=5`,
		"ab/c.:2l":        `the mark "2l": write 2l=5`,
		"ab/c.:":          `the mark "": write 2l=5`,
		"ab/c.:1l=1":      `the mark "1l=1": tile 1: a bonus multiplies by 2 to 9`,
		"ab/c.:10w=1":     `the mark "10w=1": tile 1: a bonus multiplies by 2 to 9`,
		"ab/c.:1000p=1":   `the mark "1000p=1": tile 1: a tile's value is from 0 to 999`,
		"ab/c.:2l=0":      `the mark "2l=0": there is no tile "0"; number the tiles from 1 to 4`,
		"ab/c.:2l=1.5":    `the mark "2l=1.5": there is no tile "5"`,
		"ab/c.:2l=1,2":    `the mark "2l=1,2": there is no tile "1,2"`,
		"ab/c.:2w=4":      `the mark "2w=4": tile 4: a blocked cell`,
		"ab/c.:2l=1:3l=1": `the mark "3l=1": tile 1: the tile already has the mark 2l`,
		"xa+b+c+d+e":      `row 1, tile 2: "a+b+c+d+e" is not a tile`,
		"-+a+-":           `row 1, tile 1: "-+a+-" is not a tile`,
		"a=b=c":           `row 1, tile 1: "a=b=c" is not a tile`,
		"a+b=c":           `row 1, tile 1: "a+b=c" is not a tile`,
		"a+@":             `row 1, tile 1: "a+@" is not a tile`,
	} {
		_, err := board.ParseRows(languagetest.Language(t, "en"), rows, nil)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", rows, err, want)
		}
	}
}

func TestMarksAreWrittenInOneOrder(t *testing.T) {
	const want = "en:d+e+--+e+r/u=m@:2l=1.4:3l=2:2w=1:0p=3:12p=1"
	if got := languagetest.Board(t, "en:D+E+--+E+R/U=M@:12P=1:2W=1:3l=2:2l=4:0p=3:2l=1.1").Code(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
