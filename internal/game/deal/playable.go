package deal

import (
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
)

// Playable draws boards until one is no dud: it has three common words for every
// two cells. With a list or rules under which such a board is rare, it settles
// for the best that it sees.
func Playable(draw func() (Dealt, error), words *lexicon.Lexicon, table rules.Rules) (Dealt, error) {
	const cellsToTry = 8000
	search := solver.New(words, table)
	best, most := Dealt{}, -1
	for tried := 0; tried < cellsToTry; tried += best.Board.Cells() {
		dealt, err := draw()
		if err != nil {
			return Dealt{}, err
		}
		// A board that cannot be searched counts for nothing.
		tally, _ := search.Tally(dealt.Board)
		known := familiar(tally, words)
		if 2*known >= 3*dealt.Board.Cells() {
			return dealt, nil
		}
		if known > most {
			best, most = dealt, known
		}
	}
	return best, nil
}
