package pages

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// bank is a puzzle's theme words in columns, each with a box to tick.
type bank struct {
	style
	entries []string
	columns int
}

func (b bank) rowHeight() float64 { return b.size * 1.6 }

func (b bank) height() float64 {
	if len(b.entries) == 0 {
		return 0
	}
	return float64((len(b.entries)+b.columns-1)/b.columns) * b.rowHeight()
}

// bankFor sets the bank at the largest size, up to one, that fits. The words are in the letters of the tiles.
func (c *canvas) bankFor(p Puzzle, size, width, height float64) (b bank) {
	const leastSize, boxAndGaps = 7, 2.4
	for _, word := range p.theme() {
		if b.face = school; !c.design.Lowercase {
			b.face, word.Spelling = bold, p.Board.Language.Capitals(word.Spelling)
		}
		if initial, _ := utf8.DecodeRuneInString(word.Spelling); c.design.Bank == InitialsBank {
			b.entries = append(b.entries, fmt.Sprintf("%c%s (%d)", initial, strings.Repeat(" _", word.Length-1), word.Length))
		} else if c.design.Bank == WordsBank {
			b.entries = append(b.entries, word.Spelling)
		}
	}
	widest := 0.0
	for _, entry := range b.entries {
		widest = max(widest, c.width(style{face: b.face, size: 1}, entry))
	}
	for b.size = size; ; b.size -= 0.5 {
		b.columns = min(max(int(width/((widest+boxAndGaps)*b.size)), 1), max(len(b.entries), 4))
		if b.height() <= height || b.size <= leastSize {
			break
		}
	}
	if room := max(int(height/b.rowHeight()), 1) * b.columns; len(b.entries) > room {
		b.entries, c.cutBank = append(b.entries[:room-1], "…"), true
	}
	if rows := (len(b.entries) + b.columns - 1) / b.columns; rows > 1 {
		b.columns = (len(b.entries) + rows - 1) / rows
	}
	return b
}

// bank draws a bank from the top of an area.
func (c *canvas) bank(area rect, b bank) {
	for i, entry := range b.entries {
		column, y := area.column(i%b.columns, b.columns, 0), area.y+(float64(i/b.columns)+0.5)*b.rowHeight()
		side := b.size * 0.8
		c.box(rect{column.x, y - side/2, side, side}, side/5, white, pen{0.8, ink})
		c.fitted(column.x+1.3*b.size, b.centredOn(y), column.w-1.5*b.size, left, b.style, entry)
	}
}
