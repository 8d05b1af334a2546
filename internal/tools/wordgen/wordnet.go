package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/words/meaning"
)

// wordnetParts lists each part of speech with its WordNet file suffix and the digits that identify it in a sense key.
var wordnetParts = []struct{ file, name, digits string }{
	{"noun", "noun", "1"}, {"verb", "verb", "2"}, {"adj", "adjective", "35"}, {"adv", "adverb", "4"},
}

var (
	// rudeUsage matches a pointer to one of WordNet's usage labels "disparagement", "ethnic slur" and "obscenity".
	rudeUsage = regexp.MustCompile(` ;u (06717170|06718862|07124340) `)
	// positionMark matches the mark, such as "(p)", on an adjective that is used only before or only after the noun.
	positionMark = regexp.MustCompile(`\([a-z]+\)$`)
)

// addWordNet adds WordNet's senses, weighted by how often they occur in its corpus. It leaves out the senses in which
// the word is a name.
func (c candidates) addWordNet(files map[string]string, words wordSet, rude rudeFilter) {
	for _, part := range wordnetParts {
		uses := countUses(files["cntlist.rev"], part.digits)
		synsets := map[string]string{}
		for _, line := range lines(files["data."+part.file]) {
			offset, _, _ := strings.Cut(line, " ")
			synsets[offset] = line
		}
		for _, line := range lines(files["index."+part.file]) {
			word, _, _ := strings.Cut(line, " ")
			if !words[word] {
				continue
			}
			fields := strings.Fields(line)
			count, _ := strconv.Atoi(fields[2])
			for i, offset := range fields[len(fields)-count:] {
				head, gloss, _ := strings.Cut(synsets[offset], " | ")
				synset := strings.Fields(head)
				place := slices.IndexFunc(synset[4:], func(field string) bool {
					return positionMark.ReplaceAllString(field, "") == word
				})
				if place < 0 {
					continue
				}
				sense := meaning.Sense{Part: part.name, Text: shorten(gloss)}
				definition, _, _ := strings.Cut(gloss, `"`)
				sense.Unfit = rudeUsage.MatchString(head) || rude.isUnfit(sense.Text) || hasUnfitTopic(definition)
				timesUsed := uses[word+" "+strconv.Itoa(i+1)]
				sense.Minor = timesUsed == 0 // settleMinorSenses may undo this
				weight := 1 + timesUsed + concreteBonus[synset[1]]
				if place == 0 {
					weight += 2 // the word is the usual one for this sense
				}
				c[word] = append(c[word], candidate{Sense: sense, weight: weight})
			}
		}
	}
}

// concreteBonus is added to the weight of senses that are animals, objects, parts of the body or food. Its keys are
// WordNet's category numbers. The corpus is small and literary, so without the bonus a kite would be a bad cheque and
// an otter would be a fur.
var concreteBonus = map[string]float64{"05": 3, "06": 2, "08": 2, "13": 2}

// countUses reads the corpus counts for one part of speech from lines such as "saw%2:35:00:: 1 7". Each key of the
// result is a word and a sense number, such as "saw 1".
func countUses(text, digits string) map[string]float64 {
	uses := map[string]float64{}
	for _, line := range lines(text) {
		word, rest, _ := strings.Cut(line, "%")
		if fields := strings.Fields(rest); strings.Contains(digits, rest[:1]) {
			uses[word+" "+fields[1]], _ = strconv.ParseFloat(fields[2], 64)
		}
	}
	return uses
}

// irregularForms returns the inflections that WordNet lists, by part of speech and then by base.
func irregularForms(files map[string]string) map[string]map[string][]string {
	forms := map[string]map[string][]string{}
	for _, part := range wordnetParts {
		forms[part.name] = map[string][]string{}
		for _, line := range lines(files[part.file+".exc"]) {
			fields := strings.Fields(line)
			for _, base := range fields[1:] {
				forms[part.name][base] = append(forms[part.name][base], fields[0])
			}
		}
	}
	return forms
}
