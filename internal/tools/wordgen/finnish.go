package main

import "context"

func buildFinnish(ctx context.Context, downloads string) (vocabulary, error) {
	files, err := xkcdpass.read(ctx, downloads, "usr/lib/python3/dist-packages/xkcdpass/static")
	if err != nil {
		return vocabulary{}, err
	}
	struck := curated(finnishStruck)

	// Accents stay on until the plurals are made: Voikko knows šakki as written.
	entries := curated(finnishAdded)
	for _, entry := range lines(files["fin-kotus"]) {
		if _, ok := finnishLetters.spell(entry); ok {
			entries[entry] = true
		}
	}
	entries.remove(struck)

	plurals, err := confirmedPlurals(ctx, entries.sorted(), analyse)
	if err != nil {
		return vocabulary{}, err
	}
	v := vocabulary{
		all:    finnishLetters.playable(plurals),
		common: finnishLetters.playable(entries.sorted()),
	}
	v.all.add(curated(finnishRare))
	v.all.remove(struck)
	v.all.add(v.common)
	return v, nil
}

// analyser gives the nominative readings of each word that it knows.
type analyser func(ctx context.Context, words []string) (map[string][]reading, error)

// confirmedPlurals proposes plurals for the base forms and returns those that
// the analyser reads as the nominative plural of the word they were made from.
func confirmedPlurals(ctx context.Context, bases []string, analyse analyser) ([]string, error) {
	queries := wordSet{}
	for _, base := range bases {
		queries[base] = true
		queries.add(pluralCandidates(base))
	}
	readings, err := analyse(ctx, queries.sorted())
	if err != nil {
		return nil, err
	}

	plurals := wordSet{}
	for _, base := range bases {
		for candidate := range pluralCandidates(base) {
			if isPluralOf(readings[candidate], readings[base]) {
				plurals[candidate] = true
			}
		}
	}
	return plurals.sorted(), nil
}

// isPluralOf compares lemmas rather than spellings, because the lemma of a
// listed word is not always the word: that of parempi is hyvä.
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
