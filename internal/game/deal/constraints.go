package deal

import (
	"fmt"
	"math"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
)

// NoLimit is the Max of a Range with no upper limit.
const NoLimit = math.MaxInt

// Range is the numbers from Min to Max, both included.
type Range struct{ Min, Max int }

// Distance returns how far outside the range n is.
func (r Range) Distance(n int) int { return max(r.Min-n, n-r.Max, 0) }

// Constraints are the conditions that every board must meet. The zero value has none.
type Constraints struct {
	// Words, if not nil, bounds the number of words.
	Words *Range
	// Longest requires a word of the list with at least this many letters.
	Longest int
	// NoDeadTiles requires every cell to be in a word of the list or in a planted word.
	NoDeadTiles bool
	// CountCommon makes Words, Longest and NoDeadTiles consider only the common words.
	CountCommon bool
	// Difficulty is the level of every board. If LastDifficulty is set, the dealer spreads a run of boards over the
	// levels from Difficulty to LastDifficulty. A Maker ignores LastDifficulty.
	Difficulty, LastDifficulty Difficulty
	// Blocked, if not nil, holds words that can be traced only inside a planted word.
	Blocked *lexicon.Lexicon
	// Unfit, if not nil, holds words that must not read in a straight line. The same holds for the Blocked words.
	// The exception is a word inside a planted word that reads forwards in the same line.
	Unfit *lexicon.Lexicon
	// Include holds the words to plant, folded and without repeats.
	Include []string
	// IncludeAny is how many of those words each board gets. 0 means all of them.
	IncludeAny int
	// ForChildren says that the common words are children's words.
	ForChildren bool
	// SimplePaths plants the words along paths that a beginner can follow.
	SimplePaths bool
}

// CountsWords reports whether the constraints affect how many words a board has.
func (o Constraints) CountsWords() bool {
	return o.Words != nil || o.Difficulty != AnyDifficulty || len(o.Include) > 0
}

// NeedsList reports whether boards must be solved to check the constraints.
func (o Constraints) NeedsList() bool { return o.CountsWords() || o.Longest > 0 || o.NoDeadTiles }

// Measure holds the properties of a board that constraints can refer to. Unconstrained properties may be left 0.
type Measure struct {
	Words, Longest int
	// Familiar counts the common words, or all words if the list marks none as common.
	Familiar int
	// Blocked counts the paths that Constraints.Blocked and Constraints.Unfit forbid.
	Blocked   int
	DeadTiles int
	// MissingCommonLetters is how much too short the longest common word is, if a long one is required.
	MissingCommonLetters int
}

// UnmetError reports that the search gave up on the constraints.
type UnmetError struct {
	// Made is how many boards were made before that, including skipped boards.
	Made uint64
	// Repeats is set if the search still found boards, but only repeats of earlier boards.
	Repeats bool
	// TooManyPaths is set if a board had too many paths to search.
	TooManyPaths bool
	// Nearest is the best board that was seen. It has no tiles if the words to plant never fitted.
	Nearest board.Board
	Measure Measure
	// Fitted is the largest number of words that could be planted together.
	Fitted int
	// Level is the difficulty that was searched for, and Band is its range of familiar words. A Dealer sets them.
	Level Difficulty
	Band  Range
}

func (e *UnmetError) Error() string {
	return fmt.Sprintf("found no board %d to meet the order", e.Made+1)
}

// RoomError reports that the words to plant need more tiles than the board has.
type RoomError struct {
	Words []string
	Tiles int
}

func (e *RoomError) Error() string { return fmt.Sprintf("%q need %d tiles", e.Words, e.Tiles) }

// LongestError reports that no word of the requested length fits on the board.
type LongestError struct {
	// Possible is the length of the longest word of the list that fits.
	Possible int
}

func (e *LongestError) Error() string {
	return fmt.Sprintf("no word that fits on the board has over %d letters", e.Possible)
}
