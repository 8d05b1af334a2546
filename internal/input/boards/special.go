package boards

// This file reads lines with marks and special tiles, which are typed with spaces between the tiles:
//
//	R(3L) ING DE-(12) U/M
//
// Some such lines can also be read without that notation. "O U/M L" may be two rows, "S N RTA B" may lack two spaces,
// and "-S N R T" may start with a bullet. Such a line keeps both readings until the lines around it decide.

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
)

var (
	// tileAndMarks matches a tile and then its marks. The marks may be malformed, so that the error can name them.
	tileAndMarks = textfile.LazyPattern(`^(?:(\pL[/=]\pL|[-–]\+?\pL(?:\+?\pL){0,3}|\pL(?:\+?\pL){0,3}(?:\+?[-–])?|` +
		`[Qq]_|[@` + blockedMarks + `])|\((\pL\pL)\))(\(.*|\d+[LlWw].*)?$`)
	// marksInBrackets matches brackets that follow a tile. After a space they must hold a bonus such as 2L, because
	// (DL) is then a tile, and (1) may be part of a title.
	marksInBrackets = textfile.LazyPattern(`[^\s,;|(]\([^()]*\)|\s+\(\d[LlWw]\)`)
	oneMark         = textfile.LazyPattern(`^[()&]*(?:([dt]|\d+)([lw])|(\d+)p?)[()&]*`)
)

// splitSpecial reads a line as separate tiles. It reports false if the line has no mark and no special tile that
// split would miss, or if a part of it is not a tile.
func (s spelling) splitSpecial(l line, plain string) (line, bool) {
	if strings.Contains(plain, "(") {
		// Join the marks in a pair of brackets with &, so that they stay in one token.
		plain = marksInBrackets().ReplaceAllStringFunc(plain, func(marks string) string {
			return strings.Join(strings.Fields(strings.ReplaceAll(marks, ",", " ")), "&")
		})
	}
	tokens, gaps := tokenize(strings.ReplaceAll(plain, " / ", ` \ `), isBetweenTiles)
	if !s.areCells && !mayBeSpecialTiles(tokens) {
		return l, false
	}
	glyphs, isSpecial := make(row, len(tokens)), false
	for i, token := range tokens {
		g, ok := s.scanSpecial(token)
		if !ok {
			return l, false
		}
		isLongAndForeign := g.invalid != 0 && utf8.RuneCountInString(token) > 2
		isSpecial = isSpecial || g.tile.IsSpecial() || g.marked != nil || isLongAndForeign
		glyphs[i] = g
	}
	if !isSpecial {
		return l, false
	}
	for i, starts := range startsRow(gaps) {
		l.appendTiles(glyphs[i:i+1], starts)
	}
	l.tokens, l.style.tilesSeparated, l.hasSlashes = tokens, true, strings.Contains(plain, " / ")
	l.columns, l.hasEmptyCell = findColumns(plain, gaps)
	l.startsWithHash = strings.HasPrefix(l.text, "#") && !l.isSeveralRows()
	return l, true
}

func isBetweenTiles(r rune) bool { return isSeparator(r) && !strings.ContainsRune("/()-–=", r) }

// mayBeSpecialTiles tells tiles from rows and from a title such as "SET A". Some token must be more than one or two
// letters. Words of three letters or more must be at most half of three or more tokens, and not part of a sentence.
func mayBeSpecialTiles(tokens []string) bool {
	long, words, lowerCase := 0, 0, 0
	for _, token := range tokens {
		length, isWord := utf8.RuneCountInString(token), !strings.ContainsFunc(token, isNotLetter)
		if length > 2 || (length == 2 && !isWord) {
			long++
		}
		if length > 2 && isWord {
			words++
		}
		if first, _ := utf8.DecodeRuneInString(token); unicode.IsLower(first) {
			lowerCase++
		}
	}
	isSentence := words > 0 && lowerCase > 0 && strings.ContainsFunc(strings.Join(tokens, ""), unicode.IsUpper)
	return len(tokens) >= 2+min(words, 1) && long > 0 && 2*words <= len(tokens) && !isSentence
}

func isNotLetter(r rune) bool { return !language.IsLetter(r) }

// scanSpecial reads text that is one tile of any kind, with its marks.
func (s spelling) scanSpecial(text string) (g glyph, ok bool) {
	match := tileAndMarks().FindStringSubmatch(strings.NewReplacer("(u)", "u", "(U)", "U").Replace(text))
	if match == nil {
		return g, false
	}
	face, marks := match[1]+match[2], match[3]
	if r := s.scanTile(face); len(r) == 1 {
		g = r[0]
	} else {
		face = strings.NewReplacer("+", "", "–", "-", "=", "/").Replace(string(s.foldToken(face)))
		g.exact = true
		if g.tile, ok = s.language.ParseAnyTile(strings.Map(s.language.Lower, face)); !ok {
			// The tile has the right form, so the cause is usually a letter from another language.
			g.invalid, _, ok = s.scan(strings.NewReplacer("-", "", "/", "").Replace(face)).firstInvalid()
			return g, ok
		}
	}
	if marks != "" {
		g.setMarks(marks, text)
	}
	return g, true
}

