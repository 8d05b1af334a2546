package main

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gobble/internal/words/meaning"
)

// grammarParts are the parts of speech that WordNet lacks. If a word has one of them, that is usually its main use.
var grammarParts = []string{"pronoun", "preposition", "conjunction", "determiner"}

// englishMeanings chooses each word's senses. The senses that were written for children serve adults too, because they
// give the usual meaning more reliably than WordNet does.
func englishMeanings(
	ctx context.Context, downloads string, words wordSet, forKids candidates, zipf frequencies, rude rudeFilter,
) (meanings, error) {
	files, wordnetErr := wordnet.read(ctx, downloads, "usr/share/wordnet")
	articles, freedictErr := readFreeDict(ctx, downloads, englishFinnish)
	if err := errors.Join(wordnetErr, freedictErr); err != nil {
		return nil, err
	}
	offered := candidates{}
	offered.addWordNet(files, words, rude)
	inWordNet := maps.Clone(offered)
	for _, a := range articles {
		isGrammar := slices.Contains(grammarParts, a.part)
		if !words[a.word] || (inWordNet[a.word] != nil && !isGrammar) {
			continue
		}
		sense := candidate{Sense: meaning.Sense{
			Part: a.part, Text: shorten(a.definition), Unfit: rude.isUnfit(a.definition),
		}}
		if isGrammar && inWordNet[a.word] == nil {
			sense.weight = curatedWeight / 4
		}
		// Some of these definitions only repeat the word.
		if sense.Text != "" && sense.Text != a.word {
			offered[a.word] = append(offered[a.word], sense)
		}
	}
	if err := offered.addCurated(curatedText("en-meanings"), words, rude); err != nil {
		return nil, err
	}
	for word, senses := range forKids {
		for _, sense := range senses {
			if sense.weight -= curatedWeight / 4; isDefinition(sense, "to ") { // after the senses written for adults
				offered[word] = append(offered[word], sense)
			}
		}
	}
	offered.addInflections(words, irregularForms(files))
	chosen := offered.choose(words, rude)
	chosen.settleMinorSenses(zipf)
	return chosen, nil
}

// settleMinorSenses decides which senses are too unusual to show, such as "cat" for "to vomit". Such a sense is not in
// WordNet's corpus, and comes after the usual sense of a well-known word. A verb is kept if its -ing form is in use.
func (m meanings) settleMinorSenses(zipf frequencies) {
	const wellKnown, inUse = 3, 2.7
	isInUse := func(form string) bool { return zipf[form] >= inUse }
	for word, senses := range m {
		for i, sense := range senses {
			if i == 0 || zipf[word] < wellKnown ||
				(sense.Part == "verb" && slices.ContainsFunc(withEnding(word, "ing"), isInUse)) {
				senses[i].Minor = false
			}
		}
	}
	for _, senses := range m {
		for i, form := range senses {
			isMinorBase := func(s meaning.Sense) bool { return s.Part == form.Part && s.Base == "" && s.Minor }
			if i > 0 && slices.ContainsFunc(m[form.Base], isMinorBase) {
				senses[i].Minor = true
			}
		}
	}
}

// addInflections gives each inflected form a sense that refers to its base form, such as "plural of cat". That sense
// gets a share of the base form's weight.
func (c candidates) addInflections(words wordSet, irregular map[string]map[string][]string) {
	const share = 0.5
	own := maps.Clone(c)
	for _, base := range words.sorted() {
		uses := usesByPart(own[base])
		for _, part := range slices.Sorted(maps.Keys(uses)) {
			for _, form := range slices.Concat(irregular[part][base], regularForms(base, part, words)) {
				if form == base || slices.ContainsFunc(own[form], isGrammarWord) {
					continue
				}
				sense := candidate{
					Sense:  meaning.Sense{Part: part, Text: formName(form, part) + " of", Base: base},
					weight: share * uses[part],
				}
				if part == "adjective" && own[form] != nil && !slices.Contains(irregular[part][base], form) {
					sense.weight = 0 // a form with its own meaning is seldom a comparative: "opener" is not "more open"
				}
				c[form] = append(c[form], sense)
			}
		}
	}
}

