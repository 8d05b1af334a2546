package deal_test

import (
	"slices"
	"testing"

	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

// canBeLaid tries every way to give the tiles a die each. failed holds the sets of used dice that led nowhere.
func canBeLaid(tiles []language.Tile, cubes []language.Die, used uint64, failed map[uint64]bool) bool {
	if len(tiles) == 0 || failed[used] {
		return len(tiles) == 0
	}
	for die, cube := range cubes {
		if used>>die&1 == 0 && slices.Contains(cube[:], tiles[0]) && canBeLaid(tiles[1:], cubes, used|1<<die, failed) {
			return true
		}
	}
	failed[used] = true
	return false
}

func TestARecordCanBeLaidWithTheDice(t *testing.T) {
	lang := languagetest.Language(t, "en")
	for _, dice := range lang.DiceSets() {
		if len(dice.Cubes) > 16 {
			continue // canBeLaid would take too long
		}
		maximizer := deal.Maximizer{
			Series: deal.NewSeries("test", lang, dice), Words: languagetest.Builtin(t, "en"), Rules: rules.Sets()[0],
			Goal: deal.MostPoints, Steps: 1500, OnlyRolls: true,
		}
		record, found := maximizer.Run(t.Context())
		if !found || !canBeLaid(record.Board.Tiles, dice.Cubes, 0, map[uint64]bool{}) {
			t.Errorf("the %s dice cannot show %s; found a board: %v", dice.Name, record.Board, found)
		}
	}
}

func TestTheRecordOfASmallBoxIsItsBestRoll(t *testing.T) {
	// Only one die has the letters that make the most words. On a 2x2 board, the order of the dice does not matter.
	lang, words := languagetest.Language(t, "en"), languagetest.Builtin(t, "en")
	cubes, err := lang.ParseCubes("AESTRL OIUBQu. PMNDGK WYHCFO")
	if err != nil {
		t.Fatal(err)
	}
	series := deal.NewSeries("test", lang, language.Dice{Name: "small", Rows: 2, Cols: 2, Cubes: cubes})
	b, search, most := series.Board(1), solver.New(words, rules.Sets()[0]), 0
	for roll := range 6 * 6 * 6 * 6 {
		for die, cube := range cubes {
			b.Tiles[die], roll = cube[roll%6], roll/6
		}
		tally, _ := search.Tally(b)
		most = max(most, tally.Words)
	}
	maximizer := deal.Maximizer{
		Series: series, Words: words, Rules: rules.Sets()[0], Goal: deal.MostWords, Steps: 20_000,
	}
	free, _ := maximizer.Run(t.Context())
	maximizer.OnlyRolls = true
	if record, _ := maximizer.Run(t.Context()); record.Words != most || free.Words <= most {
		t.Errorf("the best roll has %d words; found %d with the dice and %d without", most, record.Words, free.Words)
	}
}
