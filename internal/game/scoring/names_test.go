package scoring

import "testing"

func TestSuggestNamesTheLikelyPlayer(t *testing.T) {
	roster := Roster{}
	for _, name := range []string{"Bob Smith", "Eero Mäkinen", "Ann Lee", "Ann Wu", "Cy"} {
		roster.Add(name, name)
	}
	for name, want := range map[string]string{
		"bob_smith":       `; did you mean "Bob Smith"?`,
		"Smith, Bob":      `; did you mean "Bob Smith"?`,
		"bob smith final": `; did you mean "Bob Smith"?`,
		"Eero Makinen":    `; did you mean "Eero Mäkinen"?`,
		"Ero Mäkinen":     `; did you mean "Eero Mäkinen"?`,
		"ann":             `; did you mean "Ann Lee" or "Ann Wu"?`,
		"Jo":              "",
		"notes":           "",
	} {
		if got := roster.Suggest(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
