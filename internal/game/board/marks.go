package board

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/language"
)

// The range of a bonus's factor.
const (
	MinFactor = 2
	MaxFactor = 9
)

// Mark holds a tile's bonuses and its own value. The zero Mark is a tile with neither.
type Mark struct {
	// Letter multiplies the tile's value, and Word multiplies the value of a word that uses the tile. A factor is 0 if
	// the tile has no such bonus.
	Letter, Word int
	// Value replaces the value of the tile's letters if HasValue is set.
	Value    int
	HasValue bool
}

// Bonus returns the mark's bonuses as they are drawn: "2L", "3W", "2L3W", or "" if it has none.
func (m Mark) Bonus() (text string) {
	if m.Letter > 0 {
		text = strconv.Itoa(m.Letter) + "L"
	}
	if m.Word > 0 {
		text += strconv.Itoa(m.Word) + "W"
	}
	return text
}

// The units of the number in a mark, in the order in which a code lists them.
const (
	LetterUnit = 'l'
	WordUnit   = 'w'
	ValueUnit  = 'p'
)

// With returns the mark with one more part, such as 3 and WordUnit for a triple word.
func (m Mark) With(number int, unit byte) (Mark, error) {
	old, isSet := m.part(unit)
	switch {
	case unit == ValueUnit && (number < 0 || number > language.MaxValue):
		return m, fmt.Errorf("a tile's value is from 0 to %d", language.MaxValue)
	case unit != ValueUnit && (number < MinFactor || number > MaxFactor):
		return m, fmt.Errorf("a bonus multiplies by %d to %d", MinFactor, MaxFactor)
	case isSet && old != number:
		return m, fmt.Errorf("the tile already has the mark %d%c", old, unit)
	case unit == LetterUnit:
		m.Letter = number
	case unit == WordUnit:
		m.Word = number
	default:
		m.Value, m.HasValue = number, true
	}
	return m, nil
}

func (m Mark) part(unit byte) (number int, isSet bool) {
	switch unit {
	case LetterUnit:
		return m.Letter, m.Letter > 0
	case WordUnit:
		return m.Word, m.Word > 0
	}
	return m.Value, m.HasValue
}

// Mark returns the mark of a cell.
func (b Board) Mark(cell int) Mark {
	if b.Marks == nil {
		return Mark{}
	}
	return b.Marks[cell]
}

// SetMark sets the mark of a cell. Copies of a board that already has marks see the change too.
func (b *Board) SetMark(cell int, mark Mark) {
	if b.Marks == nil && mark != (Mark{}) {
		b.Marks = make([]Mark, b.Cells())
	}
	if b.Marks != nil {
		b.Marks[cell] = mark
	}
}

// AddMark adds a part to the mark of a cell, as Mark.With does.
func (b *Board) AddMark(cell, number int, unit byte) error {
	if b.Tiles[cell] == language.Blocked {
		return ErrMarkOnBlocked
	}
	mark, err := b.Mark(cell).With(number, unit)
	b.SetMark(cell, mark)
	return err
}

// HasMarks reports whether any tile has a bonus or a value of its own.
func (b Board) HasMarks() bool {
	return slices.ContainsFunc(b.Marks, func(m Mark) bool { return m != Mark{} })
}

// HasSpecialTiles reports whether the board has a tile that no die has.
func (b Board) HasSpecialTiles() bool { return slices.ContainsFunc(b.Tiles, language.Tile.IsSpecial) }

// IsPlain reports whether the board has neither marks nor special tiles.
func (b Board) IsPlain() bool { return !b.HasMarks() && !b.HasSpecialTiles() }

// appendMarks appends the end of a code, such as ":2l=5:3l=1.6:12p=16".
func (b Board) appendMarks(dst []byte) []byte {
	type numberedCell struct{ number, cell int }
	for _, unit := range [...]byte{LetterUnit, WordUnit, ValueUnit} {
		marked := make([]numberedCell, 0, 16)
		for cell, mark := range b.Marks {
			if number, isSet := mark.part(unit); isSet {
				marked = append(marked, numberedCell{number, cell})
			}
		}
		slices.SortStableFunc(marked, func(a, b numberedCell) int { return a.number - b.number })
		for i, m := range marked {
			if i > 0 && m.number == marked[i-1].number {
				dst = append(dst, '.')
			} else {
				dst = append(strconv.AppendInt(append(dst, ':'), int64(m.number), 10), unit, '=')
			}
			dst = strconv.AppendInt(dst, int64(m.cell+1), 10)
		}
	}
	return dst
}

// MarkError reports a mark that is malformed or does not fit its board.
type MarkError struct {
	// Text is the mark as it was written.
	Text string
	Err  error
}

func (e *MarkError) Error() string { return fmt.Sprintf("the mark %.40q: %v", e.Text, e.Err) }

// ErrMarkOnBlocked is the error for a mark on a cell that has no tile.
var ErrMarkOnBlocked = errors.New("a blocked cell cannot have a bonus or a value")

// parseMark reads one mark of a code, such as "3l=1.6".
func (b *Board) parseMark(text string) error {
	name, tiles, _ := strings.Cut(strings.ToLower(text), "=")
	digits := strings.TrimRight(name, "lwp")
	number, err := strconv.ParseUint(digits, 10, 31)
	if err != nil || len(name) != len(digits)+1 || tiles == "" {
		return errors.New("write 2l=5 for a double letter on tile 5, 3w=1.6 for triple words on tiles 1 and 6, " +
			"or 12p=16 for a value of 12 on tile 16")
	}
	for text := range strings.SplitSeq(tiles, ".") {
		tile, err := strconv.ParseUint(text, 10, 31)
		if err != nil || tile < 1 || int(tile) > len(b.Tiles) {
			return fmt.Errorf("there is no tile %.20q; number the tiles from 1 to %d, with full stops between",
				text, len(b.Tiles))
		}
		if err := b.AddMark(int(tile)-1, int(number), name[len(digits)]); err != nil {
			return fmt.Errorf("tile %d: %w", tile, err)
		}
	}
	return nil
}
