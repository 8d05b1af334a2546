package round

import (
	"slices"
	"time"

	"gobble/internal/game/scoring"
)

// refusal is a word that is on the board but not in the word list. Its Verdict is the one
// it would get if it were listed.
type refusal struct {
	scoring.Verdict
	late bool
	// denied means that the word was excluded on purpose, so it cannot become a house word.
	denied bool
}

// recordRefusal remembers a word that was refused only because of the word list, so that it can be allowed later.
func (r *Round) recordRefusal(v scoring.Verdict, late bool) {
	accepted := func(judge scoring.Judge) (scoring.Verdict, bool) {
		again, err := judge.Check(v.Key)
		return again, err == nil && again.Status == scoring.OK
	}
	lenient := r.judge
	lenient.Words = nil
	_, onlyUnlisted := accepted(lenient)
	lenient.Denied = nil
	// A blocked word has already been masked, so even the lenient judge refuses it.
	if again, ok := accepted(lenient); ok && r.findRefused(v.Key) < 0 {
		r.refused = append(r.refused, refusal{Verdict: again, late: late, denied: !onlyUnlisted})
	}
}

func (r *Round) findRefused(word string) int {
	return slices.IndexFunc(r.refused, func(v refusal) bool { return v.Key == word })
}

// Refused returns the words that Allow would accept, each with the verdict that it would then get.
func (r *Round) Refused() []scoring.Verdict {
	var words []scoring.Verdict
	for _, v := range r.refused {
		if !v.denied && r.permissions.HouseWords {
			words = append(words, v.Verdict)
		}
	}
	return words
}

// Claimed returns the words that were entered in time and could score under some word list. The found words come
// first, then the refused words.
func (r *Round) Claimed() []scoring.Verdict {
	words := r.Found()
	for _, v := range r.refused {
		if !v.late {
			words = append(words, v.Verdict)
		}
	}
	return words
}

// Allow accepts a refused word as a house word (a word that the player adds to the word list), once the round is
// Over. The word scores if it was entered in time.
func (r *Round) Allow(now time.Time, word string) (scoring.Verdict, bool) {
	i := r.findRefused(word)
	if i < 0 || r.refused[i].denied || !r.permissions.HouseWords || r.State(now) != Over {
		return scoring.Verdict{}, false
	}
	v := r.refused[i]
	r.refused = slices.Delete(r.refused, i, i+1)
	return r.addVerdict(v.Verdict, v.late), true
}
