package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
)

// noteValues says which letters' values are derived, and which values from a flag have no effect. A stored setting
// serves all rules and languages, so it gets no note where it does not apply.
func (s *Settings) noteValues(scoring rules.Rules, lang *language.Language, note func(string)) {
	isGiven := s.IsGiven(spec.Values)
	if !scoring.ByValue() {
		if isGiven {
			note(fmt.Sprintf("--values is ignored, as the %s rules score by length; %s",
				scoring.Name, ValueRulesAdvice))
		}
		return
	}
	for _, char := range slices.Sorted(maps.Keys(scoring.HouseValues)) {
		if _, found := lang.Letter(char); isGiven && !found {
			note(fmt.Sprintf("--values: %c is ignored, as it is not a letter in %s", char, lang.Name))
		}
	}
	var derived []string
	values := scoring.LetterValues(lang)
	for letter, char := range lang.Alphabet() {
		if values.Derived&(1<<letter) != 0 {
			derived = append(derived, fmt.Sprintf("%c=%d", char, values.Of[letter]))
		}
	}
	if len(derived) > 0 {
		note(fmt.Sprintf("these values for %s in %s are derived from the letters' frequency, and the game's own may "+
			"differ; correct them with --values: %s", scoring.Name, lang.Name, strings.Join(derived, ", ")))
	}
}

// ValueRulesAdvice tells the user how to choose rules that score by value.
const ValueRulesAdvice = "give --rules ruzzle, wordblitz or wordament"
