package langbuild

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
)

// Folds say which letters are replaced with other letters.
type Folds struct {
	// Accents strips the accents of every letter that is not in Letters.
	Accents bool
	// Letters maps a lower-case letter to its replacement. A letter that maps to itself keeps its accent.
	Letters map[rune]string
}

// ParseFolds reads rules such as "é=e,ß=ss", "èêë=e", "é" (which drops the accent) and "accents".
func ParseFolds(values []string) (Folds, error) {
	folds := Folds{Letters: map[rune]string{}}
	for _, rule := range splitItems(values) {
		rule = lower(rule)
		if rule == "accents" {
			folds.Accents = true
			continue
		}
		from, to, explicit := strings.Cut(rule, "=")
		if !isLetters(from) || (explicit && !isLetters(to)) {
			return Folds{}, fmt.Errorf("%q is not a fold; write é=e, ß=ss, or accents for all of them", rule)
		}
		for _, r := range from {
			if !explicit {
				to = string(language.Bare(r))
				if to == string(r) {
					return Folds{}, fmt.Errorf("%q: %c has no accent to drop; write what it becomes, "+
						"as in ß=ss, or accents for all of them", rule, r)
				}
			}
			if earlier, ok := folds.Letters[r]; ok && earlier != to {
				return Folds{}, fmt.Errorf("%c cannot become both %s and %s", r, earlier, to)
			}
			if utf8.RuneCountInString(to) > 2 {
				return Folds{}, fmt.Errorf("%q: a letter can become one or two, which is all that a tile holds", rule)
			}
			folds.Letters[r] = to
		}
	}
	for from, to := range folds.Letters {
		for _, r := range to {
			if next, ok := folds.Letters[r]; ok && next != string(r) {
				return Folds{}, fmt.Errorf("%c becomes %s, but %c is folded too; give the final spelling", from, to, r)
			}
		}
	}
	return folds, nil
}

// ParseTiles reads pairs of letters such as "qu,ij", or "none". The result is nil only if no value is given.
func ParseTiles(values []string) ([]string, error) {
	if len(values) == 0 {
		return nil, nil
	}
	tiles := []string{}
	for _, tile := range splitItems(values) {
		tile = lower(tile)
		switch {
		case tile == "none" || slices.Contains(tiles, tile):
		case !isLetters(tile) || utf8.RuneCountInString(tile) != 2:
			return nil, fmt.Errorf("%q is not two letters; write qu, or several as qu,ij, or none", tile)
		default:
			tiles = append(tiles, tile)
		}
	}
	return tiles, nil
}

// ParseAlphabet reads lower-case letters in order, with or without separators. It fails if any of them is folded.
func ParseAlphabet(text string, folds Folds) (string, error) {
	alphabet := strings.Join(splitItems([]string{text}), "")
	if _, err := minimalLanguage([]rune(alphabet)); err != nil {
		return "", err
	}
	for _, r := range alphabet {
		if to, ok := folds.Letters[r]; ok && to != string(r) {
			return "", fmt.Errorf("%c is folded to %s, so it cannot be in the alphabet", r, to)
		}
	}
	return alphabet, nil
}

func lower(text string) string {
	return strings.Map(func(r rune) rune { return language.Lower(r, nil) }, text)
}

func isLetters(text string) bool {
	// Unicode counts this apostrophe as a letter, but no die has one.
	const apostrophe = 'ʼ'
	isNoLetter := func(r rune) bool { return !language.IsLetter(r) || r == apostrophe }
	return text != "" && !strings.ContainsFunc(text, isNoLetter)
}

// speller converts entries to lower case and folds them. It is needed because the Language, which does that later,
// cannot be created until the alphabet is known.
type speller struct {
	Folds
	// givenAlphabet is the alphabet that the user chose, or "".
	givenAlphabet string
	casing        unicode.SpecialCase
	// cache maps each character seen so far to its replacement, or to "" if it is not a letter.
	cache  map[rune]string
	buffer []byte
}

func newSpeller(opts Options, casing unicode.SpecialCase) *speller {
	return &speller{Folds: opts.Folds, givenAlphabet: opts.Alphabet, casing: casing, cache: map[rune]string{}}
}

// spell returns the folded form of an entry. It reports false if the entry has anything but letters.
func (s *speller) spell(entry string) (string, bool) {
	s.buffer = s.buffer[:0]
	for _, r := range entry {
		to, ok := s.cache[r]
		if !ok {
			to = s.foldLetter(language.Lower(r, s.casing))
			s.cache[r] = to
		}
		if to == "" {
			return "", false
		}
		s.buffer = append(s.buffer, to...)
	}
	return string(s.buffer), true
}

func (s *speller) foldLetter(r rune) string {
	to, named := s.Letters[r]
	switch bare := language.Bare(r); {
	case named:
		return to
	case !isLetters(string(r)):
		return ""
	case s.Accents && bare != r && !strings.ContainsRune(s.givenAlphabet, r):
		return s.foldLetter(bare)
	}
	return string(r)
}

// folds returns the folds to store in the manifest, so that a typed board is read in the same way as the list. They
// cover every letter in the options or in the list that folds into the alphabet.
func (s *speller) folds(alphabet []rune) map[string]string {
	folds := map[string]string{}
	add := func(r rune) {
		to := s.foldLetter(r)
		if to != "" && !slices.Contains(alphabet, r) && strings.Trim(to, string(alphabet)) == "" {
			folds[string(r)] = to
		}
	}
	for r := range s.Letters {
		add(r)
	}
	for r := range s.cache {
		add(language.Lower(r, s.casing))
	}
	return folds
}
