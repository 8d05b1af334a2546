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

const (
	quotes = `"'“”‘’„«»` + "`"
	// cellMarks end a table cell, so two of them in a row enclose an empty cell.
	cellMarks = ",;|│┃║"
	// ambiguousSigns may be bullets or separators, but people also use them for wild, missing and affix tiles.
	ambiguousSigns = "*-–—=•"
)

func isSeparator(r rune) bool {
	const firstBoxPart, lastBoxPart = '─', '╿'
	return r == ' ' || r == '\t' || (r >= firstBoxPart && r <= lastBoxPart) ||
		(!unicode.IsLetter(r) && strings.ContainsRune(`/\()[]{}<>`+ambiguousSigns+quotes+cellMarks, r))
}

func isAmbiguousSign(r rune) bool { return strings.ContainsRune(ambiguousSigns, r) }

// tokenize returns the tokens of a text, and the separators between each token and the next.
func tokenize(text string, isSeparator func(rune) bool) (tokens, gaps []string) {
	text = strings.TrimFunc(text, isSeparator)
	for text != "" {
		end := strings.IndexFunc(text, isSeparator)
		if end < 0 {
			return append(tokens, text), gaps
		}
		rest := strings.TrimLeftFunc(text[end:], isSeparator)
		tokens, gaps = append(tokens, text[:end]), append(gaps, text[end:len(text)-len(rest)])
		text = rest
	}
	return tokens, gaps
}

var (
	trailingComment = textfile.LazyPattern(`\s(#|//)\s.*\pL{3}.*$`)
	rowLabel        = textfile.LazyPattern(`^[^:]*:`)
	rowNumber       = textfile.LazyPattern(`^[\s|"]*((?i:row|rivi)\s*)?\d+[-).\s,;|"]`)
	emphasis        = textfile.LazyPattern(`(^|[^\pL*])\*+(\pL+)\*+\B`)
	// leadingBullet matches a bullet, and also the sign at the end of the line if the two are a frame.
	leadingBullet = textfile.LazyPattern(`^[\s>]*([-*–—=•]+)(.*?\pL.*?)(\s*[-*–—=•]+)?$`)
	// oneSidedSign matches a sign that touches a tile on one side only, as in "RE-", or that starts or ends the line.
	oneSidedSign = textfile.LazyPattern(
		`\pL[-*–—=•]+[\s,;|]|[\s,;|][-*–—=•]+\pL|[-*–—=•][\s,;|"]*$|^[\s,;|"]*[-*–—=•]`)
	bracketedPair = textfile.LazyPattern(`[(\[{](\pL)(\pL)[)\]}]|([Qq])[(\[]([Uu])[)\]]`)
	// tilesWithFullStops matches a line with a full stop after each tile. Those full stops are not blocked cells.
	tilesWithFullStops = textfile.LazyPattern(`^(\pL\pL?\.\s+){2,}\pL\pL?\.?$`)
)

// removeDecoration removes a comment, a label such as "Board 1:", a row number, and Markdown emphasis. The style that
// it returns says whether there was a label or a number.
func removeDecoration(text string) (plain string, dropped style) {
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
	if strings.Contains(text, ". ") && tilesWithFullStops().MatchString(text) {
		text = strings.ReplaceAll(text, ".", "")
	}
	if strings.Contains(text, "*") {
		text = emphasis().ReplaceAllString(text, "$1$2")
	}
	return strings.ReplaceAll(text, ":", " "), dropped
}

// split divides a line into tiles and possible rows.
func (s spelling) split(text string, number int) line {
	plain, dropped := removeDecoration(text)
	blank := line{number: number, text: text, style: dropped}
	l := s.splitPlain(blank, plain)
	hasSigns := strings.ContainsAny(strings.ReplaceAll(plain, " / ", " "), "(/-–=+0123456789")
	if l.style.tilesSeparated && !s.areCells && !hasSigns {
		return l // the usual line of single letters, which must stay quick to read
	}
	if special, ok := s.splitSpecial(blank, plain); ok && s.areCells {
		return special
	} else if ok {
		return special.withPlainReading(l)
	}
	return l
}

// splitPlain is split for a line without marks or special tiles. An ambiguous sign counts as a separator only if it is
// between all the tiles, or between all the rows, of the line.
func (s spelling) splitPlain(l line, plain string) line {
	if strings.ContainsAny(plain, "([{") {
		plain = bracketedPair().ReplaceAllString(plain, "$1$3+$2$4")
	}
	if !strings.ContainsAny(plain, ambiguousSigns) {
		return s.splitAt(l, plain, isSeparator)
	}
	if match := leadingBullet().FindStringSubmatch(plain); match != nil {
		l.bullet, _ = utf8.DecodeRuneInString(match[1])
		plain = match[2]
	}
	separated := s.splitAt(l, plain, isSeparator)
	tokens, gaps := tokenize(plain, isSeparator)
	everywhere := !slices.ContainsFunc(gaps, func(gap string) bool { return !strings.ContainsAny(gap, ambiguousSigns) })
	twoRows := len(gaps) == 1 && len(tokens[0]) == len(tokens[1]) && len(tokens[0]) >= smallestSide
	if !oneSidedSign().MatchString(plain) && (separated.isSeveralRows() || twoRows || (everywhere && len(gaps) != 1)) {
		return separated
	}
	return s.splitAt(l, plain, func(r rune) bool { return isSeparator(r) && !isAmbiguousSign(r) })
}

