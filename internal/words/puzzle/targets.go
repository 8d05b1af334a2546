package puzzle

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gobble/internal/game/deal"
	"gobble/internal/game/scoring"
)

// The highest target that a puzzle chooses by itself.
const (
	maxAdultTarget = 30
	maxChildTarget = 12
)

// NoLineLimit is the number of lines to give for a puzzle whose words are written somewhere else.
const NoLineLimit = math.MaxInt

// Target is a number of words to aim for.
type Target struct {
	// Name is a word of praise, such as "Great".
	Name  string
	Count int
	// Description says what is counted, such as "12 common words".
	Description string
}

// ParseTargets reads three rising numbers of words. For "auto" it returns three zeros.
func ParseTargets(text string) (*[3]int, error) {
	targets := new([3]int)
	if strings.EqualFold(text, "auto") {
		return targets, nil
	}
	parts, previous := strings.Split(text, ","), 0
	for i, part := range parts {
		count, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || count <= previous || len(parts) != len(targets) {
			return nil, fmt.Errorf("%q is not three rising numbers of words, such as 5,10,15, or auto", text)
		}
		targets[i], previous = count, count
	}
	return targets, nil
}

// Targets returns the three targets for a player who has the given number of lines to write on, or none if the board
// has no words. lowered is true if the requested targets needed more words than the board or the lines hold.
func (p Puzzle) Targets(lines int) (targets []Target, lowered bool) {
	expected, all := p.countLongEnough(p.ExpectedAnswers()), p.countLongEnough(p.Answers)+p.DroppedWords
	var counts [3]int
	switch top := min(expected, p.highestTarget(lines), lines); {
	case p.RequestedTargets != nil && p.RequestedTargets[0] > 0:
		counts = *p.RequestedTargets
		lowered = counts[2] > min(all, lines)
		counts[2] = min(counts[2], all, lines)
	case top == expected && p.Level == deal.AnyDifficulty:
		counts = scoring.Targets(expected)
	default:
		counts = [3]int{(top + 2) / 3, (2*top + 2) / 3, top} // These are thirds, rounded up.
	}
	if counts[2] == 0 {
		return nil, lowered
	}
	// Each target is below the next one, unless that would make it less than 1.
	counts[1] = max(min(counts[1], counts[2]-1), 1)
	counts[0] = max(min(counts[0], counts[1]-1), 1)

	wording := p.Wording()
	for i, count := range counts {
		targets = append(targets, Target{wording.Targets[i], count, wording.Words.Of(count)})
	}
	// The last target is called "All" only if it is all the words, or all the common words.
	if last := &targets[2]; last.Count == expected && expected < all {
		last.Description = wording.CommonWords.Of(expected)
	} else if last.Count != all {
		last.Name = wording.Super
	}
	return targets, lowered
}

// highestTarget returns the highest target that suits the puzzle's players.
//
// An easy board has the most words, but is meant for the players who find the fewest. So the targets of all levels are
// based on what a hard board is sure to hold: easy asks for 4/6 of that, medium for 5/6 and hard for all of it.
func (p Puzzle) highestTarget(lines int) int {
	highest := maxAdultTarget
	if p.Ruleset.List.Kids {
		highest = maxChildTarget
	}
	if step := p.Level.Step(); step > 0 {
		highest = max((min(highest, lines, p.FewestWords)*(3+step)+5)/6, 3)
	}
	return highest
}

// countLongEnough counts the answers that score. A theme word can be too short to score.
func (p Puzzle) countLongEnough(answers []Answer) int {
	count := 0
	for _, answer := range answers {
		if answer.Length >= p.Ruleset.Rules.MinLength {
			count++
		}
	}
	return count
}