// isGrammarWord recognises the sense of a word such as "his", which must not be taken for the plural of "hi".
func isGrammarWord(sense candidate) bool {
	return sense.weight > 0 && slices.Contains(grammarParts, sense.Part)
}

// usesByPart returns a weight for each part of speech in which a word can be inflected. A curated sense outweighs the
// senses from the sources, and also the curated senses that are listed after it.
func usesByPart(senses []candidate) map[string]float64 {
	const minWeight, maxWeight, curatedBonus = 0.5, 1e5, 10
	uses, top, position := map[string]float64{}, 0.0, 0.0
	for _, sense := range senses {
		if !sense.isCurated() {
			uses[sense.Part] = max(uses[sense.Part], min(sense.weight, maxWeight), minWeight)
			top = max(top, uses[sense.Part])
		} else if position++; sense.Base == "" {
			uses[sense.Part] = max(uses[sense.Part], top+curatedBonus/position)
		}
	}
	return uses
}

func formName(form, part string) string {
	switch {
	case part == "noun":
		return "plural"
	case part != "verb" && strings.HasSuffix(form, "st"):
		return "superlative"
	case part != "verb":
		return "comparative"
	case strings.HasSuffix(form, "ing"):
		return "present participle"
	case strings.HasSuffix(form, "s"):
		return "present tense"
	}
	return "past form"
}

var (
	sibilantEnding = regexp.MustCompile(`([sxz]|[cs]h)$`)
	consonantY     = regexp.MustCompile(`[^aeiou]y$`)
	shortEnding    = regexp.MustCompile(`(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$`)
	oneSyllable    = regexp.MustCompile(`^(s?qu|[^aeiouy]*)[aeiou][^aeiou]$`)
)

// regularForms returns the spellings that a base's inflections may have.
func regularForms(base, part string, words wordSet) []string {
	switch part {
	case "noun":
		if stem, ok := strings.CutSuffix(base, "man"); ok {
			return append(withS(base), stem+"men")
		}
		return withS(base)
	case "verb":
		return slices.Concat(withS(base), withEnding(base, "ed"), withEnding(base, "ing"))
	case "adjective":
		// A word ending in -er is more likely a noun than a comparative, unless the superlative exists too.
		superlatives := withEnding(base, "est")
		if slices.ContainsFunc(superlatives, func(form string) bool { return words[form] }) {
			return append(superlatives, withEnding(base, "er")...)
		}
	}
	return nil
}

func withS(base string) []string {
	switch {
	case consonantY.MatchString(base):
		return []string{base[:len(base)-1] + "ies", base + "s"}
	case sibilantEnding.MatchString(base) && !strings.HasSuffix(base, "ch"):
		return []string{base + "es", base + base[len(base)-1:] + "es"}
	case strings.HasSuffix(base, "o"), strings.HasSuffix(base, "ch"):
		return []string{base + "es", base + "s"}
	}
	return []string{base + "s"}
}

// withEnding adds an ending that starts with a vowel.
func withEnding(base, ending string) []string {
	stem, last := base[:len(base)-1], base[len(base)-1:]
	switch {
	case ending == "ing" && strings.HasSuffix(base, "ie"):
		return []string{stem[:len(stem)-1] + "ying", base + ending}
	case ending == "ing" && (strings.HasSuffix(base, "ee") || (last == "e" && len(base) == 2)):
		return []string{base + ending}
	case last == "e":
		return []string{stem + ending, base + ending}
	case ending != "ing" && consonantY.MatchString(base):
		return []string{stem + "i" + ending, base + ending}
	case !shortEnding.MatchString(base):
		return []string{base + ending}
	case oneSyllable.MatchString(base):
		return []string{base + last + ending}
	}
	return []string{base + ending, base + last + ending}
}
