package parts

import (
	"strings"

	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// WordBank is a puzzle's theme words in columns, each with a box to tick.
type WordBank struct {
	style   canvas.Style
	entries []string
	columns int
	// clues takes the place of the other fields in a bank of clues.
	clues *clueList
}

func (b WordBank) rowHeight() float64 { return b.style.Size * 1.6 }

func (b WordBank) rows() int { return (len(b.entries) + b.columns - 1) / b.columns }

// Height returns the height of the bank, which is 0 if it is empty.
func (b WordBank) Height() float64 {
	if b.clues != nil {
		return b.clues.height()
	}
	return float64(b.rows()) * b.rowHeight()
}

// FitWordBank lays out a puzzle's word bank at the largest font size, up to maxSize, that fits. If the words do not fit
// even at the smallest size, the last ones are replaced by "…". Clues may take more than the given height.
func (c Canvas) FitWordBank(p puzzle.Puzzle, maxSize, width, height float64) WordBank {
	// tickBoxWidth includes the gaps around the box. Like widest below, it is a multiple of the font size.
	const minSize, tickBoxWidth = 7, 2.4
	if c.context.options.Bank == puzzle.CluesBank && len(p.ThemeWords()) > 0 {
		const extraRoomForClues = 2.5
		return WordBank{clues: c.fitClues(p, maxSize, width, height*extraRoomForClues)}
	}
	b := WordBank{style: canvas.Bold.At(maxSize), entries: c.bankEntries(p)}
	if c.context.options.Lowercase {
		b.style.Face = canvas.School
	}
	widest := 0.0
	for _, entry := range b.entries {
		widest = max(widest, c.Width(b.style.Face.At(1), entry))
	}
	for ; ; b.style.Size -= 0.5 {
		b.columns = min(max(int(width/((widest+tickBoxWidth)*b.style.Size)), 1), max(len(b.entries), 4))
		if b.Height() <= height || b.style.Size <= minSize {
			break
		}
	}
	if capacity := max(int(height/b.rowHeight()), 1) * b.columns; len(b.entries) > capacity {
		b.entries = append(b.entries[:capacity-1], "…")
		c.context.bankWasCut = true
	}
	if rows := b.rows(); rows > 1 {
		// Use as few columns as these rows need, so that the last row is not nearly empty.
		b.columns = (len(b.entries) + rows - 1) / rows
	}
	return b
}

// bankEntries returns the text for each theme word, in capitals unless the tiles have small letters.
// A word from a table is shown as it was typed.
func (c Canvas) bankEntries(p puzzle.Puzzle) []string {
	options := c.context.options
	if options.Bank == "" || options.Bank == puzzle.NoBank {
		return nil
	}
	var entries []string
	for _, word := range p.ThemeWords() {
		entry := word.Spelling
		switch {
		case options.Bank == puzzle.InitialsBank:
			entry = word.Blanks(options.Lowercase)
		case !options.Lowercase && word.Entry.Typed == "":
			// The Greek final sigma is not in the alphabet, and has the same capital as the usual sigma.
			entry = p.Board.Language.Capitals(strings.ReplaceAll(entry, "ς", "σ"))
		}
		entries = append(entries, canvas.CleanText(entry))
	}
	return entries
}

// WordBank draws a word bank at the top of an area.
func (c Canvas) WordBank(area canvas.Rect, b WordBank) {
	if b.clues != nil {
		c.clues(area, b.clues)
	}
	size := b.style.Size
	for i, entry := range b.entries {
		column := area.Column(i%b.columns, b.columns, 0)
		y, side := area.Y+(float64(i/b.columns)+0.5)*b.rowHeight(), size*0.8
		c.Box(canvas.NewRect(column.X, y-side/2, side, side), side/5, canvas.White, canvas.Black.Pen(0.8))
		c.FitText(column.X+1.3*size, b.style.BaselineFor(y), column.W-1.5*size, canvas.Left, b.style, entry)
	}
}