// setMarks gives a tile the marks in a text. An error quotes asWritten.
func (g *glyph) setMarks(text, asWritten string) {
	mark, err := ParseMarks(text)
	if err == nil && g.tile == language.Blocked && g.invalid == 0 {
		err = board.ErrMarkOnBlocked
	}
	g.marked = &typedMark{mark: mark}
	if err != nil {
		g.marked.err = &board.MarkError{Text: strings.ReplaceAll(asWritten, "&", " "), Err: err}
	}
}

// ParseMarks reads what follows a typed tile, such as "(2L)", "3W", "(DL)(12)" or "(12&TW)".
func ParseMarks(text string) (mark board.Mark, err error) {
	isBalanced := strings.Count(text, "(") == strings.Count(text, ")")
	for text = strings.ToLower(text); text != "" && err == nil; {
		match := oneMark().FindStringSubmatch(text)
		if match == nil || !isBalanced {
			return mark, errors.New("write U(2L) for a double letter, U(3W) for a triple word, or U(12) for a value")
		}
		// A number that is too large becomes the largest int, which With refuses.
		number, _ := strconv.Atoi(strings.NewReplacer("d", "2", "t", "3").Replace(match[1] + match[3]))
		unit := (match[2] + string(board.ValueUnit))[0]
		mark, err = mark.With(number, unit)
		text = text[len(match[0]):]
	}
	return mark, err
}

// withPlainReading returns a line that has special tiles, together with the way to read it without them, if any.
func (l line) withPlainReading(plain line) line {
	// A whole board on one line has no other rows to show whether its dash is a bullet. There "-ED" is a suffix, but
	// "-Qu" and "-S" are tiles of a die.
	first := l.tiles[0].tile
	isSuffix := plain.bullet != 0 && len(l.tiles) >= nine && first.Kind() == language.Suffix && first.Len() > 1 &&
		!strings.EqualFold(l.tokens[0][1:], "qu")
	if _, _, invalid := plain.tiles.firstInvalid(); !invalid && !isSuffix {
		l.plain = &plain
	}
	return l
}

// isPlainBoard reports whether a line's plain reading is a whole board.
func (p *parser) isPlainBoard(l line) bool { return l.plain != nil && p.roleOf(*l.plain) == wholeBoard }

// prefersPlainLine reports whether a line is read without special tiles whatever follows it. "C A T/S E R/N I D" is a
// board. "O U/M L" may be a row, unless it follows more lines like it.
func (p *parser) prefersPlainLine(l line) bool {
	if !p.isPlainBoard(l) {
		return false
	}
	isStream := len(p.block) > 0 && !slices.ContainsFunc(p.block, func(l line) bool { return !p.isPlainBoard(l) })
	isLarge := l.plain.tiles.width() >= nine && len(l.plain.groups) != 2
	hasTheSize := p.hasSize() && l.plain.rowsIn(p.size().Cols) == p.size().Rows
	return isStream || isLarge || hasTheSize || p.roleOf(l) == wholeBoard
}

// plainLines returns the lines of a block without special tiles, or nil if they are better read as they are.
func (p *parser) plainLines(lines []line) []line {
	var plain, rows []line
	hasChoice, allBulleted := false, true
	for _, l := range lines {
		if l.style.tilesSeparated {
			rows = append(rows, l)
			allBulleted = allBulleted && l.plainReading().bullet != 0
		}
	}
	for _, l := range lines {
		if l.plain != nil && (l.plain.bullet == 0 || allBulleted) {
			l, hasChoice = l.plainReading(), true
		}
		l.plain = nil
		plain = append(plain, l)
	}
	if !hasChoice {
		return nil
	}
	isComplete := func(lines []line) bool { _, complete := p.sizeOf(lines[p.countTitles(lines):]); return complete }
	_, ragged := commonWidth(rowsOf(plain))
	areBoards := !slices.ContainsFunc(rows, func(l line) bool { return !p.isPlainBoard(l) })
	if areBoards || isComplete(plain) || (ragged == nil && len(lines) > 1 && !isComplete(lines)) {
		return plain
	}
	return nil
}

// plainReading returns the line without special tiles if it can be read so, and otherwise the line itself.
func (l line) plainReading() line {
	if l.plain == nil {
		return l
	}
	plain := *l.plain
	plain.untrimmed, plain.emptyLinesAbove = l.untrimmed, l.emptyLinesAbove
	return plain
}

// marksLine matches the line above a row's letters in a grid that Gobble drew: "│ 3L 2 │    1 │".
var marksLine = textfile.LazyPattern(`^(│ *(\d[LW])* *\d* *)+│$`)

// applyMarksLine gives a row of a drawn grid the marks from the line above it. The values there are those of the
// rules, except on the tiles to which the grid's caption gives a value.
func (p *parser) applyMarksLine(l *line) {
	cells, caption := strings.Split(strings.Trim(p.preamble.marksLine, "│"), "│"), p.preamble.caption
	if p.preamble.marksLine == "" || len(cells) != len(l.tiles) {
		return
	}
	p.preamble.marksLine, l.groups = "", []row{l.tiles}
	for col, text := range cells {
		g := &l.tiles[col]
		if text = strings.Join(strings.Fields(text), "&"); text == "" || g.tile == language.Blocked {
			continue
		}
		g.setMarks(text, text)
		if cell := len(p.block)*caption.Cols + col; cell >= caption.Cells() || !caption.Mark(cell).HasValue {
			g.marked.mark.Value, g.marked.mark.HasValue = 0, false
		}
	}
}
