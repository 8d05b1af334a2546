package deal

import (
	"fmt"
	"math"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
)

// NoLimit is the Max of a Range that has none.
const NoLimit = math.MaxInt

// Range is the numbers from Min to Max, both included.
type Range struct{ Min, Max int }

// Distance returns how far outside the range n is.
func (r Range) Distance(n int) int { return max(r.Min-n, n-r.Max, 0) }

// Constraints is what every board must be like. The zero Constraints asks for nothing.
type Constraints struct {
	// Words, if not nil, bounds the number of words.
	Words *Range
	// Longest asks for a word of the list with at least so many letters.
	Longest int
	// NoDeadTiles asks that every cell is in a word of the list or a planted one.
	NoDeadTiles bool
	// CountCommon says that Words, Longest and NoDeadTiles go by the common words alone.
	CountCommon bool
	// Difficulty is that of every board or, if LastDifficulty is set, of the first of a run that a dealer spreads between them.
	Difficulty, LastDifficulty Difficulty
	// Blocked, if not nil, holds words that can be traced only inside a planted word.
	Blocked *lexicon.Lexicon
	// Unfit, if not nil, holds words that must not read in a straight line. The same holds for the Blocked words.
	// The exception is a word inside a planted word that reads forwards in the same line.
	Unfit *lexicon.Lexicon
	// Include holds different folded words to plant.
	Include []string
	// IncludeAny is how many of them each board gets; 0 is all.
	IncludeAny int
	// SimplePaths plants them so that a beginner can follow them.
	SimplePaths bool
}

// CountsWords reports whether the order has a say in how many words a board holds.
func (o Constraints) CountsWords() bool {
	return o.Words != nil || o.Difficulty != AnyDifficulty || len(o.Include) > 0
}

// NeedsList reports whether boards must be solved to meet the order.
func (o Constraints) NeedsList() bool { return o.CountsWords() || o.Longest > 0 || o.NoDeadTiles }

// Measure is what an order looks at in a board. What it does not ask about may be left 0.
type Measure struct {
	Words, Longest int
	// Familiar counts the common words, or all words if the list marks none as common.
	Familiar int
	// Blocked counts the paths that Constraints.Blocked and Constraints.Unfit forbid.
	Blocked   int
	DeadTiles int
}

// UnmetError is an order that the search gave up on.
type UnmetError struct {
	// Made is how many boards were made first, skipped ones included.
	Made uint64
	// Repeats is set if boards were still found, but no new ones.
	Repeats bool
	// TooManyPaths is set if a board was too much work to search.
	TooManyPaths bool
	// Nearest is the best board that was seen. It has no tiles if the words to plant never fitted.
	Nearest board.Board
	Measure Measure
	// Fitted is the most words that could be planted together.
	Fitted int
}

func (e *UnmetError) Error() string {
	return fmt.Sprintf("found no board %d to meet the order", e.Made+1)
}

// RoomError refuses words to plant that need more tiles than a board has.
type RoomError struct {
	Words []string
	Tiles int
}

func (e *RoomError) Error() string { return fmt.Sprintf("%q need %d tiles", e.Words, e.Tiles) }

// LongestError refuses an order for a longer word than any that a board can hold.
type LongestError struct {
	// Possible is the length of the longest word of the list that fits.
	Possible int
}

func (e *LongestError) Error() string {
	return fmt.Sprintf("no word that fits on the board has over %d letters", e.Possible)
}
