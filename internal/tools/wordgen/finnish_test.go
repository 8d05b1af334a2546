package main

import (
	"context"
	"reflect"
	"testing"
)

func TestConfirmedPlurals(t *testing.T) {
	known := map[string][]reading{
		"käsi":     {{lemma: "käsi"}},
		"kädet":    {{lemma: "käsi", plural: true}},
		"parempi":  {{lemma: "hyvä", degree: "comparative"}},
		"paremmat": {{lemma: "hyvä", degree: "comparative", plural: true}},
		// Proposed for kuka, but the plural of another word.
		"kuka":  {{lemma: "kuka"}},
		"kukat": {{lemma: "kukka", plural: true}},
	}
	fake := func(context.Context, []string) (map[string][]reading, error) { return known, nil }

	got, err := confirmedPlurals(t.Context(), []string{"käsi", "parempi", "kuka", "juosta"}, fake)
	want := map[string][]string{"kädet": {"käsi"}, "paremmat": {"parempi"}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestParseAnalyses(t *testing.T) {
	const output = `A(häät):1:BASEFORM=häkä
A(häät):1:CLASS=nimisana
A(häät):1:NUMBER=plural
A(häät):1:SIJAMUOTO=nimento
A(häät):2:BASEFORM=hää
A(häät):2:CLASS=nimisana
A(häät):2:NUMBER=plural
A(häät):2:SIJAMUOTO=nimento
A(pekat):1:BASEFORM=Pekka
A(pekat):1:CLASS=etunimi
A(pekat):1:NUMBER=plural
A(pekat):1:SIJAMUOTO=nimento
A(talon):1:BASEFORM=talo
A(talon):1:CLASS=nimisana
A(talon):1:SIJAMUOTO=omanto
A(talosi):1:BASEFORM=talo
A(talosi):1:CLASS=nimisana
A(talosi):1:POSSESSIVE=2s
A(talosi):1:SIJAMUOTO=nimento
A(uusi):1:BASEFORM=uusi
A(uusi):1:CLASS=laatusana
A(uusi):1:COMPARISON=positive
A(uusi):1:NUMBER=singular
A(uusi):1:SIJAMUOTO=nimento
`
	want := map[string][]reading{
		"häät": {{lemma: "häkä", plural: true}, {lemma: "hää", plural: true}},
		"uusi": {{lemma: "uusi", degree: "positive"}},
	}
	if got := parseAnalyses(output); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
