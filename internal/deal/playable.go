package deal

import (
	"gobble/internal/lexicon"
	"gobble/internal/rules"
	"gobble/internal/solver"
)

// Playable redraws a series' seed until the board at index is no dud: it has
// three common words for every two cells. Changing the seed, and not the index,
// keeps the board an honest roll that the seed alone deals again. With a list or
// rules under which such a board is rare, it settles for the best that it sees.
func Playable(series Series, index uint64, newSeed func() string, words *lexicon.Lexicon, table rules.Rules) Series {
	const cellsToTry = 8000
	search, cells := solver.New(words, table), series.Size().Cells()
	best, most := series, -1
	for range max(cellsToTry/cells, 1) {
		// A board that cannot be searched counts for nothing.
		tally, _ := search.Tally(series.Board(index))
		known := tally.CommonWords
		if words.CommonLen() == 0 {
			known = tally.Words
		}
		if 2*known >= 3*cells {
			return series
		}
		if known > most {
			best, most = series, known
		}
		series = NewSeries(newSeed(), series.Language, series.Dice)
	}
	return best
}
