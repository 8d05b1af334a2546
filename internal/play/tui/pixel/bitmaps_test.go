package pixel

import (
	"testing"

	"gobble/internal/testutil/languagetest"
)

func TestEveryFinnishAndEnglishLetterHasADistinctBitmap(t *testing.T) {
	letterByBitmap := map[string]rune{"": 0}
	finnish := languagetest.Language(t, "fi")
	for _, letter := range finnish.Capitals(string(finnish.Alphabet())) + string(finnish.Alphabet()) {
		if other, taken := letterByBitmap[bitmap(string(letter))]; taken {
			t.Errorf("%q is drawn as %q", letter, other)
		}
		letterByBitmap[bitmap(string(letter))] = letter
	}
}
