package rules

import (
	"fmt"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// MaxWordPoints is more than any word may be worth. The limit keeps totals exact however many bonuses a board has.
const MaxWordPoints = 1_000_000_000

// ErrTooManyPoints is the error for a word that is worth MaxWordPoints or more.
var ErrTooManyPoints = fmt.Errorf("the bonuses take a word to the limit of %d points; use fewer or smaller bonuses",
	MaxWordPoints)

// Scorer scores paths on one board under rules that score by value. It is for scoring many paths quickly; to score one
// word, use Rules.Points.
type Scorer struct {
	rules Rules
	tiles []scoredTile
	// lengths caches Rules.ForLength.
	lengths []scoredLength
}

type scoredTile struct{ value, wordFactor, pairBonus int }

type scoredLength struct {
	factor float64
	extra  int
}

// Scorer returns a scorer, which needs a board from SetBoard.
func (r Rules) Scorer() *Scorer { return &Scorer{rules: r} }

// SetBoard sets the board that paths are scored on.
func (s *Scorer) SetBoard(b board.Board) *Scorer {
	values, pairBonus := s.rules.LetterValues(b.Language), s.rules.PairBonus()
	s.tiles = s.tiles[:0]
	for cell, tile := range b.Tiles {
		mark := b.Mark(cell)
		scored := scoredTile{value: tileValue(values, b, cell) * max(mark.Letter, 1), wordFactor: max(mark.Word, 1)}
		if tile.IsPair() && b.Language.TileText(tile) != "qu" {
			scored.pairBonus = pairBonus
		}
		s.tiles = append(s.tiles, scored)
	}
	return s
}

// Points returns what a path is worth, but at most MaxWordPoints. length is the number of letters that it spells.
func (s *Scorer) Points(path board.Path, length int) int {
	sum, wordFactor, pairBonus := 0, 1, 0
	for _, cell := range path {
		tile := &s.tiles[cell]
		sum += tile.value
		wordFactor = min(wordFactor*tile.wordFactor, MaxWordPoints)
		pairBonus |= tile.pairBonus
	}
	return min(s.pointsForSum(sum*wordFactor, length)+pairBonus, MaxWordPoints)
}

func (s *Scorer) pointsForSum(sum, length int) int {
	for len(s.lengths) <= length {
		factor, extra := s.rules.ForLength(len(s.lengths))
		s.lengths = append(s.lengths, scoredLength{factor, extra})
	}
	return int(float64(sum)*s.lengths[length].factor) + s.lengths[length].extra
}

// Points returns what a word is worth along its Path on a board. A word with no path is scored by PointsOffBoard. b
// may be nil only if the rules score by length.
func (r Rules) Points(b *board.Board, word board.Word) int {
	length := word.Length
	if word.Path != nil {
		length = b.CountLetters(word.Path)
	}
	switch {
	case !r.ByValue() || length < r.MinLength:
		return r.PointsForLength(length)
	case word.Path == nil:
		return r.PointsOffBoard(b.Language, word)
	}
	return r.Scorer().SetBoard(*b).Points(word.Path, length)
}

// PointsOffBoard returns what a word is worth by its letters alone, as in a list that is judged without its board.
func (r Rules) PointsOffBoard(lang *language.Language, word board.Word) int {
	if !r.ByValue() || word.Length < r.MinLength {
		return r.PointsForLength(word.Length)
	}
	letters, _ := lang.Spell(nil, word.Key)
	sum, values := 0, r.LetterValues(lang)
	for _, letter := range letters {
		sum += values.Of[letter]
	}
	return r.Scorer().pointsForSum(sum, word.Length)
}
