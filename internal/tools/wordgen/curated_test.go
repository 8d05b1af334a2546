package main

import "testing"

func TestCurated(t *testing.T) {
	wantWords(t, "curated", curated("# heading\none two # why\r\n\nthree"), "one", "three", "two")
}

// A curated word goes into the output as written, and must be in only one list.
func TestCuratedListsAreClean(t *testing.T) {
	for letters, lists := range map[alphabet][]string{
		englishLetters: {englishAdded + englishTwoLetter, englishPromoted, englishStruck},
		finnishLetters: {finnishAdded, finnishRare, finnishStruck},
	} {
		seen := wordSet{}
		for _, list := range lists {
			for word := range curated(list) {
				if spelled, _ := letters.spell(word); spelled != word {
					t.Errorf("%q cannot be played as written", word)
				}
				if seen[word] {
					t.Errorf("%q is in two lists", word)
				}
				seen[word] = true
			}
		}
	}
}
