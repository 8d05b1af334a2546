package main

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// germanSource combines the inflection tables with the frequent words that Hunspell accepts.
func germanSource(ctx context.Context, b *packedBuild) (words sourceWords, err error) {
	if words.forms, err = germanTableForms(ctx, b.downloads); err != nil {
		return words, err
	}
	if b.cased, err = readCasedFrequencies(ctx, b.downloads, "de"); err != nil {
		return words, err
	}
	inTables := textsOf(words.forms)
	known := wordSet{}
	for _, text := range inTables {
		if isPlainWord(text) {
			words.guessed = append(words.guessed, text)
			words.entries = append(words.entries, strings.ToLower(text))
			known[b.lang.Fold(text)] = true
		}
	}
	// The tables have some spellings from before the reform of 1996, such as "Fluß", which Hunspell rejects.
	asked := wordSet{}
	for _, text := range words.guessed {
		if strings.Contains(b.lang.Fold(text), "ss") {
			asked[text], asked[strings.ReplaceAll(text, "ß", "ss")] = true, true
		}
	}
	accepted, err := b.checker.accepted(ctx, b.downloads, asked)
	if err != nil {
		return words, err
	}
	reformed := func(text string) string {
		if modern := strings.ReplaceAll(text, "ß", "ss"); !accepted[text] && accepted[modern] {
			return modern
		}
		return text
	}
	for i, f := range words.forms {
		words.forms[i].text, words.forms[i].base = reformed(f.text), reformed(f.base)
	}
	added, err := b.germanFormsOutsideTables(ctx, words.forms)
	words.forms = append(words.forms, added...)
	words.missing = slices.Concat(textsOf(added), b.checked.where(isLowerCase).sorted())
	words.spelled = slices.Concat(accepted.sorted(), words.missing,
		slices.DeleteFunc(slices.Clone(words.guessed), func(text string) bool { return asked[text] }))
	known.add(b.folded(b.curated("added")))
	var capitalised []string
	for text := range b.checked {
		if !isLowerCase(text) {
			capitalised = append(capitalised, b.lang.Fold(text))
		}
	}
	words.entries = append(words.entries, germanNounsOf(capitalised, known).sorted()...)
	return words, err
}

// germanEndings holds the endings that a base word may take, by its part of speech.
var germanEndings = map[string][]string{
	"noun":      strings.Fields("e en n s es er ern nen se sen ses"),
	"adjective": strings.Fields("e em en er es"),
	"verb":      strings.Fields("e st t est et te test ten tet ete eten end"),
}

var (
	lastBackVowel = regexp.MustCompile(`(?i)(au|a|o|u)([^aeiouäöü]+(e[lnr])?)$`)
	umlauts       = strings.NewReplacer("au", "äu", "a", "ä", "o", "ö", "u", "ü", "A", "Ä", "O", "Ö")
)

// germanFormsOutsideTables returns the forms that the tables lack, such as "Schnecke" and "Hummeln". It takes base
// words from Wiktionary and from the curated lists too, tries every ending, and keeps the forms that Hunspell accepts.
func (b *packedBuild) germanFormsOutsideTables(ctx context.Context, inTables []form) ([]form, error) {
	bases := maps.Clone(b.headwords)
	for _, list := range []string{"added", "kids", "unfit", "blocked"} {
		for word := range b.curated(list) {
			if !isLowerCase(word) {
				bases[wordPart{word, "noun"}] = true
			}
		}
	}
	for word, senses := range b.defined {
		if b.defined.isWritten(word) {
			bases[wordPart{word, senses[0].Part}] = true
		}
	}
	known, hasTable := wordSet{}, map[wordPart]bool{}
	for _, f := range inTables {
		base := wordPart{f.base, f.part}
		known[f.text], hasTable[base] = true, true
		// The table of a noun may be incomplete: it has "Zugs" but not "Zuges", and "Toren" but not "Tore".
		if f.part == "noun" {
			bases[base] = true
		} else {
			delete(bases, base)
		}
	}
	var forms []form
	for base := range bases {
		if b.zipf[asCounted(base.word)] == 0 {
			continue
		}
		if !hasTable[base] {
			forms = append(forms, form{base.word, base.word, base.part, baseForm})
		}
		kind := otherForm
		if base.part == "verb" {
			kind = verbForm
		}
		for _, text := range possibleGermanForms(base) {
			if hasTable[base] && b.zipf[asCounted(text)] == 0 {
				continue
			}
			// Hunspell accepts any word with a capital, so a noun's form must not be another word in lower case.
			lower := strings.ToLower(text)
			if taken := known[text] || known[lower] || b.checked[lower]; base.part != "noun" || !taken {
				forms = append(forms, form{text, base.word, base.part, kind})
			}
		}
	}
	accepted, err := b.checker.accepted(ctx, b.downloads, setOf(textsOf(forms)))
	return slices.DeleteFunc(forms, func(f form) bool { return !accepted[f.text] }), err
}

