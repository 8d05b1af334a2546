package solver

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// maxTraceSteps bounds the search for one word, which a list may ask for many times.
const maxTraceSteps = 20_000_000

// Trace returns the first path that spells word, taking cells in rising order,
// or nil if there is none. It needs no word list.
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

// hasLettersFor settles most hopeless words, the explosive ones among them, without a search.
func hasLettersFor(b board.Board, word []language.Letter) bool {
	var stock [language.MaxLetters]int32
	var letters [2]language.Letter
	for _, tile := range b.Tiles {
		for _, letter := range tile.AppendLetters(letters[:0]) {
			stock[letter]++
		}
	}
	for _, letter := range word {
		stock[letter]--
		if stock[letter] < 0 {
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

// enter moves onto a cell that starts word, and reports whether the rest can follow.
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

// Simplest returns the path of a word that is easiest to follow, or nil if it has none. Among a great many, it is only a good one.
func Simplest(b board.Board, word []language.Letter) board.Path {
	const stepsToBetter = 100_000
	best, _ := Trace(b, word) // a word that cannot be traced in time has no path to show
	if best == nil {
		return nil
	}
	least, steps := b.ShapeOf(best).Effort(), stepsToBetter
	var extend func(path board.Path, rest []language.Letter)
	extend = func(path board.Path, rest []language.Letter) {
		last := path[len(path)-1]
		if steps--; steps < 0 || !b.Tiles[last].Starts(rest) || b.ShapeOf(path).Effort() >= least {
			return
		}
		if rest = rest[b.Tiles[last].Len():]; len(rest) == 0 {
			best, least = slices.Clone(path), b.ShapeOf(path).Effort()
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
