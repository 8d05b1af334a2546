package main

import "testing"

func TestParseList(t *testing.T) {
	wantWords(t, "parseList", parseList("# heading\none two # why\r\n\nthree"), "one", "three", "two")
}

// A curated word goes into the output unchanged, so it must be playable as written. It must also be in only one list.
func TestCuratedListsAreClean(t *testing.T) {
	for letters, names := range map[alphabet][]string{
		englishLetters: {"en-added", "en-promoted", "en-struck"},
		finnishLetters: {"fi-added", "fi-unconfirmed", "fi-struck"},
	} {
		seen := wordSet{}
		for _, name := range names {
			for word := range curatedList(name) {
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
