package boards

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/language"
)

// People sometimes leave a space where a board has no tile:
//
//	 ATE
//	SRNID
//	OL EM
//
// Everywhere else in this package a space is only a separator, so the tiles would close up and the board would change.
// This file looks at the rows as they appear on the screen. If the tiles line up in evenly spaced columns, a space in
// one of those columns is a hole.

// screenCharacters returns the characters of a line by their column on the screen, with tabs expanded to spaces.
func screenCharacters(text string) (chars []rune) {
	const tabWidth = 8
	for _, char := range text {
		if char == '\t' {
			chars = append(chars, slices.Repeat([]rune{' '}, tabWidth-len(chars)%tabWidth)...)
		} else {
			chars = append(chars, char)
		}
	}
	return chars
}

// tileColumns returns the screen columns in which any of the lines has a tile, or nil if they are not evenly spaced.
func tileColumns(lines []line) (columns []int) {
	for _, l := range lines {
		chars := screenCharacters(l.untrimmed)
		for i, char := range chars {
			isSecondLetter := i > 0 && l.style.tilesSeparated && unicode.IsLower(char) && unicode.IsUpper(chars[i-1])
			if (language.IsLetter(char) && !isSecondLetter) || strings.ContainsRune(blockedMarks, char) {
				columns = append(columns, i)
			}
		}
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	for i := 2; i < len(columns); i++ {
		if columns[i]-columns[i-1] != columns[1]-columns[0] {
			return nil
		}
	}
	return columns
}

// hasHole reports whether the line has a space in one of the given screen columns.
func (l line) hasHole(columns []int) bool {
	chars := screenCharacters(l.untrimmed)
	return slices.ContainsFunc(columns, func(column int) bool { return column < len(chars) && chars[column] == ' ' })
}

// checkHoles refuses rows of different lengths if a hole explains why one is short. It also returns that row's line
// number. An empty cell in a table has an error of its own, so such rows are left to fill.
func checkHoles(lines []line) (number int, err error) {
	_, ragged := commonWidth(rowsOf(lines))
	if ragged == nil || slices.ContainsFunc(lines, func(l line) bool { return l.hasEmptyCell }) {
		return 0, nil
	}
	widest, columns := 0, tileColumns(lines)
	for _, l := range lines {
		widest = max(widest, l.tiles.width())
	}
	// Lines of unrelated words also line up, one letter to a column, but they seldom come close to filling the columns.
	if 3*widest < 2*len(columns) {
		return 0, nil
	}
	for i, l := range lines {
		if l.tiles.width() < widest && l.hasHole(columns) {
			return l.number, fmt.Errorf(
				"row %d has a space where other rows have a tile; fill it in, or write . if it is blocked", i+1)
		}
	}
	return 0, nil
}

// mostRowsHaveHoles is for rows of equal length. A space in one of them is probably a typing error, but spaces in most
// of them may be holes, the same number in each row.
func mostRowsHaveHoles(lines []line) bool {
	count, columns := 0, tileColumns(lines)
	for _, l := range lines {
		if 3*l.tiles.width() >= 2*len(columns) && l.hasHole(columns) {
			count++
		}
	}
	return 2*count > len(lines)
}

// isTopRowWithHoles reports whether the first line, which could pass for a title, is a row with holes. It must line up
// with the rows below it. It must also end exactly where they end, unless those rows have holes too.
func isTopRowWithHoles(lines []line) bool {
	top, columns := lines[0], tileColumns(lines[1:])
	linesUp := slices.Equal(tileColumns(lines), columns) && top.style.capitalised == lines[1].style.capitalised
	if !linesUp || !top.hasHole(columns) {
		return false
	}
	_, holesBelow := checkHoles(lines[1:])
	return holesBelow != nil || len(screenCharacters(top.untrimmed)) == columns[len(columns)-1]+1
}
