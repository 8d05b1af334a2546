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
	// Nearly all the words found on a board are this long, so these set the weights.
	shortest, longest = 3, 6
	// Weights are per thousand faces.
	scale = 1000
	// leastWeight leaves off the dice the letters that only a few loanwords have.
	leastWeight = 2
	// askedWeight is a little over one face in the 96 of a 4x4 set, so that a tile that is asked for is dealt.
	askedWeight = 12
)

// weigh gives a manifest its tiles, and the weights that its dice are derived from.
func weigh(m *langpack.Manifest, words *lexicon.Lexicon, asked []string) error {
	lang, err := spellingOnly([]rune(m.Alphabet))
	if err != nil {
		return err
	}
	follows := countFollowers(lang, words)
	m.Tiles = slices.Clone(asked)
	if (asked == nil || len(asked) > 0) && !slices.Contains(asked, "qu") && follows.qHasU() {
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
	for _, pair := range pairs[:len(asked)] {
		weights[pair] = max(weights[pair], askedWeight)
	}
	var vowels, consonants []string
	for _, face := range slices.SortedFunc(maps.Keys(weights), func(a, b language.Tile) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b))
	}) {
		entry := fmt.Sprintf("%s=%d", lang.TileText(face), weights[face])
		if follows.isVowel(face.First()) {
			vowels = append(vowels, entry)
		} else {
			consonants = append(consonants, entry)
		}
	}
	m.Vowels, m.Consonants = strings.Join(vowels, " "), strings.Join(consonants, " ")
	return nil
}

// weighFaces returns the weight of each face that earns a place on the dice.
func weighFaces(words *lexicon.Lexicon, pairs []language.Tile) map[language.Tile]int {
	counts, total := countFaces(words, pairs, func(length int) bool { return length >= shortest && length <= longest })
	if total == 0 {
		counts, total = countFaces(words, pairs, func(int) bool { return true })
	}
	weights := map[language.Tile]int{}
	for face, count := range counts {
		if weight := (count*scale + total/2) / total; weight >= leastWeight {
			weights[face] = weight
		}
	}
	return weights
}

// countFaces counts the faces that it takes to spell the words of some lengths.
func countFaces(words *lexicon.Lexicon, pairs []language.Tile, counted func(length int) bool) (counts map[language.Tile]int, total int) {
	counts = map[language.Tile]int{}
	for word := range words.Words() {
		if !counted(len(word)) {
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

// followers counts how often each letter occurs, and how often before each other letter.
type followers struct {
	language *language.Language
	all      [language.MaxLetters]int
	before   [language.MaxLetters][language.MaxLetters]int
}

func countFollowers(lang *language.Language, words *lexicon.Lexicon) *followers {
	f := &followers{language: lang}
	for word := range words.Words() {
		for i, letter := range word {
			f.all[letter]++
			if i > 0 {
				f.before[word[i-1]][letter]++
			}
		}
	}
	return f
}

// qHasU reports whether at least nine Qs in ten come before a U.
func (f *followers) qHasU() bool {
	qu, ok := f.language.ParseTile("qu")
	return ok && f.all[qu.First()] > 0 && 10*f.before[qu.First()][qu.Second()] >= 9*f.all[qu.First()]
}

// isVowel knows the Latin, Greek, Cyrillic, Armenian and Georgian scripts. Y is
// a vowel unless it mostly comes before one, as it does in Turkish.
func (f *followers) isVowel(letter language.Letter) bool {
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
	return 2*beforeVowel <= f.all[letter]
}

func isAlwaysVowel(r rune) bool {
	const vowels, halfVowels = "aeiouαεηιουωаеєиіоуъыэюяәөүұաեէըիոօაეიოუ", "йў"
	return strings.ContainsRune(vowels, baseLetter(r)) && !strings.ContainsRune(halfVowels, r)
}
