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
	// quoted is the start of the line, for messages.
	quoted string
	// groups are the parts that may be rows of their own, and flat is all of them as one row.
	groups []row
	flat   row
	// slashed says that the groups are rows beyond doubt.
	slashed bool
	// prose says that the line reads as a title: it has several words, or no letters.
	prose bool
	// gapped says that a cell between two tiles is empty.
	gapped bool
	// columns has the place of each tile in a table, counted in cell marks. It is nil if there are none.
	columns []int
	// oddPair is a cell of two letters that may only lack a space.
	oddPair string
	style   style
}

// style is how a line is written. A title's usually differs from the rows'.
type style struct{ apart, capitalised, labelled, numbered, hash bool }

const (
	quotes = `"'“”‘’„«»` + "`"
	// cellMarks end a cell, so that two in a row enclose an empty one.
	cellMarks = ",;|│┃║"
)

func isSeparator(r rune) bool {
	const firstBoxPart, lastBoxPart = '─', '╿'
	return r == ' ' || r == '\t' || (r >= firstBoxPart && r <= lastBoxPart) ||
		(!unicode.IsLetter(r) && strings.ContainsRune(`/\-–—=*()[]{}<>•`+quotes+cellMarks, r))
}

// tokenize returns the runs of a text, and the gap after each run but the last.
func tokenize(text string) (runs, gaps []string) {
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
	bracketedPair   = textfile.LazyPattern(`[(\[{](\pL)(\pL)[)\]}]|([Qq])[(\[]([Uu])[)\]]`)
	// stoppedTiles has a full stop after each tile, and so no blocked cell.
	stoppedTiles = textfile.LazyPattern(`^(\pL\pL?\.\s+){2,}\pL\pL?\.?$`)
)

// undecorate drops a comment, a label such as "Board 1:" and a row's number.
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
	if strings.ContainsAny(text, "([{") {
		text = bracketedPair().ReplaceAllString(text, "$1$3+$2$4")
	}
	return strings.ReplaceAll(text, ":", " "), dropped
}

// split takes a line apart into tiles and possible rows.
func (s spelling) split(text string, number int) line {
	bare, dropped := undecorate(text)
	runs, gaps := tokenize(bare)
	l := line{number: number, quoted: textfile.Excerpt(text), style: dropped}
	l.style.apart = tilesAreApart(bare, runs, gaps)
	l.slashed = slices.ContainsFunc(gaps, func(gap string) bool { return strings.Contains(gap, "/") })
	if l.style.apart {
		s.splitTiles(&l, runs, gaps)
		l.columns = findColumns(bare, gaps)
	} else {
		l.groups = s.splitRuns(runs, gaps)
		l.style.capitalised = len(runs) > 0 && textfile.IsCapitalised(runs[0])
		l.prose = (len(runs) > 1 && !l.slashed) || !strings.ContainsFunc(bare, language.IsLetter)
	}
	l.flat = slices.Concat(l.groups...)
	l.style.hash = strings.HasPrefix(text, "#") && !l.isRows()
	return l
}

// tilesAreApart tells "E Qu T T" from the rows "ab cd".
func tilesAreApart(text string, runs, gaps []string) bool {
	singles := 0
	for _, run := range runs {
		switch length := utf8.RuneCountInString(run) - strings.Count(run, "+") - strings.Count(run, "_"); {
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

// splitRuns makes a row of each run, or of what lies between slashes if there are any.
func (s spelling) splitRuns(runs, gaps []string) []row {
	slashed := strings.Contains(strings.Join(gaps, ""), "/")
	var groups []row
	for i, run := range runs {
		if i == 0 || !slashed || strings.Contains(gaps[i-1], "/") {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], s.scan(run)...)
	}
	return groups
}

// splitTiles takes each run as a tile. The commonest kind of gap lies between
// tiles, and any other between rows: "S N R T, O I E L".
func (s spelling) splitTiles(l *line, runs, gaps []string) {
	kinds, counts, between := make([]string, len(gaps)), map[string]int{}, ""
	for i, gap := range gaps {
		kinds[i] = strings.Map(func(r rune) rune {
			if unicode.IsSpace(r) || strings.ContainsRune(quotes, r) {
				return -1
			}
			return r
		}, gap)
		counts[kinds[i]]++
		if counts[kinds[i]] > counts[between] {
			between = kinds[i]
		}
	}
	for i, run := range runs {
		if i == 0 || kinds[i-1] != between {
			l.groups = append(l.groups, nil)
		}
		tile := s.scanTile(run)
		l.groups[len(l.groups)-1] = append(l.groups[len(l.groups)-1], tile...)
		if len(tile) == 1 && tile[0].tile.Len() == 2 && !s.language.IsUsualPair(tile[0].tile) &&
			!textfile.IsCapitalised(run) && !strings.Contains(run, "+") {
			l.oddPair = run
		}
	}
	for kind := range counts {
		if len(counts) > 1 && utf8.RuneCountInString(kind) > 1 && strings.Trim(kind, cellMarks) == "" {
			l.gapped = true
		}
	}
}

// findColumns returns how many cell marks or tabs come before each run, or nil if none lie between runs.
func findColumns(text string, gaps []string) []int {
	countMarks := func(gap string) (count int) {
		for _, r := range gap {
			if strings.ContainsRune(cellMarks, r) {
				count++
			}
		}
		return count
	}
	lead := text[:len(text)-len(strings.TrimLeftFunc(text, isSeparator))]
	columns := append(make([]int, 0, len(gaps)+1), countMarks(lead))
	for i, gap := range gaps {
		columns = append(columns, columns[i]+cmp.Or(countMarks(gap), strings.Count(gap, "\t")))
	}
	if columns[0] == columns[len(gaps)] {
		return nil
	}
	return columns
}

// isRule reports whether a line is only part of a drawing: "+---+", "|:-:|", or the heading "1 2 3 4".
func isRule(text string) bool {
	rest := strings.Map(func(r rune) rune {
		if isSeparator(r) || strings.ContainsRune("+:_~", r) {
			return -1
		}
		return r
	}, text)
	if len(rest) >= 3 && strings.ContainsAny(text, " \t"+cellMarks) {
		const counting = "0123456789"
		return strings.HasPrefix(counting, rest) || strings.HasPrefix(counting[1:], rest)
	}
	return rest == ""
}

// isEmpty reports whether a line is blank, or a spreadsheet's empty row.
func isEmpty(text string) bool { return strings.Trim(text, " \t,;\"") == "" }
