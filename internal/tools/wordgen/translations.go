package main

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
)

// linkedList is a file of the Open Multilingual Wordnet, which lists a language's words by WordNet's synsets.
type linkedList struct {
	file string
	// trust weighs the file against the language's other files.
	trust float64
}

func wiktionaryLinks(code string) linkedList {
	return linkedList{"extended_omw/wikt/wn-wikt-" + code + ".tab", 3}
}

// wordPart is a base word as one part of speech.
type wordPart struct{ word, part string }

// translation is the English for a word. support measures how well the sources agree on it.
type translation struct {
	english []string
	support float64
}

var synsetParts = map[string]string{"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}

// readTranslations finds the English for a language's words. A word belongs to several synsets, and each synset votes
// for its English words. So "casa" is "house", which shares many synsets with it, and not "firm", which shares one.
func (b *packedBuild) readTranslations(ctx context.Context) (map[wordPart]translation, error) {
	read := func(name string) (string, error) {
		return nltkData.readLarge(ctx, b.downloads, "lib/nltk_data/corpora/"+name, "*omw*.tab", "*/corpora/wordnet/*")
	}
	// Debian's WordNet cannot be used here, because its corrections have renumbered the verbs and adjectives.
	files := map[string]string{}
	for _, part := range wordnetParts {
		for _, name := range []string{"index." + part.file, "data." + part.file} {
			var err error
			if files[name], err = read("wordnet/" + name); err != nil {
				return nil, err
			}
		}
	}
	members := synsetMembers(files, b.english)
	votes := map[wordPart]map[string]float64{}
	for _, list := range b.linkedLists {
		text, err := read(list.file)
		if err != nil {
			return nil, err
		}
		for _, line := range lines(text) {
			fields := strings.Split(line, "\t") // such as "00002098-a", "spa:lemma", "incapaz"
			if len(fields) != 3 || !isPlainWord(fields[2]) {
				continue
			}
			offset, letter, _ := strings.Cut(fields[0], "-")
			word := wordPart{fields[2], synsetParts[letter]}
			for _, member := range members[wordPart{offset, word.part}] {
				if b.englishRude[member.word] {
					continue // a donkey is not a "jackass"
				}
				if votes[word] == nil {
					votes[word] = map[string]float64{}
				}
				votes[word][member.word] += list.trust * member.weight
			}
		}
	}
	translations := map[wordPart]translation{}
	for word, vote := range votes {
		ranked := slices.SortedFunc(maps.Keys(vote), func(a, b string) int {
			return cmp.Or(cmp.Compare(vote[b], vote[a]), cmp.Compare(a, b))
		})
		const closeSecond = 0.7
		kept := 1
		if len(ranked) > 1 && vote[ranked[1]] >= closeSecond*vote[ranked[0]] {
			kept = 2
		}
		translations[word] = translation{ranked[:kept], vote[ranked[0]]}
	}
	return translations, nil
}

type synsetMember struct {
	word   string
	weight float64
}

// synsetMembers returns the English words of each synset, by its offset and part of speech. A word weighs more if it
// is frequent, if the synset is one of its first senses, and if it heads the synset.
func synsetMembers(files map[string]string, zipf frequencies) map[wordPart][]synsetMember {
	members := map[wordPart][]synsetMember{}
	for _, part := range wordnetParts {
		senses := map[string][]string{}
		for _, line := range lines(files["index."+part.file]) {
			if fields := strings.Fields(line); line[0] != ' ' {
				senses[fields[0]] = slices.DeleteFunc(fields[1:],
					func(field string) bool { return len(field) != offsetLength })
			}
		}
		for _, line := range lines(files["data."+part.file]) {
			if line[0] == ' ' {
				continue // the licence
			}
			fields := strings.Fields(line)
			synset := wordPart{fields[0], part.name}
			for at := 4; !isDigits(fields[at]); at += 2 {
				word := positionMark.ReplaceAllString(fields[at], "")
				lower := strings.ToLower(word)
				weight := max(zipf[lower]-1, 1) / float64(2+slices.Index(senses[lower], fields[0]))
				if at == 4 {
					weight *= 1.5
				}
				if !isLowerCase(word) {
					weight /= 2
				}
				members[synset] = append(members[synset], synsetMember{strings.ReplaceAll(word, "_", " "), weight})
			}
		}
	}
	return members
}

const offsetLength = 8

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
