package solver

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// maxTraceSteps limits the search for one word. It is lower than maxSteps because judging a list traces many words.
const maxTraceSteps = 20_000_000

// Trace returns the first path that spells word when cells are tried in ascending order, or nil if there is none. It
// needs no word list.
func Trace(b board.Board, word []language.Letter) (board.Path, error) {
	if len(word) == 0 || !hasLettersFor(b, word) {
		return nil, nil
	}
	t := tracer{board: b, used: make([]bool, len(b.Tiles)), stepsLeft: maxTraceSteps}
	for cell, tile := range b.Tiles {
		if tile.Starts(word) && t.enter(cell, word) {
			return t.path, nil
		}
	}
	if t.stepsLeft < 0 {
		return nil, ErrTooMuchWork
	}
	return nil, nil
}

// hasLettersFor reports whether the board has enough of each letter in word. This rules out most impossible words
// without a search, including those whose search would take longest.
func hasLettersFor(b board.Board, word []language.Letter) bool {
	var available [language.MaxLetters]int32
	var letters [2]language.Letter
	for _, tile := range b.Tiles {
		for _, letter := range tile.AppendLetters(letters[:0]) {
			available[letter]++
		}
	}
	for _, letter := range word {
		available[letter]--
		if available[letter] < 0 {
			return false
		}
	}
	return true
}

type tracer struct {
	board     board.Board
	used      []bool
	path      board.Path
	stepsLeft int
}

// enter moves onto a cell whose tile starts word, and reports whether the rest of word can be traced from there.
func (t *tracer) enter(cell int, word []language.Letter) bool {
	t.stepsLeft--
	if t.stepsLeft < 0 {
		return false
	}
	t.path = append(t.path, cell)
	word = word[t.board.Tiles[cell].Len():]
	if len(word) == 0 {
		return true
	}
	t.used[cell] = true
	for next := range t.board.Neighbours(cell) {
		if !t.used[next] && t.board.Tiles[next].Starts(word) && t.enter(next, word) {
			return true
		}
	}
	t.used[cell] = false
	t.path = t.path[:len(t.path)-1]
	return false
}

// SimplestPath returns the path of a word that is easiest to follow, or nil if the word has no path. The search is
// limited, so if there are very many paths the result is a good one but may not be the best.
func SimplestPath(b board.Board, word []language.Letter) board.Path {
	const maxSearchSteps = 100_000
	best, _ := Trace(b, word) // a word that cannot be traced in time has no path to show
	if best == nil {
		return nil
	}
	leastEffort, steps := b.ShapeOf(best).Effort(), maxSearchSteps
	var extend func(path board.Path, rest []language.Letter)
	extend = func(path board.Path, rest []language.Letter) {
		last := path[len(path)-1]
		if steps--; steps < 0 || !b.Tiles[last].Starts(rest) || b.ShapeOf(path).Effort() >= leastEffort {
			return
		}
		if rest = rest[b.Tiles[last].Len():]; len(rest) == 0 {
			best, leastEffort = slices.Clone(path), b.ShapeOf(path).Effort()
			return
		}
		for next := range b.Neighbours(last) {
			if !slices.Contains(path, next) {
				extend(append(path, next), rest)
			}
		}
	}
	for cell := range b.Tiles {
		extend(board.Path{cell}, word)
	}
	return best
}
