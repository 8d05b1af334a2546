package main

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"regexp"
	"strconv"
)

// maxLevel is the highest SCOWL level that is included. The lower a word's level, the more widely it is known.
const maxLevel = 80

// scowlFile matches the files of US and UK spellings, capturing kind and level.
var scowlFile = regexp.MustCompile(
	`^(?:english|american|british|british_z|variant_[123]|british_variant_[12])-(words|abbreviations)\.(\d+)$`)

func buildEnglish(ctx context.Context, downloads string, zipf frequencies, rude rudeFilter) (v vocabulary, err error) {
	scowlFiles, scowlErr := scowl.read(ctx, downloads, "usr/share/dict/scowl")
	gameFiles, gameErr := wordList.read(ctx, downloads, "package")
	spoken, spokenErr := readSpoken(ctx, downloads)
	easy, easyErr := readEasyWords(ctx, downloads)
	if err := errors.Join(scowlErr, gameErr, spokenErr, easyErr); err != nil {
		return v, err
	}
	levels := selectEnglish(scowlFiles, englishLetters.playable(lines(gameFiles["words.txt"])))
	v.all, v.common = wordSet{}, wordSet{}
	for word, level := range levels {
		v.all[word] = true
		if isFrequentEnglish(word, level, zipf[word], spoken[word]) {
			v.common[word] = true
		}
	}
	curateEnglish(v)
	forKids, err := readKidsMeanings("en", v.all, rude)
	if err != nil {
		return v, err
	}
	if v.meanings, err = englishMeanings(ctx, downloads, v.all, forKids, zipf, rude); err != nil {
		return v, err
	}

	// An inflection is used less often than its base form but is as easy to understand, so it has a lower threshold.
	maps.Copy(v.common, v.meanings.inflectionsOf(v.common).where(func(word string) bool {
		return levels[word] <= 50 && len(word) > 4 && zipf[word] >= 1.7 && zipf[v.meanings.base(word)] >= 3
	}))
	v.common.remove(curatedList("en-rare"))
	regions := findRegions(scowlFiles, v.all)
	regions.addOtherSpellings(v.common)
	v.extra = map[string]wordSet{"us-only.txt": regions.usOnly, "uk-only.txt": regions.ukOnly}

	easy.add(curatedList("en-kids-added"))
	for word := range forKids {
		easy[word] = true
	}
	easy.remove(curatedList("en-kids-struck"))
	easy.add(v.meanings.inflectionsOf(easy).where(func(word string) bool { return zipf[word] >= 2.3 }))
	easy.remove(curatedList("en-kids-struck"))
	regions.addOtherSpellings(easy)
	v.kids = easy.where(func(word string) bool { return v.common[word] && !rude.words[word] })
	return v, v.addKidsMeanings(forKids)
}

// selectEnglish picks words from SCOWL's files, and returns the level of each. SCOWL classifies shortened words such
// as "app" as abbreviations. An abbreviation is kept, at the least-known level, if it is also in gameWords.
func selectEnglish(files map[string]string, gameWords wordSet) map[string]int {
	levels := map[string]int{}
	for name, text := range files {
		match := scowlFile.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		level, err := strconv.Atoi(match[2])
		if err != nil || level > maxLevel {
			continue
		}
		words := englishLetters.playable(lines(text))
		if match[1] == "abbreviations" {
			words, level = words.where(func(word string) bool { return gameWords[word] }), maxLevel
		}
		for word := range words {
			levels[word] = min(cmp.Or(levels[word], maxLevel), level)
		}
	}
	return levels
}

func curateEnglish(v vocabulary) {
	v.all.add(curatedList("en-two-letter"))
	v.all.add(curatedList("en-added"))
	v.common.remove(curatedList("en-rare"))
	for _, words := range []wordSet{v.all, v.common} {
		words.add(curatedList("en-promoted"))
		words.remove(curatedList("en-struck"))
		limitTwoLetter(words, curatedList("en-two-letter"))
	}
}

// listedWord matches an item of the array that a package of easy words exports.
var listedWord = regexp.MustCompile(`(?m)^  '([a-z]+)',?$`)

// readEasyWords returns the words that the Dale-Chall and Spache readability tests assume that children know.
func readEasyWords(ctx context.Context, downloads string) (wordSet, error) {
	words := wordSet{}
	for _, s := range []source{daleChall, spache} {
		files, err := s.read(ctx, downloads, "package")
		if err != nil {
			return nil, err
		}
		for _, match := range listedWord.FindAllStringSubmatch(files["index.js"], -1) {
			words[match[1]] = true
		}
	}
	return words, nil
}
