package round

import (
	"errors"
	"slices"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
)

// The times when there is no hint.
var (
	ErrTimed    = errors.New("hints are for untimed rounds")
	ErrAllFound = errors.New("no word is left to give a hint of")
)

// Hint is the start of a word that is still to be found.
type Hint struct {
	Start string
	Path  board.Path
	// Length is that of the whole word.
	Length int
}

type hinting struct {
	word         board.Word
	tiles, given int
}

// GivesHints reports whether the round has hints at all.
func (r *Round) GivesHints() bool { return r.allows.Hints && r.duration == Untimed }

// Hint gives the first tile of the best word that is left, and one more each time until it is found.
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
	return Hint{string(solution.Board.AppendSpelling(nil, path)), path, h.word.Length}, nil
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

// refusal is a word that only the word list stood against, as it would be judged without that.
type refusal struct {
	scoring.Verdict
	late bool
	// struck says that the word was refused on purpose, and is no house word.
	struck bool
}

func (r *Round) refuse(v scoring.Verdict, late bool) {
	accepted := func(judge scoring.Judge) (scoring.Verdict, bool) {
		again, err := judge.Check(v.Key)
		return again, err == nil && again.Status == scoring.OK
	}
	lenient := r.judge
	lenient.Words = nil
	_, onlyUnlisted := accepted(lenient)
	lenient.Denied = nil
	// A blocked word is masked by now, so no judge accepts it.
	if again, ok := accepted(lenient); ok && r.findRefused(v.Key) < 0 {
		r.refused = append(r.refused, refusal{Verdict: again, late: late, struck: !onlyUnlisted})
	}
}

func (r *Round) findRefused(word string) int {
	return slices.IndexFunc(r.refused, func(v refusal) bool { return v.Key == word })
}

// Refused returns the words that Allow would take, as they would be judged then.
func (r *Round) Refused() []scoring.Verdict {
	var words []scoring.Verdict
	for _, v := range r.refused {
		if !v.struck && r.allows.HouseWords {
			words = append(words, v.Verdict)
		}
	}
	return words
}

// Claimed returns the words that came in time and could score under some word list: the found, then the refused.
func (r *Round) Claimed() []scoring.Verdict {
	words := r.Found()
	for _, v := range r.refused {
		if !v.late {
			words = append(words, v.Verdict)
		}
	}
	return words
}

// Allow accepts a refused word as a house word, once the round is Over. It counts if it came in time.
func (r *Round) Allow(now time.Time, word string) (scoring.Verdict, bool) {
	i := r.findRefused(word)
	if i < 0 || r.refused[i].struck || !r.allows.HouseWords || r.State(now) != Over {
		return scoring.Verdict{}, false
	}
	v := r.refused[i]
	r.refused = slices.Delete(r.refused, i, i+1)
	return r.keep(v.Verdict, v.late), true
}
