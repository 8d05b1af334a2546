package spelling

import (
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/language"
)

func TestTypedSpellings(t *testing.T) {
	lang, err := language.New(language.Definition{
		Alphabet: "abcdefghijklmnopqrstuvwxyz", Folds: map[string]string{"ß": "ss"}, StripAccents: true,
		Vowels: "a=1", Consonants: "b=1",
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		list, key string
		want      []string
	}{
		{"Monday can't", "cant", []string{"can't"}},
		{"cote côté côte côté", "cote", []string{"cote", "côté", "côte"}},
		{"e\u0301te\u0301", "ete", []string{"été"}},
		{"NASA rocket", "nasa", []string{"NASA"}},
		{"cote eleve", "cote", nil},
		{"COTE ÉLÈVE", "cote", nil},
		{"COTE ÉLÈVE", "eleve", []string{"élève"}},
		{"FLIEßEN CAN'T", "fliessen", []string{"fließen"}},
	} {
		if got := NewTyped(lang, strings.Fields(c.list)...).Lookup(c.key); !slices.Equal(got, c.want) {
			t.Errorf("%q in %q: got %q, want %q", c.key, c.list, got, c.want)
		}
	}
}
