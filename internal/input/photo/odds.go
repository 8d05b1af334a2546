package photo

import (
	"cmp"
	"slices"
)

// guess is one possible reading of something.
type guess[T comparable] struct {
	value       T
	probability float64
}

// odds lists the possible readings of something. It is a list and not a map, so that a picture is always read the same.
type odds[T comparable] []guess[T]

// add increases the probability of a reading.
func (o *odds[T]) add(value T, probability float64) {
	if i := slices.IndexFunc(*o, func(g guess[T]) bool { return g.value == value }); i >= 0 {
		(*o)[i].probability += probability
	} else {
		*o = append(*o, guess[T]{value, probability})
	}
}

// sum returns the total probability of the readings that match.
func (o odds[T]) sum(matches func(T) bool) (total float64) {
	for _, g := range o {
		if matches(g.value) {
			total += g.probability
		}
	}
	return total
}

func (o odds[T]) of(value T) float64 { return o.sum(func(v T) bool { return v == value }) }

func (o odds[T]) total() float64 { return o.sum(func(T) bool { return true }) }

// ranked scales the probabilities so that they add up to 1, and puts the likeliest reading first.
func (o odds[T]) ranked() odds[T] {
	total := o.total()
	for i := range o {
		o[i].probability /= total
	}
	slices.SortStableFunc(o, func(a, b guess[T]) int { return cmp.Compare(b.probability, a.probability) })
	return o
}
