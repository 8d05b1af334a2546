package main

import (
	"context"
	"regexp"
	"strings"
)

// dutchSource reads the OpenTaal list. It gives no base forms, so the regular inflections of the defined words are
// worked out by rule, and those that are in the list are kept.
func dutchSource(ctx context.Context, b *packedBuild) (words sourceWords, err error) {
	files, err := dutchWords.read(ctx, b.downloads, "usr/share/dict")
	words.entries = lines(files["dutch"])
	for _, entry := range words.entries {
		if isPlainWord(entry) && isLowerCase(entry) {
			words.spelled = append(words.spelled, entry)
		} else if isPlainWord(entry) {
			words.guessed = append(words.guessed, entry)
		}
	}
	listed, bases := setOf(words.entries), map[wordPart]bool{}
	for base, senses := range b.defined {
		for _, sense := range senses {
			// The sources define many letters and abbreviations, and "hen" is not the plural of "h".
			if len(base) > minLetters || sense.ModelWritten {
				bases[wordPart{base, sense.Part}] = true
			}
		}
	}
	for base := range bases {
		words.forms = append(words.forms, inflectDutch(base.word, base.part, listed)...)
	}
	return words, err
}

// inflectDutch returns the regular forms of a base word that are in the list.
func inflectDutch(base, part string, listed wordSet) (forms []form) {
	add := func(kind formKind, texts ...string) (found bool) {
		for _, text := range texts {
			if listed[text] && text != base {
				forms, found = append(forms, form{text, base, part, kind}), true
			}
		}
		return found
	}
	// addEnding adds the first stem that takes the ending.
	addEnding := func(kind formKind, ending string) (found bool) {
		for _, stem := range dutchStemsBeforeVowel(base) {
			found = found || add(kind, stem+ending)
		}
		return found
	}
	switch part {
	case "noun":
		var takesEn bool
		if strings.HasSuffix(base, "e") {
			add(pluralForm, base+"n", base+"ën", base[:len(base)-1]+"ën")
		} else {
			takesEn = addEnding(pluralForm, "en")
		}
		// A word of one syllable seldom has both plurals, and "lands" is not a plural.
		if !takesEn || !dutchOneSyllable.MatchString(base) {
			add(pluralForm, base+"s", strings.Replace(base+".", "heid.", "heden", 1))
		}
		last := base[len(base)-1:]
		for _, ending := range []string{"je", "tje", "pje", last + "etje", last + "tje"} {
			add(diminutiveForm, base+ending)
			add(otherForm, base+ending+"s")
		}
	case "adjective":
		for _, ending := range []string{"e", "er", "ere"} {
			addEnding(otherForm, ending)
		}
		add(otherForm, base+"s", base+"st", base+"ste")
		if strings.HasSuffix(base, "r") {
			add(otherForm, base+"der", base+"dere")
		}
	case "verb":
		stem, past := dutchVerbStem(base, listed)
		if stem == "" {
			return nil
		}
		participle := strings.TrimSuffix(stem, past) + past
		add(verbForm, stem, stem+"t", base+"d", base+"de", "ge"+participle, "ge"+participle+"e")
		if add(verbForm, stem+past+"e") {
			add(verbForm, stem+past+"en")
			if dutchUnstressedPrefix.MatchString(base) {
				add(verbForm, participle)
			}
		}
		if prefix := dutchSeparablePrefix.FindString(base); prefix != "" && len(participle) > len(prefix) {
			add(verbForm, prefix+"ge"+participle[len(prefix):], prefix+"ge"+participle[len(prefix):]+"e")
		}
	}
	return forms
}

var (
	dutchOneSyllable      = regexp.MustCompile(`^[^aeiou]*[aeiou]+[^aeiou]*$`)
	dutchLongVowel        = regexp.MustCompile(`(aa|ee|oo|uu)[^aeiou]$`)
	dutchShortVowel       = regexp.MustCompile(`(^|[^aeiou])[aeiou][^aeiouwxj]$`)
	dutchOpenSyllable     = regexp.MustCompile(`(^|[^aeiou])[aeou][^aeiouwxj]$`)
	dutchUnstressedPrefix = regexp.MustCompile(`^(be|ge|ver|ont|her|er|over|onder|mis)`)
	dutchSeparablePrefix  = regexp.MustCompile(
		`^(aan|af|bij|door|in|mee|na|neer|om|op|over|terug|toe|uit|vast|voor|weg)`)
	dutchVoiced    = strings.NewReplacer("f.", "v", "s.", "z", ".", "")
	dutchVoiceless = strings.NewReplacer("v.", "f", "z.", "s", ".", "")
)

// dutchStemsBeforeVowel returns how a word may be spelled before an ending such as -en, the regular way first:
// "boom" becomes "bom", "kat" becomes "katt", and "huis" becomes "huiz".
func dutchStemsBeforeVowel(word string) []string {
	last := len(word) - 1
	switch {
	case dutchLongVowel.MatchString(word):
		word = word[:last-1] + word[last:]
	case dutchShortVowel.MatchString(word):
		return []string{word + word[last:], word}
	}
	return []string{dutchVoiced.Replace(word + "."), word}
}

// dutchVerbStem returns a verb's stem, and the d or t of its weak past tense. It returns "" if the verb has no regular
// stem in the list.
func dutchVerbStem(verb string, listed wordSet) (stem, past string) {
	bare, ok := strings.CutSuffix(verb, "en")
	if !ok || len(bare) < 2 || hasAnySuffix(verb, "doen", "zien") {
		return "", ""
	}
	past = "d"
	if hasAnySuffix(bare, "t", "k", "f", "s", "ch", "p", "x") {
		past = "t"
	}
	last := len(bare) - 1
	stems := []string{bare}
	switch {
	case bare[last] == bare[last-1]:
		stems = []string{bare[:last]}
	case dutchOpenSyllable.MatchString(bare):
		// The vowel is long in "lopen", but not in "wandelen".
		stems = []string{bare[:last] + bare[last-1:], bare}
	}
	for _, stem := range stems {
		stem = dutchVoiceless.Replace(stem + ".")
		if listed[stem] && (listed[stem+"t"] || strings.HasSuffix(stem, "t")) {
			return stem, past
		}
	}
	return "", ""
}
