package catalog

import (
	"strings"
	"testing"
)

func TestBuiltInSpellings(t *testing.T) {
	for code, words := range map[string]map[string]string{
		"de": {
			"strasse": "Straße", "mädchen": "Mädchen", "dass": "", "und": "", "fluss": "Fluss", "essen": "Essen essen",
		},
		"es": {"arbol": "árbol", "esta": "esta está", "casa": "", "abacorabamos": "abacorábamos"},
		"fr": {"eleve": "élève élevé", "coeur": "cœur", "ete": "été", "chat": ""},
		"nl": {"ideeen": "ideeën", "cafe": "café", "duitse": "Duitse", "huis": ""},
		"xx": {"word": ""},
	} {
		for key, want := range words {
			if got, err := Spellings(code).Lookup(key); err != nil || strings.Join(got, " ") != want {
				t.Errorf("%s %s: got %q, %v; want %q", code, key, got, err, want)
			}
		}
	}
}
