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

// base returns the word that the usual sense of an inflection leads to, or "".
func (m meanings) base(word string) string {
	if len(m[word]) == 0 {
		return ""
	}
	return m[word][0].Base
}

// inflectionsOf returns the words that are, in their usual sense, inflections of some others.
func (m meanings) inflectionsOf(bases wordSet) wordSet {
	words := wordSet{}
	for word := range m {
		if bases[m.base(word)] {
			words[word] = true
		}
	}
	return words
}

// candidate is a sense, with how often a word is used in it, by any measure.
type candidate struct {
	meaning.Sense
	weight float64
}

// candidates holds the senses that the sources offer for each word. Of equal weights, the earlier wins.
type candidates map[string][]candidate

// settle keeps the weightiest sense of each part of speech. For a word that is itself innocent, that is a fit one if there is any.
func (c candidates) settle(words wordSet, rude screen) meanings {
	settled := meanings{}
	for word, offered := range c {
		if !words[word] {
			continue
		}
		offered = slices.Clone(offered)
		for i := range offered {
			offered[i].Unfit = offered[i].Unfit || rude.words[word] || rude.words[offered[i].Base]
		}
		slices.SortStableFunc(offered, func(a, b candidate) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(b.weight, a.weight)) })
		taken := map[string]bool{}
		for _, sense := range offered {
			if !taken[sense.Part] {
				settled[word] = append(settled[word], sense.Sense)
			}
			taken[sense.Part] = true
		}
	}
	return settled
}

func rank(c candidate) int {
	if c.Unfit && c.weight < writtenWeight/2 {
		return 1
	}
	return 0
}

// writtenWeight puts the curated senses before any source's.
const writtenWeight = 1e9

var (
	partNames = map[string]string{
		"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "pron": "pronoun", "prep": "preposition", "post": "postposition",
		"conj": "conjunction", "interj": "interjection", "det": "determiner", "num": "numeral",
	}
	writtenLine = regexp.MustCompile(`^(\pL+) ([a-z]+) (!?)(?:=(.+) of (\pL+)|(.+))$`)
)

// addWritten adds a curated list of senses, whose form its opening comment gives.
func (c candidates) addWritten(text string, words wordSet, rude screen) error {
	for i, line := range lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		match := writtenLine.FindStringSubmatch(line)
		if match == nil || partNames[match[2]] == "" || !words[match[1]] {
			return fmt.Errorf("%q is not a word of the list, a part of speech and a meaning", line)
		}
		word, mark, form, base, definition := match[1], match[3], match[4], match[5], match[6]
		sense := meaning.Sense{
			Part: partNames[match[2]], Text: form + definition, Base: base, ModelWritten: base == "",
			Unfit: mark != "" || rude.objectsTo(definition),
		}
		c[word] = append(c[word], candidate{sense, writtenWeight - float64(i)})
	}
	return nil
}

var (
	// aside matches what is in brackets, except at the start, where it says of what the word is used.
	aside     = regexp.MustCompile(`(\S) ?\([^()]*\)(\PL|$)`)
	clauseEnd = regexp.MustCompile(`; |\. \p{Lu}|: "| -- `)
	// pause matches a place where a long definition can end and still be whole.
	pause = regexp.MustCompile(`, |( and| but| or)? (having|with|that|which|who|usually|especially|typically|often|used|such as) `)
)

// shorten cuts a definition down to its first clause, and to about a line.
func shorten(text string) string {
	const longest, shortest = 100, 30
	text = strings.Join(strings.Fields(aside.ReplaceAllString(strings.ReplaceAll(text, "`", "'"), "$1$2")), " ")
	text = strings.TrimRight(clauseEnd.Split(text, 2)[0], ".:;, ")
	if len(text) <= longest {
		return text
	}
	if ends := pause.FindAllStringIndex(text[:longest], -1); len(ends) > 0 && ends[len(ends)-1][0] >= shortest {
		return text[:ends[len(ends)-1][0]]
	}
	return text[:max(strings.LastIndex(text[:longest], " "), 0)] + " …"
}
