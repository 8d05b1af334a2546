package pages

import (
	"cmp"
	"fmt"
	"strconv"

	"gobble/internal/base/phrase"
	"gobble/internal/game/deal"
	"gobble/internal/words/wordlist"
)

// A run's pages are all laid out in memory at once, so its boards and their tiles are bounded.
const (
	maxPrinted      = 10_000
	maxPrintedTiles = 400_000
)

// CheckPrintable refuses more than one run can print.
func CheckPrintable(boards, tiles int64) error {
	if boards > maxPrinted || tiles > maxPrintedTiles {
		return fmt.Errorf("one run prints at most %d boards, of %d tiles in all; print them in parts", maxPrinted, maxPrintedTiles)
	}
	return nil
}

// Solve makes puzzles of boards, and calls solved after each. It asks for the terms of each language once.
func Solve(boards []deal.Dealt, termsOf func(code string) (wordlist.Terms, error), note func(string), solved func()) ([]Puzzle, error) {
	var puzzles []Puzzle
	makers := map[string]*PuzzleMaker{}
	for _, dealt := range boards {
		lang := dealt.Board.Language
		if makers[lang.Code] == nil {
			terms, err := termsOf(lang.Code)
			blocked, broken := terms.List.Unprintable()
			if err := cmp.Or(err, broken); err != nil {
				return nil, err
			}
			if blocked == nil {
				note(lang.Name + " has no list of blocked words, so the pages are not checked for any; give one with --block FILE")
			}
			makers[lang.Code] = NewPuzzleMaker(terms, blocked)
		}
		puzzle, err := makers[lang.Code].Puzzle(dealt)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
		solved()
	}
	return puzzles, nil
}

// NoteBlocked names the boards that hide a blocked word. advice says how to get boards that hide none.
func NoteBlocked(puzzles []Puzzle, advice string, note func(string)) {
	const mostNamed = 50
	var numbers []string
	for _, puzzle := range puzzles {
		if puzzle.HidesBlocked {
			numbers = append(numbers, strconv.FormatUint(puzzle.Number, 10))
		}
	}
	if len(numbers) == 1 {
		note("board " + numbers[0] + " hides a blocked word; " + advice)
	} else if len(numbers) > 1 {
		note("boards " + phrase.JoinSome(numbers, mostNamed) + " hide blocked words; " + advice)
	}
}
