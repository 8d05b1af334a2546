package deal

import (
	"slices"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
)

// Difficulty says how many familiar words a board has, compared with other rolls of the same dice.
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

// Step numbers the levels, starting with 1 for Easy. It returns 0 for AnyDifficulty.
func (d Difficulty) Step() int { return slices.Index(Difficulties(), d) + 1 }

// Through returns the levels from d to last, both included. The levels may get harder or easier.
func (d Difficulty) Through(last Difficulty) []Difficulty {
	levels := Difficulties()[min(d.Step(), last.Step())-1 : max(d.Step(), last.Step())]
	if d != levels[0] {
		slices.Reverse(levels)
	}
	return levels
}

// Calibration holds the number of familiar words on each board of a fixed sample of rolls, in ascending order.
type Calibration []int

// Calibrate rolls the sample, which is the same for every seed. The sample is taken at run time so that it suits any
// language, size, rules and word list.
func Calibrate(lang *language.Language, dice language.Dice, words *lexicon.Lexicon, gameRules rules.Rules) Calibration {
	// Boards larger than 6x6 take longer to solve and vary less, so fewer of them are rolled.
	const maxRolls, minRolls, cellsToRoll = 1000, 20, 36_000
	sample := make(Calibration, min(max(cellsToRoll/len(dice.Cubes), minRolls), maxRolls))
	series, search := NewSeries("difficulty", lang, dice), solver.New(words, gameRules)
	tiles := make([]language.Tile, len(dice.Cubes))
	for i := range sample {
		// A board that cannot be searched counts as having no words.
		tally, _ := search.Tally(series.BoardIn(tiles, uint64(i)+1))
		sample[i] = countFamiliar(tally, words)
	}
	slices.Sort(sample)
	return sample
}

// Band returns the range of familiar words for a difficulty. The ranges are narrow, so that boards of one level are
// about equally hard. They start at one word and never overlap, even if most rolls have no words.
func (c Calibration) Band(level Difficulty) Range {
	above := func(below Range, from, to int) Range {
		low := max(c.percentile(from), below.Max+1)
		return Range{low, max(c.percentile(to), low)}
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

// countFamiliar counts the words that a player can be expected to know.
func countFamiliar(tally solver.Tally, words *lexicon.Lexicon) int {
	if !words.HasCommon() {
		return tally.Words
	}
	return tally.CommonWords
}

// Playable draws boards until one has at least three familiar words for every two cells. If the word list or the rules
// make such boards rare, it returns the best board that it has seen.
func Playable(draw func() (Dealt, error), words *lexicon.Lexicon, gameRules rules.Rules) (Dealt, error) {
	const cellsToTry = 8000
	search := solver.New(words, gameRules)
	best, bestCount := Dealt{}, -1
	for tried := 0; tried < cellsToTry; tried += best.Board.Cells() {
		dealt, err := draw()
		if err != nil {
			return Dealt{}, err
		}
		// A board that cannot be searched counts as having no words.
		tally, _ := search.Tally(dealt.Board)
		familiar := countFamiliar(tally, words)
		if 2*familiar >= 3*dealt.Board.Cells() {
			return dealt, nil
		}
		if familiar > bestCount {
			best, bestCount = dealt, familiar
		}
	}
	return best, nil
}
