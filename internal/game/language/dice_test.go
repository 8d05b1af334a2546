package language_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"gobble/internal/game/language"
	"gobble/internal/testutil/languagetest"
)

func diceText(lang *language.Language, dice language.Dice) string {
	var text strings.Builder
	for _, cube := range dice.Cubes {
		for _, face := range cube {
			text.WriteString(lang.TileFace(face))
		}
		text.WriteByte(' ')
	}
	return strings.TrimSpace(text.String())
}

// Seeded boards are rolled with these dice. If this test fails, fix the code and not the test.
func TestDiceAreFrozen(t *testing.T) {
	for code, want := range map[string]string{"en": "ec9ae779896bdc34", "fi": "197fb0597faf06c9"} {
		lang, sum := languagetest.Language(t, code), sha256.New()
		for _, set := range lang.DiceSets() {
			fmt.Fprintln(sum, set.Name, set.Rows, set.Cols, diceText(lang, set))
		}
		for rows := 3; rows <= 12; rows++ {
			for cols := 3; cols <= 12; cols++ {
				dice := lang.DiceFor(rows, cols)
				fmt.Fprintln(sum, dice.Name, diceText(lang, dice))
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("the dice of %s sum to %s, want %s", code, got, want)
		}
	}
}

func TestDerivedDiceFollowTheWeights(t *testing.T) {
	for _, c := range []struct{ vowels, consonants, want string }{
		{"a=2 e=1", "b=2 qu=1", "AAAAAA AAEEEE BBBBBB BBQuQuQuQu"},
		{"e=1", "b=3", "EEEEEE BBBBBB BBBBBB BBBBBB"},
		{"", "b=999 q=1", "BBBBBB BBBBBB BBBBBB BBBBBB"},
		{"a=1 e=1", "", "AAAAAA AAAAAA EEEEEE EEEEEE"},
	} {
		lang, err := language.New(language.Definition{Alphabet: "abequ", Vowels: c.vowels, Consonants: c.consonants})
		if err != nil {
			t.Fatal(err)
		}
		if got := diceText(lang, lang.DiceFor(2, 2)); got != c.want {
			t.Errorf("%q and %q give %s, want %s", c.vowels, c.consonants, got, c.want)
		}
	}
}

func TestTheFirstPhysicalSetOfASizeIsItsDefault(t *testing.T) {
	lang := languagetest.Language(t, "en")
	for side, want := range map[int]string{3: language.DerivedDice, 4: "new", 5: "master", 6: "superbig"} {
		if dice := lang.DiceFor(side, side); dice.Name != want || len(dice.Cubes) != side*side {
			t.Errorf("%dx%d has %d cubes of %q, want %q", side, side, len(dice.Cubes), dice.Name, want)
		}
	}
}
