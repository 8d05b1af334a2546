package coach

import (
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

// NearMiss is a word that the player found, with the missed words that were one step from it.
type NearMiss struct {
	Found  board.Word
	Missed []board.Word
}

// NearMisses returns the missed words that are a found word with a letter added at either end, or with its letters in
// another order. Each missed word appears once, and the result is in the order of the found words.
func NearMisses(found []scoring.Verdict, missed []board.Word) []NearMiss {
	isFound, anagramOf := map[string]bool{}, map[string]string{}
	for _, v := range found {
		isFound[v.Key], anagramOf[Letters(v.Key)] = true, v.Key
	}
	nearTo := map[string][]board.Word{}
	for _, word := range scoring.Best(missed, len(missed)) {
		key := word.Key
		_, firstSize := utf8.DecodeRuneInString(key)
		_, lastSize := utf8.DecodeLastRuneInString(key)
		for _, from := range []string{key[:len(key)-lastSize], key[firstSize:], anagramOf[Letters(key)]} {
			if isFound[from] {
				nearTo[from] = append(nearTo[from], word)
				break
			}
		}
	}
	var result []NearMiss
	for _, v := range found {
		if words := nearTo[v.Key]; len(words) > 0 {
			result = append(result, NearMiss{v.Word, words})
		}
	}
	return result
}
