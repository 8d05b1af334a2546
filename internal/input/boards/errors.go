package boards

import "gobble/internal/game/board"

// SizeError is an error or a note that the user can settle by giving the size of the boards.
type SizeError struct {
	Doubt Doubt
	// Text says what is wrong, or what was guessed.
	Text string
	// Size is the size that was guessed, that might be meant, or that was given, as the Doubt says.
	Size board.Size
}

func (e *SizeError) Error() string { return e.Text }

// Doubt is the kind of a SizeError.
type Doubt int

// The kinds of SizeError.
const (
	// GuessedSize is for lines that are read as one board of Size, which is not a square.
	GuessedSize Doubt = iota
	// MaybeOneBoard is for lines that are read as several boards, but may be one board of Size.
	MaybeOneBoard
	// MaybeManyBoards is for lines that are too many for one board.
	MaybeManyBoards
	// NotSquare is for a line whose tiles make no square.
	NotSquare
	// SkippedTitle and SkippedComment are for a line that may be a row.
	SkippedTitle
	SkippedComment
	// OtherSize is for a line that gives a size other than the reader's Size.
	OtherSize
)

// OtherLanguageError is a letter that is not in the board's language, but is in the language with Code.
type OtherLanguageError struct {
	Err  error
	Code string
}

func (e *OtherLanguageError) Error() string { return e.Err.Error() }

func (e *OtherLanguageError) Unwrap() error { return e.Err }

// IgnoredMarksError is the note on a board whose marks do not count under the rules with a name.
type IgnoredMarksError struct{ Rules string }

func (e *IgnoredMarksError) Error() string {
	return "the " + e.Rules + " rules score by length, so the board's bonuses and values are ignored"
}
