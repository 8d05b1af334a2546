// Package deal makes boards from seeds.
//
// A Series gives plain rolls of the dice. A Maker searches for boards that meet Constraints, such as a difficulty or
// words to plant; start reading at maker.go and search.go. A Maximizer searches for the richest board of all.
package deal

import (
	"fmt"
	"time"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// MinSide is the shortest side of a board that is dealt.
const MinSide = 3

// ParseSize reads a board size, and refuses a size that is too small to deal.
func ParseSize(text string) (board.Size, error) {
	size, err := board.ParseSize(text)
	if err == nil && min(size.Rows, size.Cols) < MinSide {
		err = fmt.Errorf("%s is too small; boards are dealt from %dx%d up", size, MinSide, MinSide)
	}
	return size, err
}

// DailySeed returns the seed that everybody shares on a day, which is the date in UTC.
func DailySeed(now time.Time) string { return now.UTC().Format(time.DateOnly) }

// Dealt is a board together with its origin.
type Dealt struct {
	Board board.Board
	// Seed is "" for a board that the user supplied. Index counts from 1.
	Seed  string
	Index uint64
	// Planted holds the folded words that the board was built around.
	Planted []string
	// Level is the requested difficulty, if any. Sparsest is then the lowest number of familiar words that any level
	// allows.
	Level    Difficulty
	Sparsest int
}

// Series is the endless plain series of boards that is determined by a seed, a language and a set of dice. It does not
// depend on a word list. Users rely on it, so it must never change.
type Series struct {
	Seed     string
	Language *language.Language
	Dice     language.Dice
	random   seeded.Random
}

// NewSeries returns the series of a seed. It does not matter how the accents in the seed are encoded.
func NewSeries(seed string, lang *language.Language, dice language.Dice) Series {
	s := Series{Seed: norm.NFC.String(seed), Language: lang, Dice: dice}
	s.random = seeded.New("plain series", s.Seed, lang.Code, s.Size().String(), dice.Name)
	return s
}

// Size returns the size of the series' boards.
func (s Series) Size() board.Size { return board.Size{Rows: s.Dice.Rows, Cols: s.Dice.Cols} }

// Board returns the board at an index, counted from 1.
func (s Series) Board(index uint64) board.Board {
	return s.BoardIn(make([]language.Tile, len(s.Dice.Cubes)), index)
}

// BoardIn is like Board, but stores the board in tiles, which must have one element for each cell.
func (s Series) BoardIn(tiles []language.Tile, index uint64) board.Board {
	random := s.random.Fork(index)
	// Roll each cube and put it in a random place. This is an inside-out Fisher-Yates shuffle.
	for i := range s.Dice.Cubes {
		face := s.Dice.Cubes[i][random.Below(language.Faces)]
		place := random.Below(i + 1)
		tiles[i] = tiles[place]
		tiles[place] = face
	}
	return board.Board{Language: s.Language, Size: s.Size(), Tiles: tiles}
}
