package main

import (
	"context"
	"regexp"
	"strconv"
)

// SCOWL grades words by level: the lower, the more widely known.
const (
	commonLevel = 35
	maxLevel    = 80
)

// scowlFile matches the files of US and UK spellings, capturing kind and level.
var scowlFile = regexp.MustCompile(
	`^(?:english|american|british|british_z|variant_[123]|british_variant_[12])-(words|abbreviations)\.(\d+)$`)

func buildEnglish(ctx context.Context, downloads string) (vocabulary, error) {
	scowlFiles, err := scowl.read(ctx, downloads, "usr/share/dict/scowl")
	if err != nil {
		return vocabulary{}, err
	}
	gameFiles, err := wordList.read(ctx, downloads, "package")
	if err != nil {
		return vocabulary{}, err
	}
	v := selectEnglish(scowlFiles, englishLetters.playable(lines(gameFiles["words.txt"])))
	curateEnglish(v)
	return v, nil
}

// selectEnglish picks words from SCOWL's files. SCOWL files clipped words such
// as "app" as abbreviations, so one of those is kept if gameWords has it too.
func selectEnglish(files map[string]string, gameWords wordSet) vocabulary {
	v := vocabulary{all: wordSet{}, common: wordSet{}}
	for name, text := range files {
		match := scowlFile.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		level, err := strconv.Atoi(match[2])
		if err != nil || level > maxLevel {
			continue
		}
		abbreviations := match[1] == "abbreviations"
		for word := range englishLetters.playable(lines(text)) {
			if abbreviations && !gameWords[word] {
				continue
			}
			v.all[word] = true
			if !abbreviations && level <= commonLevel {
				v.common[word] = true
			}
		}
	}
	return v
}

func curateEnglish(v vocabulary) {
	twoLetter, promoted, struck := curated(englishTwoLetter), curated(englishPromoted), curated(englishStruck)

	v.all.add(twoLetter)
	v.all.add(curated(englishAdded))
	v.common.remove(curated(englishRare))
	for _, words := range []wordSet{v.all, v.common} {
		words.add(promoted)
		words.remove(struck)
		limitTwoLetter(words, twoLetter)
	}
}
