package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/language"
	"gobble/internal/words/langpack"
)

// curated returns one of the language's curated lists as it is written.
func (b *packedBuild) curated(name string) wordSet { return curatedList(b.code + "-" + name) }

func (b *packedBuild) folded(written wordSet) wordSet {
	words := wordSet{}
	for word := range written {
		words[b.lang.Fold(word)] = true
	}
	return words
}

// chooseWords returns the words that count: the source's entries, and the words that other evidence shows it to lack.
func (b *packedBuild) chooseWords(source sourceWords, written []form) wordSet {
	// Shorter words that a checker knows are too often abbreviations. The curated lists add the real words among them.
	const shortestToAdd = 4
	all := wordSet{}
	add := func(entry string, shortest int) {
		if word, ok := playableIn(b.lang, entry); ok && utf8.RuneCountInString(word) >= shortest {
			all[word] = true
		}
	}
	for _, entry := range source.entries {
		add(entry, minLetters)
	}
	for _, f := range written {
		add(strings.ToLower(f.text), minLetters)
	}
	for entry := range b.checked {
		add(entry, shortestToAdd+1)
	}
	for _, entry := range source.missing {
		add(strings.ToLower(entry), shortestToAdd)
	}
	all.add(b.folded(b.curated("added")))
	all.add(b.folded(b.curated("kids")))
	all.remove(b.curated("struck"))
	limitTwoLetter(all, b.curated("two-letter"))
	return all
}

// formsOfFrequentWords returns the forms of the base words that are in use, apart from the forms that can be made of
// almost any word and that nobody writes.
func (b *packedBuild) formsOfFrequentWords(forms []form) (texts []string) {
	const leastZipf = 2.2
	for _, f := range forms {
		evidence := f.base
		if f.kind == diminutiveForm || (b.code == "es" && f.kind == otherForm && !strings.HasSuffix(f.base, "o")) {
			evidence = f.text
		}
		if utf8.RuneCountInString(f.base) > minLetters && b.zipf[asCounted(evidence)] >= leastZipf {
			texts = append(texts, f.text)
		}
	}
	return texts
}

// chooseCommon returns the words that most adults know.
func (b *packedBuild) chooseCommon(all wordSet) wordSet {
	common := wordSet{}
	for written := range b.checked {
		word, counted := b.lang.Fold(written), asCounted(written)
		if isFrequent(word, b.zipf[counted], b.english[counted]) {
			common[word] = true
		}
	}
	common.add(b.folded(b.curated("added")))
	common.add(b.curated("promoted"))
	common.remove(b.curated("rare"))
	return common.where(func(word string) bool { return all[word] })
}

// chooseKids returns the children's base words, and those of their inflections that a child is likely to have met.
func (b *packedBuild) chooseKids(v vocabulary, ranked readings, rude wordSet) wordSet {
	const leastZipf, leastZipfOfPlural = 3.3, 2.0
	bases := b.curated("kids")
	kids := ranked.inflectionsOf(bases).where(func(word string) bool {
		usual := ranked[word][0]
		zipf := b.zipf[asCounted(usual.text)]
		isPlural := usual.kind == pluralForm && utf8.RuneCountInString(word) > 4
		return (v.common[word] && zipf >= leastZipf) || (isPlural && zipf >= leastZipfOfPlural)
	})
	kids.remove(b.curated("rare"))
	kids.remove(b.curated("kids-struck"))
	kids.add(b.folded(bases))
	return kids.where(func(word string) bool { return v.all[word] && !rude[word] })
}

// extendRudeLists adds the curated base words and their inflections to the language's blocked and unfit words, and
// returns all of those words. An inflection is left out if its letters are more often another word.
func (b *packedBuild) extendRudeLists(all wordSet, ranked readings) (wordSet, error) {
	rude := wordSet{}
	for _, name := range []string{langpack.BlockedFile, langpack.UnfitFile} {
		path := filepath.Join(b.code, name)
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		bases := b.curated(strings.TrimSuffix(name, ".txt"))
		words := ranked.inflectionsOf(bases)
		words.add(b.folded(bases).where(func(word string) bool { return all[word] }))
		words.add(parseList(string(text)))
		// A base word that is already listed brings its inflections too.
		for word, list := range ranked {
			base := b.lang.Fold(list[0].base)
			if list[0].kind != baseForm && words[base] && ranked.isUsual(base, list[0]) {
				words[word] = true
			}
		}
		words.remove(b.curated("harmless"))
		words.remove(rude)
		rude.add(words)
		heading := slices.DeleteFunc(lines(string(text)), func(line string) bool { return line[0] != '#' })
		text = []byte(strings.Join(append(heading, words.sorted()...), "\n") + "\n")
		if err := os.WriteFile(path, text, 0o644); err != nil {
			return nil, err
		}
	}
	return rude, nil
}

// isUsual reports whether a word's most likely reading is the base form of an inflection.
func (r readings) isUsual(word string, inflection rankedForm) bool {
	return len(r[word]) > 0 && r[word][0].text == inflection.base && r[word][0].kind == baseForm
}

// playableIn returns an entry as it is played. It rejects an entry that has a capital or a non-letter, and an entry
// with no vowel, which is an abbreviation or a sound such as "pst".
func playableIn(lang *language.Language, entry string) (string, bool) {
	word := lang.Fold(entry)
	letters, ok := lang.Spell(nil, word)
	return word, ok && entry == strings.ToLower(entry) && len(letters) >= minLetters &&
		strings.ContainsAny(word, "aeiouyäöü") && !strings.ContainsFunc(entry, isNotLetter)
}

// isFrequent reports whether a word is frequent enough to be common. Short words have a higher threshold, because
// their counts often come from a name, an abbreviation or an English word.
func isFrequent(word string, zipf, inEnglish float64) bool {
	length := utf8.RuneCountInString(word)
	if length <= 6 && inEnglish > zipf+0.5 && zipf < 4.3 {
		return false
	}
	return zipf >= []float64{3.6, 3.2, 2.9, 2.6}[min(max(length, 3), 6)-3]
}
