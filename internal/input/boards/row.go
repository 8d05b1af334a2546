package boards

import (
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// row is the text that was typed for some tiles. It can have several readings, because "qu" or "Th" may be one tile or
// two. The reading is chosen later, by the number of tiles that is needed. For example, "EQUTT" has four tiles on a 4x4
// board and five on a 5x5 board.
type row []glyph

// glyph is one typed letter, or a tile that can be read in only one way.
type glyph struct {
	tile language.Tile
	// invalid is the typed character if it cannot be a tile, and otherwise 0.
	invalid rune
	// exact is set if the tile must be used as it is. In particular, a Q does not become the Qu tile.
	exact bool
	// marked is nil unless a mark follows the tile. It is a pointer to keep a glyph small.
	marked *typedMark
	// pairing says why this letter may share a tile with the letter before it.
	pairing pairing
}

// typedMark is a mark, or the error if it is malformed.
type typedMark struct {
	mark board.Mark
	err  error
}

func (g glyph) isLetter() bool { return g.tile.Len() == 1 && !g.tile.IsSpecial() }

// pairing is a set of reasons for two letters to share a tile.
type pairing uint8

const (
	// usualPair marks the second letter of a pair that the language usually has on one tile, such as the u of qu.
	usualPair pairing = 1 << iota
	// casePair marks a lower-case letter among capitals.
	casePair
)

// readings lists the ways to read a row, the likeliest first. Each is the set of pairings that make one tile.
var readings = [...]pairing{usualPair | casePair, casePair, usualPair, 0}

func (r row) count(reading pairing) int {
	count := 0
	for _, g := range r {
		if g.pairing&reading == 0 {
			count++
		}
	}
	return count
}

// width returns the number of tiles in the likeliest reading.
func (r row) width() int { return r.count(readings[0]) }

// findReading returns the likeliest reading whose number of tiles is wanted.
func (r row) findReading(isWanted func(count int) bool) (pairing, bool) {
	for _, reading := range readings {
		if isWanted(r.count(reading)) {
			return reading, true
		}
	}
	return 0, false
}

func (r row) fits(count int) bool {
	_, ok := r.findReading(func(n int) bool { return n == count })
	return ok
}

// firstInvalid returns the first character that cannot be a tile, and its position, counted in tiles from 0.
func (r row) firstInvalid() (char rune, at int, found bool) {
	for i, g := range r {
		if g.invalid != 0 {
			return g.invalid, r[:i].width(), true
		}
	}
	return 0, 0, false
}

// firstError returns the error of the first malformed mark, or nil.
func (r row) firstError() error {
	for _, g := range r {
		if g.marked != nil && g.marked.err != nil {
			return g.marked.err
		}
	}
	return nil
}

// spelling says how typed letters become tiles.
type spelling struct {
	language *language.Language
	// plainQ makes a typed Q a Q alone, and not the Qu tile.
	plainQ bool
	// areCells says that each token is certainly one tile, as in the grids and the JSON that Gobble writes.
	areCells bool
}

// appendTiles appends the tiles of a row to dst. It reports whether it read a usual pair as two tiles.
func (s spelling) appendTiles(dst []language.Tile, r row, reading pairing) (tiles []language.Tile, split bool) {
	for i, g := range r {
		switch {
		case g.pairing&reading != 0:
			dst[len(dst)-1] = language.Pair(r[i-1].tile.First(), g.tile.First())
		case g.exact:
			dst = append(dst, g.tile)
		default:
			dst = append(dst, s.typedTile(g.tile))
			split = split || (g.pairing == usualPair && !s.plainQ)
		}
	}
	return dst, split
}

// typedTile returns the tile that a single typed letter means. That is the letter itself, except that Q may mean Qu.
func (s spelling) typedTile(tile language.Tile) language.Tile {
	if qu, ok := s.language.Qu(); ok && !s.plainQ && tile == language.Single(qu.First()) {
		return qu
	}
	return tile
}

const blockedMarks = ".#·■█▪◼⬛"

// scan reads a token, which is a sequence of characters with no separator in it.
func (s spelling) scan(token string) row {
	byCase := marksPairsByCase(token)
	var r row
	plus := false
	for _, char := range s.foldToken(token) {
		letter, isLetter := s.language.Letter(s.language.Lower(char))
		last := len(r) - 1
		afterLetter := last >= 0 && r[last].tile.Len() == 1 && !r[last].exact
		switch {
		case plus && isLetter:
			r[last] = glyph{tile: language.Pair(r[last].tile.First(), letter), exact: true}
		case plus:
			r = append(r, glyph{invalid: '+'})
		case char == '+' && afterLetter:
			plus = true
			continue
		case char == '_' && afterLetter && s.language.Text([]language.Letter{r[last].tile.First()}) == "q":
			r[last].exact, r[last].pairing = true, 0
		case strings.ContainsRune(blockedMarks, char):
			r = append(r, glyph{tile: language.Blocked, exact: true})
		case char == '@':
			r = append(r, glyph{tile: language.Wild, exact: true})
		case !isLetter:
			r = append(r, glyph{invalid: max(char, 1)})
		case afterLetter && r[last].pairing == 0:
			reason := s.pairingOf(r[last].tile.First(), letter, byCase && isLowerCase(char))
			r = append(r, glyph{tile: language.Single(letter), pairing: reason})
		default:
			r = append(r, glyph{tile: language.Single(letter)})
		}
		plus = false
	}
	if plus {
		r = append(r, glyph{invalid: '+'})
	}
	return r
}

func (s spelling) pairingOf(first, second language.Letter, byCase bool) pairing {
	switch {
	case s.language.IsUsualPair(language.Pair(first, second)):
		return usualPair
	case byCase:
		return casePair
	}
	return 0
}

// foldToken replaces the letters that the language always reads as other letters. If one letter becomes two, they are
// joined with + so that they stay on one tile.
func (s spelling) foldToken(token string) []rune {
	chars := make([]rune, 0, len(token))
	for _, char := range token {
		to, folds := s.language.Folded(s.language.Lower(char))
		if !folds {
			chars = append(chars, char)
			continue
		}
		if unicode.IsUpper(char) {
			to = s.language.Capitals(to)
		}
		chars = append(chars, []rune(strings.Join(strings.Split(to, ""), "+"))...)
	}
	return chars
}

// scanTile reads text that is known to be one tile, such as a cell of a drawn grid.
func (s spelling) scanTile(text string) row {
	r := s.scan(text)
	if len(r) == 2 && r[0].isLetter() && r[1].isLetter() {
		return row{{tile: language.Pair(r[0].tile.First(), r[1].tile.First()), exact: true}}
	}
	return r
}

// marksPairsByCase reports whether a token is in capitals with single lower-case letters among them, as in LRGThD.
func marksPairsByCase(token string) bool {
	capitals, afterCapital := 0, false
	for _, char := range token {
		if isLowerCase(char) && !afterCapital {
			return false
		}
		afterCapital = unicode.IsUpper(char)
		if afterCapital {
			capitals++
		}
	}
	// A single capital usually just starts a word, but a token with a blocked cell cannot be a word.
	return capitals > 1 || (capitals == 1 && strings.ContainsAny(token, blockedMarks))
}

// isLowerCase is false for ß, because people also type that letter among capitals.
func isLowerCase(char rune) bool { return unicode.IsLower(char) && char != 'ß' }

// commonWidth returns the width that fits the most rows, and prefers a width that makes a square. If any row does not
// fit that width, the error describes the first such row.
func commonWidth(rows []row) (best int, ragged *board.RaggedError) {
	fitting := map[int]int{}
	for _, r := range rows {
		counts := []int{r.count(readings[0]), r.count(readings[1]), r.count(readings[2]), len(r)}
		slices.Sort(counts)
		for _, count := range slices.Compact(counts) {
			fitting[count]++
			if fitting[count] > fitting[best] || (fitting[count] == fitting[best] && count == len(rows)) {
				best = count
			}
		}
	}
	if i := slices.IndexFunc(rows, func(r row) bool { return !r.fits(best) }); i >= 0 {
		ragged = &board.RaggedError{Row: i + 1, Tiles: rows[i].width(), Want: best}
	}
	return best, ragged
}
