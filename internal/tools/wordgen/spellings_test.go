package main

import (
	"strings"
	"testing"
)

func TestNeedlessSpellingsAreDropped(t *testing.T) {
	zipf := frequencies{"crâne": 4.2, "crane": 3.3, "marché": 5.2, "marche": 5.1, "élève": 4.7, "élevé": 4}
	fold := strings.NewReplacer("â", "a", "é", "e", "è", "e").Replace
	for all, want := range map[string]string{
		"heute/Heute":   "heute",
		"essen/Essen":   "essen/Essen",
		"crâne/crane":   "crâne",
		"marché/marche": "marché/marche",
		"élève/élevé":   "élève/élevé",
	} {
		got := withoutNeedless(strings.Split(all, "/"), fold,
			func(text string) float64 { return zipf[text] }, func(text string) bool { return text == "Essen" })
		if strings.Join(got, "/") != want {
			t.Errorf("%s: got %v, want %s", all, got, want)
		}
	}
}
