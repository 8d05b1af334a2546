package main

import (
	"regexp"
	"slices"
	"strings"
)

// affixDictionary is a Hunspell dictionary, read in order to list its words with their base forms. An entry such as
// "gato/S" is a base form and the flags of the rules that inflect it, here the rule "SFX S 0 s [aeo]".
type affixDictionary struct {
	entries            []affixEntry
	prefixes, suffixes map[string][]affixRule
}

type affixEntry struct {
	word  string
	flags []string
	// tags is the grammar that the dictionary gives, such as "po:nom is:mas".
	tags string
}

// affixRule replaces strip with add in a word that meets the condition. The result takes the rules in flags.
type affixRule struct {
	strip, add string
	flags      []string
	condition  *regexp.Regexp
	tags       string
}

// parseAffixDictionary reads the text of a dictionary's two files.
func parseAffixDictionary(aff, dic string) affixDictionary {
	d := affixDictionary{prefixes: map[string][]affixRule{}, suffixes: map[string][]affixRule{}}
	flagLength := 1
	if slices.Contains(lines(aff), "FLAG long") {
		flagLength = 2
	}
	splitFlags := func(text string) (word string, flags []string) {
		word, letters, _ := strings.Cut(text, "/")
		for flag := range slices.Chunk([]rune(letters), flagLength) {
			flags = append(flags, string(flag))
		}
		return word, flags
	}
	for _, line := range lines(aff) {
		fields := strings.Fields(line)
		if len(fields) < 5 || (fields[0] != "SFX" && fields[0] != "PFX") {
			continue
		}
		add, flags := splitFlags(fields[3])
		rule := affixRule{
			strip: strings.TrimPrefix(fields[2], "0"), add: strings.TrimPrefix(add, "0"),
			flags: flags, tags: strings.Join(fields[5:], " "),
		}
		if flag := fields[1]; fields[0] == "SFX" {
			rule.condition = regexp.MustCompile(fields[4] + "$")
			d.suffixes[flag] = append(d.suffixes[flag], rule)
		} else {
			rule.condition = regexp.MustCompile("^" + fields[4])
			d.prefixes[flag] = append(d.prefixes[flag], rule)
		}
	}
	for _, line := range lines(dic)[1:] { // the first line is the number of entries
		if fields := strings.Fields(line); len(fields) > 0 {
			word, flags := splitFlags(fields[0])
			d.entries = append(d.entries, affixEntry{word, flags, strings.Join(fields[1:], " ")})
		}
	}
	return d
}

// withSuffix returns the words that a flag's suffix rules make of a word.
func (d affixDictionary) withSuffix(word, flag string) (made []affixEntry) {
	for _, rule := range d.suffixes[flag] {
		if stem, ok := strings.CutSuffix(word, rule.strip); ok && rule.condition.MatchString(word) {
			made = append(made, affixEntry{stem + rule.add, rule.flags, rule.tags})
		}
	}
	return made
}

// withPrefixes returns an entry and the entries that its prefix rules make of it.
func (d affixDictionary) withPrefixes(entry affixEntry) []affixEntry {
	made := []affixEntry{entry}
	for _, flag := range entry.flags {
		for _, rule := range d.prefixes[flag] {
			if stem, ok := strings.CutPrefix(entry.word, rule.strip); ok && rule.condition.MatchString(entry.word) {
				made = append(made, affixEntry{rule.add + stem, entry.flags, entry.tags})
			}
		}
	}
	return made
}
