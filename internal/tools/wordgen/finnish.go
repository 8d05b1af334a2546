package main

import "context"

func buildFinnish(ctx context.Context, downloads string, zipf frequencies, rude rudeFilter) (v vocabulary, err error) {
	files, err := xkcdpass.read(ctx, downloads, "usr/lib/python3/dist-packages/xkcdpass/static")
	if err != nil {
		return v, err
	}
	// Accents are kept until the plurals have been made, because Voikko needs them, as in šakki.
	entries := curatedList("fi-added")
	for _, entry := range lines(files["fin-kotus"]) {
		if _, ok := finnishLetters.spell(entry); ok {
			entries[entry] = true
		}
	}
	entries.remove(curatedList("fi-struck"))
	plurals, err := confirmedPlurals(ctx, entries.sorted(), analyse)
	if err != nil {
		return v, err
	}

	bases := finnishLetters.playable(entries.sorted())
	v.common = bases.where(func(word string) bool { return isFrequentFinnish(word, zipf[word]) })
	v.common.add(curatedList("fi-added"))
	v.common.add(curatedList("fi-promoted"))
	v.common.remove(curatedList("fi-rare"))
	v.all, v.kids = curatedList("fi-unconfirmed"), curatedList("fi-kids")
	v.all.add(bases)
	for plural := range plurals {
		v.all.add(finnishLetters.playable([]string{plural}))
	}
	v.all.remove(curatedList("fi-struck"))
	forKids, err := readKidsMeanings("fi", v.all, rude)
	if err != nil {
		return v, err
	}
	if v.meanings, err = finnishMeanings(ctx, downloads, v.all, plurals, forKids, zipf, rude); err != nil {
		return v, err
	}

	// Many words are never used in the plural.
	v.common.add(v.meanings.inflectionsOf(v.common).where(func(word string) bool { return zipf[word] >= 1.3 }))
	v.kids.add(v.meanings.inflectionsOf(v.kids).where(func(word string) bool { return zipf[word] >= 2.3 }))
	v.common.remove(curatedList("fi-rare"))
	v.kids.remove(curatedList("fi-kids-struck"))
	v.kids = v.kids.where(func(word string) bool { return v.common[word] && !rude.words[word] })
	return v, v.addKidsMeanings(forKids)
}

// analyser returns the nominative readings of each word that it knows.
type analyser func(ctx context.Context, words []string) (map[string][]reading, error)

// confirmedPlurals proposes plurals for the base forms, and keeps a proposal if the analyser reads it as the
// nominative plural of its base form. The result maps each plural to its base forms.
func confirmedPlurals(ctx context.Context, bases []string, analyse analyser) (map[string][]string, error) {
	queries := wordSet{}
	for _, base := range bases {
		queries[base] = true
		queries.add(pluralCandidates(base))
	}
	readings, err := analyse(ctx, queries.sorted())
	if err != nil {
		return nil, err
	}

	plurals := map[string][]string{}
	for _, base := range bases {
		for candidate := range pluralCandidates(base) {
			if isPluralOf(readings[candidate], readings[base]) {
				plurals[candidate] = append(plurals[candidate], base)
			}
		}
	}
	return plurals, nil
}

// isPluralOf compares lemmas rather than spellings, because a listed word is not always its own lemma. For example,
// the lemma of parempi is hyvä.
func isPluralOf(candidate, base []reading) bool {
	for _, c := range candidate {
		for _, b := range base {
			if c.plural && !b.plural && c.lemma == b.lemma && c.degree == b.degree {
				return true
			}
		}
	}
	return false
}
