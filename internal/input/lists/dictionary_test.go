package lists_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"gobble/internal/game/lexicon"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/savedtest"
)

func readDictionary(t testing.TB, code, text string, kind lists.ListKind) (got, notes string) {
	lang := languagetest.Language(t, code)
	source := textfile.Source{Name: "d", Reader: strings.NewReader(text), Note: func(note string) { notes += note }}
	words, err := lists.ReadLexicon(source, lang, kind)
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
		kind       lists.ListKind
		want, note string
	}{
		{"en", "tea\nsea\ntea\n", lists.Dictionary, "sea tea", ""},
		{"en", "TEA\nSEA\n", lists.Dictionary, "sea tea", ""},
		{"en", "Tea\nSea\nate", lists.Dictionary, "ate sea tea", ""},
		{"en", "tea\nsea\nate\nParis\nNASA", lists.Dictionary, "ate sea tea", "skipped 2 entries"},
		{"en", "tea\nsea\nParis", lists.HouseWords, "paris sea tea", ""},
		{"en", "tea\ndon't\ne-mail\n", lists.Dictionary, "tea", "skipped 2 entries"},
		{"en", "# list\n1. café, naïve; tea 12\n", lists.Dictionary, "cafe naive tea", ""},
		{"fi", "säde\nsade\nšakki\nöljy\nÅland", lists.HouseWords, "sade sakki säde åland öljy", ""},
		{"en", "# nothing\n", lists.Dictionary, "d: there are no English words in it", ""},
		{"en", "", lists.HouseWords, "", ""},
	} {
		got, notes := readDictionary(t, c.code, c.text, c.kind)
		if got != c.want || (notes == "") != (c.note == "") || !strings.Contains(notes, c.note) {
			t.Errorf("%q:\n got %q, notes %q\nwant %q, note %q", c.text, got, notes, c.want, c.note)
		}
	}
}

func TestDictionariesInEveryEncoding(t *testing.T) {
	for name, text := range savedtest.Forms(t, "säde sade\nöljy\n") {
		if got, _ := readDictionary(t, "fi", text, lists.Dictionary); got != "sade säde öljy" {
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
	_, err := lists.ReadLexicon(textfile.Source{Name: "d", Reader: words}, languagetest.Language(t, "en"), lists.Dictionary)
	if !errors.Is(err, lexicon.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzDictionary(f *testing.F) {
	for _, text := range []string{"tea\nSea\ndon't", "1. café, naïve; tea 12", "\xff\xfea\x00b\x00", "\x1f\x8b\x08"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := readDictionary(t, "fi", text, lists.HouseWords)
		if again, _ := readDictionary(t, "fi", strings.ReplaceAll(got, " ", "\n"), lists.HouseWords); !strings.Contains(got, ":") && again != got {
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
		if _, err := lists.ReadLexicon(textfile.Source{Reader: bytes.NewReader(text)}, lang, lists.Dictionary); err != nil {
			b.Fatal(err)
		}
	}
}
