package boards

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

// This file builds a board from the lines that belong to it, or explains why they are not a board.

// emitLineAsBoard reads one line as a whole board. Each of its groups becomes a row, or, if it has no useful groups,
// its tiles are arranged in a square.
func (p *parser) emitLineAsBoard(l line) {
	lines := []line{l}
	_, isStandard := l.tiles.findReading(isStandardCount)
	if !l.style.tilesSeparated || l.hasSlashes || len(l.groups) >= smallestSide || (!isStandard && !l.hasEmptyCell) {
		lines = nil
		for i, group := range l.groups {
			lines = append(lines, l)
			lines[i].tiles, lines[i].groups = group, l.groups[i:i+1]
		}
	}
	b, _, err := p.assemble(lines)
	p.emitOneLineBoard(b, l.number, err)
	if err == nil && len(lines) == 1 {
		hasCapitals := l.text != strings.ToLower(l.text)
		p.addToRun(b.Cells(), l.number, l.emptyLinesAbove > 0, l.style.tilesSeparated || hasCapitals)
	}
}

// assemble builds a board from lines. It also returns the number of the first line, or of the line with the error.
func (p *parser) assemble(lines []line) (b board.Board, number int, err error) {
	first := lines[0]
	size, complete := p.sizeOf(lines)
	if len(lines) == 1 && !p.hasSize() {
		if size, err = p.squareSizeOf(first); err != nil {
			return b, first.number, err
		}
	}
	b, number, err = p.fill(lines, size)
	if err == nil && len(lines) >= smallestSide && !p.hasSize() && mostRowsHaveHoles(lines) {
		p.note(number, "the spaces in these rows are skipped; if they are blocked cells, write . for each")
	}
	if err == nil && (complete || len(lines) == 1 || first.hasSlashes || p.interactive) {
		return b, number, nil
	}
	if errors.As(err, new(*board.MarkError)) {
		return b, number, err
	}
	for _, l := range lines {
		if remark := l.remark(); remark != "" && (err != nil || !l.isSeveralRows()) {
			return b, l.number, remarkError(remark)
		}
	}
	if err == nil && first.bullet == '*' && size.Cols+strings.Count(first.text, "*") == size.Rows {
		err = signError(first, first.bullet)
	} else if err == nil {
		p.noteSize(number, GuessedSize, size, "this is read as one board of %d rows by %d", size.Rows, size.Cols)
	}
	return b, number, err
}

// squareSizeOf returns the size of the square that the tiles of a single line make.
func (p *parser) squareSizeOf(l line) (board.Size, error) {
	for _, isWanted := range []func(int) bool{isStandardCount, isSquare} {
		if reading, ok := l.tiles.findReading(isWanted); ok {
			size, _ := board.Square(l.tiles.count(reading))
			return size, nil
		}
	}
	switch char, at, invalid := l.tiles.firstInvalid(); {
	case invalid:
		return board.Size{}, p.letterError(l, char, 0, at+1)
	case l.tiles.firstError() != nil:
		return board.Size{}, l.tiles.firstError()
	case l.bullet != 0:
		return board.Size{}, signError(l, l.bullet)
	case l.tiles.width() > board.MaxTiles:
		return board.Size{}, board.ErrTooLarge
	case isSquare(l.tiles.width()+1) && len(l.tiles) > l.tiles.width():
		return board.Size{}, errors.New("it is unclear which qu is one tile; write q alone for the Qu tile")
	}
	text := fmt.Sprintf("%s has %s, and a square board has 9, 16, 25 or 36",
		textfile.Excerpt(l.text), phrase.Count(l.tiles.width(), "tile"))
	return board.Size{}, &SizeError{Doubt: NotSquare, Text: text}
}

func (p *parser) letterError(l line, char rune, row, tile int) error {
	if isAmbiguousSign(char) || char == '_' {
		return signError(l, char)
	}
	return &board.LetterError{Language: p.spelling().language, Char: char, Row: row, Tile: tile}
}

