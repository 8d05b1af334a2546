package language

import (
	"cmp"
	"slices"
)

// DerivedDice names the dice that come from a language's weights.
const DerivedDice = "derived"

type weightedFace struct {
	tile   Tile
	weight int64
}

// deriveCubes makes count cubes whose faces follow the weights. Vowels get
// cubes of their own, so that every board has a playable share of them.
//
// Seeds deal from these cubes, so the result must never change. That is why it
// rests on stored weights and integer arithmetic, and not on a word list.
func deriveCubes(vowels, consonants []weightedFace, count int) []Die {
	shares := apportion([]int64{totalWeight(vowels), totalWeight(consonants)}, count)
	return append(fillCubes(vowels, shares[0]), fillCubes(consonants, shares[1])...)
}

// fillCubes fills one cube after another, in the order that the weights are
// listed. Faces on one cube cannot come up together, so this keeps boards near
// the language's mix of letters: far fewer are poor than with shuffled faces.
func fillCubes(weighted []weightedFace, count int) []Die {
	weights := make([]int64, len(weighted))
	for i, face := range weighted {
		weights[i] = face.weight
	}
	cubes := make([]Die, count)
	placed := 0
	for i, copies := range apportion(weights, count*Faces) {
		for range copies {
			cubes[placed/Faces][placed%Faces] = weighted[i].tile
			placed++
		}
	}
	return cubes
}

// apportion shares seats by weight; what rounding down leaves goes to the
// largest remainders, the earlier first.
func apportion(weights []int64, seats int) []int {
	var total int64
	order := make([]int, len(weights))
	for i, weight := range weights {
		total += weight
		order[i] = i
	}
	shares := make([]int, len(weights))
	left := seats
	for i, weight := range weights {
		shares[i] = int(weight * int64(seats) / total)
		left -= shares[i]
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(weights[b]*int64(seats)%total, weights[a]*int64(seats)%total)
	})
	for _, i := range order[:left] {
		shares[i]++
	}
	return shares
}

func totalWeight(faces []weightedFace) (total int64) {
	for _, face := range faces {
		total += face.weight
	}
	return total
}
