package meaning

import (
	"strings"
	"testing"
)

func TestClue(t *testing.T) {
	fold := func(word string) string {
		return strings.NewReplacer("é", "e", "è", "e").Replace(strings.ToLower(word))
	}
	for _, c := range []struct{ answer, text, want string }{
		{"cat", "a small feline", "a small feline"},
		{"baker", "someone who bakes bread", "someone who ___ bread"},
		{"mice", "plural of mouse: a small mouse-like rodent", "plural of ___: a small ___-like rodent"},
		{"eleve", "élève: personne qui suit des cours (pupil)", "personne qui suit des cours (pupil)"},
		{"radio", "laite, jolla kuunnellaan ohjelmia (radio)", "laite, jolla kuunnellaan ohjelmia"},
		{"sadly", "in a sad way", ""},
		{"taxi", "Taxi", ""},
		{"chat", "cat", "cat"},
	} {
		if got := (Sense{Text: c.text}).Clue(c.answer, fold); got != c.want {
			t.Errorf("%s: got %q, want %q", c.answer, got, c.want)
		}
	}
}

func TestGivesAway(t *testing.T) {
	for pair, want := range map[string]bool{
		"go go": true, "running run": true, "ball snowballs": true, "baking bake": true, "happiness happy": true,
		"kissojen kissa": true, "a at": false, "hear ear": false, "cart card": false, "stripe street": false,
	} {
		if word, answer, _ := strings.Cut(pair, " "); GivesAway(word, answer) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}
