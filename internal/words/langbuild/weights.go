package langbuild

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/words/langpack"
)

const (
	// Nearly all the words that are found on boards have a length in this range, so only those words set the weights.
	minWeightedLength, maxWeightedLength = 3, 6
	// A weight is a number of faces in every weightScale faces.
	weightScale = 1000
	// minWeight keeps letters that occur only in a few loanwords off the dice.
	minWeight = 2
	// requestedTileWeight is a little over one of the 96 faces of a 4x4 set, so that a tile that the user asks for
	// really is on the dice.
	requestedTileWeight = 12
)

// setTilesAndWeights fills in a manifest's two-letter tiles, and the weights that its dice are derived from.
func setTilesAndWeights(m *langpack.Manifest, words *lexicon.Lexicon, requested []string) error {
	lang, err := minimalLanguage([]rune(m.Alphabet))
	if err != nil {
		return err
	}
	letterPairs := countLetterPairs(lang, words)
	m.Tiles = slices.Clone(requested)
	wantsNoTiles := requested != nil && len(requested) == 0
	if !wantsNoTiles && !slices.Contains(requested, "qu") && letterPairs.qIsUsuallyBeforeU() {
		m.Tiles = append(m.Tiles, "qu")
	}
	var pairs []language.Tile
	for _, text := range m.Tiles {
		pair, ok := lang.ParseTile(text)
		if !ok {
			return fmt.Errorf("the tile %q has a letter that is not in the alphabet, %s", text, m.Alphabet)
		}
		pairs = append(pairs, pair)
	}

	weights := weighFaces(words, pairs)
	for _, pair := range pairs[:len(requested)] {
		weights[pair] = max(weights[pair], requestedTileWeight)
	}
	var vowels, consonants []string
	for _, face := range slices.SortedFunc(maps.Keys(weights), func(a, b language.Tile) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b))
	}) {
		entry := fmt.Sprintf("%s=%d", lang.TileText(face), weights[face])
		if letterPairs.isVowel(face.First()) {
			vowels = append(vowels, entry)
		} else {
			consonants = append(consonants, entry)
		}
	}
	m.Vowels, m.Consonants = strings.Join(vowels, " "), strings.Join(consonants, " ")
	return nil
}

// weighFaces returns the weight of each face that is frequent enough to be on the dice.
func weighFaces(words *lexicon.Lexicon, pairs []language.Tile) map[language.Tile]int {
	isTypical := func(length int) bool { return length >= minWeightedLength && length <= maxWeightedLength }
	counts, total := countFaces(words, pairs, isTypical)
	if total == 0 {
		counts, total = countFaces(words, pairs, func(int) bool { return true })
	}
	weights := map[language.Tile]int{}
	for face, count := range counts {
		if weight := (count*weightScale + total/2) / total; weight >= minWeight {
			weights[face] = weight
		}
	}
	return weights
}

// countFaces counts the faces that are needed to spell all the words of the included lengths.
func countFaces(
	words *lexicon.Lexicon, pairs []language.Tile, includeLength func(length int) bool,
) (counts map[language.Tile]int, total int) {
	counts = map[language.Tile]int{}
	for word := range words.Words() {
		if !includeLength(len(word)) {
			continue
		}
		for len(word) > 0 {
			face := language.Single(word[0])
			if i := slices.IndexFunc(pairs, func(pair language.Tile) bool { return pair.Starts(word) }); i >= 0 {
				face = pairs[i]
			}
			counts[face]++
			total++
			word = word[face.Len():]
		}
	}
	return counts, total
}

// letterPairCounts says how often each letter occurs, and how often it comes directly before each other letter.
type letterPairCounts struct {
	language *language.Language
	total    [language.MaxLetters]int
	before   [language.MaxLetters][language.MaxLetters]int
}

func countLetterPairs(lang *language.Language, words *lexicon.Lexicon) *letterPairCounts {
	f := &letterPairCounts{language: lang}
	for word := range words.Words() {
		for i, letter := range word {
			f.total[letter]++
			if i > 0 {
				f.before[word[i-1]][letter]++
			}
		}
	}
	return f
}

// qIsUsuallyBeforeU reports whether at least nine Qs in ten are followed by a U.
func (f *letterPairCounts) qIsUsuallyBeforeU() bool {
	qu, ok := f.language.ParseTile("qu")
	return ok && f.total[qu.First()] > 0 && 10*f.before[qu.First()][qu.Second()] >= 9*f.total[qu.First()]
}

// isVowel works for the Latin, Greek, Cyrillic, Armenian and Georgian scripts. Y counts as a vowel unless it is usually
// followed by a vowel, as it is in Turkish.
func (f *letterPairCounts) isVowel(letter language.Letter) bool {
	alphabet := f.language.Alphabet()
	if baseLetter(alphabet[letter]) != 'y' {
		return isAlwaysVowel(alphabet[letter])
	}
	beforeVowel := 0
	for next, r := range alphabet {
		if isAlwaysVowel(r) {
			beforeVowel += f.before[letter][next]
		}
	}
	return 2*beforeVowel <= f.total[letter]
}

func isAlwaysVowel(r rune) bool {
	const vowels, semivowels = "aeiouαεηιουωаеєиіоуъыэюяәөүұաեէըիոօაეიოუ", "йў"
	return strings.ContainsRune(vowels, baseLetter(r)) && !strings.ContainsRune(semivowels, r)
}
