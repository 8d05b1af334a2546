package main

import (
	"context"
	"regexp"
	"slices"
	"strings"
)

// spanishSource combines the Letterpress list with the RLA-ES dictionary. The list has no accents, so a word takes
// them from the dictionary, or else from the regular conjugation, or else from the words that end like it.
func spanishSource(ctx context.Context, b *packedBuild) (words sourceWords, err error) {
	if words.entries, err = readWordArray(ctx, b.downloads, spanishWords); err != nil {
		return words, err
	}
	aff, dic, err := b.checker.files(ctx, b.downloads)
	if err != nil {
		return words, err
	}
	words.forms = spanishForms(parseAffixDictionary(aff, dic))
	words.missing = b.formsOfFrequentWords(words.forms)
	words.spelled = slices.DeleteFunc(textsOf(words.forms), droppedAccent.MatchString)

	listed, known := setOf(words.entries), wordSet{}
	for _, text := range words.spelled {
		known[b.lang.Fold(text)] = true
	}
	conjugated := wordSet{}
	for _, entry := range words.entries {
		for _, text := range conjugateSpanish(entry, listed) {
			if key := b.lang.Fold(text); listed[key] && !known[key] {
				words.guessed, conjugated[key] = append(words.guessed, text), true
			}
		}
	}
	endings := learnEndings(words.forms, b.lang.Fold)
	for _, entry := range words.entries {
		if !known[entry] && !conjugated[entry] {
			words.guessed = append(words.guessed, endings.accent(entry))
		}
	}
	return words, nil
}

// droppedAccent matches the spellings that the Academy has advised against since 2010.
var droppedAccent = regexp.MustCompile(`^(sólo|guión|(ést|és|aquéll?)([aeo]s?)?)$`)

// The flags of the dictionary's suffix rules, by what they make. The flags outside ASCII attach pronouns to verbs,
// and the remaining ones derive new words.
const (
	spanishPluralFlag      = "S"
	spanishGenderFlag      = "G"
	spanishDiminutiveFlags = "NU"
	spanishVerbFlags       = "REIXD"
)

func spanishForms(dictionary affixDictionary) (forms []form) {
	var inflect func(entry affixEntry)
	inflect = func(entry affixEntry) {
		base := entry.word
		forms = append(forms, form{base, base, "", baseForm})
		for _, flag := range entry.flags {
			for _, made := range dictionary.withSuffix(base, flag) {
				switch {
				case flag == spanishGenderFlag && strings.HasSuffix(made.word, "as"):
					forms = append(forms, form{made.word, base, "", femininePluralForm})
				case flag == spanishPluralFlag, flag == spanishGenderFlag && strings.HasSuffix(made.word, "s"):
					forms = append(forms, form{made.word, base, "", pluralForm})
				case flag == spanishGenderFlag:
					forms = append(forms, form{made.word, base, "", feminineForm})
				case strings.Contains(spanishDiminutiveFlags, flag):
					forms = append(forms,
						form{made.word, base, "", diminutiveForm}, form{made.word + "s", base, "", otherForm})
				case len(flag) > 1:
					forms = append(forms, form{made.word, base, "verb", otherForm})
				case !strings.Contains(spanishVerbFlags, flag):
					inflect(made)
				case !isVoseo(made.word, base):
					forms = append(forms, form{made.word, base, "verb", verbForm})
				}
			}
		}
	}
	for _, entry := range dictionary.entries {
		if isPlainWord(entry.word) && isLowerCase(entry.word) && entry.tags == "" {
			for _, prefixed := range dictionary.withPrefixes(entry) {
				inflect(prefixed)
			}
		}
	}
	return forms
}

// isVoseo reports whether a verb form is a regional one such as "cantás", which only repeats the letters of "cantas".
func isVoseo(text, verb string) bool {
	for ending, stressed := range map[string]string{"ar": "á", "er": "é"} {
		if stem, ok := strings.CutSuffix(verb, ending); ok && verb != "estar" {
			return text == stem+stressed || text == stem+stressed+"s"
		}
	}
	return false
}

var (
	spanishFuture = strings.Fields("é ás á emos éis án ía ías íamos íais ían")
	spanishFirst  = strings.Fields(`o as a amos áis an e es emos éis en é aste ó asteis aron aba abas ábamos abais aban
		ara aras áramos arais aran ase ases ásemos aseis asen are ares áremos areis aren ad ando ado ada ados adas`)
	spanishOthers = strings.Fields(`o es e emos imos éis ís en a as amos áis an í iste ió isteis ieron ía ías íamos íais
		ían iera ieras iéramos ierais ieran iese ieses iésemos ieseis iesen iere ieres iéremos iereis ieren iendo
		ido ida idos idas`)
	// spanishBeforeE keeps the sound of a stem's last letter before an e.
	spanishBeforeE = strings.NewReplacer("c.", "qu", "gu.", "gü", "g.", "gu", "z.", "c", ".", "")
)

// conjugateSpanish returns the regular forms of a verb, or nothing if the list shows that the word is not a verb.
func conjugateSpanish(verb string, listed wordSet) (texts []string) {
	if !hasAnySuffix(verb, "ar", "er", "ir") || !listed[verb+"ia"] || !listed[verb+"emos"] {
		return nil
	}
	stem, isFirst := verb[:len(verb)-2], strings.HasSuffix(verb, "ar")
	endings := spanishOthers
	if isFirst {
		endings = spanishFirst
	}
	for _, ending := range endings {
		if isFirst && (strings.HasPrefix(ending, "e") || strings.HasPrefix(ending, "é")) {
			texts = append(texts, spanishBeforeE.Replace(stem+".")+ending)
		} else {
			texts = append(texts, stem+ending)
		}
	}
	for _, ending := range spanishFuture {
		texts = append(texts, verb+ending)
	}
	return append(texts, verb)
}

// accentedEndings counts how each ending is spelled, by its letters without accents.
type accentedEndings map[string]map[string]int

// An ending needs enough letters to hold the stressed vowel, but a long one belongs to too few words.
const shortestEnding, longestEnding = 2, 7

func learnEndings(forms []form, fold func(string) string) accentedEndings {
	endings := accentedEndings{}
	for _, f := range forms {
		if f.part == "verb" {
			continue
		}
		text := []rune(f.text)
		for length := shortestEnding; length <= min(longestEnding, len(text)); length++ {
			ending := string(text[len(text)-length:])
			key := fold(ending)
			if endings[key] == nil {
				endings[key] = map[string]int{}
			}
			endings[key][ending]++
		}
	}
	return endings
}

// accent spells a word like most of the words that share its longest well-attested ending.
func (e accentedEndings) accent(word string) string {
	const fewestExamples = 3
	text := []rune(word)
	if !strings.ContainsAny(strings.TrimLeft(strings.TrimLeftFunc(word, isNotVowel), vowels), vowels) {
		return word // a word of one syllable has no accent
	}
	for length := min(longestEnding, len(text)); length >= shortestEnding; length-- {
		counts := e[string(text[len(text)-length:])]
		var usual string
		for ending, count := range counts {
			if count > counts[usual] || (count == counts[usual] && ending < usual) {
				usual = ending
			}
		}
		if counts[usual] >= fewestExamples {
			return string(slices.Concat(text[:len(text)-length], []rune(usual)))
		}
	}
	return word
}

const vowels = "aeiou"

func isNotVowel(r rune) bool { return !strings.ContainsRune(vowels, r) }
