package language

import (
	"slices"
	"unicode/utf8"
)

// Tile is the face of one die: a letter, two letters, or nothing. Each of its
// bytes holds a letter plus one, the first letter in the low byte.
type Tile uint16

// Blocked is the blank face, which no word runs through.
const Blocked Tile = 0

// Single returns the tile of one letter.
func Single(letter Letter) Tile { return Tile(letter) + 1 }

// Pair returns the tile of two letters.
func Pair(first, second Letter) Tile { return Single(first) | Single(second)<<8 }

// Len returns the number of letters on the tile.
func (t Tile) Len() int {
	switch {
	case t > 0xff:
		return 2
	case t != Blocked:
		return 1
	}
	return 0
}

// First returns the first letter of a tile that is not blocked.
func (t Tile) First() Letter { return Letter(t) - 1 }

// Second returns the second letter of a two-letter tile.
func (t Tile) Second() Letter { return Letter(t>>8) - 1 }

// AppendLetters appends the tile's letters to dst.
func (t Tile) AppendLetters(dst []Letter) []Letter {
	for ; t != Blocked; t >>= 8 {
		dst = append(dst, t.First())
	}
	return dst
}

// Starts reports whether word begins with the tile's letters. A blocked tile starts nothing.
func (t Tile) Starts(word []Letter) bool {
	if t.Len() == 2 {
		return len(word) >= 2 && t == Pair(word[0], word[1])
	}
	return len(word) >= 1 && t == Single(word[0])
}

// Qu returns the tile that a typed Q stands for, if the language has one.
func (l *Language) Qu() (Tile, bool) { return l.qu, l.qu != Blocked }

// IsUsualPair reports whether people who type these two letters may mean one tile.
func (l *Language) IsUsualPair(t Tile) bool { return slices.Contains(l.pairs, t) }

// ParseTile reads a tile as TileText writes it.
func (l *Language) ParseTile(text string) (Tile, bool) {
	letters, ok := l.Spell(make([]Letter, 0, 2), text)
	switch {
	case !ok || len(letters) > 2:
		return Blocked, false
	case len(letters) == 2:
		return Pair(letters[0], letters[1]), true
	case len(letters) == 1:
		return Single(letters[0]), true
	}
	return Blocked, true
}

// TileText spells a tile out in lower case: "a", "qu", or "" if it is blocked.
func (l *Language) TileText(t Tile) string {
	return l.Text(t.AppendLetters(make([]Letter, 0, 2)))
}

// TileFace returns a tile as a die shows it: "A", "Qu", or "" if it is blocked.
func (l *Language) TileFace(t Tile) string {
	if t == Blocked {
		return ""
	}
	face := utf8.AppendRune(nil, l.Upper(l.alphabet[t.First()]))
	if t.Len() == 2 {
		face = l.AppendText(face, t.Second())
	}
	return string(face)
}
