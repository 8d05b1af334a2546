package main

import (
	"context"
	"encoding/json"
	"unicode/utf8"

	"github.com/vmihailenco/msgpack/v5"
)

// frequencies are on the Zipf scale: 3 is once in a million words of text, and 4 is ten times that. A word never seen has 0.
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

// parseFrequencies reads a header and then lists of words, each a hundredth of a step rarer than the one before.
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

// readSpoken returns the words of film subtitles. One that mostly has a capital, as a name does, has it here too.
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

// isFrequentEnglish asks less of a word that SCOWL has as well known. Frequency alone would let in names and abbreviations.
func isFrequentEnglish(word string, level int, zipf float64, spoken bool) bool {
	switch {
	case level <= 35:
		return zipf >= 2
	case len(word) < 5 || !spoken:
		return false
	}
	return (level <= 40 && zipf >= 2.6) || (level <= 50 && zipf >= 3) || (level <= 60 && zipf >= 3.1)
}

// isFrequentFinnish asks more of a short base form, whose count is often that of a name or of another word's inflection.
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
