package language

import (
	"slices"
	"unicode/utf8"
)

// Tile is one face of a die: a letter, two letters, or nothing. The low byte holds the first Letter plus one, and the
// high byte holds the second Letter plus one. A byte is 0 if there is no such letter.
type Tile uint16

// Blocked is the blank face. No word can pass through it.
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

// Starts reports whether word begins with the tile's letters. It is always false for a blocked tile.
func (t Tile) Starts(word []Letter) bool {
	if t.Len() == 2 {
		return len(word) >= 2 && t == Pair(word[0], word[1])
	}
	return len(word) >= 1 && t == Single(word[0])
}

// Qu returns the Qu tile, if the language has one. A typed Q then means that tile.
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

// TileText returns the tile's letters in lower case: "a", "qu", or "" if the tile is blocked.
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
