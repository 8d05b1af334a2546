package board

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/language"
)

// Code returns the board on one line: "en:pers/latg/sine/ters".
func (b Board) Code() string { return string(b.AppendCode(nil)) }

// AppendCode appends the board's code to dst. In a code, "." is a blocked cell and "t+h" is one tile with two letters.
// In a language with a Qu tile, "q" is that tile and "q_" is a Q alone.
func (b Board) AppendCode(dst []byte) []byte {
	dst = append(dst, b.Language.Code...)
	qu, hasQu := b.Language.Qu()
	loneQ := language.Single(qu.First())
	alphabet := b.Language.Alphabet()
	separator := byte(':')
	for row := range b.Rows {
		dst = append(dst, separator)
		separator = '/'
		for _, tile := range b.Row(row) {
			if tile == language.Blocked {
				dst = append(dst, '.')
				continue
			}
			dst = utf8.AppendRune(dst, alphabet[tile.First()])
			if tile.Len() == 2 && tile != qu {
				dst = utf8.AppendRune(append(dst, '+'), alphabet[tile.Second()])
			} else if tile == loneQ && hasQu {
				dst = append(dst, '_')
			}
		}
	}
	return dst
}

// LetterError reports a character that cannot be on a board in this language.
type LetterError struct {
	Language *language.Language
	Char     rune
	// Row and Tile count from 1. Row is 0 on a line whose rows are not marked.
	Row, Tile int
}

func (e *LetterError) Error() string {
	place := fmt.Sprintf("tile %d", e.Tile)
	if e.Row > 0 {
		place = fmt.Sprintf("row %d, %s", e.Row, place)
	}
	if !language.IsLetter(e.Char) {
		return fmt.Sprintf("%s: %q is not a letter", place, e.Char)
	}
	return fmt.Sprintf("%s: %q is not a letter in %s", place, e.Char, e.Language.Name)
}

// RaggedError reports a row whose length differs from the other rows.
type RaggedError struct {
	// Row counts from 1.
	Row, Tiles, Want int
}

func (e *RaggedError) Error() string {
	if e.Tiles == 1 {
		return fmt.Sprintf("row %d has 1 tile, not %d", e.Row, e.Want)
	}
	return fmt.Sprintf("row %d has %d tiles, not %d", e.Row, e.Tiles, e.Want)
}

// ParseRows reads the part of a code that follows the colon. It stores the tiles in buffer if they fit there.
func ParseRows(lang *language.Language, text string, buffer []language.Tile) (Board, error) {
	b := Board{Language: lang, Tiles: buffer[:0]}
	for row := range strings.SplitSeq(text, "/") {
		b.Rows++
		start := len(b.Tiles)
		for row != "" {
			tile, rest, ok := cutTile(lang, row)
			if !ok {
				char, _ := utf8.DecodeRuneInString(rest)
				return Board{}, &LetterError{lang, char, b.Rows, len(b.Tiles) - start + 1}
			}
			if len(b.Tiles) == MaxTiles {
				return Board{}, ErrTooLarge
			}
			b.Tiles, row = append(b.Tiles, tile), rest
		}
		if width := len(b.Tiles) - start; b.Rows == 1 {
			b.Cols = width
		} else if width != b.Cols {
			return Board{}, &RaggedError{b.Rows, width, b.Cols}
		}
	}
	if b.Cols == 0 {
		return Board{}, errors.New("the code has no tiles")
	}
	return b, nil
}

// cutTile reads the first tile of a row. If it fails, rest starts with the invalid character.
func cutTile(lang *language.Language, row string) (tile language.Tile, rest string, ok bool) {
	r, size := utf8.DecodeRuneInString(row)
	rest = row[size:]
	if r == '.' {
		return language.Blocked, rest, true
	}
	first, ok := lang.Letter(r)
	if !ok {
		if first, ok = lang.Letter(lang.Lower(r)); !ok {
			return 0, row, false
		}
	}
	if len(rest) > 1 && rest[0] == '+' {
		r, size = utf8.DecodeRuneInString(rest[1:])
		second, ok := lang.Letter(lang.Lower(r))
		if !ok {
			return 0, rest[1:], false
		}
		return language.Pair(first, second), rest[1+size:], true
	}
	if qu, hasQu := lang.Qu(); hasQu && first == qu.First() {
		if rest, lone := strings.CutPrefix(rest, "_"); lone {
			return language.Single(first), rest, true
		}
		return qu, rest, true
	}
	return language.Single(first), rest, true
}
