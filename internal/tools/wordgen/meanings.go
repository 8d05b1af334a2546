package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gobble/internal/words/meaning"
)

// meanings holds each word's senses, the usual one first.
type meanings map[string][]meaning.Sense

// base returns the base form of a word whose usual sense is an inflection. For any other word it returns "".
func (m meanings) base(word string) string {
	if len(m[word]) == 0 {
		return ""
	}
	return m[word][0].Base
}

// inflectionsOf returns the words whose usual sense is an inflection of one of the bases.
func (m meanings) inflectionsOf(bases wordSet) wordSet {
	words := wordSet{}
	for word := range m {
		if bases[m.base(word)] {
			words[word] = true
		}
	}
	return words
}

// candidate is a possible sense of a word. Its weight estimates how often the word is used in that sense.
type candidate struct {
	meaning.Sense
	weight float64
}

func (c candidate) isCurated() bool { return c.weight >= curatedWeight/2 }

// candidates holds the senses that the sources offer for each word. If weights are equal, the earlier sense wins.
type candidates map[string][]candidate

// choose keeps the sense with the highest weight for each part of speech. If the word itself is not rude, a sense
// that is fit for children is preferred.
func (c candidates) choose(words wordSet, rude rudeFilter) meanings {
	chosen := meanings{}
	for word, offered := range c {
		if !words[word] {
			continue
		}
		offered = slices.Clone(offered)
		for i := range offered {
			offered[i].Unfit = offered[i].Unfit || rude.words[word] || rude.words[offered[i].Base]
		}
		slices.SortStableFunc(offered, func(a, b candidate) int {
			return cmp.Or(rank(a)-rank(b), cmp.Compare(b.weight, a.weight))
		})
		taken := map[string]bool{}
		for _, sense := range offered {
			if !taken[sense.Part] {
				chosen[word] = append(chosen[word], sense.Sense)
			}
			taken[sense.Part] = true
		}
	}
	return chosen
}

// rank sorts the sources' unfit senses last. A curated sense keeps its place even if it is unfit.
func rank(c candidate) int {
	if c.Unfit && !c.isCurated() {
		return 1
	}
	return 0
}

// curatedWeight is high enough to put the curated senses before the senses from any source.
const curatedWeight = 1e9

var (
	partNames = map[string]string{
		"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "pron": "pronoun", "prep": "preposition",
		"post": "postposition", "conj": "conjunction", "interj": "interjection", "det": "determiner", "num": "numeral",
	}
	curatedLine = regexp.MustCompile(`^(\pL+) ([a-z]+) (!?)(?:=(.+) (\pL+)|(.+))$`)
)

// addCurated adds the senses in a curated list. The list's opening comment describes its format.
func (c candidates) addCurated(text string, words wordSet, rude rudeFilter) error {
	for i, line := range lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		match := curatedLine.FindStringSubmatch(line)
		if match == nil || partNames[match[2]] == "" || !words[match[1]] {
			return fmt.Errorf("%q is not a word of the list, a part of speech and a meaning", line)
		}
		word, mark, form, base, definition := match[1], match[3], match[4], match[5], match[6]
		sense := meaning.Sense{
			Part: partNames[match[2]], Text: form + definition, Base: base, ModelWritten: base == "",
			Unfit: mark != "" || rude.isUnfit(definition),
		}
		c[word] = append(c[word], candidate{sense, curatedWeight - float64(i)})
	}
	return nil
}

var (
	// aside matches text in brackets, unless it starts the definition. There it gives the context: "(of a horse)".
	aside = regexp.MustCompile(`(\S) ?\([^()]*\)(\PL|$)`)
	// clauseEnd takes a full stop for the end of a sentence only after a word that is too long for an abbreviation.
	clauseEnd = regexp.MustCompile(`; |(\pL{6})\. \p{Lu}|: "| -- `)
	// example matches the start of examples or of a remark, without which a definition is still complete.
	// They must run to the end: after a later comma, the sentence that they interrupted may go on.
	example = regexp.MustCompile(`, (especially|such as|which|esimerkiksi|erityisesti|etenkin|varsinkin|kuten) [^,]*$`)
	// purpose matches a second clause that says what a thing is for, without which the first often says too little.
	purpose = regexp.MustCompile(`^([^;]+); (used (?:for|to|by|in) [^;]+)`)
)

// shorten reduces a definition to its first clause and its purpose. It also drops the examples from a long one.
func shorten(text string) string {
	const longest, shortest = 100, 30
	text = strings.ReplaceAll(text, "`", "'")
	for range 2 { // brackets may be nested
		text = aside.ReplaceAllString(text, "$1$2")
	}
	text = strings.Join(strings.Fields(text), " ")
	if both := purpose.FindStringSubmatch(text); both != nil && len(both[0]) <= longest {
		text = both[1] + ", " + both[2]
	}
	if end := clauseEnd.FindStringSubmatchIndex(text); end != nil {
		text = text[:max(end[0], end[3])]
	}
	if start := example.FindStringIndex(text); len(text) > longest && start != nil && start[0] >= shortest {
		text = text[:start[0]]
	}
	return strings.TrimRight(text, ".:;, ")
}
