// Package language describes what the game needs to know about a language: its alphabet, its dice, and how to fold
// text. To fold a word is to write it in lower case with only the letters of the alphabet, as "Café" becomes "cafe" in
// English.
package language

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLetters is the size of the largest alphabet. A set of letters must fit in the bits of a uint64.
const MaxLetters = 64

// Letter is a position in a language's alphabet, counted from 0.
type Letter = uint8

// Definition holds the data that a Language is made from.
type Definition struct {
	Code string
	Name string
	// Aliases are other names that mean this language, such as "suomi".
	Aliases []string
	// Alphabet holds the lower-case letters in alphabetical order.
	Alphabet string
	// Folds replace letters from outside the alphabet, both on boards and in words.
	Folds map[string]string
	// StripAccents removes the accent from any other letter of a word that is not in the alphabet.
	StripAccents bool
	// Pairs are the two-letter tiles that people type without marking them as one tile, such as "qu".
	Pairs []string
	// Vowels and Consonants give the weights of the faces of derived dice, in the form "a=12 e=9".
	Vowels, Consonants string
	Dice               []DiceDefinition
	// Values has a table of the letters' values, in the form "a=1 b=4", for each name of a set of rules.
	Values map[string]string
}

// Language converts text to letters and tiles, and back. It does not change after it is created.
type Language struct {
	Code    string
	Name    string
	Aliases []string

	alphabet     []rune
	latin1       [256]Letter // the Letter plus one for each character, or 0 if it is not in the alphabet
	folds        map[rune]string
	stripAccents bool
	casing       unicode.SpecialCase
	pairs        []Tile
	qu           Tile

	vowels, consonants []weightedFace
	dice               []Dice

	values        map[string]*Values
	derivedValues Values
}

// New checks a definition and makes its language.
func New(def Definition) (*Language, error) {
	l := &Language{Code: def.Code, Name: def.Name, Aliases: def.Aliases, stripAccents: def.StripAccents}
	if err := l.setAlphabet(def.Alphabet); err != nil {
		return nil, err
	}
	if err := l.setFolds(def.Folds); err != nil {
		return nil, err
	}
	if err := l.setPairs(def.Pairs); err != nil {
		return nil, err
	}
	if err := l.setDice(def); err != nil {
		return nil, err
	}
	if err := l.setValues(def.Values); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Language) setAlphabet(alphabet string) error {
	l.alphabet = []rune(alphabet)
	if len(l.alphabet) == 0 {
		return errors.New("the alphabet is empty")
	}
	if len(l.alphabet) > MaxLetters {
		return fmt.Errorf("the alphabet has %d letters; the limit is %d", len(l.alphabet), MaxLetters)
	}
	if slices.Contains(l.alphabet, 'ı') {
		l.casing = unicode.TurkishCase
	}
	for i, r := range l.alphabet {
		if !IsLetter(r) || l.Lower(r) != r {
			return fmt.Errorf("the alphabet holds %q, which is not a lower-case letter", r)
		}
		if slices.Index(l.alphabet, r) != i {
			return fmt.Errorf("the alphabet holds %q twice", r)
		}
		if int(r) < len(l.latin1) {
			l.latin1[r] = Letter(i) + 1
		}
	}
	return nil
}

func (l *Language) setFolds(folds map[string]string) error {
	l.folds = make(map[rune]string, len(folds))
	for from, to := range folds {
		r, size := utf8.DecodeRuneInString(from)
		if _, inAlphabet := l.Letter(r); inAlphabet || size == 0 || size != len(from) {
			return fmt.Errorf("cannot fold %q: it must be one letter from outside the alphabet", from)
		}
		if _, ok := l.Spell(nil, to); !ok || to == "" {
			return fmt.Errorf("cannot fold %q to %q, which is not in the alphabet", from, to)
		}
		l.folds[r] = to
	}
	return nil
}

func (l *Language) setPairs(pairs []string) error {
	for _, text := range pairs {
		tile, ok := l.ParseTile(text)
		if !ok || tile.Len() != 2 {
			return fmt.Errorf("the tile %q is not two letters of the alphabet", text)
		}
		l.pairs = append(l.pairs, tile)
		if text == "qu" {
			l.qu = tile
		}
	}
	return nil
}

// IsLetter reports whether r can be part of a word in some language.
func IsLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// Alphabet returns the letters in order. The caller must not change them.
func (l *Language) Alphabet() []rune { return l.alphabet }

