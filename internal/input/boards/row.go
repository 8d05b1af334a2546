package boards

import (
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// A row is what was typed for some tiles. It may be read in several ways,
// since "qu" or "Th" may be one tile or two; the count that is needed decides.
type row []glyph

// glyph is a typed letter, or a tile that is beyond doubt.
type glyph struct {
	tile language.Tile
	// bad is the character, if it is no tile at all.
	bad rune
	// exact keeps a Q from standing for the Qu tile.
	exact bool
	// joins says why the letter may share a tile with the one before it.
	joins joint
}

type joint uint8

const (
	// usualPair is the u of qu.
	usualPair joint = 1 << iota
	// casePair is a small letter in a run of capitals.
	casePair
)

// readings are the sets of joints to honour, the likeliest first.
var readings = [...]joint{usualPair | casePair, casePair, usualPair, 0}

func (r row) count(reading joint) int {
	count := 0
	for _, g := range r {
		if g.joins&reading == 0 {
			count++
		}
	}
	return count
}

// width is the count of tiles in the likeliest reading.
func (r row) width() int { return r.count(readings[0]) }

// fit returns the likeliest reading whose count of tiles suits.
func (r row) fit(suits func(count int) bool) (joint, bool) {
	for _, reading := range readings {
		if suits(r.count(reading)) {
			return reading, true
		}
	}
	return 0, false
}

func (r row) fits(count int) bool {
	_, ok := r.fit(func(n int) bool { return n == count })
	return ok
}

// firstBad returns the first character that is no tile, and its place from 0.
func (r row) firstBad() (char rune, at int, found bool) {
	for i, g := range r {
		if g.bad != 0 {
			return g.bad, r[:i].width(), true
		}
	}
	return 0, 0, false
}

// spelling says how typed letters become tiles.
type spelling struct {
	language *language.Language
	// plainQ makes a Q a lone Q, not the Qu tile.
	plainQ bool
}

// appendTiles appends a row's tiles to dst, and reports whether it split a usual pair.
func (s spelling) appendTiles(dst []language.Tile, r row, reading joint) (tiles []language.Tile, split bool) {
	for i, g := range r {
		switch {
		case g.joins&reading != 0:
			dst[len(dst)-1] = language.Pair(r[i-1].tile.First(), g.tile.First())
		case g.exact:
			dst = append(dst, g.tile)
		default:
			dst = append(dst, s.typed(g.tile))
			split = split || (g.joins == usualPair && !s.plainQ)
		}
	}
	return dst, split
}

// typed returns the tile that a single typed letter stands for.
func (s spelling) typed(tile language.Tile) language.Tile {
	if qu, ok := s.language.Qu(); ok && !s.plainQ && tile == language.Single(qu.First()) {
		return qu
	}
	return tile
}

const blockedMarks = ".#·■█▪◼⬛"

// scan reads a run of characters with no separator in it.
func (s spelling) scan(run string) row {
	byCase := marksPairsByCase(run)
	var r row
	plus := false
	for _, char := range s.foldRun(run) {
		letter, isLetter := s.language.Letter(s.language.Lower(char))
		last := len(r) - 1
		afterLetter := last >= 0 && r[last].tile.Len() == 1 && !r[last].exact
		switch {
		case plus && isLetter:
			r[last] = glyph{tile: language.Pair(r[last].tile.First(), letter), exact: true}
		case plus:
			r = append(r, glyph{bad: '+'})
		case char == '+' && afterLetter:
			plus = true
			continue
		case char == '_' && afterLetter && s.language.Text([]language.Letter{r[last].tile.First()}) == "q":
			r[last].exact, r[last].joins = true, 0
		case strings.ContainsRune(blockedMarks, char):
			r = append(r, glyph{tile: language.Blocked, exact: true})
		case !isLetter:
			r = append(r, glyph{bad: max(char, 1)})
		case afterLetter && r[last].joins == 0:
			r = append(r, glyph{tile: language.Single(letter), joins: s.joint(r[last].tile.First(), letter, byCase && isSmall(char))})
		default:
			r = append(r, glyph{tile: language.Single(letter)})
		}
		plus = false
	}
	if plus {
		r = append(r, glyph{bad: '+'})
	}
	return r
}

func (s spelling) joint(first, second language.Letter, byCase bool) joint {
	switch {
	case s.language.IsUsualPair(language.Pair(first, second)):
		return usualPair
	case byCase:
		return casePair
	}
	return 0
}

// foldRun respells the letters that the language always reads as others. One
// that becomes two letters stays one tile.
func (s spelling) foldRun(run string) []rune {
	chars := make([]rune, 0, len(run))
	for _, char := range run {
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

// scanTile reads what is known to be one tile, such as a cell of a drawing.
func (s spelling) scanTile(text string) row {
	r := s.scan(text)
	if len(r) == 2 && r[0].tile.Len() == 1 && r[1].tile.Len() == 1 {
		return row{{tile: language.Pair(r[0].tile.First(), r[1].tile.First()), exact: true}}
	}
	return r
}

// marksPairsByCase reports whether a run is capitals with single small letters between, as in LRGThD.
func marksPairsByCase(run string) bool {
	capitals, afterCapital := 0, false
	for _, char := range run {
		if isSmall(char) && !afterCapital {
			return false
		}
		afterCapital = unicode.IsUpper(char)
		if afterCapital {
			capitals++
		}
	}
	// One capital only starts a word, unless a blocked cell shows that this is none.
	return capitals > 1 || (capitals == 1 && strings.ContainsAny(run, blockedMarks))
}

// isSmall leaves out ß, which people type among capitals too.
func isSmall(char rune) bool { return unicode.IsLower(char) && char != 'ß' }

// commonWidth returns the width that most rows can be read to, a square's if
// possible, and says which row is the odd one.
func commonWidth(rows []row) (best int, odd *board.RaggedError) {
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
		odd = &board.RaggedError{Row: i + 1, Tiles: rows[i].width(), Want: best}
	}
	return best, odd
}
