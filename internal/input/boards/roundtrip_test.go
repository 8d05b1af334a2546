package boards_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
	"gobble/internal/testutil/languagetest"
)

func randomBoard(t *testing.T, random *rand.Rand) board.Board {
	sides := []int{1, 2, 3, 4, 5, 6, 9, 16}
	b := board.Board{
		Language: languagetest.Language(t, []string{"en", "fi"}[random.IntN(2)]),
		Size:     board.Size{Rows: sides[random.IntN(len(sides))], Cols: sides[random.IntN(len(sides))]},
	}
	letter := func() language.Letter { return language.Letter(random.IntN(len(b.Language.Alphabet()))) }
	odd := 1 + random.IntN(8)
	for range b.Cells() {
		tile := language.Single(letter())
		if random.IntN(odd) == 0 {
			tile, _ = b.Language.ParseTile([]string{"", "q", "u", "qu",
				b.Language.Text([]language.Letter{letter(), letter()})}[random.IntN(5)])
		}
		b.Tiles = append(b.Tiles, tile)
	}
	if random.IntN(2) == 0 {
		return b
	}
	for cell := range b.Tiles {
		letters := []language.Letter{letter(), letter(), letter(), letter()}[:random.IntN(5)]
		if tile, ok := language.NewTile(language.Kind(random.IntN(5)), letters...); ok && random.IntN(odd) == 0 {
			b.Tiles[cell] = tile
		}
		for _, unit := range []byte{board.LetterUnit, board.WordUnit, board.ValueUnit} {
			if random.IntN(3*odd) == 0 {
				_ = b.AddMark(cell, random.IntN(12), unit) // a mark that is not valid is left out
			}
		}
	}
	return b
}

func TestCodesGridsAndJSONReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		for _, format := range []report.Format{report.Code, report.Grid, report.JSON} {
			writer := report.NewBoards(format, styling.Style{Colour: random.IntN(2) == 0}, "a: seed")
			writer.Rules = rules.Sets()[random.IntN(len(rules.Sets()))]
			var text []byte
			var want []string
			note := ""
			for index := range uint64(3) {
				b := randomBoard(t, random)
				text, _ = writer.Append(text, b, index)
				want = append(want, b.Code())
				if format == report.Code && b.Rows == 1 && (b.Cols == 9 || b.Cols == 16) {
					note = "put / between rows"
				}
			}
			newReading(t, "").from(strings.NewReader(string(text))).check(t, string(text), want, note)
		}
	}
}
