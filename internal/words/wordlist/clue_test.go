package wordlist

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/spec"
	"gobble/internal/words/meaning"
)

func TestEveryChildrensWordHasAShortClueThatDoesNotGiveItAway(t *testing.T) {
	const longest = 75
	for code, fewest := range map[string]int{"en": 6500, "fi": 3000} {
		list := builtinList(t, code, spec.Words{Family: true, Kids: true})
		if count := list.Words.CommonLen(); count < fewest {
			t.Errorf("%s has only %d children's words", code, count)
		}
		for letters := range list.Words.CommonOnly().Words() {
			word := list.Language.Text(letters)
			d, clue := list.Define(word), list.Clue(word)
			if !d.Explains() || !d.Senses[0].ForChildren || !d.Senses[0].ModelWritten || d.Senses[0].Text != clue {
				t.Errorf("%s has no children's meaning: %+v", word, d.Senses)
				continue
			}
			if utf8.RuneCountInString(clue) > longest {
				t.Errorf("%s is too long: %s", word, clue)
			}
			for part := range strings.FieldsFuncSeq(clue, func(r rune) bool { return !unicode.IsLetter(r) }) {
				// Looking the part up finds irregular forms, such as "ran" in a clue for "run".
				part = list.Language.Fold(part)
				isForm := list.Define(part).Base == d.Base
				if isForm || meaning.GivesAway(part, word) || meaning.GivesAway(part, d.Base) {
					t.Errorf("%s is given away by %q: %s", word, part, clue)
				}
				if list.has(list.Unfit(), part) {
					t.Errorf("%s has the unfit word %q: %s", word, part, clue)
				}
			}
		}
	}
}

func TestClue(t *testing.T) {
	for _, c := range []struct{ code, word, want string }{
		{"en", "Puppies", "a baby dog (more than one)"},
		{"fi", "kissat", "naukuva lemmikki (monikossa)"},
		{"en", "foes", "plural of ___: an enemy"},
		{"en", "slut", ""},
		{"en", "zzzz", ""},
	} {
		if got := builtinList(t, c.code, spec.Words{}).Clue(c.word); got != c.want {
			t.Errorf("%s: got %q, want %q", c.word, got, c.want)
		}
	}
}

func TestAdultsGetWholeAndUsualSenses(t *testing.T) {
	for code, first := range map[string]map[string]string{
		"en": {"cat": "a small furry animal kept as a pet", "foes": "plural of foe: an enemy"},
		"fi": {"kissat": "monikko sanasta kissa: kissaeläinlaji, jossa on useita rotuja (cat)"},
	} {
		list := builtinList(t, code, spec.Words{})
		for word, want := range first {
			if got := list.Define(word).Senses; len(got) != 1 || got[0].Text != want {
				t.Errorf("%s: got %+v, want only %q", word, got, want)
			}
		}
		for letters := range list.Words.CommonOnly().Words() {
			d := list.Define(list.Language.Text(letters))
			for _, sense := range d.Senses {
				unclosed := strings.Count(sense.Text, "(") > strings.Count(sense.Text, ")")
				if unclosed || strings.Contains(sense.Text, "…") {
					t.Errorf("%s is cut off: %s", d.Word, sense.Text)
				}
			}
		}
	}
}
