package solver

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
)

// maxTraceSteps limits the search for one word. It is lower than maxSteps because judging a list traces many words.
const maxTraceSteps = 20_000_000

// Trace returns the first path that spells word when cells are tried in ascending order, or nil if there is none. It
// needs no word list.
func Trace(b board.Board, word []language.Letter) (board.Path, error) {
	return BestPath(b, word, rules.Rules{})
}

// BestPath is like Trace, but it returns the first of the paths that score most under the rules.
func BestPath(b board.Board, word []language.Letter, scoring rules.Rules) (board.Path, error) {
	if len(word) == 0 || !hasLettersFor(b, word) {
		return nil, nil
	}
	t := tracer{board: b, length: len(word), used: make([]bool, len(b.Tiles)), stepsLeft: maxTraceSteps}
	if scoring.ByValue() {
		t.scorer = scoring.Scorer().SetBoard(b)
	}
	for cell, tile := range b.Tiles {
		if tile.Starts(word) && t.enter(cell, word) {
			break
		}
	}
	switch {
	case t.stepsLeft < 0:
		return nil, ErrTooMuchWork
	case t.best.points >= rules.MaxWordPoints:
		return nil, rules.ErrTooManyPoints
	}
	return t.best.path, nil
}

// hasLettersFor reports whether the board has enough of each letter in word. This rules out most impossible words
// without a search, including those whose search would take longest.
func hasLettersFor(b board.Board, word []language.Letter) bool {
	var available [language.MaxLetters]int32
	var letters [language.MaxTileLetters]language.Letter
	wild := 0
	for _, tile := range b.Tiles {
		wild += oneIf(tile == language.Wild)
		for _, letter := range tile.AppendLetters(letters[:0]) {
			available[letter]++
		}
	}
	for _, letter := range word {
		available[letter]--
		wild -= oneIf(available[letter] < 0)
	}
	return wild >= 0
}

type tracer struct {
	board board.Board
	// scorer is nil if all paths score the same. length is the length of the whole word.
	scorer    *rules.Scorer
	length    int
	used      []bool
	path      board.Path
	best      scoredPath
	stepsLeft int
}

// enter moves onto a cell whose tile starts word, and traces the rest of word from there. It reports whether the whole
// search is over.
func (t *tracer) enter(cell int, word []language.Letter) (done bool) {
	t.stepsLeft--
	if t.stepsLeft < 0 {
		return true
	}
	t.path, t.used[cell] = append(t.path, cell), true
	if word = word[t.board.Tiles[cell].Len():]; len(word) > 0 {
		for next := range t.board.Neighbours(cell) {
			if !t.used[next] && t.board.Tiles[next].Continues(word) && t.enter(next, word) {
				return true
			}
		}
	} else if t.scorer == nil {
		t.best.path = t.path
		return true
	} else if points := t.scorer.Points(t.path, t.length); t.best.path == nil || points > t.best.points {
		t.best = scoredPath{slices.Clone(t.path), points}
	}
	t.path, t.used[cell] = t.path[:len(t.path)-1], false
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
		if steps--; steps < 0 || b.ShapeOf(path).Effort() >= leastEffort {
			return
		}
		if rest = rest[b.Tiles[last].Len():]; len(rest) == 0 {
			best, leastEffort = slices.Clone(path), b.ShapeOf(path).Effort()
			return
		}
		for next := range b.Neighbours(last) {
			if b.Tiles[next].Continues(rest) && !slices.Contains(path, next) {
				extend(append(path, next), rest)
			}
		}
	}
	for cell, tile := range b.Tiles {
		if tile.Starts(word) {
			extend(board.Path{cell}, word)
		}
	}
	return best
}
