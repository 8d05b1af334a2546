package main

import (
	"slices"
	"testing"
)

func TestUsualDefinitionIsTheMostTranslated(t *testing.T) {
	const italian = `canard /ka.naʁ/ <n, masc>
1. giornalaccio
Journal d’actualité
2. anatra, anitra
Oiseau aquatique
Canada /ka.na.da/ <n, masc>
Canada
Pays
`
	const spanish = "canard /ka.naʁ/ <n, masc>\npato\nOiseau aquatique\n"
	var listed []string
	for _, entry := range parseHeadwords(italian + spanish) {
		if entry.wordPart != (wordPart{"canard", "noun"}) {
			t.Errorf("got an entry for %v", entry.wordPart)
		}
		listed = append(listed, entry.definitions...)
	}
	if got := usualDefinition("canard", listed); got != "Oiseau aquatique" {
		t.Errorf("got %q from %q", got, listed)
	}
}

func TestCleanDefinition(t *testing.T) {
	for text, want := range map[string]string{
		"transitiv, Zoologie: ein Tier füttern":   "ein Tier füttern",
		"Oiseau (palmipède) des mares; sa viande": "Oiseau des mares",
		"een vat in de vorm van":                  "",
		"Traductions à trier":                     "",
	} {
		if got := cleanDefinition("x", text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestInflectDutch(t *testing.T) {
	listed := parseList("bomen boompje bommen katten huizen loop loopt lopend werk werkt werkte werkten gewerkt")
	for word, want := range map[wordPart][]string{
		{"boom", "noun"}:   {"bomen", "boompje"},
		{"bom", "noun"}:    {"bommen"},
		{"huis", "noun"}:   {"huizen"},
		{"lopen", "verb"}:  {"loop", "loopt", "lopend"},
		{"werken", "verb"}: {"werk", "werkt", "gewerkt", "werkte", "werkten"},
	} {
		if got := textsOf(inflectDutch(word.word, word.part, listed)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", word.word, got, want)
		}
	}
}

// A children's word is printed with its first meaning as a clue, and the sources often put a minor sense first.
func TestEveryChildrensWordHasAWrittenSense(t *testing.T) {
	for _, lang := range packedLanguages() {
		defined, err := parseWrittenSenses(curatedText(lang.code + "-meanings"))
		if err != nil {
			t.Fatal(err)
		}
		forms, err := parseWrittenForms(curatedText(lang.code + "-forms"))
		if err != nil {
			t.Fatal(err)
		}
		inflected := setOf(textsOf(forms))
		lacking := curatedList(lang.code + "-kids").where(func(word string) bool {
			return !defined.isWritten(word) && !inflected[word]
		})
		if len(lacking) > 0 {
			t.Errorf("%s-meanings lacks %s", lang.code, lacking.sorted())
		}
	}
}
