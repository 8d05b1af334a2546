package main

import (
	"cmp"
	"slices"
)

// chooseSpellings returns the usual spellings of each word, the most frequent first. A word takes its spellings from
// the first of the lists that has any.
func chooseSpellings(
	words wordSet, fold func(string) string, frequency func(string) float64, lists ...[]string,
) map[string][]string {
	// A spelling that is thirty times rarer than the first would only confuse a reader.
	const widestGap, most = 1.5, 3
	spellings := map[string][]string{}
	for _, list := range lists {
		found := map[string][]string{}
		for _, text := range list {
			if key := fold(text); words[key] && spellings[key] == nil && !slices.Contains(found[key], text) {
				found[key] = append(found[key], text)
			}
		}
		for key, texts := range found {
			slices.SortFunc(texts, func(a, b string) int {
				// If frequency does not decide, a spelling with fewer accents and no capital comes first.
				return cmp.Or(cmp.Compare(frequency(b), frequency(a)), len(a)-len(b), cmp.Compare(b, a))
			})
			least := frequency(texts[0]) - widestGap
			texts = slices.DeleteFunc(texts, func(text string) bool { return frequency(text) < least })
			spellings[key] = texts[:min(len(texts), most)]
		}
	}
	return spellings
}
