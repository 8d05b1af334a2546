package main

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gobble/internal/words/meaning"
)

// finnishPlural is what an entry says before the base form of a plural.
const finnishPlural = "monikko sanasta"

// finnishMeanings gives each word its Finnish definition, followed by the English translation in brackets. plurals
// maps each plural to its base forms. A sense written for children is used if the sources lack its part of speech.
func finnishMeanings(
	ctx context.Context, downloads string, words wordSet, plurals map[string][]string, forKids candidates,
	zipf frequencies, rude rudeFilter,
) (meanings, error) {
	offered := candidates{}
	for _, dictionary := range []source{finnishEnglish, finnishSwedish, finnishGerman} {
		articles, err := readFreeDict(ctx, downloads, dictionary)
		if err != nil {
			return nil, err
		}
		known := maps.Clone(offered)
		for _, a := range articles {
			if dictionary != finnishEnglish {
				a.translation = ""
			}
			word, _ := finnishLetters.spell(a.word)
			if !words[word] || known[word] != nil {
				continue
			}
			if text := a.text(); text != "" {
				unfit := rude.isUnfit(text) || hasUnfitTopic(a.definition)
				sense := meaning.Sense{Part: a.part, Text: text, Unfit: unfit}
				offered[word] = append(offered[word], candidate{Sense: sense, weight: 10})
			}
		}
	}
	if err := offered.addCurated(curatedText("fi-meanings"), words, rude); err != nil {
		return nil, err
	}
	for word, senses := range forKids {
		hasPart := func(c candidate) bool { return c.Part == senses[0].Part }
		if isDefinition(senses[0], "") && !slices.ContainsFunc(offered[word], hasPart) {
			offered[word] = append(offered[word], senses[0])
		}
	}
	own := offered.choose(words, rude)
	for _, plural := range slices.Sorted(maps.Keys(plurals)) {
		word, _ := finnishLetters.spell(plural)
		for _, entry := range plurals[plural] {
			base, _ := finnishLetters.spell(entry)
			sense := meaning.Sense{Part: "noun", Text: finnishPlural, Base: base}
			if simple := forKids[base]; simple != nil && hasPlural(simple[0].Sense) {
				sense.Part = simple[0].Part
			} else if at := slices.IndexFunc(own[base], hasPlural); at >= 0 {
				sense.Part = own[base][at].Part
			}
			offered[word] = append(offered[word], candidate{Sense: sense, weight: zipf[base]})
		}
	}
	return offered.choose(words, rude), nil
}

func hasPlural(s meaning.Sense) bool {
	return slices.Contains([]string{"noun", "adjective", "pronoun", "numeral"}, s.Part)
}

func (a article) text() string {
	// Only the first translation is reliable, because the source runs the later ones together.
	english, _, _ := strings.Cut(a.translation, ", ")
	english, _, _ = strings.Cut(english, "#")
	finnish := shorten(a.definition)
	if english == "" || finnish == "" {
		return finnish + english
	}
	return finnish + " (" + english + ")"
}
