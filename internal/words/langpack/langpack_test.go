package langpack_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"gobble/dict"
	"gobble/internal/words/langpack"
)

func TestBuiltInLexiconsAreUpToDate(t *testing.T) {
	lists, err := filepath.Glob("../../../dict/*/" + langpack.WordsFile)
	if err != nil || len(lists) != len(dict.Lexicons()) {
		t.Fatalf("dict has %d folders and embeds %d (%v); run go run ../internal/tools/lexgen in it",
			len(lists), len(dict.Lexicons()), err)
	}
	for _, list := range lists {
		dir := filepath.Dir(list)
		contents, err := langpack.Read(filepath.Base(dir), os.DirFS(dir))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(contents.Words.Marshal(), dict.Lexicons()[filepath.Base(dir)]) {
			t.Errorf("%s is not what the lists in %s compile to; run go run ../internal/tools/lexgen in dict",
				langpack.LexiconFile, dir)
		}
	}
}

func TestStoredFolderSurvivesARoundTrip(t *testing.T) {
	stored, err := langpack.Read("sv", os.DirFS("../../../testdata/stored/language-v1"))
	if err != nil {
		t.Fatal(err)
	}
	if stored.Words.Len() != 12 || stored.Words.CommonLen() != 3 || stored.Blocked.Len() != 1 ||
		len(stored.Language.DiceSets()) != 1 {
		t.Fatalf("read %d words, %d common", stored.Words.Len(), stored.Words.CommonLen())
	}
	dir := t.TempDir()
	if err := stored.Write(dir); err != nil {
		t.Fatal(err)
	}
	copied, err := langpack.Read("sv", os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := os.ReadFile(filepath.Join(dir, langpack.LexiconFile))
	if err != nil || !bytes.Equal(compiled, copied.Words.Marshal()) {
		t.Errorf("the lexicon is not what the lists compile to (%v)", err)
	}
	if !reflect.DeepEqual(copied.Manifest, stored.Manifest) || copied.Notice != stored.Notice ||
		copied.Words.Fingerprint() != stored.Words.Fingerprint() ||
		copied.Blocked.Fingerprint() != stored.Blocked.Fingerprint() {
		t.Errorf("wrote %+v and read %+v", stored, copied)
	}
}

func TestBadFolders(t *testing.T) {
	const good = "format: 1\nalphabet: abc\nvowels: a=1\n"
	for _, c := range []struct{ manifest, words, want string }{
		{"format: 2\nscript: runes\n", "cab", "from a newer gobble"},
		{"", "cab", "does not give its format"},
		{good + "colour: red\n", "cab", "field colour not found"},
		{good + "dice: [{name: odd, size: big}]\n", "cab", `"big" is not a size`},
		{good, "# nothing\n", "words.txt has no words"},
		{good, "\ufeffCab\r\n\nbad\n", `words.txt, line 3: "bad" has a letter outside`},
	} {
		folder := fstest.MapFS{
			langpack.ManifestFile: {Data: []byte(c.manifest)},
			langpack.WordsFile:    {Data: []byte(c.words)},
		}
		if _, err := langpack.Read("xx", folder); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestIsCode(t *testing.T) {
	for _, code := range []string{"sv", "fil", "pt-br", "en-2"} {
		if !langpack.IsCode(code) {
			t.Errorf("%q is refused", code)
		}
	}
	for _, code := range []string{
		"", "s", "SV", "svsv", "s1", "sv-", "sv-a-b", "..", "a/b", "sv-a/b", "sv-å",
		"sv-" + strings.Repeat("a", 40),
	} {
		if langpack.IsCode(code) {
			t.Errorf("%q is accepted", code)
		}
	}
}

func TestADecomposedAlphabetIsComposedOnlyIfItRepeatsALetter(t *testing.T) {
	for stored, want := range map[string]string{"aba\u0308": "abä", "abz\u0301": "abz\u0301"} {
		folder := fstest.MapFS{langpack.ManifestFile: {Data: []byte("format: 1\nalphabet: " + stored)}}
		m, err := langpack.ReadManifest(folder)
		if err != nil || m.Alphabet != want {
			t.Errorf("%+q: got %+q, %v; want %+q", stored, m.Alphabet, err, want)
		}
	}
}
