package boards

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
)

// line is a line of a board, or of a title, with its decoration gone.
type line struct {
	number int
	// text is the line as it was written, and runs are its parts between separators.
	text string
	runs []string
	// untrimmed is text with the spaces around it, which show where its tiles are on the screen.
	untrimmed string
	// groups are the parts that may be rows of their own, and flat is all of them as one row.
	groups []row
	flat   row
	// slashed says that the groups are rows beyond doubt.
	slashed bool
	// gapped says that a cell between two tiles is empty.
	gapped bool
	// columns has the place of each tile in a table, counted in cell marks. It is nil if there are none.
	columns []int
	// oddPair is a cell of two letters that may only lack a space.
	oddPair string
	style   style
	// bullet is a sign that starts the line where a tile could stand, and hash a # that may start a comment.
	bullet rune
	hash   bool
	role   role
	// blanks counts the empty lines above it in its block.
	blanks int
}

// isRows reports whether a line is rows of one length, and too many to be anything else.
func (l line) isRows() bool {
	width, ragged := commonWidth(l.groups)
	return len(l.groups) > 1 && ragged == nil && (l.slashed || min(width, len(l.groups)) >= smallestSide)
}

// rowsIn returns how many whole rows of a width a line makes, or 0. No word runs from one row into the next.
func (l line) rowsIn(cols int) int {
	isRows := func(count int) bool { return count%cols == 0 }
	reading, ok := l.flat.fit(isRows)
	rows := l.flat.count(reading) / cols
	straddles := func(group row) bool { _, ok := group.fit(isRows); return !ok }
	if !ok || (rows > 1 && l.style.prose && slices.ContainsFunc(l.groups, straddles)) {
		return 0
	}
	return rows
}

// off returns how far a line is from a count of tiles.
func (l line) off(tiles int) int {
	if l.flat.fits(tiles) {
		return 0
	}
	return max(l.flat.width()-tiles, tiles-l.flat.width())
}

// isLike reports whether two lines are written alike, and are as long but for a slip of the hand.
func (l line) isLike(other line) bool {
	return l.style == other.style && l.off(other.flat.width()) <= 1
}

// isWords reports whether a line reads as words: it has a capital, and spaces or few letters.
func (l line) isWords() bool {
	const longestWord = 11
	return l.style.capitalised && !l.slashed && (l.style.prose || len(l.flat) <= longestWord)
}

// remark returns the first word of what stands beside a whole board, a row of single tiles, or a cell with a row.
func (l line) remark() string {
	backwards := slices.Clone(l.runs)
	slices.Reverse(backwards)
	for _, runs := range [][]string{l.runs, backwards} {
		length := max(runLength(runs[0]), 2)
		end := slices.IndexFunc(runs, func(run string) bool { return max(runLength(run), 2) != length })
		if !l.style.apart && end > 0 && (isUsualBoard(length) || end >= max(length, smallestSide)) {
			return runs[end]
		}
	}
	cells, _ := tokenize(l.text, func(r rune) bool { return strings.ContainsRune("\t"+cellMarks, r) })
	if len(cells) == 2 && cells[0] == l.runs[0] && !l.style.apart && len(cells[0]) != len(strings.TrimSpace(cells[1])) {
		return strings.TrimSpace(cells[1])
	}
	return ""
}

// style is how a line is written. A title's usually differs from the rows'. Prose has several words, or no letters.
type style struct{ apart, capitalised, prose, labelled, numbered bool }

const (
	quotes = `"'“”‘’„«»` + "`"
	// cellMarks end a cell, so that two in a row enclose an empty one.
	cellMarks = ",;|│┃║"
	// doubtfulSigns serve as bullets and separators, but also stand for wild, missing and affix tiles.
	doubtfulSigns = "*-–—=•"
)

func isSeparator(r rune) bool {
	const firstBoxPart, lastBoxPart = '─', '╿'
	return r == ' ' || r == '\t' || (r >= firstBoxPart && r <= lastBoxPart) ||
		(!unicode.IsLetter(r) && strings.ContainsRune(`/\()[]{}<>`+doubtfulSigns+quotes+cellMarks, r))
}

func isDoubtful(r rune) bool { return strings.ContainsRune(doubtfulSigns, r) }

