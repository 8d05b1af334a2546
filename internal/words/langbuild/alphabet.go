package langbuild

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
)

const (
	latin = "abcdefghijklmnopqrstuvwxyz"
	// cyrillic agrees with the order of Russian, Ukrainian, Belarusian, Bulgarian, Serbian and Macedonian.
	cyrillic = "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя"
	dotlessI = 'ı'
)

// census counts how often each letter occurs.
type census map[rune]int

func takeCensus(words *wordText) census {
	var ascii [utf8.RuneSelf]int // most letters of most lists, and far quicker than the map
	counts := census{}
	for _, r := range words.text.String() {
		if r < utf8.RuneSelf {
			ascii[r]++
		} else {
			counts[r]++
		}
	}
	for _, r := range latin {
		if ascii[r] > 0 {
			counts[r] = ascii[r]
		}
	}
	return counts
}

func (c census) total(letters []rune) (total int) {
	for _, r := range letters {
		total += c[r]
	}
	return total
}

// commonestFirst orders letters by their counts.
func (c census) commonestFirst(a, b rune) int {
	return cmp.Or(cmp.Compare(c[b], c[a]), cmp.Compare(a, b))
}

// alphabet returns the letters of the language, in order.
func (s *speller) alphabet(counts census, order string) ([]rune, error) {
	if s.given != "" {
		return []rune(s.given), nil
	}
	letters := slices.SortedFunc(maps.Keys(counts), counts.commonestFirst)
	total := counts.total(letters)
	// No language is written mostly in à to ÿ, but Cyrillic or Greek is when taken for Windows-1252.
	if 10*counts.total(slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return r < 'ß' || r > 'ÿ' })) > 9*total {
		return nil, errors.New("its words come out as accented letters only, so it is probably in an old Cyrillic or Greek encoding; " +
			"convert it first, as with iconv -f cp1251 -t utf-8")
	}
	// A board on the table may show a letter that no word has.
	var unused string
	notLatin := func(r rune) bool { return !unicode.Is(unicode.Latin, r) }
	if 2*counts.total(slices.DeleteFunc(slices.Clone(letters), notLatin)) > total {
		unused = latin
	}
	// The alphabet says which casing holds.
	letters = slices.DeleteFunc(letters, func(r rune) bool { return r == dotlessI })
	if s.casing != nil {
		letters = slices.Insert(letters, 0, dotlessI)
	}
	if len(letters) > language.MaxLetters {
		const strayOneIn = 1000
		if counts.total(letters[language.MaxLetters:])*strayOneIn > total {
			return nil, fmt.Errorf("its words have %d different letters, and the limit is %d; "+
				"merge some with --fold, or choose them with --alphabet", len(letters), language.MaxLetters)
		}
		letters = letters[:language.MaxLetters]
	}
	for _, to := range slices.Sorted(maps.Values(s.Letters)) {
		unused += to
	}
	for _, r := range unused {
		if len(letters) < language.MaxLetters && r != dotlessI && !slices.Contains(letters, r) && s.respell(r) == string(r) {
			letters = append(letters, r)
		}
	}
	sortLetters(letters, []rune(cmp.Or(order, strings.Replace(latin, "i", "ıi", 1))+cyrillic))
	return letters, nil
}

// sortLetters follows order, and puts a letter that is not in it after the one that it is made from.
func sortLetters(letters, order []rune) {
	rank := func(r rune) (base, variant int) {
		if i := slices.Index(order, r); i >= 0 {
			return i, 0
		}
		if i := slices.Index(order, baseLetter(r)); i >= 0 {
			return i, int(r)
		}
		if r == baseLetter(r) {
			return len(order) + int(r), 0
		}
		return len(order) + int(baseLetter(r)), int(r)
	}
	slices.SortFunc(letters, func(a, b rune) int {
		baseA, variantA := rank(a)
		baseB, variantB := rank(b)
		return cmp.Or(cmp.Compare(baseA, baseB), cmp.Compare(variantA, variantB))
	})
}

// baseLetter is language.Bare, and also takes apart the letters that Unicode does not.
func baseLetter(r rune) rune {
	const joined, bases = "æðđəħıłŋøœß", "addehilnoos"
	if i := slices.Index([]rune(joined), language.Bare(r)); i >= 0 {
		return rune(bases[i])
	}
	return language.Bare(r)
}

// spellingOnly returns a language that is good for nothing but spelling.
func spellingOnly(alphabet []rune) (*language.Language, error) {
	def := language.Definition{Alphabet: string(alphabet)}
	if len(alphabet) > 0 {
		def.Vowels = string(alphabet[0]) + "=1"
	}
	return language.New(def)
}
