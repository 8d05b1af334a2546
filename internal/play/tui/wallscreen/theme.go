package wallscreen

// This file shows a board's theme words: as a word bank while the clock runs, and as the first of the answers.

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/play/tui"
	"gobble/internal/system/terminal"
	"gobble/internal/words/puzzle"
)

// findTheme finds the theme words on the current board.
func (m *model) findTheme() error {
	m.theme = nil
	if len(m.options.Theme) == 0 {
		return nil
	}
	blocked, err := m.Ruleset.List.Unprintable()
	if err != nil {
		return err
	}
	maker := puzzle.NewMaker(m.Ruleset, blocked)
	maker.FindsClues = m.options.Bank == puzzle.CluesBank
	draft := puzzle.Draft{Theme: m.options.Theme}
	draft.Board = m.Solution.Board
	p, err := maker.Make(draft)
	m.theme = p.ThemeWords()
	return err
}

// themeAnswers returns the theme words. They have the numbers of their clues if the bank has clues.
func (m *model) themeAnswers() (words []board.Word) {
	for i, answer := range m.theme {
		if m.options.Bank == puzzle.CluesBank {
			answer.Spelling = fmt.Sprintf("%d %s", i+1, answer.Spelling)
		}
		words = append(words, answer.Word)
	}
	return words
}

// bankEntries returns the text that the word bank has for each theme word.
func (m *model) bankEntries() (entries []string) {
	for i, word := range m.theme {
		entry := m.letterCase(word.Spelling)
		switch m.options.Bank {
		case puzzle.NoBank, "":
			return nil
		case puzzle.InitialsBank:
			entry = word.Blanks(m.options.Lowercase)
		case puzzle.CluesBank:
			entry = fmt.Sprintf("%d. %s (%d)", i+1, word.ClueOrInitial(m.options.Lowercase), word.Length)
		case puzzle.WordsBank:
		}
		entries = append(entries, phrase.Clean(entry))
	}
	return entries
}

// drawBank draws the word bank at the bottom of an area, and returns the part that is left for the clock. Whole words
// are in large letters if they all fit.
func (m *model) drawBank(c *terminal.Canvas, area image.Rectangle) (rest image.Rectangle) {
	const minClockHeight = 4
	layout := answerLayout{m.Solution.Board.Language, area.Size(), m.letterCase}
	if lines := layout.lines(m.themeAnswers(), isAnyWord, false); m.options.Bank == puzzle.WordsBank && len(lines) > 0 {
		top := area.Max.Y - len(lines)*lines[0].height - headingRows
		if lines[0].large && top >= area.Min.Y+minClockHeight {
			answerPage{lines: lines}.draw(c, image.Rect(area.Min.X, top, area.Max.X, area.Max.Y), m.look, 0)
			return image.Rect(area.Min.X, area.Min.Y, area.Max.X, top+1)
		}
	}
	return drawEntries(c, area, m.bankEntries())
}

func isAnyWord(board.Word) bool { return true }

// drawEntries is like drawBank, in ordinary text. An entry is wrapped if there is room. Otherwise the entries share
// rows, and are cut short.
func drawEntries(c *terminal.Canvas, area image.Rectangle, entries []string) (rest image.Rectangle) {
	const gap = 2
	if len(entries) == 0 {
		return area
	}
	maxRows, columns := max(area.Dy()-gap, 1), 1
	lines := strings.Split(ansi.Wrap(strings.Join(entries, "\n"), area.Dx(), ""), "\n")
	if len(lines) > maxRows {
		lines, columns = entries, (len(entries)+maxRows-1)/maxRows
	}
	rows, width := (len(lines)+columns-1)/columns, (area.Dx()+gap)/columns
	for column, part := range slices.Collect(slices.Chunk(lines, rows)) {
		for row, line := range part {
			c.Put(area.Min.X+column*width, area.Max.Y-rows+row, tui.Shorten(line, width-gap), tui.Strong.Style())
		}
	}
	area.Max.Y -= rows + 1
	return area
}
