package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/words/meaning"
)

// rankedForm is a reading of a word, with an estimate of how often its letters are meant that way.
type rankedForm struct {
	form
	weight float64
}

// readings holds the ways to read each word, by its folded letters, the most likely first.
type readings map[string][]rankedForm

// parseWrittenForms reads model-written forms. They are separated by line breaks or by " | ", and each group is a base
// word, a part of speech and the base word's irregular forms.
func parseWrittenForms(text string) (forms []form, err error) {
	for _, line := range lines(text) {
		if line[0] == '#' {
			continue
		}
		for group := range strings.SplitSeq(line, " | ") {
			fields := strings.Fields(group)
			if len(fields) < 3 || partNames[fields[1]] == "" {
				return nil, fmt.Errorf("%q is not a word, a part of speech and its forms", group)
			}
			part, kind := partNames[fields[1]], otherForm
			if part == "verb" {
				kind = verbForm
			}
			for _, text := range fields[2:] {
				forms = append(forms, form{text, fields[0], part, kind})
			}
		}
	}
	return forms, nil
}

// rankReadings orders the readings of each word. Frequencies are counted by spelling, so "casa" has one figure for the
// noun and for the form of "casar". A reading is judged by its relatives instead: a base word by its plural, and an
// inflection by its base word. The written forms and senses are known to be the usual readings, and a children's word
// must be read as children know it.
func (b *packedBuild) rankReadings(words wordSet, forms, written []form) readings {
	plurals := map[string]float64{}
	for _, f := range forms {
		if f.kind == pluralForm {
			plurals[f.base] = max(plurals[f.base], b.frequency(f.text))
		}
	}
	kids := b.curated("kids")
	weigh := func(f form) float64 {
		own := b.frequency(f.text)
		plural, hasPlural := plurals[f.base]
		switch {
		case f.kind == verbForm:
			return min(own, b.frequency(f.base)-0.2) - 0.1
		case f.kind != baseForm:
			return min(own, b.frequency(f.base)) - 0.05
		case b.defined.isWritten(f.base) && kids[f.base]:
			return own + 1
		case b.defined.isWritten(f.base):
			return own + 0.3
		case hasPlural:
			return min(own, plural+0.8)
		}
		return own - 0.2
	}
	ranked := readings{}
	add := func(f form, weight float64) {
		if key := b.lang.Fold(f.text); words[key] {
			ranked[key] = append(ranked[key], rankedForm{f, weight})
		}
	}
	for _, f := range forms {
		if !b.defined.isWritten(f.base) || slices.ContainsFunc(b.defined[f.base], f.canHave) {
			add(f, weigh(f))
		}
	}
	for _, f := range written {
		add(f, min(b.frequency(f.text), b.frequency(f.base)+1)+0.1)
	}
	for word := range b.defined {
		f := form{word, word, "", baseForm}
		add(f, weigh(f))
	}
	for _, list := range ranked {
		slices.SortFunc(list, func(a, b rankedForm) int {
			return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.kind, b.kind),
				cmp.Compare(a.base, b.base), cmp.Compare(a.part, b.part), cmp.Compare(a.text, b.text))
		})
	}
	return ranked
}

// inflectionsOf returns the words whose most likely reading is a form of one of the bases.
func (r readings) inflectionsOf(bases wordSet) wordSet {
	words := wordSet{}
	for word, list := range r {
		if bases[list[0].base] {
			words[word] = true
		}
	}
	return words
}

// explain returns the meanings of the common words and of the short rare ones. Long rare words are hardly ever on a
// board, and would be most of the file.
func (b *packedBuild) explain(ranked readings, v vocabulary, spellings map[string][]string, rude rudeFilter) meanings {
	const longestRare, mostSenses, widestGap = 6, 3, 2.0
	explained := meanings{}
	for word, list := range ranked {
		if !v.common[word] && utf8.RuneCountInString(word) > longestRare {
			continue
		}
		var (
			senses []meaning.Sense
			least  float64
		)
		taken := map[wordPart]bool{}
		for _, r := range list {
			if !slices.Contains(spellings[word], r.text) || (len(senses) > 0 && r.weight < least) {
				continue
			}
			for _, sense := range b.defined[r.base] {
				base := wordPart{r.base, sense.Part}
				if !taken[base] && r.canHave(sense) && len(senses) < mostSenses {
					suspect := rude.isUnfit(b.foldWords(sense.Text)) || rude.words[b.lang.Fold(r.base)]
					sense.Unfit = sense.Unfit || rude.words[word] || (suspect && !sense.ModelWritten)
					senses, taken[base] = append(senses, b.asForm(sense, r.form, spellings[word][0])), true
					least = max(least, r.weight-widestGap)
				}
			}
		}
		if len(senses) > 0 {
			explained[word] = senses
		}
	}
	return explained
}

// canHave reports whether a form can have this sense of its base word.
func (f form) canHave(sense meaning.Sense) bool {
	switch {
	case f.kind == baseForm, f.part == sense.Part:
		return true
	case f.part != "":
		return false
	case sense.Part == "noun" && sense.ModelWritten:
		// The Spanish dictionary uses its rule for feminine forms to save space, and so makes "ora" from "oro".
		return f.kind != feminineForm && f.kind != femininePluralForm
	}
	return !slices.Contains([]string{"verb", "adverb", "preposition", "conjunction", "interjection"}, sense.Part)
}

// asForm turns a base word's sense into the sense of one of its forms. If a base word is not the usual spelling of
// its letters, its sense begins with the spelling that it explains.
func (b *packedBuild) asForm(sense meaning.Sense, f form, usualSpelling string) meaning.Sense {
	switch {
	case f.kind != baseForm:
		sense.Text = b.formNames[f.kind] + " " + f.base + ": " + sense.Text
	case f.text != usualSpelling:
		sense.Text = f.text + ": " + sense.Text
	}
	return sense
}

// foldWords folds a text like the blocked and unfit words, so that they can be found in it.
func (b *packedBuild) foldWords(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = b.lang.Fold(word)
	}
	return strings.Join(words, " ")
}
