package language_test

import (
	"strings"
	"testing"

	"gobble/internal/game/language"
	"gobble/internal/testutil/languagetest"
)

func withAlphabet(t *testing.T, alphabet string) *language.Language {
	t.Helper()
	lang, err := language.New(language.Definition{Alphabet: alphabet, Vowels: string([]rune(alphabet)[0]) + "=1"})
	if err != nil {
		t.Fatal(err)
	}
	return lang
}

func TestFold(t *testing.T) {
	english, finnish := languagetest.Language(t, "en"), languagetest.Language(t, "fi")
	for _, c := range []struct {
		lang       *language.Language
		word, want string
	}{
		{english, "Café", "cafe"},
		{english, "don't", "don't"},
		{english, "straße", "straße"},
		{finnish, "PÄIVÄ", "päivä"},
		{finnish, "pa\u0308iva\u0308", "päivä"},
		{finnish, "Šakki", "sakki"},
		{withAlphabet(t, "aersßt"), "STRAẞE", "straße"},
		{withAlphabet(t, "aersßt"), "STRASSE", "strasse"},
		{withAlphabet(t, "ıiklz"), "KIZ", "kız"},
		{withAlphabet(t, "ıiklz"), "İKİ", "iki"},
		{withAlphabet(t, "οσφ"), "ΣΟΦΟΣ", "σοφοσ"},
		{withAlphabet(t, "οσφ"), "σοφος", "σοφοσ"},
		{withAlphabet(t, "et"), "été", "été"},
	} {
		if got := c.lang.Fold(c.word); got != c.want {
			t.Errorf("Fold(%q) = %q, want %q", c.word, got, c.want)
		}
	}
}

func TestEachLetterHasACapitalOfItsOwn(t *testing.T) {
	for alphabet, want := range map[string]string{"sß": "Sẞ", "ıi": "Iİ", "i": "I", "σΐά": "ΣΐΆ", "йїґ": "ЙЇҐ"} {
		lang := withAlphabet(t, alphabet)
		if got := lang.Capitals(alphabet); got != want {
			t.Errorf("Capitals(%q) = %q, want %q", alphabet, got, want)
		}
		if got := lang.Fold(want); got != alphabet {
			t.Errorf("Fold(%q) = %q, want %q", want, got, alphabet)
		}
	}
}

func TestOnlyAWholeWordEndsInFinalSigma(t *testing.T) {
	lang := withAlphabet(t, "οσφ")
	for word, want := range map[string]string{"σοφοσ": "σοφος", "σοφο": "σοφο", "σ": "σ", "": ""} {
		letters, _ := lang.Spell(nil, word)
		if got := string(lang.AppendWord(nil, letters)); got != want || lang.Text(letters) != word {
			t.Errorf("%q is written %q, want %q; as text it is %q", word, got, want, lang.Text(letters))
		}
	}
}

func TestTiles(t *testing.T) {
	lang := languagetest.Language(t, "en")
	for text, face := range map[string]string{"": "", "a": "A", "z": "Z", "qu": "Qu", "th": "Th"} {
		tile, ok := lang.ParseTile(text)
		if !ok || tile.Len() != len(text) || lang.TileText(tile) != text || lang.TileFace(tile) != face {
			t.Errorf("%q reads back as %q and %q", text, lang.TileText(tile), lang.TileFace(tile))
		}
		if lang.IsUsualPair(tile) != (text == "qu") {
			t.Errorf("IsUsualPair(%q) is wrong", text)
		}
		if word, _ := lang.Spell(nil, "quiz"); tile.Starts(word) != (text == "qu") {
			t.Errorf("Starts is wrong for %q and quiz", text)
		}
	}
	for _, text := range []string{"the", "ä", "A"} {
		if _, ok := lang.ParseTile(text); ok {
			t.Errorf("%q was taken for a tile", text)
		}
	}
}

func TestBadDefinitions(t *testing.T) {
	var tooMany []rune
	for r := range rune(language.MaxLetters + 1) {
		tooMany = append(tooMany, '一'+r)
	}
	dice := func(cubes string) []language.DiceDefinition {
		return []language.DiceDefinition{{Name: "set", Rows: 1, Cols: 1, Cubes: cubes}}
	}
	for want, def := range map[string]language.Definition{
		"is empty":                {},
		"the limit is 64":         {Alphabet: string(tooMany)},
		"not a lower-case letter": {Alphabet: "aB"},
		"twice":                   {Alphabet: "aba"},
		"from outside":            {Alphabet: "ab", Folds: map[string]string{"a": "b"}},
		`to "e"`:                  {Alphabet: "ab", Folds: map[string]string{"é": "e"}},
		"not two letters":         {Alphabet: "ab", Pairs: []string{"a"}},
		"no letter has a weight":  {Alphabet: "ab"},
		`"a=0" is not`:            {Alphabet: "ab", Vowels: "a=0"},
		`"c=1" is not`:            {Alphabet: "ab", Consonants: "c=1"},
		"has 5 faces":             {Alphabet: "ab", Vowels: "a=1", Dice: dice("AAAAAb")},
		"not in the alphabet":     {Alphabet: "ab", Vowels: "a=1", Dice: dice("AAAAAC")},
		"do not fill":             {Alphabet: "ab", Vowels: "a=1", Dice: dice("AAAAAB AAAAAB")},
	} {
		if _, err := language.New(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
