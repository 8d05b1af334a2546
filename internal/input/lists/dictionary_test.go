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
	"gobble/internal/words/catalog"
)

var dictionary = lists.Dictionary(catalog.HeaderLabels("en"))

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
		{"en", "tea\nsea\ntea\n", dictionary, "sea tea", ""},
		{"en", "TEA\nSEA\n", dictionary, "sea tea", ""},
		{"en", "Tea\nSea\nate", dictionary, "ate sea tea", ""},
		{"en", "tea\nsea\nate\nParis\nNASA", dictionary, "ate sea tea", "skipped 2 entries"},
		{"en", "tea\nsea\nParis", lists.HouseWords, "paris sea tea", ""},
		{"en", "tea\ndon't\ne-mail\n", dictionary, "tea", "skipped 2 entries"},
		{"en", "# list\n1. café, naïve; tea 12\n", dictionary, "cafe naive tea", ""},
		{"fi", "säde\nsade\nšakki\nöljy\nÅland", lists.HouseWords, "sade sakki säde åland öljy", ""},
		{"en", "# nothing\n", dictionary, "d: there are no English words in it", ""},
		{"en", "", lists.HouseWords, "", ""},
		{"en", "cat\nrat\nsea tea\n-ers", lists.HouseWords, "cat ers rat sea tea", ""},
		{"en", "3\ncat/S\nrat/S\nare", lists.HouseWords, "are", "Hunspell"},
	} {
		got, notes := readDictionary(t, c.code, c.text, c.kind)
		if got != c.want || (notes == "") != (c.note == "") || !strings.Contains(notes, c.note) {
			t.Errorf("%q:\n got %q, notes %q\nwant %q, note %q", c.text, got, notes, c.want, c.note)
		}
	}
}

func TestPublishedDictionaries(t *testing.T) {
	const more, skipped = "one word and what is said of it", "as phrases or affixes"
	for text, note := range map[string]string{
		"CAT a small pet [n -S]\nRAT to hunt rodents [v]\nTEA a hot drink [n]":                 more,
		"Club words (2019). 3 words.\n\nCAT\t(Latin) a pet\nRAT\tto hunt\nTEA\ta hot drink":    more,
		"cat a small pet\nrat a rodent\ntea a hot drink":                                       more,
		"cat\ta small pet\ntea\thot drink\nrat\tlarge rodent\nsea cat\tsome fish":              more,
		"cat: a pet\ntea: a drink\nrat: a rodent":                                              more,
		"cat - small pet\ntea - hot drink\nrat - large rodent":                                 more,
		"cat (pet)\ntea (drink)\nrat (rodent)":                                                 more,
		"cat,\"small pet, tame\"\ntea,hot drink\nrat,large rodent":                             more,
		"tea\tnoun\ncat\tnoun\nrat\tverb":                                                      more,
		"tea 120 noun\ncat 31 pet\nrat 7 verb":                                                 more,
		"1,tea,noun,120\n2,cat,noun,31\n3,rat,verb,7":                                          more,
		"word\tclass\ncat\tnoun\nrat\tverb\ntea\tother":                                        more,
		"Class;Word\nnoun;cat\nverb;rat\nother;tea":                                            more,
		"word,count\ncat,3\nrat,2\ntea,1":                                                      more,
		"cat\nsea cat\nrat\ntea":                                                               skipped,
		"cat\n-ers\nrat\nter-\ntea":                                                            skipped,
		"cat 3\nrat 2\nsea cat 2\ntea 1":                                                       skipped,
		"rat\ncat (pet)\nrat\ntea\ta hot drink\nrat":                                           "",
		"cat\ncat\nrat, tea":                                                                   "",
		"-cat\n-rat\n-tea":                                                                     "",
		"cat rat\ntea":                                                                         "",
		"cat\trat\ntea\tcat":                                                                   "",
		"cat 3, rat 3\ntea 2, cat 3":                                                           "",
		"3: cat rat tea":                                                                       "",
		"tea cat rat cat\nrat tea tea\ncat rat tea\ntea tea cat\nrat cat cat\ncat tea rat cat": "",
		"3\ncat\nrat\ntea":                                                                     "",
	} {
		got, notes := readDictionary(t, "en", text, dictionary)
		if got != "cat rat tea" || (note == "" && strings.Contains(notes, more)) || !strings.Contains(notes, note) {
			t.Errorf("%q: got %q, notes %q", text, got, notes)
		}
	}
}

func TestHunspellIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"4\ncat/SM\nrat\ntea\nare\n":                "is a Hunspell dictionary",
		"cat/12,7\nrat/12\tpo:noun\nare\n":          "is a Hunspell dictionary",
		"# rules\nSET UTF-8\nTRY esian\n":           ".aff half",
		"SFX S Y 1\nSFX S   0     s     [^sxzhy]\n": ".aff half",
	} {
		if got, _ := readDictionary(t, "en", text, dictionary); !strings.Contains(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestDictionariesInEveryEncoding(t *testing.T) {
	for name, text := range savedtest.Forms(t, "säde sade\nöljy\n") {
		if got, _ := readDictionary(t, "fi", text, dictionary); got != "sade säde öljy" {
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
	_, err := lists.ReadLexicon(textfile.Source{Name: "d", Reader: words}, languagetest.Language(t, "en"), dictionary)
	if !errors.Is(err, lexicon.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzDictionary(f *testing.F) {
	for _, text := range []string{
		"tea\nSea\ndon't", "1. café, naïve; tea 12", "\xff\xfea\x00b\x00", "\x1f\x8b\x08", "word\tclass\ncat\tnoun",
		"CAT a pet [n]\n-ers\nrat - a b",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readDictionary(t, "fi", text, dictionary)
		got, _ := readDictionary(t, "fi", text, lists.HouseWords)
		again, _ := readDictionary(t, "fi", strings.ReplaceAll(got, " ", "\n"), lists.HouseWords)
		if !strings.Contains(got, ":") && again != got {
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
		if _, err := lists.ReadLexicon(textfile.Source{Reader: bytes.NewReader(text)}, lang, dictionary); err != nil {
			b.Fatal(err)
		}
	}
}
