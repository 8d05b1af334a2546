package deal

import (
	"slices"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
)

// Difficulty says how many familiar words a board holds, next to other rolls of its dice.
type Difficulty string

// The difficulties.
const (
	AnyDifficulty Difficulty = ""
	Easy          Difficulty = "easy"
	Medium        Difficulty = "medium"
	Hard          Difficulty = "hard"
)

// Difficulties returns the levels, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard} }

// Step counts the levels from 1 for Easy. It is 0 for none.
func (d Difficulty) Step() int { return slices.Index(Difficulties(), d) + 1 }

// Through returns the levels from one to another, either way.
func (d Difficulty) Through(last Difficulty) []Difficulty {
	levels := Difficulties()[min(d.Step(), last.Step())-1 : max(d.Step(), last.Step())]
	if d != levels[0] {
		slices.Reverse(levels)
	}
	return levels
}

// Calibration is the number of familiar words on each of a fixed sample of rolls, in rising order.
type Calibration []int

// Calibrate rolls the sample. It is the same for every seed, and is taken at
// run time so that it suits any language, size, rules and list.
func Calibrate(lang *language.Language, dice language.Dice, words *lexicon.Lexicon, table rules.Rules) Calibration {
	// Boards over 6x6 cost more and differ less, so fewer are rolled.
	const mostRolls, fewestRolls, cellsToRoll = 1000, 20, 36_000
	sample := make(Calibration, min(max(cellsToRoll/len(dice.Cubes), fewestRolls), mostRolls))
	series, search := NewSeries("difficulty", lang, dice), solver.New(words, table)
	tiles := make([]language.Tile, len(dice.Cubes))
	for i := range sample {
		// A board that cannot be searched counts for nothing.
		tally, _ := search.Tally(series.BoardIn(tiles, uint64(i)+1))
		sample[i] = familiar(tally, words)
	}
	slices.Sort(sample)
	return sample
}

// Band returns how many familiar words a board of some difficulty has. Bands are
// narrow, so that boards are evenly hard. Even with a list that leaves most
// rolls empty, they start from one word and do not overlap.
func (c Calibration) Band(level Difficulty) Range {
	above := func(below Range, from, to int) Range {
		least := max(c.percentile(from), below.Max+1)
		return Range{least, max(c.percentile(to), least)}
	}
	hard := above(Range{}, 10, 30)
	medium := above(hard, 40, 60)
	switch level {
	case Hard:
		return hard
	case Medium:
		return medium
	case Easy:
		return above(medium, 70, 90)
	}
	return Range{0, NoLimit}
}

func (c Calibration) percentile(p int) int { return c[len(c)*p/100] }

// familiar counts the words that a player may be expected to know.
func familiar(tally solver.Tally, words *lexicon.Lexicon) int {
	if words.CommonLen() == 0 {
		return tally.Words
	}
	return tally.CommonWords
}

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
