package round

import (
	"errors"
	"slices"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
)

// The reasons why a hint cannot be given.
var (
	ErrTimed    = errors.New("hints are for untimed rounds")
	ErrAllFound = errors.New("no word is left to give a hint of")
)

// Hint is the start of a word that is still to be found.
type Hint struct {
	Start string
	Path  board.Path
	// Length is the length of the whole word.
	Length int
}

// hintState holds the word being hinted, how many of its tiles are revealed, and how many hints the round has given.
type hintState struct {
	word         board.Word
	tiles, given int
}

// GivesHints reports whether the round has hints at all.
func (r *Round) GivesHints() bool { return r.permissions.Hints && r.duration == Untimed }

// Hint reveals the first tile of the best word that has not been found. Each later call reveals one more tile, until
// the player finds that word.
func (r *Round) Hint(now time.Time, solution solver.Solution) (Hint, error) {
	switch {
	case !r.GivesHints():
		return Hint{}, ErrTimed
	case r.State(now) != Playing:
		return Hint{}, ErrNotPlaying
	}
	h := &r.hint
	if h.given == 0 || r.find(h.word.Key) >= 0 {
		best := scoring.Best(scoring.Missed(solution, r.words), 1)
		if len(best) == 0 {
			return Hint{}, ErrAllFound
		}
		h.word, h.tiles = best[0], 0
	}
	h.given++
	h.tiles = min(h.tiles+1, len(h.word.Path))
	path := h.word.Path[:h.tiles]
	start := []rune(h.word.Key)[:solution.Board.CountLetters(path)]
	return Hint{string(start), path, h.word.Length}, nil
}

// Hints returns how many hints were given.
func (r *Round) Hints() int { return r.hint.given }

// LengthCount is how many of a board's words of one length are found.
type LengthCount struct{ Length, Found, Total int }

// Progress counts a solution's words by length, the shortest first.
func (r *Round) Progress(solution solver.Solution) []LengthCount {
	found := map[string]bool{}
	for _, v := range r.words {
		found[v.Key] = true
	}
	var counts []LengthCount
	for _, word := range slices.Backward(solution.List) {
		if len(counts) == 0 || counts[len(counts)-1].Length != word.Length {
			counts = append(counts, LengthCount{Length: word.Length})
		}
		count := &counts[len(counts)-1]
		count.Total++
		if found[word.Key] {
			count.Found++
		}
	}
	return counts
}
