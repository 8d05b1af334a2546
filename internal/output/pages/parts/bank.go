package parts

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// WordBank is a puzzle's theme words in columns, each with a box to tick.
type WordBank struct {
	style   canvas.Style
	entries []string
	columns int
}

func (b WordBank) rowHeight() float64 { return b.style.Size * 1.6 }

func (b WordBank) rows() int { return (len(b.entries) + b.columns - 1) / b.columns }

// Height returns the height of the bank, which is 0 if it is empty.
func (b WordBank) Height() float64 { return float64(b.rows()) * b.rowHeight() }

// FitWordBank lays out a puzzle's word bank at the largest font size, up to maxSize, that fits. If the words do not fit
// even at the smallest size, the last ones are replaced by "…".
func (c Canvas) FitWordBank(p puzzle.Puzzle, maxSize, width, height float64) WordBank {
	// tickBoxWidth includes the gaps around the box. Like widest below, it is a multiple of the font size.
	const minSize, tickBoxWidth = 7, 2.4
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
func (c Canvas) bankEntries(p puzzle.Puzzle) []string {
	options := c.context.options
	if !options.WordBank {
		return nil
	}
	var entries []string
	for _, word := range p.ThemeWords() {
		entry := word.Spelling
		if !options.Lowercase {
			// The Greek final sigma is not in the alphabet, and has the same capital as the usual sigma.
			entry = p.Board.Language.Capitals(strings.ReplaceAll(entry, "ς", "σ"))
		}
		if options.InitialsOnly {
			initial, _ := utf8.DecodeRuneInString(entry)
			entry = fmt.Sprintf("%c%s (%d)", initial, strings.Repeat(" _", word.Length-1), word.Length)
		}
		entries = append(entries, entry)
	}
	return entries
}

// WordBank draws a word bank at the top of an area.
func (c Canvas) WordBank(area canvas.Rect, b WordBank) {
	size := b.style.Size
	for i, entry := range b.entries {
		column := area.Column(i%b.columns, b.columns, 0)
		y, side := area.Y+(float64(i/b.columns)+0.5)*b.rowHeight(), size*0.8
		c.Box(canvas.NewRect(column.X, y-side/2, side, side), side/5, canvas.White, canvas.Black.Pen(0.8))
		c.FitText(column.X+1.3*size, b.style.BaselineFor(y), column.W-1.5*size, canvas.Left, b.style, entry)
	}
}
