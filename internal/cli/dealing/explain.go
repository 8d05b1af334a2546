package dealing

// This file puts the dealer's errors into words, with the flags that caused them.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/deal"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

// explainRequest explains an error in the dice or in the words to plant.
func explainRequest(err error, languages *catalog.Catalog) error {
	if dice, ok := errors.AsType[*deal.UnknownDiceError](err); ok {
		if len(dice.Known) == 0 {
			return console.Usagef(
				"--dice %s: %s has no named sets, as its dice come from its letter frequencies; use --size",
				dice.Name, dice.Language)
		}
		return console.Usagef("--dice: %s has no set %q; choose from %s",
			dice.Language, dice.Name, strings.Join(dice.Known, ", "))
	}
	if word, ok := errors.AsType[*deal.UnspellableError](err); ok {
		return fmt.Errorf("--include: %w; %s", err, spellingAdvice(word, languages))
	}
	if errors.As(err, new(*deal.TooManyBonusesError)) {
		return console.Usagef("--bonus-tiles: %w", err)
	}
	if few, ok := errors.AsType[*deal.TooFewWordsError](err); ok {
		return console.Usagef("--include-any %d: --include has only %s", few.PerBoard, phrase.Count(few.Given, "word"))
	}
	return err
}

func spellingAdvice(word *deal.UnspellableError, languages *catalog.Catalog) string {
	if code := languages.WithLetter(word.Letter); code != "" {
		return "leave the word out, or give --lang " + code
	}
	return "leave the word out"
}

// explainImpossible explains constraints that were refused without a search.
func (d *Dealer) explainImpossible(err error) error {
	size := d.Series.Size()
	if blocked, ok := errors.AsType[*deal.BlockedWordsError](err); ok {
		return fmt.Errorf(
			"--include: --family blocks %s; take that out of the list, or give --family=off and no --block",
			someWords(blocked.Words))
	}
	if room, ok := errors.AsType[*deal.RoomError](err); ok {
		if len(room.Words) == 1 {
			return fmt.Errorf("--include: %s needs %d tiles, and a %s board has %d; try a larger --size",
				room.Words[0], room.Tiles, size, size.Cells())
		}
		return fmt.Errorf("--include: %s need %d tiles even when they share all they can, and a %s board has %d\n%s",
			someWords(room.Words), room.Tiles, size, size.Cells(), d.plantingAdvice())
	}
	if longest, ok := errors.AsType[*deal.LongestError](err); ok {
		if longest.Possible >= d.dealer.Longest {
			return fmt.Errorf("--longest %d: no %s that fits a %s board has the %d letters that the rules ask for; "+
				"the longest has %d",
				d.dealer.Longest, d.countedNoun(), size, d.ruleset.Rules.MinLength, longest.Possible)
		}
		return fmt.Errorf("--longest %d: the longest %s of the list that fits a %s board has %s",
			d.dealer.Longest, d.countedNoun(), size, phrase.Count(longest.Possible, "letter"))
	}
	return err
}

func (d *Dealer) plantingAdvice() string {
	if d.dealer.IncludeAny > 0 {
		return "Try a lower --include-any or a larger --size."
	}
	return "Try fewer words, a larger --size, or --include-any K to plant K of them on each board."
}

// explainUnmet says which constraints a search could not meet, and how near it came.
func (d *Dealer) explainUnmet(err error) error {
	unmet, ok := errors.AsType[*deal.UnmetError](err)
	if !ok {
		return err
	}
	size := d.Series.Size()
	if unmet.Repeats {
		const remedy = "Ask for fewer, drop a condition, or try a larger --size."
		made := phrase.Count(int(unmet.Made), fmt.Sprintf("different %s board", size))
		return fmt.Errorf("found only %s for this order, not counting turned and mirrored ones\n%s", made, remedy)
	}
	found := fmt.Sprintf("found no %s board", size)
	if unmet.Made > 0 {
		found = fmt.Sprintf("after %s, found no other", phrase.Count(int(unmet.Made), "board"))
	}
	switch {
	case unmet.TooManyPaths:
		return fmt.Errorf("%s for this order: there are too many ways to trace the list's words on its boards", found)
	case unmet.Nearest.Tiles == nil:
		return fmt.Errorf("%s for %s; at most %d of the words fitted together\n%s",
			found, d.includeFlags(), unmet.Fitted, d.plantingAdvice())
	}
	var broken, met, actual []string
	for _, c := range d.constraintResults(unmet) {
		switch {
		case !c.requested:
		case c.met:
			met = append(met, c.flags)
		default:
			broken, actual = append(broken, c.flags), append(actual, c.actual)
		}
	}
	text := found + " for " + phrase.JoinAnd(broken)
	if len(met) > 0 {
		text += " together with " + phrase.JoinAnd(met)
	}
	text += "; the nearest has " + phrase.JoinAnd(slices.Compact(actual))
	const mostCellsShown = 64
	if unmet.Measure.Blocked == 0 && size.Cells() <= mostCellsShown {
		text += fmt.Sprintf(" (%s)", unmet.Nearest)
	}
	return errors.New(text + "\nAsk for less, or try another --size.")
}

// constraintResult says whether the nearest board meets one constraint.
type constraintResult struct {
	requested, met bool
	// flags is how the user asked for the constraint, and actual is what the board has instead.
	flags, actual string
}

func (d *Dealer) constraintResults(unmet *deal.UnmetError) []constraintResult {
	c, m, band := d.dealer.Constraints, unmet.Measure, unmet.Band
	bounds, words := c.WordRange(), phrase.Count(m.Words, d.countedNoun())
	familiar := "common word"
	if !d.ruleset.List.Words.HasCommon() {
		familiar = "word"
	}
	return []constraintResult{
		{bounds.Min > 0, m.Words >= bounds.Min, fmt.Sprintf("--min-words %d", bounds.Min), words},
		{bounds.Max < deal.NoLimit, m.Words <= bounds.Max, fmt.Sprintf("--max-words %d", bounds.Max), words},
		{
			unmet.Level != deal.AnyDifficulty, band.Distance(m.Familiar) == 0,
			fmt.Sprintf("--difficulty %s (%d to %s)", unmet.Level, band.Min, phrase.Count(band.Max, familiar)),
			phrase.Count(m.Familiar, familiar),
		},
		{
			c.Longest > 0, m.Longest >= c.Longest, fmt.Sprintf("--longest %d", c.Longest),
			"a longest " + d.countedNoun() + " of " + phrase.Count(m.Longest, "letter"),
		},
		{c.NoDeadTiles, m.DeadTiles == 0, "--no-dead-tiles", phrase.Count(m.DeadTiles, "dead tile")},
		{c.Blocked != nil, m.Blocked == 0, "--family", phrase.Count(m.Blocked, "blocked word")},
		{len(c.Include) > 0, true, d.includeFlags(), ""},
	}
}

// countedNoun names the kind of word that the constraints count.
func (d *Dealer) countedNoun() string {
	if d.dealer.CountCommon {
		return "common word"
	}
	return "word"
}

func (d *Dealer) includeFlags() string {
	text := fmt.Sprintf("--include (%s)", phrase.Count(len(d.dealer.Include), "word"))
	if d.dealer.IncludeAny > 0 {
		text = fmt.Sprintf("--include-any %d", d.dealer.IncludeAny)
	}
	if d.dealer.SimplePaths {
		text += " with --simple-paths"
	}
	return text
}