// possibleGermanForms returns a base word with every ending that its part of speech may take.
func possibleGermanForms(base wordPart) (texts []string) {
	stem := base.word
	switch base.part {
	case "verb":
		stem = strings.TrimSuffix(strings.TrimSuffix(stem, "n"), "e")
		texts = []string{"ge" + stem + "t"}
	case "noun":
		if at := lastBackVowel.FindStringSubmatchIndex(stem); at != nil {
			plural := stem[:at[2]] + umlauts.Replace(stem[at[2]:at[3]]) + stem[at[3]:]
			texts = []string{plural + "e", plural + "en", plural + "er", plural + "ern"}
		}
	}
	for _, ending := range germanEndings[base.part] {
		texts = append(texts, stem+ending)
	}
	return texts
}

// germanTableForms returns every form in the inflection tables.
func germanTableForms(ctx context.Context, downloads string) (forms []form, err error) {
	for _, tables := range []struct {
		source     source
		file, part string
		kind       formKind
	}{
		{germanNouns, "words.json", "noun", otherForm},
		{germanVerbs, "verbs.json", "verb", verbForm},
		{germanAdjectives, "adjectives.json", "adjective", otherForm},
	} {
		files, err := tables.source.read(ctx, downloads, "package/dist")
		var byBase map[string]map[string]any
		if err == nil {
			err = json.Unmarshal([]byte(files[tables.file]), &byBase)
		}
		if err != nil {
			return nil, err
		}
		for _, base := range slices.Sorted(maps.Keys(byBase)) {
			table := byBase[base]
			texts := setOf(appendForms([]string{base}, table))
			if stem, ok := strings.CutSuffix(base, "en"); ok && tables.part == "verb" && hasShortForm(stem, table) {
				texts[stem] = true
			}
			nominative, _ := table["NOM"].(map[string]any)
			for _, text := range texts.sorted() {
				f := form{text, base, tables.part, tables.kind}
				switch {
				case text == base:
					f.kind = baseForm
				case text == nominative["PLU"]:
					f.kind = pluralForm
				case table["hasPrefix"] == true && !strings.HasPrefix(text, base[:2]):
					f.base, f.part, f.kind = text, "", baseForm // half of a separable verb is a word of its own
				}
				forms = append(forms, f)
			}
		}
	}
	return forms, nil
}

// hasShortForm reports whether a verb's bare stem is a word, as "sag" is. This holds if the verb has no separable
// prefix and the stem can be pronounced without a final e.
func hasShortForm(stem string, table any) bool {
	forms, _ := table.(map[string]any)
	return forms["hasPrefix"] != true && !needsE.MatchString(stem)
}

var needsE = regexp.MustCompile(`([^aeiouäöülrhmn][mn]|ch[mn]|ig|[^aeiouäöülrh]l|[^aeiouäöürh]r)$`)

func appendForms(forms []string, table any) []string {
	switch table := table.(type) {
	case string:
		return append(forms, table)
	case []any:
		for _, item := range table {
			forms = appendForms(forms, item)
		}
	case map[string]any:
		for _, item := range table {
			forms = appendForms(forms, item)
		}
	}
	return forms
}

// germanNounsOf separates nouns from names, since the checker accepts both when they are capitalised. A word counts
// as a noun if it is an inflection or a compound of known words.
func germanNounsOf(capitalised []string, known wordSet) wordSet {
	// Place names and surnames are compounds too, but most of them have one of these endings.
	placeName := regexp.MustCompile(`(land|burg|berg|dorf|stadt|furt|reich|heim|bach|feld|hausen|mann|stein|mund|` +
		`schweig|baden|hafen|walde?|tal|see|brück|brücken|born|hagen|kirchen|hof|au|meier|bauer|gang|fried|hard|hart|` +
		`ruhe|gart|bert|horn|thal)s?$`)
	const shortestPart = 4
	nouns := wordSet{}
	for _, word := range capitalised {
		for at := shortestPart; at < len(word) && !placeName.MatchString(word); at++ {
			head, tail := word[:at], word[at:]
			inflects := slices.Contains([]string{"e", "en", "es", "ern"}, tail) && known[head] && known[head+"s"]
			knownHead := known[head] || known[strings.TrimSuffix(head, "s")]
			if inflects || (len(tail) >= shortestPart && known[tail] && knownHead) {
				nouns[word] = true
			}
		}
	}
	return nouns
}
