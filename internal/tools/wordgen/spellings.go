package main

import (
	"cmp"
	"slices"
	"strings"
)

// spell returns the usual spellings of every word.
func (b *packedBuild) spell(all wordSet, source sourceWords, written []form, ranked readings) map[string][]string {
	trusted := slices.Concat(source.spelled, textsOf(written), b.curated("kids").sorted())
	for word := range b.curated("added") {
		if word != b.lang.Fold(word) {
			trusted = append(trusted, word)
		}
	}
	for word := range b.defined {
		if b.defined.isWritten(word) {
			trusted = append(trusted, word)
		}
	}
	// A spelling with a model-written meaning is the usual one: "Ich" is frequent only because it starts many
	// sentences.
	frequency := func(text string) float64 {
		if b.defined.isWritten(text) {
			return b.frequency(text) + 0.3
		}
		return b.frequency(text)
	}
	spellings := chooseSpellings(all, b.lang.Fold, frequency, trusted, b.checked.sorted(), source.guessed, all.sorted())
	for key, texts := range spellings {
		spellings[key] = withoutNeedless(texts, b.lang.Fold, frequency, func(text string) bool {
			// A German verb is needed even if its noun is more frequent: "Surren/surren".
			isHeadword := b.cased != nil && isLowerCase(text) && b.defined[text] != nil
			return isHeadword || b.defined.isWritten(text) || (len(ranked[key]) > 0 && ranked[key][0].text == text)
		})
	}
	// A children's word is shown first, so that it matches its clue: "Wolle" and not the more frequent "wolle".
	kids := b.curated("kids").where(b.defined.isWritten)
	for _, word := range kids.sorted() {
		key := b.lang.Fold(word)
		if texts := spellings[key]; len(texts) > 0 && !kids[texts[0]] {
			others := slices.DeleteFunc(texts, func(text string) bool { return text == word })
			spellings[key] = slices.Insert(others, 0, word)
		}
	}
	return spellings
}

// withoutNeedless drops the later spellings that would read as a repeat or as a mistake, unless they are needed. One
// kind differs from the first spelling only in case: "heute/Heute". The other has no accents and is clearly rarer than
// the first, so that most of its count comes from careless typing: "crâne/crane".
func withoutNeedless(
	texts []string, fold func(string) string, frequency func(string) float64, needed func(string) bool,
) []string {
	const widestGap = 0.5
	first := texts[0]
	return slices.DeleteFunc(texts, func(text string) bool {
		careless := text == fold(text) && frequency(text) < frequency(first)-widestGap
		return text != first && !needed(text) && (strings.EqualFold(text, first) || careless)
	})
}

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