// tokenize returns the runs of a text, and the gap after each run but the last.
func tokenize(text string, isSeparator func(rune) bool) (runs, gaps []string) {
	text = strings.TrimFunc(text, isSeparator)
	for text != "" {
		end := strings.IndexFunc(text, isSeparator)
		if end < 0 {
			return append(runs, text), gaps
		}
		rest := strings.TrimLeftFunc(text[end:], isSeparator)
		runs, gaps = append(runs, text[:end]), append(gaps, text[end:len(text)-len(rest)])
		text = rest
	}
	return runs, gaps
}

var (
	trailingComment = textfile.LazyPattern(`\s(#|//)\s.*\pL{3}.*$`)
	rowLabel        = textfile.LazyPattern(`^[^:]*:`)
	rowNumber       = textfile.LazyPattern(`^[\s|"]*((?i:row|rivi)\s*)?\d+[-).\s,;|"]`)
	emphasis        = textfile.LazyPattern(`(^|[^\pL*])\*+(\pL+)\*+\B`)
	// margin matches a bullet, with any frame that it is a part of.
	margin = textfile.LazyPattern(`^[\s>]*([-*–—=•]+)(.*?\pL.*?)(\s*[-*–—=•]+)?$`)
	// lopsided matches a sign that clings to one side of a tile, or ends the line.
	lopsided      = textfile.LazyPattern(`\pL[-*–—=•]+[\s,;|]|[\s,;|][-*–—=•]+\pL|[-*–—=•][\s,;|"]*$|^[\s,;|"]*[-*–—=•]`)
	bracketedPair = textfile.LazyPattern(`[(\[{](\pL)(\pL)[)\]}]|([Qq])[(\[]([Uu])[)\]]`)
	// stoppedTiles has a full stop after each tile, and so no blocked cell.
	stoppedTiles = textfile.LazyPattern(`^(\pL\pL?\.\s+){2,}\pL\pL?\.?$`)
)

// undecorate drops a comment, a label such as "Board 1:", a row's number, and emphasis.
func undecorate(text string) (bare string, dropped style) {
	if strings.ContainsAny(text, "#/") {
		text = trailingComment().ReplaceAllString(text, "")
	}
	dropped.labelled = strings.Count(text, ":") == 1
	if dropped.labelled {
		text = rowLabel().ReplaceAllString(text, "")
	}
	if strings.ContainsAny(text, "0123456789") && strings.ContainsFunc(text, language.IsLetter) {
		dropped.numbered = rowNumber().MatchString(text)
		text = rowNumber().ReplaceAllString(text, "")
	}
	if strings.Contains(text, ". ") && stoppedTiles().MatchString(text) {
		text = strings.ReplaceAll(text, ".", "")
	}
	if strings.Contains(text, "*") {
		text = emphasis().ReplaceAllString(text, "$1$2")
	}
	if strings.ContainsAny(text, "([{") {
		text = bracketedPair().ReplaceAllString(text, "$1$3+$2$4")
	}
	return strings.ReplaceAll(text, ":", " "), dropped
}

// split takes a line apart into tiles and possible rows. A doubtful sign is a
// separator only if it stands between all the tiles, or all the rows, of the line.
func (s spelling) split(text string, number int) line {
	bare, dropped := undecorate(text)
	l := line{number: number, text: text, style: dropped}
	if !strings.ContainsAny(bare, doubtfulSigns) {
		return s.splitAt(l, bare, isSeparator)
	}
	if match := margin().FindStringSubmatch(bare); match != nil {
		l.bullet, _ = utf8.DecodeRuneInString(match[1])
		bare = match[2]
	}
	parted := s.splitAt(l, bare, isSeparator)
	runs, gaps := tokenize(bare, isSeparator)
	everywhere := !slices.ContainsFunc(gaps, func(gap string) bool { return !strings.ContainsAny(gap, doubtfulSigns) })
	twoRows := len(gaps) == 1 && len(runs[0]) == len(runs[1]) && len(runs[0]) >= smallestSide
	if !lopsided().MatchString(bare) && (parted.isRows() || twoRows || (everywhere && len(gaps) != 1)) {
		return parted
	}
	return s.splitAt(l, bare, func(r rune) bool { return isSeparator(r) && !isDoubtful(r) })
}

