package gamescreen

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gobble/internal/game/board"
	"gobble/internal/testutil/languagetest"
)

func TestTyping(t *testing.T) {
	for _, c := range []struct {
		// In keys, < is Backspace.
		code, keys, word string
		path             board.Path
		isOffBoard       bool
	}{
		{"en:qi/te", "qit", "quit", board.Path{0, 1, 2}, false},
		{"en:qi/te", "QUIT", "quit", board.Path{0, 1, 2}, false},
		{"en:qi/te", "qu<", "", nil, false},
		{"en:qi/te", "qix", "quix", board.Path{0, 1}, true},
		{"en:qi/te", "qixx<<e", "quie", board.Path{0, 1, 3}, false},
		{"en:q_a/tq", "qat", "qat", board.Path{0, 1, 2}, false},
		{"en:q_a/tq", "qua", "qua", board.Path{3, 1}, false},
		{"en:t+he/ma", "t", "t", board.Path{0}, false},
		{"en:t+he/ma", "them", "them", board.Path{0, 1, 2}, false},
		{"en:t+he/ma", "te", "te", board.Path{0}, true},
		{"en:abca/xxxd", "ad", "ad", board.Path{3, 7}, false},
		{"fi:äö/ly", "Äly", "äly", board.Path{0, 2, 3}, false},
		{"fi:äö/ly", "o\u0308l", "öl", board.Path{1, 2}, false},
		{"fi:aä/ly", "a\u0308l", "äl", board.Path{1, 2}, false},
	} {
		e := entry{board: languagetest.Board(t, c.code)}
		for _, key := range c.keys {
			if key == '<' {
				e.undo()
			} else {
				e.typeLetter(key)
			}
		}
		if e.word != c.word || !slices.Equal(e.path, c.path) || e.isOffBoard() != c.isOffBoard {
			t.Errorf("%s on %s is %q by %v, off the board %v", c.keys, c.code, e.word, e.path, e.isOffBoard())
		}
	}
}

func TestAnyMixOfKeysAndClicksKeepsALegalPath(t *testing.T) {
	b := languagetest.Board(t, "en:qat/t+h.a/eut")
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		e := entry{board: b}
		t.Repeat(map[string]func(*rapid.T){
			"type":  func(t *rapid.T) { e.typeLetter(rapid.RuneFrom([]rune("quathex")).Draw(t, "letter")) },
			"click": func(t *rapid.T) { e.addCell(rapid.IntRange(0, 8).Draw(t, "cell")) },
			"back":  func(*rapid.T) { e.undo() },
			"": func(t *rapid.T) {
				walked := entry{board: b}
				for _, cell := range e.path {
					if !walked.addCell(cell) {
						t.Fatalf("%v is not a legal path", e.path)
					}
				}
				extraLetters := len(strings.TrimPrefix(walked.word, e.word))
				if e.word == "" && len(e.path) > 0 || !e.isOffBoard() && extraLetters > 1 {
					t.Fatalf("%q is highlighted as %q", e.word, walked.word)
				}
			},
		})
	})
}
