package boards

import (
	"slices"
	"strings"
)

// line is a line of a board or a title, after its decoration has been removed.
type line struct {
	number int
	// text is the line as it was written. tokens are its parts between separators.
	text   string
	tokens []string
	// untrimmed is text with the spaces around it, which show where its tiles are on the screen.
	untrimmed string
	// groups are the parts of the line that may be separate rows. tiles is the whole line as one row.
	groups []row
	tiles  row
	// hasSlashes is set if slashes separate the groups, so that they are certainly rows.
	hasSlashes bool
	// hasEmptyCell is set if a table cell between two tiles is empty.
	hasEmptyCell bool
	// columns has the table column of each tile, found by counting cell marks. It is nil if there are no cell marks.
	columns []int
	// unusualPair is a cell with two letters that may really be two tiles with the space missing.
	unusualPair string
	style       style
	// bullet is a sign at the start of the line, where it could be a bullet or take the place of a tile.
	bullet rune
	// startsWithHash is set if the line starts with a # that may begin a comment.
	startsWithHash bool
	role           role
	// plain is another way to read a line that has special tiles. See special.go.
	plain *line
	// emptyLinesAbove counts the empty lines between this line and the previous line of its block.
	emptyLinesAbove int
}

// isSeveralRows reports whether the groups of a line are equally long, and are certainly rows: either slashes separate
// them, or they are too many and too long to be anything else.
func (l line) isSeveralRows() bool {
	width, ragged := commonWidth(l.groups)
	return len(l.groups) > 1 && ragged == nil && (l.hasSlashes || min(width, len(l.groups)) >= smallestSide)
}

// rowsIn returns how many whole rows of this width the line makes, or 0. A word may not be split between two rows.
func (l line) rowsIn(cols int) int {
	isRows := func(count int) bool { return count%cols == 0 }
	reading, ok := l.tiles.findReading(isRows)
	rows := l.tiles.count(reading) / cols
	straddles := func(group row) bool { _, ok := group.findReading(isRows); return !ok }
	if !ok || (rows > 1 && l.style.prose && slices.ContainsFunc(l.groups, straddles)) {
		return 0
	}
	return rows
}

// distanceFrom returns how many tiles too many or too few the line has.
func (l line) distanceFrom(tiles int) int {
	if l.tiles.fits(tiles) {
		return 0
	}
	return max(l.tiles.width()-tiles, tiles-l.tiles.width())
}

// resembles reports whether two lines are written in the same style, and differ in length by at most one tile.
func (l line) resembles(other line) bool {
	return l.style == other.style && l.distanceFrom(other.tiles.width()) <= 1
}

// looksLikeWords reports whether a line starts with a capital, and either has spaces or is as short as a word.
func (l line) looksLikeWords() bool {
	const longestWord = 11
	return l.style.capitalised && !l.hasSlashes && (l.style.prose || len(l.tiles) <= longestWord)
}

// remark finds text that someone has written beside a whole board, a row of single tiles, or a cell that holds a row.
// It returns the first word of that text, or "".
func (l line) remark() string {
	backwards := slices.Clone(l.tokens)
	slices.Reverse(backwards)
	for _, tokens := range [][]string{l.tokens, backwards} {
		length := max(likelyTileCount(tokens[0]), 2)
		end := slices.IndexFunc(tokens, func(token string) bool { return max(likelyTileCount(token), 2) != length })
		if !l.style.tilesSeparated && end > 0 && (isStandardCount(length) || end >= max(length, smallestSide)) {
			return tokens[end]
		}
	}
	cells, _ := tokenize(l.text, func(r rune) bool { return strings.ContainsRune("\t"+cellMarks, r) })
	if len(cells) == 2 && cells[0] == l.tokens[0] && !l.style.tilesSeparated &&
		len(cells[0]) != len(strings.TrimSpace(cells[1])) {
		return strings.TrimSpace(cells[1])
	}
	return ""
}

// style is how a line is written. A title usually has another style than the rows. A line is prose if it has several
// words, or no letters at all.
type style struct{ tilesSeparated, capitalised, prose, labelled, numbered bool }
