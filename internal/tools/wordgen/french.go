package main

import (
	"context"
	"slices"
	"strings"
)

// frenchSource combines the Letterpress list with the Grammalecte dictionary, which has the grammar and newer words.
func frenchSource(ctx context.Context, b *packedBuild) (words sourceWords, err error) {
	if words.entries, err = readWordArray(ctx, b.downloads, frenchWords); err != nil {
		return words, err
	}
	aff, dic, err := b.checker.files(ctx, b.downloads)
	if err != nil {
		return words, err
	}
	words.forms = frenchForms(parseAffixDictionary(aff, dic))
	words.missing = b.formsOfFrequentWords(words.forms)
	words.spelled, words.guessed = textsOf(words.forms), words.entries
	return words, nil
}

func frenchForms(dictionary affixDictionary) (forms []form) {
	const symbolFlag, forbiddenFlag = "||", "{}"
	for _, entry := range dictionary.entries {
		if !isPlainWord(entry.word) || !isLowerCase(entry.word) ||
			slices.Contains(entry.flags, symbolFlag) || slices.Contains(entry.flags, forbiddenFlag) {
			continue
		}
		for _, part := range frenchParts(entry.tags) {
			forms = append(forms, form{entry.word, entry.word, part, baseForm})
			for _, flag := range entry.flags {
				for _, made := range dictionary.withSuffix(entry.word, flag) {
					if made.word != entry.word && isPlainWord(made.word) {
						kind := frenchKind(part, entry.tags, made.tags)
						forms = append(forms, form{made.word, entry.word, part, kind})
					}
				}
			}
		}
	}
	return forms
}

// frenchParts returns an entry's parts of speech. It returns none for an affix, a misspelling or a part of a phrase.
func frenchParts(tags string) (parts []string) {
	for tag := range strings.FieldsSeq(tags) {
		switch name, ok := strings.CutPrefix(tag, "po:"); {
		case !ok, strings.HasPrefix(name, "loc"), slices.Contains([]string{"pfx", "sfx", "err", "nbro", "titr"}, name):
		case name == "nom":
			parts = append(parts, "noun")
		case name == "adj" || name == "adv":
			parts = append(parts, partNames[name])
		case name[0] == 'v':
			parts = append(parts, "verb")
		case len(parts) == 0:
			parts = append(parts, "")
		}
	}
	return parts
}

func frenchKind(part, entryTags, formTags string) formKind {
	feminine := strings.Contains(formTags, "is:fem") && !strings.Contains(entryTags, "is:fem")
	switch plural := strings.Contains(formTags, "is:pl"); {
	case part == "verb":
		return verbForm
	case plural && !feminine:
		return pluralForm
	case feminine && !plural:
		return feminineForm
	}
	return otherForm
}
