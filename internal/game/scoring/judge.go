// Package scoring judges words against a board, and word lists against each other.
package scoring

import (
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
)

// Status says why a word counts or does not. Its values appear in machine formats.
type Status string

// A word's status is the first of these that applies.
const (
	Duplicate  Status = "duplicate"
	TooShort   Status = "too_short"
	NotOnBoard Status = "not_on_board"
	NotAWord   Status = "not_a_word"
	Late       Status = "late"
	Shared     Status = "shared"
	OK         Status = "ok"
)

// IsWrong reports whether the word itself is invalid, as opposed to being repeated, late or shared.
func (s Status) IsWrong() bool { return s == TooShort || s == NotOnBoard || s == NotAWord }

// Verdict is the judge's decision on one word.
type Verdict struct {
	// Word has a Path if it can be traced. Its Points are 0 unless the status is OK or a list pays a penalty for it.
	// The judge does not set Common.
	board.Word
	Status Status
	// SharedBy names everyone who has the word, if several players do.
	SharedBy []string
}

// Judge decides whether words count. Every command that accepts or refuses a word uses a Judge.
type Judge struct {
	Language *language.Language
	Rules    rules.Rules
	// Board is nil to judge by length and spelling alone.
	Board *board.Board
	// Words is nil when the players decide what is a word.
	Words *lexicon.Lexicon
	// Denied, if not nil, holds words that are refused even when the players decide.
	Denied *lexicon.Lexicon
	// Blocked, if not nil, holds words that are refused and never shown. Their verdicts have a
	// masked word, as in "d***".
	Blocked *lexicon.Lexicon
	// Spelling, if it is set, gives the words their spellings. Otherwise they are spelled like their keys.
	Spelling func(key string) string
}

// Check judges one word as someone wrote it, independently of any other words. The only
// errors that it returns are solver.ErrTooMuchWork and rules.ErrTooManyPoints.
func (j Judge) Check(word string) (Verdict, error) {
	v := Verdict{Word: j.word(word)}
	letters, spelled := j.Language.Spell(make([]language.Letter, 0, 32), v.Key)
	if j.Board != nil && spelled {
		var err error
		if v.Path, err = solver.BestPath(*j.Board, letters, j.Rules); err != nil {
			return v, err
		}
	}
	switch {
	case v.Length < j.Rules.MinLength:
		v.Status = TooShort
	case j.Board != nil && v.Path == nil:
		v.Status = NotOnBoard
	case !spelled || !j.isWord(letters):
		v.Status = NotAWord
	default:
		v.Status, v.Points = OK, j.Points(v.Word)
	}
	if masked, blocked := j.Mask(v.Key); blocked {
		v.Word = board.NewWord(masked)
		if v.Status == OK {
			v.Status = NotAWord
		}
	}
	return v, nil
}

// word returns the word that somebody wrote. An apostrophe or a hyphen is dropped only if the word is spelled with it.
func (j Judge) word(written string) board.Word {
	word := board.NewWord(j.Language.Fold(written))
	if j.Spelling == nil {
		return word
	}
	if key := j.Language.Key(word.Key); key != word.Key {
		spellings := j.Language.Fold(j.Spelling(key))
		if j.Language.Key(spellings) != spellings {
			word = board.NewWord(key)
		}
	}
	word.Spelling = j.Spelling(word.Key)
	return word
}

// Points returns what a word would be worth if it counted.
func (j Judge) Points(word board.Word) int {
	if word.Path == nil {
		return j.Rules.PointsOffBoard(j.Language, word)
	}
	return j.Rules.Points(j.Board, word)
}

// Mask reports whether a word is blocked. If it is, Mask replaces all its letters but the first with asterisks.
func (j Judge) Mask(word string) (string, bool) {
	if j.Blocked == nil {
		return word, false
	}
	letters, spelled := j.Language.Spell(nil, word)
	if !spelled || !j.Blocked.Has(letters) {
		return word, false
	}
	return j.Language.Text(letters[:1]) + strings.Repeat("*", len(letters)-1), true
}

// CheckEach calls Check for each word, and also reports whether all of them count.
func (j Judge) CheckEach(words []string) (verdicts []Verdict, allCount bool, err error) {
	allCount = true
	for _, word := range words {
		v, err := j.Check(word)
		if err != nil {
			return nil, false, err
		}
		verdicts, allCount = append(verdicts, v), allCount && v.Status == OK
	}
	return verdicts, allCount, nil
}

func (j Judge) isWord(word []language.Letter) bool {
	if j.Denied != nil && j.Denied.Has(word) {
		return false
	}
	return j.Words == nil || j.Words.Has(word)
}
