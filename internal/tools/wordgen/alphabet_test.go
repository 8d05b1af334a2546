package main

import "testing"

func TestSpell(t *testing.T) {
	tests := []struct {
		letters     alphabet
		entry, want string // want is empty for an entry that cannot be played
	}{
		{englishLetters, "cat", "cat"},
		{englishLetters, "café", "cafe"},
		{englishLetters, "doppelgänger", "doppelganger"},
		{englishLetters, "a", ""},
		{englishLetters, "Paris", ""},
		{englishLetters, "Élysée", ""},
		{englishLetters, "cat's", ""},
		{englishLetters, "ice cream", ""},
		{finnishLetters, "yö", "yö"},
		{finnishLetters, "ångström", "ångström"},
		{finnishLetters, "ka\u0308si", "käsi"},
		{finnishLetters, "šakki", "sakki"},
		{finnishLetters, "ä", ""},
		{finnishLetters, "DNA", ""},
		{finnishLetters, "-lainen", ""},
		{finnishLetters, "raa'asti", ""},
	}
	for _, tt := range tests {
		got, ok := tt.letters.spell(tt.entry)
		if got != tt.want || ok != (tt.want != "") {
			t.Errorf("spell(%q) = %q, %v; want %q", tt.entry, got, ok, tt.want)
		}
	}
}
