package main

import (
	"maps"
	"slices"
	"testing"
)

func TestSelectEnglish(t *testing.T) {
	levels := selectEnglish(map[string]string{
		"english-words.10":         "a\ncat\ncat's\n",
		"british-words.35":         "colour\n",
		"english-words.40":         "éclair\n",
		"variant_2-words.80":       "kolo\n",
		"english-words.95":         "aalii\n",
		"canadian-words.10":        "yogourt\n",
		"english-proper-names.10":  "eBay\nbern\n",
		"english-abbreviations.35": "app\nmph\n",
	}, wordSet{"app": true, "bern": true})

	if want := map[string]int{"app": 80, "cat": 10, "colour": 35, "eclair": 40, "kolo": 80}; !maps.Equal(levels, want) {
		t.Errorf("got %v, want %v", levels, want)
	}
}

func TestCurateEnglish(t *testing.T) {
	v := vocabulary{all: parseList("cat ox ks hhd app hims"), common: parseList("cat ox ks hims")}
	curateEnglish(v)

	for _, tt := range []struct {
		word             string
		accepted, common bool
	}{
		{"cat", true, true},
		{"ox", true, true},
		{"app", true, true},
		{"hims", true, false},
		{"covid", true, false},
		{"ks", false, false},
		{"hhd", false, false},
	} {
		if v.all[tt.word] != tt.accepted || v.common[tt.word] != tt.common {
			t.Errorf("%s: accepted %v, common %v; want %v, %v",
				tt.word, v.all[tt.word], v.common[tt.word], tt.accepted, tt.common)
		}
	}
}

func wantWords(t *testing.T, name string, got wordSet, want ...string) {
	t.Helper()
	if !slices.Equal(got.sorted(), want) {
		t.Errorf("%s = %v, want %v", name, got.sorted(), want)
	}
}
