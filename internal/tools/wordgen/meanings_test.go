package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gobble/internal/words/meaning"
)

func TestRegularForms(t *testing.T) {
	words := parseList("tamest biggest")
	for _, c := range []struct{ base, part, has, lacks string }{
		{"hop", "verb", "hops hopped hopping", "hoped hoping"},
		{"hope", "verb", "hoped hoping", "hopped"},
		{"tie", "verb", "tied tying", "tiing"},
		{"carry", "verb", "carries carried carrying", "carriing"},
		{"travel", "verb", "traveled travelled", ""},
		{"box", "noun", "boxes", "boxs"},
		{"big", "adjective", "bigger biggest", "biger"},
		{"off", "adjective", "", "offer"},
	} {
		got := regularForms(c.base, c.part, words)
		for form := range strings.FieldsSeq(c.has + " " + c.lacks) {
			if slices.Contains(got, form) != slices.Contains(strings.Fields(c.has), form) {
				t.Errorf("%s: wrong about %s in %v", c.base, form, got)
			}
		}
	}
}

func TestAnInnocentWordGetsAFitSense(t *testing.T) {
	sense := func(text string, unfit bool, weight float64) candidate {
		return candidate{Sense: meaning.Sense{Part: "noun", Text: text, Unfit: unfit}, weight: weight}
	}
	got := candidates{
		"tart":  {sense("rude", true, 9), sense("a pie", false, 1)},
		"noose": {sense("a snare", false, 1), sense("a loop", false, 2)},
	}.choose(parseList("tart noose"), newRudeFilter(parseList("noose"), nil))
	want := meanings{"tart": {{Part: "noun", Text: "a pie"}}, "noose": {{Part: "noun", Text: "a loop", Unfit: true}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShorten(t *testing.T) {
	long := strings.Repeat("word ", 20) + "end"
	for text, want := range map[string]string{
		"long bench; used in church; old":           "long bench, used in church",
		long + ", kuten a, " + long:                 long + ", kuten a, " + long,
		`a small pie (often sweet); "a jam tart"`:   "a small pie",
		"(of a horse) having an (over)long stride.": "(of a horse) having an (over)long stride",
		"a coin of the U.S. Mint":                   "a coin of the U.S. Mint",
		long + ", such as this":                     long,
		long + " filled with more, and more":        long + " filled with more, and more",
	} {
		if got := shorten(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParseFreeDict(t *testing.T) {
	const text = "Aatu /a/ <pn>\nAdolph\nnimi\n" +
		"kuusi /k/ <n>\nspruce\npuu\n" +
		"ottaa /o/ <v>\n1. take 2.\ntarttua\n 3.\nviedä\n2. have\nostaa\n"
	want := []article{
		{"kuusi", "noun", "spruce", "puu"}, {"ottaa", "verb", "take", "tarttua"}, {"ottaa", "verb", "have", "ostaa"},
	}
	if got := parseFreeDict(text); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
