package round

import (
	"slices"
	"time"

	"gobble/internal/game/scoring"
)

// refusal is a word that only the word list stood against, as it would be judged without that.
type refusal struct {
	scoring.Verdict
	late bool
	// struck says that the word was refused on purpose, and is no house word.
	struck bool
}

func (r *Round) refuse(v scoring.Verdict, late bool) {
	accepted := func(judge scoring.Judge) (scoring.Verdict, bool) {
		again, err := judge.Check(v.Word)
		return again, err == nil && again.Status == scoring.OK
	}
	lenient := r.judge
	lenient.Words = nil
	_, onlyUnlisted := accepted(lenient)
	lenient.Denied = nil
	// A blocked word is masked by now, so no judge accepts it.
	if again, ok := accepted(lenient); ok && r.findRefused(v.Word) < 0 {
		r.refused = append(r.refused, refusal{Verdict: again, late: late, struck: !onlyUnlisted})
	}
}

func (r *Round) findRefused(word string) int {
	return slices.IndexFunc(r.refused, func(v refusal) bool { return v.Word == word })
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