func (s spelling) splitAt(l line, bare string, isSeparator func(rune) bool) line {
	runs, gaps := tokenize(bare, isSeparator)
	l.runs, l.style.apart = runs, tilesAreApart(bare, runs, gaps)
	l.slashed = strings.Contains(strings.Join(gaps, ""), "/")
	if l.style.apart {
		s.splitTiles(&l, gaps)
		l.columns, l.gapped = findColumns(bare, gaps)
	} else {
		// Each run is a row, or else what lies between slashes.
		for i, run := range runs {
			l.extend(s.scan(run), i == 0 || !l.slashed || strings.Contains(gaps[i-1], "/"))
		}
		l.style.capitalised = len(runs) > 0 && textfile.IsCapitalised(runs[0])
		l.style.prose = (len(runs) > 1 && !l.slashed) || !strings.ContainsFunc(bare, language.IsLetter)
		if strings.HasPrefix(bare, " ") {
			l.bullet = 0 // tiles that have no spaces between them have none after a tile
		}
	}
	l.hash = strings.HasPrefix(l.text, "#") && !l.isRows()
	return l
}

func (l *line) extend(tiles row, newGroup bool) {
	if newGroup {
		l.groups = append(l.groups, nil)
	}
	l.groups[len(l.groups)-1], l.flat = append(l.groups[len(l.groups)-1], tiles...), append(l.flat, tiles...)
}

// tilesAreApart tells "E Qu T T" from the rows "ab cd".
func tilesAreApart(text string, runs, gaps []string) bool {
	singles := 0
	for _, run := range runs {
		switch length := utf8.RuneCountInString(strings.Trim(run, "_"+doubtfulSigns)) - strings.Count(run, "+"); {
		case length > 2:
			return false
		case length < 2 || textfile.IsCapitalised(run) || strings.Contains(run, "+"):
			singles++
		}
	}
	if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune(cellMarks, first) {
		return true
	}
	onlySlashes := !slices.ContainsFunc(gaps, func(gap string) bool { return gap != "/" })
	return len(runs) > 1 && singles > 0 && (singles == len(runs) || !onlySlashes)
}

// splitTiles takes each run as a tile. The commonest kind of gap lies between
// tiles, and any other between rows: "S N R T, O I E L".
func (s spelling) splitTiles(l *line, gaps []string) {
	kinds, counts, between := make([]string, len(gaps)), map[string]int{}, ""
	for i, gap := range gaps {
		kinds[i] = strings.Join(strings.FieldsFunc(gap, func(r rune) bool { return strings.ContainsRune(" \t"+quotes, r) }), "")
		counts[kinds[i]]++
		if counts[kinds[i]] > counts[between] {
			between = kinds[i]
		}
	}
	for i, run := range l.runs {
		tile := s.scanTile(run)
		l.extend(tile, i == 0 || kinds[i-1] != between)
		if tile[0].tile.Len() == 2 && !s.language.IsUsualPair(tile[0].tile) && !textfile.IsCapitalised(run) && !strings.Contains(run, "+") {
			l.oddPair = run
		}
	}
}

// findColumns returns how many cell marks or tabs come before each run, or nil
// if none lie between runs. gapped says that some cell between them is empty.
func findColumns(text string, gaps []string) (columns []int, gapped bool) {
	countMarks := func(gap string) int {
		return len(slices.DeleteFunc([]rune(gap), func(r rune) bool { return !strings.ContainsRune(cellMarks, r) }))
	}
	columns = []int{countMarks(text[:len(text)-len(strings.TrimLeftFunc(text, isSeparator))])}
	for i, gap := range gaps {
		columns = append(columns, columns[i]+cmp.Or(countMarks(gap), strings.Count(gap, "\t")))
		gapped = gapped || (max(countMarks(gap), countMarks(gaps[0])) > 1 && countMarks(gap) != countMarks(gaps[0]))
	}
	if columns[0] == columns[len(gaps)] {
		return nil, false
	}
	return columns, gapped
}

// isRule reports whether a line is only part of a drawing: "+---+", "|:-:|", or the heading "1 2 3 4".
func isRule(text string) bool {
	parts, _ := tokenize(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("+:_~", r) })
	rest := strings.Join(parts, "")
	const counting = "0123456789"
	return rest == "" || (len(parts) >= smallestSide && (strings.HasPrefix(counting, rest) || strings.HasPrefix(counting[1:], rest)))
}
