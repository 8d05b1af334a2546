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
	// cyrillic is in an order that is right for Russian, Ukrainian, Belarusian, Bulgarian, Serbian and Macedonian.
	cyrillic = "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя"
	dotlessI = 'ı'
)

// letterCounts says how often each letter occurs.
type letterCounts map[rune]int

func countLetters(words *packedWords) letterCounts {
	// Most letters in most lists are ASCII, and an array is much faster than the map.
	var ascii [utf8.RuneSelf]int
	counts := letterCounts{}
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

func (c letterCounts) total(letters []rune) (total int) {
	for _, r := range letters {
		total += c[r]
	}
	return total
}

// mostFrequentFirst compares letters by their counts, for sorting.
func (c letterCounts) mostFrequentFirst(a, b rune) int {
	return cmp.Or(cmp.Compare(c[b], c[a]), cmp.Compare(a, b))
}

// alphabet returns the letters of the language in alphabetical order. order is the known order, or "".
func (s *speller) alphabet(counts letterCounts, order string) ([]rune, error) {
	if s.givenAlphabet != "" {
		return []rune(s.givenAlphabet), nil
	}
	letters := slices.SortedFunc(maps.Keys(counts), counts.mostFrequentFirst)
	total := counts.total(letters)
	// No language is written mostly in the letters ß to ÿ, but Cyrillic or Greek text looks that way when it is wrongly
	// decoded as Windows-1252.
	accented := slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return r < 'ß' || r > 'ÿ' })
	if 10*counts.total(accented) > 9*total {
		return nil, errors.New("its words come out as accented letters only, " +
			"so it is probably in an old Cyrillic or Greek encoding; " +
			"convert it first, as with iconv -f cp1251 -t utf-8")
	}
	// Real dice may show a letter that no word has, so a language in the Latin script gets all of a to z.
	var extra string
	notLatin := func(r rune) bool { return !unicode.Is(unicode.Latin, r) }
	if 2*counts.total(slices.DeleteFunc(slices.Clone(letters), notLatin)) > total {
		extra = latin
	}
	// A language uses Turkish capitals exactly if its alphabet has ı, so the alphabet must agree with the casing.
	letters = slices.DeleteFunc(letters, func(r rune) bool { return r == dotlessI })
	if s.casing != nil {
		letters = slices.Insert(letters, 0, dotlessI)
	}
	if len(letters) > language.MaxLetters {
		const maxDroppedOneIn = 1000
		if counts.total(letters[language.MaxLetters:])*maxDroppedOneIn > total {
			return nil, &TooManyLettersError{len(letters)}
		}
		letters = letters[:language.MaxLetters]
	}
	for _, to := range slices.Sorted(maps.Values(s.Letters)) {
		extra += to
	}
	for _, r := range extra {
		if len(letters) < language.MaxLetters && r != dotlessI && !slices.Contains(letters, r) &&
			s.foldLetter(r) == string(r) {
			letters = append(letters, r)
		}
	}
	sortLetters(letters, []rune(cmp.Or(order, strings.Replace(latin, "i", "ıi", 1))+cyrillic))
	return letters, nil
}

// sortLetters sorts letters by their position in order. A letter that is not in order goes after its base letter.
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

// baseLetter is like language.Bare, but also handles letters such as ø, which Unicode does not decompose.
func baseLetter(r rune) rune {
	const special, bases = "æðđəħıłŋøœß", "addehilnoos"
	if i := slices.Index([]rune(special), language.Bare(r)); i >= 0 {
		return rune(bases[i])
	}
	return language.Bare(r)
}

// minimalLanguage returns a language that has only an alphabet. It can spell words, but has no usable dice.
func minimalLanguage(alphabet []rune) (*language.Language, error) {
	def := language.Definition{Alphabet: string(alphabet)}
	if len(alphabet) > 0 {
		def.Vowels = string(alphabet[0]) + "=1"
	}
	return language.New(def)
}

// TooManyLettersError says that a word list has more letters than an alphabet can hold.
type TooManyLettersError struct{ Letters int }

func (e *TooManyLettersError) Error() string {
	return fmt.Sprintf("its words have %d different letters, and the limit is %d", e.Letters, language.MaxLetters)
}
