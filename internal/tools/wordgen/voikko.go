package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

// reading is one way to understand a word as a bare nominative.
type reading struct {
	lemma  string
	degree string // of an adjective: positive, comparative or superlative
	plural bool
}

// analysisLine matches voikkospell's "A(word):1:KEY=value".
var analysisLine = regexp.MustCompile(`^A\((.+?)\):(\d+):([A-Z_]+)=(.*)$`)

// nominalClasses are Voikko's names for nouns, adjectives, words that are
// both, pronouns and numerals. Proper names have classes of their own.
var nominalClasses = wordSet{
	"nimisana": true, "laatusana": true, "nimisana_laatusana": true, "asemosana": true, "lukusana": true,
}

// analyse asks Voikko for the nominative readings of words.
func analyse(ctx context.Context, words []string) (map[string][]reading, error) {
	out, err := voikkospell.run(ctx, "", strings.Join(words, "\n")+"\n", "-d", "fi", "-M")
	if err != nil {
		return nil, fmt.Errorf("%w (the Finnish dictionary is in voikko-fi)", err)
	}
	readings := parseAnalyses(string(out))
	if len(readings) == 0 {
		return nil, fmt.Errorf("voikkospell recognised no words: %s", voikkospell.install)
	}
	return readings, nil
}

// parseAnalyses reads the output of voikkospell -M, in which the lines of one
// analysis follow each other.
func parseAnalyses(output string) map[string][]reading {
	readings := map[string][]reading{}
	var word, number string
	fields := map[string]string{}
	flush := func() {
		if r, ok := nominative(fields); ok {
			readings[word] = append(readings[word], r)
		}
		clear(fields)
	}
	for _, line := range lines(output) {
		match := analysisLine.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		if match[1] != word || match[2] != number {
			flush()
			word, number = match[1], match[2]
		}
		fields[match[3]] = match[4]
	}
	flush()
	return readings
}

// nominative accepts a nominal in the nominative with no suffix or clitic.
func nominative(fields map[string]string) (reading, bool) {
	suffixed := fields["POSSESSIVE"] != "" || fields["FOCUS"] != "" || fields["KYSYMYSLIITE"] != ""
	if suffixed || fields["SIJAMUOTO"] != "nimento" || !nominalClasses[fields["CLASS"]] {
		return reading{}, false
	}
	return reading{
		lemma:  fields["BASEFORM"],
		degree: fields["COMPARISON"],
		plural: fields["NUMBER"] == "plural",
	}, true
}
