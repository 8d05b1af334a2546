package input_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"gobble/internal/game/lexicon"
	"gobble/internal/input"
	"gobble/internal/testutil/languagetest"
)

func readDictionary(t testing.TB, code, text string, kind input.ListKind) (got, notes string) {
	lang := languagetest.Language(t, code)
	source := input.Source{Name: "d", Reader: strings.NewReader(text), Note: func(note string) { notes += note }}
	words, err := input.ReadLexicon(source, lang, kind)
	if err != nil {
		return err.Error(), notes
	}
	var texts []string
	for word := range words.Words() {
		texts = append(texts, lang.Text(word))
	}
	return strings.Join(texts, " "), notes
}

func TestDictionaries(t *testing.T) {
	for _, c := range []struct {
		code, text string
		kind       input.ListKind
		want, note string
	}{
		{"en", "tea\nsea\ntea\n", input.Dictionary, "sea tea", ""},
		{"en", "TEA\nSEA\n", input.Dictionary, "sea tea", ""},
		{"en", "Tea\nSea\nate", input.Dictionary, "ate sea tea", ""},
		{"en", "tea\nsea\nate\nParis\nNASA", input.Dictionary, "ate sea tea", "skipped 2 entries"},
		{"en", "tea\nsea\nParis", input.HouseWords, "paris sea tea", ""},
		{"en", "tea\ndon't\ne-mail\n", input.Dictionary, "tea", "skipped 2 entries"},
		{"en", "# list\n1. café, naïve; tea 12\n", input.Dictionary, "cafe naive tea", ""},
		{"fi", "säde\nsade\nšakki\nöljy\nÅland", input.HouseWords, "sade sakki säde åland öljy", ""},
		{"en", "# nothing\n", input.Dictionary, "d: there are no English words in it", ""},
		{"en", "", input.HouseWords, "", ""},
	} {
		got, notes := readDictionary(t, c.code, c.text, c.kind)
		if got != c.want || (notes == "") != (c.note == "") || !strings.Contains(notes, c.note) {
			t.Errorf("%q:\n got %q, notes %q\nwant %q, note %q", c.text, got, notes, c.want, c.note)
		}
	}
}

func TestDictionariesInEveryEncoding(t *testing.T) {
	for name, text := range savedAgain(t, "säde sade\nöljy\n") {
		if got, _ := readDictionary(t, "fi", text, input.Dictionary); got != "sade säde öljy" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

type endless string

func (e endless) Read(buffer []byte) (int, error) { return copy(buffer, e), nil }

func TestEndlessDictionaryIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("reads five million words")
	}
	var words io.Reader = endless(strings.Repeat("a\n", 100))
	_, err := input.ReadLexicon(input.Source{Name: "d", Reader: words}, languagetest.Language(t, "en"), input.Dictionary)
	if !errors.Is(err, lexicon.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzDictionary(f *testing.F) {
	for _, text := range []string{"tea\nSea\ndon't", "1. café, naïve; tea 12", "\xff\xfea\x00b\x00", "\x1f\x8b\x08"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := readDictionary(t, "fi", text, input.HouseWords)
		if again, _ := readDictionary(t, "fi", strings.ReplaceAll(got, " ", "\n"), input.HouseWords); !strings.Contains(got, ":") && again != got {
			t.Errorf("%q reads back as %q", got, again)
		}
	})
}

func BenchmarkReadLexicon(b *testing.B) {
	lang := languagetest.Language(b, "en")
	var text []byte
	for word := range languagetest.Builtin(b, "en").Words() {
		text = append(lang.AppendText(text, word...), '\r', '\n')
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := input.ReadLexicon(input.Source{Reader: bytes.NewReader(text)}, lang, input.Dictionary); err != nil {
			b.Fatal(err)
		}
	}
}
