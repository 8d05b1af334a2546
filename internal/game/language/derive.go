package language

import (
	"cmp"
	"slices"
)

// DerivedDice is the name of the dice that are computed from a language's letter weights.
const DerivedDice = "derived"

type weightedFace struct {
	tile   Tile
	weight int64
}

// deriveCubes makes count cubes whose faces follow the weights. Vowels get cubes of their own, so that every board has
// enough vowels to be playable.
//
// Seeded boards are rolled with these cubes, so the result must never change. That is why it depends only on stored
// weights and integer arithmetic, and not on a word list.
func deriveCubes(vowels, consonants []weightedFace, count int) []Die {
	shares := apportion([]int64{totalWeight(vowels), totalWeight(consonants)}, count)
	return append(fillCubes(vowels, shares[0]), fillCubes(consonants, shares[1])...)
}

// fillCubes fills one cube after another, in the order in which the weights are listed. Copies of a letter then tend to
// share a cube, and so cannot come up together. This keeps each board close to the language's mix of letters, and gives
// far fewer poor boards than shuffling the faces would.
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

// apportion divides count in proportion to the weights. Each share is rounded down, and what is left goes to the shares
// with the largest remainders. In a tie, the earlier share wins.
func apportion(weights []int64, count int) []int {
	var total int64
	order := make([]int, len(weights))
	for i, weight := range weights {
		total += weight
		order[i] = i
	}
	shares := make([]int, len(weights))
	remaining := count
	for i, weight := range weights {
		shares[i] = int(weight * int64(count) / total)
		remaining -= shares[i]
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(weights[b]*int64(count)%total, weights[a]*int64(count)%total)
	})
	for _, i := range order[:remaining] {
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
