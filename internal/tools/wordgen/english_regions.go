package main

import (
	"strconv"
	"strings"
)

// regions holds the spellings that belong to only one region, such as "color" and "colour". A word that is everyday in
// both regions is in neither set, even if one of its senses is spelled differently ("tire", "check", "meter").
//
// The ending -ize counts as American. Some British publishers use it, but British schools teach -ise.
type regions struct {
	usOnly, ukOnly wordSet
	// pairs holds the American and the British spelling of the same word.
	pairs [][2]string
}

// britishChanges turn a part of an American spelling into the British one.
var britishChanges = [][2]string{
	{"o", "ou"}, {"er", "re"}, {"ere", "re"}, {"er", "r"}, {"z", "s"}, {"l", "ll"}, {"ll", "l"}, {"se", "ce"},
	{"cing", "sing"}, {"ce", "se"}, {"e", "ae"}, {"e", "oe"}, {"og", "ogue"}, {"og", "ogu"}, {"g", "ge"}, {"sk", "sc"},
	{"gray", "grey"}, {"plow", "plough"}, {"paj", "pyj"}, {"air", "aero"}, {"num", "nium"}, {"mus", "mous"},
	{"elry", "ellery"}, {"euver", "oeuvre"}, {"euver", "oeuvr"}, {"sulf", "sulph"}, {"draft", "draught"},
	{"artif", "artef"}, {"let", "lette"}, {"usk", "usc"}, {"lico", "liquo"}, {"math", "maths"}, {"cialty", "ciality"},
}

// findRegions sorts the accepted words by the SCOWL files that hold them.
func findRegions(files map[string]string, accepted wordSet) regions {
	lists := scowlSpellings(files)
	everywhere := curatedList("en-both-regions")
	everywhere.add(lists["english"])
	// only returns the words that a region prefers or accepts as a close variant, and that the other region does not.
	only := func(preferred, variant, otherPreferred, otherVariant string) wordSet {
		return accepted.where(func(word string) bool {
			return (lists[preferred][word] || lists[variant][word]) &&
				!lists[otherPreferred][word] && !lists[otherVariant][word] && !everywhere[word]
		})
	}
	r := regions{
		usOnly: only("american", "variant_1", "british", "british_variant_1"),
		ukOnly: only("british", "british_variant_1", "american", "variant_1"),
	}
	r.usOnly.add(curatedList("en-us-only").where(func(word string) bool { return accepted[word] }))
	r.ukOnly.add(curatedList("en-uk-only").where(func(word string) bool { return accepted[word] }))

	american := accepted.where(func(word string) bool {
		return r.usOnly[word] || (lists["american"][word] && !everywhere[word])
	})
	for _, word := range american.sorted() {
		for _, british := range britishCandidates(word) {
			if accepted[british] && !american[british] && (r.ukOnly[british] || lists["british"][british]) {
				r.pairs = append(r.pairs, [2]string{word, british})
			}
		}
	}
	return r
}

// scowlSpellings returns SCOWL's words by the name of their list, such as "american" or "british_variant_1".
func scowlSpellings(files map[string]string) map[string]wordSet {
	lists := map[string]wordSet{}
	for name, text := range files {
		list, suffix, _ := strings.Cut(name, "-words.")
		if level, err := strconv.Atoi(suffix); err != nil || level > maxLevel {
			continue
		}
		if lists[list] == nil {
			lists[list] = wordSet{}
		}
		lists[list].add(englishLetters.playable(lines(text)))
	}
	return lists
}

// britishCandidates returns every spelling that one of britishChanges makes from a word.
func britishCandidates(word string) (spellings []string) {
	for at := range len(word) {
		for _, change := range britishChanges {
			if rest, ok := strings.CutPrefix(word[at:], change[0]); ok {
				spellings = append(spellings, word[:at]+change[1]+rest)
			}
		}
	}
	return spellings
}

// addOtherSpellings adds the other region's spelling of each word. Frequencies come mostly from American text, so
// without this a British class would lose words that an American class has.
func (r regions) addOtherSpellings(words wordSet) {
	for _, pair := range r.pairs {
		if words[pair[0]] || words[pair[1]] {
			words[pair[0]], words[pair[1]] = true, true
		}
	}
}