func signError(l line, sign rune) error {
	advice := "write . for a blocked cell, or @ for a wild tile"
	if sign != '*' && sign != '_' {
		advice += "; DE- starts a word and -ER ends one, with spaces between the tiles"
	}
	return fmt.Errorf("the %c in %s is no tile; %s", sign, textfile.Excerpt(l.text), advice)
}

func remarkError(remark string) error {
	return fmt.Errorf(
		"%s is no part of the board; take the column of remarks out, or give each a line that starts with #",
		textfile.Excerpt(remark))
}

// fill builds a board of a known size from lines. Each line must hold a whole number of rows.
func (p *parser) fill(lines []line, size board.Size) (board.Board, int, error) {
	if size.Cells() > board.MaxTiles {
		return board.Board{}, lines[0].number, board.ErrTooLarge
	}
	allBulleted := !slices.ContainsFunc(lines, func(l line) bool { return l.bullet == 0 })
	s := p.spelling()
	b := board.Board{Language: s.language, Size: size, Tiles: p.allocateTiles(size.Cells())}
	// A long line may hold several rows only if there are fewer lines than rows.
	want := func(count int) bool { return count == size.Cols || (count%size.Cols == 0 && len(lines) < size.Rows) }
	if len(lines) == 1 {
		want = func(count int) bool { return count == size.Cells() }
	}
	for i, l := range lines {
		rowNumber, above := len(b.Tiles)/size.Cols+1, lines[max(i-1, 0)]
		reading, fits := l.tiles.findReading(want)
		char, at, invalid := l.tiles.firstInvalid()
		if len(lines) == 1 {
			rowNumber, at = at/size.Cols+1, at%size.Cols
		}
		var err error
		switch {
		case invalid:
			err = p.letterError(l, char, rowNumber, at+1)
		case l.tiles.firstError() != nil:
			err = l.tiles.firstError()
		case l.bullet != 0 && (!allBulleted || !fits):
			err = signError(l, l.bullet)
		case l.hasEmptyCell:
			err = fmt.Errorf("row %d has an empty cell; fill it in, or write . if it is blocked", rowNumber)
		case !fits && len(lines) == 1:
			err = fmt.Errorf("%s has %s, but a %s board has %d",
				textfile.Excerpt(l.text), phrase.Count(l.tiles.width(), "tile"), size, size.Cells())
		case !fits:
			err = &board.RaggedError{Row: rowNumber, Tiles: l.tiles.width(), Want: size.Cols}
		case len(l.columns) == len(above.columns) && !slices.Equal(l.columns, above.columns):
			err = fmt.Errorf("row %d has its tiles in other columns than the row above; "+
				"fill in each empty cell, or write . if it is blocked", rowNumber)
		case i > 1 && (l.emptyLinesAbove > 0) != (above.emptyLinesAbove > 0):
			err = errors.New("an empty line stands between some of these rows; " +
				"it ends a board, unless there is one after every row")
		}
		if err != nil {
			return b, l.number, err
		}
		// A line with marks has a glyph for each tile.
		for i, g := range l.tiles {
			if cell := len(b.Tiles) + i; g.marked != nil && cell < size.Cells() {
				b.SetMark(cell, g.marked.mark)
			}
		}
		var split bool
		b.Tiles, split = s.appendTiles(b.Tiles, l.tiles, reading)
		if split && p.countNote("split") == 1 {
			p.source.Notef(l.number, `"qu" is read as two tiles, Qu and U, to make the count right; `+
				`if it is one, a letter is missing`)
		}
		if l.unusualPair != "" && p.countNote("pair") == 1 {
			p.source.Notef(l.number, "%q is read as one tile of two letters", l.unusualPair)
		}
	}
	if len(b.Tiles) != size.Cells() {
		return b, lines[0].number, fmt.Errorf("the board has %d rows, but a %s board has %d",
			len(b.Tiles)/size.Cols, size, size.Rows)
	}
	return b, lines[0].number, nil
}