// Letter finds a lower-case character in the alphabet.
func (l *Language) Letter(r rune) (Letter, bool) {
	if uint32(r) < uint32(len(l.latin1)) {
		return l.latin1[r] - 1, l.latin1[r] != 0
	}
	i := slices.Index(l.alphabet, r)
	return Letter(i), i >= 0
}

// Lower returns the lower case of r. Greek final sigma is the same letter as σ.
func (l *Language) Lower(r rune) rune { return Lower(r, l.casing) }

// Lower is like Language.Lower, for use before the Language exists. casing is unicode.TurkishCase if the alphabet has a
// dotless ı, and otherwise nil.
func Lower(r rune, casing unicode.SpecialCase) rune {
	if r == 'ς' {
		return 'σ'
	}
	return casing.ToLower(r)
}

// Bare returns a letter without its accents.
func Bare(r rune) rune {
	bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	return bare
}

// Upper returns the single capital that Lower turns back into r. If there is none, it returns r.
func (l *Language) Upper(r rune) rune {
	if r == 'ß' {
		return 'ẞ'
	}
	if upper := l.casing.ToUpper(r); l.Lower(upper) == r {
		return upper
	}
	return r
}

// Folded returns the replacement for a lower-case letter from outside the alphabet, if Definition.Folds has one.
func (l *Language) Folded(r rune) (string, bool) {
	to, ok := l.folds[r]
	return to, ok
}

// Fold returns a word as the language writes it: in lower case, in Unicode's composed form, and with foreign letters
// replaced. A character that has no replacement stays in the word, so Spell will fail on it.
func (l *Language) Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { _, ok := l.Letter(r); return !ok }) {
		return word
	}
	var folded strings.Builder
	for _, r := range norm.NFC.String(word) {
		r = l.Lower(r)
		if _, ok := l.Letter(r); ok {
			folded.WriteRune(r)
		} else {
			folded.WriteString(l.foldForeign(r))
		}
	}
	return folded.String()
}

// Key returns the letters that a word is played with. It is like Fold, but it also drops the apostrophes, hyphens and
// spaces in words such as "can't", "T-shirt" and "ice cream".
func (l *Language) Key(word string) string {
	return strings.Map(func(r rune) rune {
		if _, isLetter := l.Letter(r); !isLetter && (strings.ContainsRune("'’‘ʼ´`-‐‑–", r) || unicode.IsSpace(r)) {
			return -1
		}
		return r
	}, l.Fold(word))
}

func (l *Language) foldForeign(r rune) string {
	if to, ok := l.folds[r]; ok {
		return to
	}
	if l.stripAccents {
		bare := Bare(r)
		if _, ok := l.Letter(bare); ok {
			return string(bare)
		}
	}
	return string(r)
}

// Spell appends the letters of a folded word to dst. It fails if the word has
// a character outside the alphabet.
func (l *Language) Spell(dst []Letter, word string) ([]Letter, bool) {
	for _, r := range word {
		letter, ok := l.Letter(r)
		if !ok {
			return dst, false
		}
		dst = append(dst, letter)
	}
	return dst, true
}

// AppendText appends letters to dst as lower-case text.
func (l *Language) AppendText(dst []byte, letters ...Letter) []byte {
	for _, letter := range letters {
		dst = utf8.AppendRune(dst, l.alphabet[letter])
	}
	return dst
}

// AppendWord is like AppendText, but for a whole word. The difference is that a Greek word ends in ς and not σ.
func (l *Language) AppendWord(dst []byte, word []Letter) []byte {
	if last := len(word) - 1; last > 0 && l.alphabet[word[last]] == 'σ' {
		return utf8.AppendRune(l.AppendText(dst, word[:last]...), 'ς')
	}
	return l.AppendText(dst, word...)
}

// WithFinalSigma returns a word with ς in place of a σ at its end, as Greek is written.
func WithFinalSigma(word string) string {
	if stem, ok := strings.CutSuffix(word, "σ"); ok && stem != "" {
		return stem + "ς"
	}
	return word
}

// Text returns letters as lower-case text.
func (l *Language) Text(letters []Letter) string {
	return string(l.AppendText(make([]byte, 0, 32), letters...))
}

// Capitals returns text in the language's capitals.
func (l *Language) Capitals(text string) string { return strings.Map(l.Upper, text) }
