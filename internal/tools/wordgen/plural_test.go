package main

import "testing"

func TestPluralCandidates(t *testing.T) {
	for base, plural := range map[string]string{
		"talo": "talot", "maa": "maat", "golf": "golfit", "ovi": "ovet",

		// Consonant gradation, both ways.
		"kukka": "kukat", "katu": "kadut", "jalka": "jalat", "kenkä": "kengät",
		"puku": "puvut", "kurki": "kurjet", "silta": "sillat", "lehti": "lehdet",
		"sade": "sateet", "koe": "kokeet", "lahje": "lahkeet", "hammas": "hampaat",
		"soitin": "soittimet", "kerroin": "kertoimet", "laidun": "laitumet",
		"tytär": "tyttäret", "ommel": "ompeleet", "lämmin": "lämpimät",

		// Stems that change.
		"käsi": "kädet", "kansi": "kannet", "nainen": "naiset", "vastaus": "vastaukset",
		"kalleus": "kalleudet", "työtön": "työttömät", "alaston": "alastomat",
		"väsynyt": "väsyneet", "kevät": "keväät", "parempi": "paremmat",
		"kaksi": "kahdet", "kolmas": "kolmannet", "tuhat": "tuhannet",

		// Irregular words, at the end of a compound.
		"esimies": "esimiehet", "työaika": "työajat", "koulupoika": "koulupojat",
		"pikkuveli": "pikkuveljet",
	} {
		if got := pluralCandidates(base); !got[plural] {
			t.Errorf("pluralCandidates(%q) = %v, lacks %q", base, got.sorted(), plural)
		}
	}
}
