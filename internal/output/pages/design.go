package pages

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/words/puzzle"
)

// Layout is a kind of page. Users choose one by its value.
type Layout string

// The layouts.
const (
	Worksheets Layout = "worksheet"
	Book       Layout = "book"
	Plain      Layout = "plain"
)

// Answers says which words the answer pages list. Users choose by its value.
type Answers string

// The choices of answers. CommonAnswers includes the theme words.
const (
	NoAnswers     Answers = "none"
	CommonAnswers Answers = "common"
	AllAnswers    Answers = "all"
	// ThemeAnswers is like CommonAnswers, but a class's answers have only the theme words, to keep them short.
	ThemeAnswers Answers = "theme"
)

// of returns the answers of a puzzle that this choice lists.
func (which Answers) of(p puzzle.Puzzle) []puzzle.Answer {
	if which == AllAnswers {
		return p.Answers
	}
	return p.ExpectedAnswers()
}

// MaxTitle is the most characters in a title, a subtitle or a name. Longer text is cut off.
const MaxTitle = canvas.MaxUserText

// Design says how a document looks. The zero value gives worksheets.
type Design struct {
	Layout Layout
	// Title is the title of the whole document, and may be empty. It is on a book's title page and on the pages that
	// belong to no single puzzle, such as answers and tables. Each puzzle is drawn under its own title.
	Title     string
	Bank      puzzle.Bank
	Lowercase bool
	// Author, which may be empty, and Year are for a book's title page, copyright page and cover.
	Author string
	Year   int

	// maxTarget is passed on to the parts.
	maxTarget int
}

func (d Design) newContext() *parts.Context {
	return parts.NewContext(parts.Options{
		Lowercase: d.Lowercase,
		// Books and newspapers are read one way up, so their capitals need no underline. Children confuse some small
		// letters even then, so a book still underlines those.
		Underline: d.Layout != Plain && (d.Layout != Book || d.Lowercase),
		Bank:      d.Bank,
		ForPress:  d.Layout == Book,
		MaxTarget: d.maxTarget,
	})
}

// nameOf returns a puzzle's name, such as "Board 2", ready to draw.
func nameOf(p puzzle.Puzzle) string {
	p.Label = canvas.CleanText(p.Label)
	return p.Name()
}

// titleOf returns a puzzle's title ready to draw, or the language's usual title if the puzzle has none.
func titleOf(p puzzle.Puzzle) string {
	p.Title = cmp.Or(canvas.CleanText(p.Title), p.Wording().Title)
	return p.FullTitle()
}

// joinHeading puts the texts that are not empty on one line, ready to draw.
func joinHeading(texts ...string) string {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	return canvas.CleanText(strings.Join(texts, " · "))
}

// topicOf returns the title of a puzzle from a table, and "" for any other puzzle.
func topicOf(p puzzle.Puzzle) string {
	if p.Topic == 0 {
		return ""
	}
	return p.FullTitle()
}

// runs yields each group of consecutive puzzles that have the same key.
func runs[K comparable](puzzles []puzzle.Puzzle, key func(puzzle.Puzzle) K) iter.Seq[[]puzzle.Puzzle] {
	return func(yield func([]puzzle.Puzzle) bool) {
		for start, end := 0, 1; start < len(puzzles); end++ {
			if end == len(puzzles) || key(puzzles[end]) != key(puzzles[start]) {
				if !yield(puzzles[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

// A run keeps all its puzzles in memory, and a book keeps all its pages too, so their number and size are limited.
const (
	maxBoards = 10_000
	maxTiles  = 400_000
)

// CheckPrintable returns an error if one run cannot print this many boards, or this many tiles in all.
func CheckPrintable(boards, tiles int64) error {
	if boards > maxBoards || tiles > maxTiles {
		return fmt.Errorf("one run prints at most %d boards, of %d tiles in all; print them in parts",
			maxBoards, maxTiles)
	}
	return nil
}

// CheckTiles returns an error if the font cannot print one of a puzzle's tiles.
func CheckTiles(fonts *canvas.Fonts, p puzzle.Puzzle) error {
	for _, tile := range p.Board.Tiles {
		if text := p.Board.Language.TileText(tile); !fonts.Has(canvas.Bold, text) {
			return fmt.Errorf("board %d: the font lacks the tile %q, as it has only Latin, Greek and Cyrillic letters",
				p.Number, text)
		}
	}
	return nil
}
