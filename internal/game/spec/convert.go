package spec

// This file has the conversions that are too long to stand in the table of fields.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
)

func setSeed(g *Game, seed string) error {
	if seed == "" {
		return errors.New("the seed is empty; give any text, or leave it out for a fresh seed")
	}
	g.Dealing.Seed, g.Dealing.Daily = seed, false
	return nil
}

func setDaily(g *Game, date string) error {
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return errors.New("give no value for today, or a date such as 2026-01-31")
	}
	g.Dealing.Seed, g.Dealing.Daily = date, true
	return nil
}

func setSkip(g *Game, text string) error {
	skip, err := parseNumber(text)
	if err == nil && (skip < 0 || skip >= MaxIndex) {
		err = fmt.Errorf("%d is not from 0 to %d", skip, MaxIndex-1)
	}
	g.Dealing.Skip = uint64(skip)
	return err
}

func difficultyNames() []string {
	var names []string
	for _, level := range deal.Difficulties() {
		names = append(names, string(level))
	}
	return names
}

func difficultyText(g Game) string {
	last := g.Dealing.LastDifficulty
	return string(g.Dealing.Difficulty) + textIf(last != deal.AnyDifficulty, ".."+string(last))
}

// setDifficulty reads one level, or a run such as easy..hard.
func setDifficulty(g *Game, text string) error {
	var levels [2]deal.Difficulty
	for i, name := range strings.SplitN(text, "..", len(levels)) {
		if levels[i] = deal.Difficulty(strings.ToLower(name)); !slices.Contains(deal.Difficulties(), levels[i]) {
			return fmt.Errorf("there is no level %q; choose from %s", name, strings.Join(difficultyNames(), ", "))
		}
	}
	g.Dealing.Difficulty, g.Dealing.LastDifficulty = levels[0], levels[1]
	return nil
}

// setWordBound returns the function that sets one end of the range for a board's number of words.
func setWordBound(end func(*deal.Range) *int) func(*Game, string) error {
	return func(g *Game, text string) (err error) {
		words := g.Dealing.WordRange()
		*end(&words), err = parseCount(text, "words", 0)
		g.Dealing.Words = &words
		if words.Min == 0 && words.Max == deal.NoLimit {
			g.Dealing.Words = nil
		}
		return err
	}
}

func setUntimed(g *Game, on bool) {
	if on {
		g.Duration = round.Untimed
	}
}

// setRules returns the function that replaces the table of points and the minimum length. The penalty and the house
// values are kept.
func setRules(parse func(string) (rules.Rules, error)) func(*Game, string) error {
	return func(g *Game, text string) (err error) {
		old := g.Rules
		g.Rules, err = parse(text)
		g.Rules.Penalty, g.Rules.HouseValues = old.Penalty, old.HouseValues
		return err
	}
}

func setKeepShared(g *Game, on bool) {
	g.Sharing = scoring.CancelShared
	if on {
		g.Sharing = scoring.KeepShared
	}
}

func setPenalty(g *Game, text string) (err error) {
	if g.Rules.Penalty, err = parseNumber(text); err != nil {
		return err
	}
	return rules.CheckPenalty(g.Rules.Penalty)
}

func isVocabularyKeyword(text string) bool {
	return strings.EqualFold(text, CommonVocabulary) || strings.EqualFold(text, KidsVocabulary)
}

func vocabularyText(g Game) string {
	return textIf(g.Words.Kids, KidsVocabulary) + g.Words.VocabularyFile
}

func setVocabulary(g *Game, text string) error {
	if text == "" {
		return fmt.Errorf("give %s, %s or the name of a file", CommonVocabulary, KidsVocabulary)
	}
	g.Words.Kids = strings.EqualFold(text, KidsVocabulary)
	g.Words.VocabularyFile = textIf(!isVocabularyKeyword(text), text)
	return nil
}

func setRegion(g *Game, text string) error {
	region := strings.ToLower(text)
	if region != US && region != UK && region != BothRegions {
		return fmt.Errorf("%q is not one of %s, %s, %s", text, US, UK, BothRegions)
	}
	g.Words.Region = textIf(region != BothRegions, region)
	return nil
}