func (s spelling) splitAt(l line, plain string, isSeparator func(rune) bool) line {
	tokens, gaps := tokenize(plain, isSeparator)
	l.tokens, l.style.tilesSeparated = tokens, areSeparateTiles(plain, tokens, gaps)
	l.hasSlashes = strings.Contains(strings.Join(gaps, ""), "/")
	if l.style.tilesSeparated {
		s.splitTiles(&l, gaps)
		l.columns, l.hasEmptyCell = findColumns(plain, gaps)
	} else {
		// Each token may be a row. If the line has slashes, the text between two slashes is a row.
		for i, token := range tokens {
			l.appendTiles(s.scan(token), i == 0 || !l.hasSlashes || strings.Contains(gaps[i-1], "/"))
		}
		l.style.capitalised = len(tokens) > 0 && textfile.IsCapitalised(tokens[0])
		l.style.prose = (len(tokens) > 1 && !l.hasSlashes) || !strings.ContainsFunc(plain, language.IsLetter)
		if strings.HasPrefix(plain, " ") {
			// The tiles have no spaces between them, so a sign that is followed by a space is certainly a bullet.
			l.bullet = 0
		}
	}
	l.startsWithHash = strings.HasPrefix(l.text, "#") && !l.isSeveralRows()
	return l
}

func (l *line) appendTiles(tiles row, newGroup bool) {
	if newGroup {
		l.groups = append(l.groups, nil)
	}
	l.groups[len(l.groups)-1], l.tiles = append(l.groups[len(l.groups)-1], tiles...), append(l.tiles, tiles...)
}

// areSeparateTiles reports whether each token is one tile, as in "E Qu T T", and not a row, as in "ab cd".
func areSeparateTiles(text string, tokens, gaps []string) bool {
	singles := 0
	for _, token := range tokens {
		switch length := utf8.RuneCountInString(strings.Trim(token, "_"+ambiguousSigns)) - strings.Count(token, "+"); {
		case length > 2:
			return false
		case length < 2 || textfile.IsCapitalised(token) || strings.Contains(token, "+"):
			singles++
		}
	}
	if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune(cellMarks, first) {
		return true
	}
	onlySlashes := !slices.ContainsFunc(gaps, func(gap string) bool { return gap != "/" })
	return len(tokens) > 1 && singles > 0 && (singles == len(tokens) || !onlySlashes)
}

// startsRow says for each token whether it starts a row. The most common kind of gap separates tiles, and any other
// kind separates rows, as in "S N R T, O I E L".
func startsRow(gaps []string) []bool {
	kinds, counts, tileGap := make([]string, len(gaps)), map[string]int{}, ""
	isPadding := func(r rune) bool { return strings.ContainsRune(" \t"+quotes, r) }
	for i, gap := range gaps {
		kinds[i] = strings.Join(strings.FieldsFunc(gap, isPadding), "")
		counts[kinds[i]]++
		if counts[kinds[i]] > counts[tileGap] {
			tileGap = kinds[i]
		}
	}
	starts := []bool{true}
	for _, kind := range kinds {
		starts = append(starts, kind != tileGap)
	}
	return starts
}

// splitTiles reads each token as one tile.
func (s spelling) splitTiles(l *line, gaps []string) {
	starts := startsRow(gaps)
	for i, token := range l.tokens {
		tile := s.scanTile(token)
		l.appendTiles(tile, starts[i])
		if tile[0].tile.Len() == 2 && !s.language.IsUsualPair(tile[0].tile) && !textfile.IsCapitalised(token) &&
			!strings.Contains(token, "+") {
			l.unusualPair = token
		}
	}
}

// findColumns returns how many cell marks or tabs come before each token, or nil if there are none between the tokens.
// It also reports whether any cell between the tokens is empty.
func findColumns(text string, gaps []string) (columns []int, hasEmptyCell bool) {
	countMarks := func(gap string) int {
		return len(slices.DeleteFunc([]rune(gap), func(r rune) bool { return !strings.ContainsRune(cellMarks, r) }))
	}
	columns = []int{countMarks(text[:len(text)-len(strings.TrimLeftFunc(text, isSeparator))])}
	for i, gap := range gaps {
		columns = append(columns, columns[i]+cmp.Or(countMarks(gap), strings.Count(gap, "\t")))
		hasEmptyCell = hasEmptyCell ||
			(max(countMarks(gap), countMarks(gaps[0])) > 1 && countMarks(gap) != countMarks(gaps[0]))
	}
	if columns[0] == columns[len(gaps)] {
		return nil, false
	}
	return columns, hasEmptyCell
}

// isBorder reports whether a line is only a part of a drawn grid, such as "+---+", "|:-:|" or the heading "1 2 3 4".
func isBorder(text string) bool {
	parts, _ := tokenize(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("+:_~", r) })
	rest := strings.Join(parts, "")
	const counting = "0123456789"
	isCounting := strings.HasPrefix(counting, rest) || strings.HasPrefix(counting[1:], rest)
	return rest == "" || (len(parts) >= smallestSide && isCounting)
}
