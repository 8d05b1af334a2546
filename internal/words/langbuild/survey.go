package langbuild

import (
	"slices"

	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/words/langpack"
)

// Survey holds a language's 4x4 dice, and how many words their boards have under the default rules.
type Survey struct {
	Dice language.Dice
	// OffDice lists the letters that are on no face of Dice.
	OffDice []rune
	// Median is the number of words on a typical board. Nine boards in ten have between Low and High words.
	Low, Median, High int
}

// TakeSurvey rolls and solves a fixed sample of boards.
func TakeSurvey(c langpack.Contents) Survey {
	const side, boards = 4, 1000
	survey := Survey{Dice: c.Language.DiceFor(side, side)}
	var onDice []language.Letter
	for _, die := range survey.Dice.Cubes {
		for _, face := range die {
			onDice = face.AppendLetters(onDice)
		}
	}
	for i, r := range c.Language.Alphabet() {
		if !slices.Contains(onDice, language.Letter(i)) {
			survey.OffDice = append(survey.OffDice, r)
		}
	}

	series, search := deal.NewSeries("survey", c.Language, survey.Dice), solver.New(c.Words, rules.Sets()[0])
	var counts []int
	for i := range uint64(boards) {
		tally, err := search.Tally(series.Board(i + 1))
		counts = append(counts, tally.Words)
		if err != nil {
			break // a board that cannot be searched takes seconds, and the rest would be no different
		}
	}
	slices.Sort(counts)
	n := len(counts)
	survey.Low, survey.Median, survey.High = counts[n/20], counts[n/2], counts[n-1-n/20]
	return survey
}

// HasFewWords reports whether a typical board has too few words for a good game.
func (s Survey) HasFewWords() bool { return s.Median < 10 }
