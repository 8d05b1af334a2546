package main

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/words/meaning"
)

// formHints tell a child which form of a word is meant, without naming its base form.
var formHints = map[string]string{
	"plural of":             "more than one",
	"past form of":          "in the past",
	"past tense of":         "in the past",
	"past participle of":    "in the past",
	"present tense of":      "with -s",
	"present participle of": "with -ing",
	"comparative of":        "with -er",
	"superlative of":        "with -est",
	finnishPlural:           "monikossa",
}

// readKidsMeanings returns the senses that were written for children, by base word.
func readKidsMeanings(code string, words wordSet, rude rudeFilter) (candidates, error) {
	written := candidates{}
	return written, written.addCurated(curatedText(code+"-kids-meanings"), words, rude)
}

// isDefinition reports whether a children's sense can serve adults too. A sentence with a gap cannot, and neither can
// an English verb that is explained in an inflected form ("gave a meal to").
func isDefinition(sense candidate, verbPrefix string) bool {
	return !strings.Contains(sense.Text, "...") && (sense.Part != "verb" || strings.HasPrefix(sense.Text, verbPrefix))
}

// addKidsMeanings gives every children's word a sense for children. An inflection is no children's word if its base
// form has no such sense for that part of speech: a child knows "beef", but not "beefed".
func (v vocabulary) addKidsMeanings(written candidates) error {
	var missing []string
	for _, word := range v.kids.sorted() {
		sense, found := kidsSense(word, v.meanings[word], written)
		switch {
		case found:
			sense.ForChildren, sense.ModelWritten, sense.Unfit, sense.Minor = true, true, false, false
			v.meanings[word] = append(v.meanings[word], sense)
		case v.meanings.base(word) != "":
			delete(v.kids, word)
		default:
			missing = append(missing, word)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("these children's words need a children's meaning: %s", strings.Join(missing, " "))
	}
	return nil
}

// kidsSense returns the word's own written sense, or else its base form's with a hint: "a young dog (more than one)".
func kidsSense(word string, senses []meaning.Sense, written candidates) (meaning.Sense, bool) {
	if own := written[word]; own != nil {
		return own[0].Sense, true
	}
	for _, form := range senses {
		ofBase := written[form.Base]
		at := slices.IndexFunc(ofBase, func(c candidate) bool { return c.Part == form.Part && isDefinition(c, "to ") })
		if hint := formHints[form.Text]; at >= 0 && hint != "" {
			form.Text = ofBase[at].Text + " (" + hint + ")"
			return form, true
		}
	}
	return meaning.Sense{}, false
}
