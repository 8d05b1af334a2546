package main

import "testing"

func TestRegions(t *testing.T) {
	r := findRegions(map[string]string{
		"english-words.10":           "tire\n",
		"american-words.10":          "color\nrealize\njudgment\ncenter\n",
		"british-words.10":           "colour\nrealise\njudgement\ncentre\ntyre\naxe\n",
		"british_z-words.10":         "colour\nrealize\n",
		"british_variant_1-words.10": "judgment\n",
	}, parseList("tire tyre color colour realize realise judgment judgement center centre axe"))
	wantWords(t, "usOnly", r.usOnly, "center", "color", "realize")
	wantWords(t, "ukOnly", r.ukOnly, "centre", "colour", "judgement", "realise", "tyre")

	common := parseList("color centre tire")
	r.addOtherSpellings(common)
	wantWords(t, "common", common, "center", "centre", "color", "colour", "tire")
}
