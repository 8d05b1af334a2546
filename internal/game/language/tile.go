package language

import (
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// Tile is what one cell of a board shows. It has four fields of letterBits bits, the first letter lowest, and its Kind
// above them. A field holds a Letter plus one, or 0 if there is no such letter.
type Tile uint32

// MaxTileLetters is the most letters that a tile can have.
const MaxTileLetters = 4

const (
	letterBits = 7
	letterMask = 1<<letterBits - 1
	kindShift  = MaxTileLetters * letterBits
)

// Kind says how a tile may be used in a word.
type Kind uint8

// The kinds of tile.
const (
	// Plain letters are used in order, anywhere in a word.
	Plain Kind = iota
	// Prefix letters can only start a word, and Suffix letters can only end one.
	Prefix
	Suffix
	// Either has two letters, of which a word uses one.
	Either
	// Any is the kind of the Wild tile.
	Any
)

const (
	// Blocked is the blank face. No word can pass through it.
	Blocked Tile = 0
	// Wild stands for any one letter.
	Wild = Tile(Any) << kindShift
)

// Single returns the tile of one letter.
func Single(letter Letter) Tile { return Tile(letter) + 1 }

// Pair returns the tile of two letters.
func Pair(first, second Letter) Tile { return Single(first) | Single(second)<<letterBits }

// NewTile returns a tile of any kind. It reports false if that kind cannot have that many letters.
func NewTile(kind Kind, letters ...Letter) (Tile, bool) {
	least, most := 1, MaxTileLetters
	switch kind {
	case Either:
		least, most = 2, 2
	case Any:
		least, most = 0, 0
	}
	if len(letters) < least || len(letters) > most {
		return Blocked, false
	}
	tile := Tile(kind) << kindShift
	for i, letter := range letters {
		tile |= Single(letter) << (i * letterBits)
	}
	return tile, true
}

// Kind returns the tile's kind. A blocked tile is Plain.
func (t Tile) Kind() Kind { return Kind(t >> kindShift) }

// IsSpecial reports whether no die has such a tile: it is not Plain, or it has more than two letters.
func (t Tile) IsSpecial() bool { return t>>(2*letterBits) != 0 }

// IsPair reports whether the tile is two Plain letters.
func (t Tile) IsPair() bool { return t > letterMask && !t.IsSpecial() }

// IsChoice reports whether the tile stands for one letter of the player's choice.
func (t Tile) IsChoice() bool { return t.Kind() >= Either }

// Len returns the number of letters that the tile adds to a word.
func (t Tile) Len() int {
	if t.IsChoice() {
		return 1
	}
	return (bits.Len32(uint32(t)&(1<<kindShift-1)) + letterBits - 1) / letterBits
}

// At returns one of the letters on the tile, counted from 0. If there is none, the result is in no alphabet.
func (t Tile) At(i int) Letter { return Letter(t>>(i*letterBits)&letterMask) - 1 }

// First returns the first letter on the tile.
func (t Tile) First() Letter { return t.At(0) }

// Second returns the second letter on the tile.
func (t Tile) Second() Letter { return t.At(1) }

// FirstLetters returns the set of the letters that the tile's part of a word can start with, as a bit for each.
func (t Tile) FirstLetters() uint64 {
	switch t.Kind() {
	case Any:
		return ^uint64(0)
	case Either:
		return 1<<t.First() | 1<<t.Second()
	}
	return 1 << t.First() // for a blocked tile the shift overflows, which gives the empty set
}

// AppendLetters appends the letters that are written on the tile to dst.
func (t Tile) AppendLetters(dst []Letter) []Letter {
	for t &= 1<<kindShift - 1; t != Blocked; t >>= letterBits {
		dst = append(dst, t.First())
	}
	return dst
}

// Starts reports whether a word can start on the tile. It is always false for a blocked tile.
func (t Tile) Starts(word []Letter) bool {
	length := t.Len()
	if len(word) < max(length, 1) || t.FirstLetters()&(1<<word[0]) == 0 || (t.Kind() == Suffix && len(word) > length) {
		return false
	}
	for i := 1; i < length; i++ {
		if t.At(i) != word[i] {
			return false
		}
	}
	return true
}

// Continues reports whether a word that started on another tile can go on to this one, with rest left to spell.
func (t Tile) Continues(rest []Letter) bool { return t.Kind() != Prefix && t.Starts(rest) }

// Qu returns the Qu tile, if the language has one. A typed Q then means that tile.
func (l *Language) Qu() (Tile, bool) { return l.qu, l.qu != Blocked }

// IsUsualPair reports whether people who type these two letters may mean one tile.
func (l *Language) IsUsualPair(t Tile) bool { return slices.Contains(l.pairs, t) }

// ParseTile is like ParseAnyTile, but it reads only the tiles that a die can have.
func (l *Language) ParseTile(text string) (Tile, bool) {
	if tile, ok := l.ParseAnyTile(text); ok && !tile.IsSpecial() {
		return tile, true
	}
	return Blocked, false
}

// ParseAnyTile reads a tile as TileText writes it.
func (l *Language) ParseAnyTile(text string) (Tile, bool) {
	kind := Plain
	first, second, isEither := strings.Cut(text, "/")
	switch {
	case text == "":
		return Blocked, true
	case text == "@":
		return Wild, true
	case isEither && utf8.RuneCountInString(first) == 1:
		kind, text = Either, first+second
	case strings.HasSuffix(text, "-"):
		kind, text = Prefix, text[:len(text)-1]
	case strings.HasPrefix(text, "-"):
		kind, text = Suffix, text[1:]
	}
	letters, ok := l.Spell(make([]Letter, 0, MaxTileLetters), text)
	if !ok {
		return Blocked, false
	}
	return NewTile(kind, letters...)
}

// TileText returns a tile in lower case: "a", "qu", "ing", "de-", "-er", "u/m", "@", or "" if the tile is blocked.
func (l *Language) TileText(t Tile) string {
	return string(l.AppendTileText(make([]byte, 0, 16), t))
}

// AppendTileText appends TileText to dst.
func (l *Language) AppendTileText(dst []byte, t Tile) []byte {
	letters := t.AppendLetters(make([]Letter, 0, MaxTileLetters))
	switch t.Kind() {
	case Prefix:
		return append(l.AppendText(dst, letters...), '-')
	case Suffix:
		dst = append(dst, '-')
	case Either:
		return l.AppendText(append(l.AppendText(dst, letters[0]), '/'), letters[1])
	case Any:
		return append(dst, '@')
	}
	return l.AppendText(dst, letters...)
}

// TileFace returns a tile as it is drawn: "A", "Qu", "ING", "DE-", "-ER", "U/M", "@", or "" if it is blocked.
func (l *Language) TileFace(t Tile) string {
	if t == Blocked || t.IsSpecial() {
		return l.Capitals(l.TileText(t))
	}
	face := utf8.AppendRune(nil, l.Upper(l.alphabet[t.First()]))
	if t.Len() == 2 {
		face = l.AppendText(face, t.Second())
	}
	return string(face)
}
