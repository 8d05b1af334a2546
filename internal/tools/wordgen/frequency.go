package main

import (
	"context"
	"encoding/json"
	"math"
	"unicode/utf8"

	"github.com/vmihailenco/msgpack/v5"
)

// frequencies holds word frequencies on the Zipf scale: 3 means once in a million words of text, and 4 is ten times
// as often. A word that was never seen has 0.
type frequencies map[string]float64

// readFrequencies returns wordfreq's figures, by language.
func readFrequencies(ctx context.Context, downloads string) (map[string]frequencies, error) {
	files, err := wordfreq.read(ctx, downloads, "site-packages/wordfreq/data")
	zipf := map[string]frequencies{}
	for _, code := range []string{"en", "fi", "de", "es", "fr", "nl"} {
		if err == nil {
			zipf[code], err = parseFrequencies(files["large_"+code+".msgpack.gz"])
		}
	}
	return zipf, err
}

// parseFrequencies reads a wordfreq file, which is a header followed by lists of words. The Zipf frequency of each
// list is 0.01 lower than the list before it.
func parseFrequencies(packed string) (frequencies, error) {
	data, err := gunzip(packed)
	if err != nil {
		return nil, err
	}
	var items []any
	if err := msgpack.Unmarshal(data, &items); err != nil {
		return nil, err
	}
	zipf := frequencies{}
	for i, item := range items {
		words, _ := item.([]any)
		for _, word := range words {
			if text, ok := word.(string); ok {
				zipf[text] = float64(901-i) / 100
			}
		}
	}
	return zipf, nil
}

// readCasedFrequencies returns spaCy's figures for a language. Unlike wordfreq, they tell "Essen" from "essen".
func readCasedFrequencies(ctx context.Context, downloads, code string) (frequencies, error) {
	files, err := spacyLookups.read(ctx, downloads, "site-packages/spacy_lookups_data/data")
	if err != nil {
		return nil, err
	}
	data, err := gunzip(files[code+"_lexeme_prob.json.gz"])
	if err != nil {
		return nil, err
	}
	zipf := frequencies{}
	err = json.Unmarshal(data, &zipf)
	for word, logProbability := range zipf {
		zipf[word] = 9 + logProbability/math.Ln10
	}
	return zipf, err
}

// readSpoken returns the words found in film subtitles. A word that is usually capitalised, such as a name, is
// capitalised in the result too.
func readSpoken(ctx context.Context, downloads string) (wordSet, error) {
	files, err := subtlex.read(ctx, downloads, "package")
	if err != nil {
		return nil, err
	}
	var entries []struct{ Word string }
	if err := json.Unmarshal([]byte(files["index.json"]), &entries); err != nil {
		return nil, err
	}
	words := wordSet{}
	for _, entry := range entries {
		words[entry.Word] = true
	}
	return words, nil
}

// isFrequentEnglish reports whether a word is frequent enough to be common. The better known SCOWL says a word is,
// the lower the threshold. Frequency alone would let in names and abbreviations.
func isFrequentEnglish(word string, level int, zipf float64, spoken bool) bool {
	switch {
	case level <= 35:
		return zipf >= 2
	case len(word) < 5 || !spoken:
		return false
	}
	return (level <= 40 && zipf >= 2.6) || (level <= 50 && zipf >= 3) || (level <= 60 && zipf >= 3.1)
}

// isFrequentFinnish reports whether a base form is frequent enough to be common. Short words have a higher threshold,
// because their counts often come from a name or from an inflection of another word.
func isFrequentFinnish(word string, zipf float64) bool {
	switch length := utf8.RuneCountInString(word); {
	case length <= 3:
		return zipf >= 3.5
	case length == 4:
		return zipf >= 3
	case length <= 6:
		return zipf >= 2.5
	}
	return zipf >= 2
}
