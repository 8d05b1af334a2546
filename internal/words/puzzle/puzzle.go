// Package puzzle turns a board into a puzzle: the board with its own title, theme words, targets and answers.
//
// A Maker makes puzzles. This package decides what a puzzle says, and leaves the drawing to the output packages.
package puzzle

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// Puzzle is a board with everything that is shown along with it.
type Puzzle struct {
	// Board may be blank, for players who shake their own. The puzzle then has no answers.
	Board  board.Board
	Number uint64
	Heading
	// Label, such as "Round 2", replaces the usual name, such as "Board 2".
	Label string
	// Ruleset is the rules and the word list that the answers come from.
	Ruleset wordlist.Ruleset
	Level   deal.Difficulty
	// Answers are sorted by length, the longest first, and then alphabetically. Blocked words are left out.
	Answers []Answer
	// DroppedWords and DroppedPoints count the answers that KeepExpected has removed.
	DroppedWords, DroppedPoints int
	// HasBlockedWord is true if a blocked word can be traced on the board.
	HasBlockedWord bool
	// RequestedTargets is nil if nobody asked for targets, and all zeros if the puzzle is to choose them.
	RequestedTargets *[3]int
	// FewestWords is the smallest number of common words that a board of any level may have. It is 0 without a Level.
	FewestWords int
}

// Heading says what a puzzle is called and whom it is for. Any of its fields may be empty.
type Heading struct {
	Title string
	// Player is the pupil whose own board this is.
	Player string
	// Date is the day of a daily board, such as "2027-01-31".
	Date string
	// Topic numbers the puzzles of a table from 1. All the boards that are dealt for one of them share its number.
	Topic int
	// Part is such as "1/2" if the topic's words are spread over several boards.
	Part string
}

// FullTitle returns the title, followed by the part if there is one.
func (h Heading) FullTitle() string {
	if h.Title == "" || h.Part == "" {
		return h.Title
	}
	return h.Title + " (" + h.Part + ")"
}

// Answer is a word of a puzzle.
type Answer struct {
	board.Word
	// Theme is true for a theme word. A theme word's path is the one that is easiest to follow.
	Theme bool
	// Entry is nil unless the word is a theme word. If the word was typed in a table, Spelling is the typed text.
	Entry *ThemeWord
	// position is the place of a typed word in its table, counted from 1.
	position int
}

// Wording returns the phrases of the puzzle's language.
func (p Puzzle) Wording() *langpack.Wording { return p.Ruleset.List.Wording() }

// Name returns the puzzle's label or its date, or else a name such as "Board 2".
func (p Puzzle) Name() string {
	return cmp.Or(p.Label, p.Date, fmt.Sprintf(p.Wording().Board, p.Number))
}

// ExpectedAnswers returns the words that a player is expected to know, which are the common words and the theme words.
// If the board has no common word, adults are expected to know every word.
func (p Puzzle) ExpectedAnswers() []Answer {
	if !p.Ruleset.List.ExpectsOnlyCommon() && !AnyCommon(p.Answers) {
		return p.Answers
	}
	return slices.DeleteFunc(slices.Clone(p.Answers), func(a Answer) bool { return !a.Common && !a.Theme })
}

// KeepExpected removes the answers that are not expected, and the paths of all but the theme words. They take most of
// the memory of a large board.
func (p *Puzzle) KeepExpected() {
	kept := slices.Clone(p.ExpectedAnswers())
	p.DroppedWords += len(p.Answers) - len(kept)
	p.DroppedPoints += PointsOf(p.Answers) - PointsOf(kept)
	for i := range kept {
		if !kept[i].Theme {
			kept[i].Path = nil
		}
	}
	p.Answers = kept
}

// PointsOf adds up the points of some answers.
func PointsOf(answers []Answer) (points int) {
	for _, answer := range answers {
		points += answer.Points
	}
	return points
}

// ThemeWords returns the theme words that are on the board, in the order of their table or else alphabetically.
func (p Puzzle) ThemeWords() []Answer {
	var words []Answer
	for _, answer := range p.Answers {
		if answer.Theme {
			words = append(words, answer)
		}
	}
	slices.SortFunc(words, func(a, b Answer) int {
		return cmp.Or(cmp.Compare(a.position, b.position), compareKeys(p.Board.Language, a.Key, b.Key))
	})
	return words
}

// AnyCommon reports whether any of the answers is a common word.
func AnyCommon(answers []Answer) bool {
	return slices.ContainsFunc(answers, func(a Answer) bool { return a.Common })
}

// compareKeys compares two words by the language's own alphabet.
func compareKeys(lang *language.Language, a, b string) int {
	return slices.Compare(letters(lang, a), letters(lang, b))
}

// letters returns the letters of a word that is on a board. Such a word has no character outside the alphabet.
func letters(lang *language.Language, key string) []language.Letter {
	spelled, _ := lang.Spell(nil, key)
	return spelled
}
