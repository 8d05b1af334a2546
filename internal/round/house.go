package round

import (
	"slices"
	"time"

	"gobble/internal/scoring"
)

// refusal is a word that only the word list stood against.
type refusal struct {
	scoring.Verdict
	late bool
}

func (r *Round) refuse(v scoring.Verdict, late bool) {
	// A struck or blocked word was refused on purpose, and stays refused.
	unlisted := r.judge
	unlisted.Words = nil
	if again, err := unlisted.Check(v.Word); err == nil && again.Status == scoring.OK && r.findRefused(v.Word) < 0 {
		r.refused = append(r.refused, refusal{again, late})
	}
}

func (r *Round) findRefused(word string) int {
	return slices.IndexFunc(r.refused, func(v refusal) bool { return v.Word == word })
}

// Refused returns the words that Allow would take, as they would be judged then.
func (r *Round) Refused() []scoring.Verdict {
	var words []scoring.Verdict
	for _, v := range r.refused {
		words = append(words, v.Verdict)
	}
	return words
}

// Allow accepts a refused word as a house word, once the round is Over. It counts if it came in time.
func (r *Round) Allow(now time.Time, word string) (scoring.Verdict, bool) {
	i := r.findRefused(word)
	if i < 0 || r.State(now) != Over {
		return scoring.Verdict{}, false
	}
	v := r.refused[i]
	r.refused = slices.Delete(r.refused, i, i+1)
	return r.keep(v.Verdict, v.late), true
}
