package rules

// This file has the rules under which a word scores by the values of its tiles.

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// The names of the rules that score by value. A language's tables of values have the same names.
const (
	Ruzzle    = "ruzzle"
	WordBlitz = "wordblitz"
	Wordament = "wordament"
)

// ByValue reports whether a word scores by the values and bonuses of its tiles, and not by its length alone.
func (r Rules) ByValue() bool { return r.Name == Ruzzle || r.Name == WordBlitz || r.Name == Wordament }

// ForLength says what a word's length does to its points under rules that score by value. The sum of its tiles is
// multiplied by factor and rounded down, and then extra is added.
func (r Rules) ForLength(length int) (factor float64, extra int) {
	switch {
	case r.Name == Ruzzle:
		return 1, 5 * max(length-4, 0)
	case r.Name == WordBlitz:
		return 1, int(math.Round(math.Pow(float64(length), 1.35)))
	case length >= 8:
		return 2.5, 0
	case length >= 6:
		return 2, 0
	case length == 5:
		return 1.5, 0
	}
	return 1, 0
}

// PairBonus returns the points that a word gains if it uses a plain two-letter tile other than Qu.
func (r Rules) PairBonus() int {
	if r.Name == Wordament {
		return 5
	}
	return 0
}

// LetterValues returns what each letter of a language is worth: the language's table for these rules, with the house
// values applied.
func (r Rules) LetterValues(lang *language.Language) *language.Values {
	if len(r.HouseValues) == 0 {
		return lang.Values(r.Name)
	}
	values := *lang.Values(r.Name)
	for char, value := range r.HouseValues {
		if letter, ok := lang.Letter(char); ok {
			values.Of[letter] = value
			values.Derived &^= 1 << letter
		}
	}
	return &values
}

// tileValue returns the value of a cell's tile before any bonus. A tile without a value of its own is worth the sum
// of the letters that are written on it, so a wild tile is worth 0.
func tileValue(values *language.Values, b board.Board, cell int) (value int) {
	if mark := b.Mark(cell); mark.HasValue {
		return mark.Value
	}
	for _, letter := range b.Tiles[cell].AppendLetters(make([]language.Letter, 0, language.MaxTileLetters)) {
		value += values.Of[letter]
	}
	return value
}

// TileValue returns the value of a cell's tile before any bonus.
func (r Rules) TileValue(b board.Board, cell int) int {
	return tileValue(r.LetterValues(b.Language), b, cell)
}

// Face is what to draw on a tile.
type Face struct {
	// Text is "A", "Qu", "ING", "DE-", "-ER", "U/M" or "@". It is "" for a blocked cell.
	Text string
	// Value is the tile's value before any bonus. It is "" if the rules score by length, or if the cell is blocked.
	Value string
	// Bonus is "2L", "3W", "2L3W" and so on. It is "" if the tile has none, or if the rules score by length.
	Bonus string
	// OnWord is true if the bonus multiplies the whole word. It is for choosing a colour.
	OnWord bool
}

// Face returns what to draw on a cell of a board.
func (r Rules) Face(b board.Board, cell int) Face {
	face := Face{Text: b.Language.TileFace(b.Tiles[cell])}
	if r.ByValue() && b.Tiles[cell] != language.Blocked {
		face.Value = strconv.Itoa(r.TileValue(b, cell))
		face.Bonus, face.OnWord = b.Mark(cell).Bonus(), b.Mark(cell).Word > 0
	}
	return face
}

// ParseValues reads house values such as "a=1,b=4".
func ParseValues(text string) (map[rune]int, error) {
	values := map[rune]int{}
	for entry := range entries(norm.NFC.String(text)) {
		name, number, _ := strings.Cut(entry, "=")
		char, size := utf8.DecodeRuneInString(name)
		char = language.Lower(char, unicode.SpecialCase(nil))
		value, err := strconv.Atoi(number)
		_, isRepeated := values[char]
		switch {
		case err != nil || size != len(name) || !language.IsLetter(char):
			return nil, fmt.Errorf("%q is not LETTER=VALUE; write values such as a=1,b=4", entry)
		case value < 0 || value > language.MaxValue:
			return nil, fmt.Errorf("%q: a value is from 0 to %d", entry, language.MaxValue)
		case isRepeated:
			return nil, fmt.Errorf("the letter %c is given twice", char)
		}
		values[char] = value
	}
	if len(values) == 0 {
		return nil, errors.New("no value is given; write values such as a=1,b=4")
	}
	return values, nil
}

// HouseValuesText returns the house values as ParseValues reads them. It is "" if the rules score by length.
func (r Rules) HouseValuesText() string {
	if !r.ByValue() {
		return ""
	}
	var entries []string
	for _, char := range slices.Sorted(maps.Keys(r.HouseValues)) {
		entries = append(entries, fmt.Sprintf("%c=%d", char, r.HouseValues[char]))
	}
	return strings.Join(entries, ",")
}
