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

// This file makes a board of the lines that belong to it, or says why they make none.

// settleLine takes one line as a board: its groups as rows, or else its tiles as a square.
func (p *parser) settleLine(l line) {
	lines := []line{l}
	if _, usual := l.flat.fit(isUsualBoard); !l.style.apart || l.slashed || len(l.groups) >= smallestSide || (!usual && !l.gapped) {
		lines = nil
		for i, group := range l.groups {
			lines = append(lines, l)
			lines[i].flat, lines[i].groups = group, l.groups[i:i+1]
		}
	}
	b, _, err := p.assemble(lines)
	p.whole(b, l.number, err)
	if err == nil && len(lines) == 1 {
		p.addToRun(b.Cells(), l.number, l.blanks > 0, l.style.apart || l.text != strings.ToLower(l.text))
	}
}

// assemble makes a board of lines. It returns the number of the first line, or of the line at fault.
func (p *parser) assemble(lines []line) (b board.Board, number int, err error) {
	first := lines[0]
	size, whole := p.shapeOf(lines)
	if len(lines) == 1 && !p.sized() {
		if size, err = p.squareOf(first); err != nil {
			return b, first.number, err
		}
	}
	b, number, err = p.fill(lines, size)
	if err == nil && len(lines) >= smallestSide && !p.sized() && mostRowsHaveHoles(lines) {
		p.note(number, "the spaces in these rows are skipped; if they are blocked cells, write . for each")
	}
	if err == nil && (whole || len(lines) == 1 || first.slashed || p.typing) {
		return b, number, nil
	}
	for _, l := range lines {
		if remark := l.remark(); remark != "" && (err != nil || !l.isRows()) {
			return b, l.number, remarkError(remark)
		}
	}
	if err == nil && first.bullet == '*' && size.Cols+strings.Count(first.text, "*") == size.Rows {
		err = signError(first, first.bullet)
	} else if err == nil {
		p.note(number, "this is read as one board of %d rows by %d; pass --size %s to confirm it, or another --size if it is several boards",
			size.Rows, size.Cols, size)
	}
	return b, number, err
}

// squareOf returns the square that a lone line makes.
func (p *parser) squareOf(l line) (board.Size, error) {
	for _, suits := range []func(int) bool{isUsualBoard, isSquare} {
		if reading, ok := l.flat.fit(suits); ok {
			size, _ := board.Square(l.flat.count(reading))
			return size, nil
		}
	}
	switch char, at, bad := l.flat.firstBad(); {
	case bad:
		return board.Size{}, p.letterError(l, char, 0, at+1)
	case l.bullet != 0:
		return board.Size{}, signError(l, l.bullet)
	case l.flat.width() > board.MaxTiles:
		return board.Size{}, board.ErrTooLarge
	case isSquare(l.flat.width()+1) && len(l.flat) > l.flat.width():
		return board.Size{}, errors.New("it is unclear which qu is one tile; write q alone for the Qu tile")
	}
	return board.Size{}, fmt.Errorf("%s has %s, and a square board has 9, 16, 25 or 36; check it, or give its shape with --size, "+
		"such as --size 3x4", textfile.Excerpt(l.text), phrase.Count(l.flat.width(), "tile"))
}

func (p *parser) letterError(l line, char rune, row, tile int) error {
	if isDoubtful(char) || char == '_' {
		return signError(l, char)
	}
	return &board.LetterError{Language: p.spelling().language, Char: char, Row: row, Tile: tile}
}

func signError(l line, sign rune) error {
	return fmt.Errorf("the %c in %s is no tile; a tile is one or two letters, or . for a blocked cell", sign, textfile.Excerpt(l.text))
}

func remarkError(remark string) error {
	return fmt.Errorf("%s is no part of the board; take the column of remarks out, or give each a line that starts with #",
		textfile.Excerpt(remark))
}

// fill is assemble for a known size. Each line holds a whole number of rows.
func (p *parser) fill(lines []line, size board.Size) (board.Board, int, error) {
	if size.Cells() > board.MaxTiles {
		return board.Board{}, lines[0].number, board.ErrTooLarge
	}
	allBulleted := !slices.ContainsFunc(lines, func(l line) bool { return l.bullet == 0 })
	s := p.spelling()
	b := board.Board{Language: s.language, Size: size, Tiles: p.room(size.Cells())}
	// A long row is not several when the lines are as many as the rows.
	want := func(count int) bool { return count == size.Cols || (count%size.Cols == 0 && len(lines) < size.Rows) }
	if len(lines) == 1 {
		want = func(count int) bool { return count == size.Cells() }
	}
	for i, l := range lines {
		rowNumber, above := len(b.Tiles)/size.Cols+1, lines[max(i-1, 0)]
		reading, fits := l.flat.fit(want)
		char, at, bad := l.flat.firstBad()
		if len(lines) == 1 {
			rowNumber, at = at/size.Cols+1, at%size.Cols
		}
		var err error
		switch {
		case bad:
			err = p.letterError(l, char, rowNumber, at+1)
		case l.bullet != 0 && (!allBulleted || !fits):
			err = signError(l, l.bullet)
		case l.gapped:
			err = fmt.Errorf("row %d has an empty cell; fill it in, or write . if it is blocked", rowNumber)
		case !fits && len(lines) == 1:
			err = fmt.Errorf("%s has %s, but a %s board has %d", textfile.Excerpt(l.text), phrase.Count(l.flat.width(), "tile"), size, size.Cells())
		case !fits:
			err = &board.RaggedError{Row: rowNumber, Tiles: l.flat.width(), Want: size.Cols}
		case len(l.columns) == len(above.columns) && !slices.Equal(l.columns, above.columns):
			err = fmt.Errorf("row %d has its tiles in other columns than the row above; "+
				"fill in each empty cell, or write . if it is blocked", rowNumber)
		case i > 1 && (l.blanks > 0) != (above.blanks > 0):
			err = errors.New("an empty line stands between some of these rows; it ends a board, unless there is one after every row")
		}
		if err != nil {
			return b, l.number, err
		}
		var split bool
		b.Tiles, split = s.appendTiles(b.Tiles, l.flat, reading)
		if split && p.countNote("split") == 1 {
			p.source.Notef(l.number, `"qu" is read as two tiles, Qu and U, to make the count right; if it is one, a letter is missing`)
		}
		if l.oddPair != "" && p.countNote("pair") == 1 {
			p.source.Notef(l.number, "%q is read as one tile of two letters", l.oddPair)
		}
	}
	if len(b.Tiles) != size.Cells() {
		return b, lines[0].number, fmt.Errorf("the board has %d rows, but a %s board has %d", len(b.Tiles)/size.Cols, size, size.Rows)
	}
	return b, lines[0].number, nil
}
