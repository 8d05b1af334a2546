package catalog

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"gobble/internal/words/langpack"
)

// sharedFolder returns a catalog whose data and cache are in one folder, as on Windows, and the folder of an added
// German, which holds the named files.
func sharedFolder(t *testing.T, names ...string) (c *Catalog, german string) {
	t.Helper()
	dir, files := t.TempDir(), fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("haus\n")}
	}
	german = filepath.Join(dir, "languages", "de")
	must(t, os.CopyFS(german, files))
	c = WithAdded(func() (string, error) { return dir, nil }, func(note string) { t.Errorf("note: %s", note) })
	c.cacheDir = c.dataDir
	return c, german
}

func TestAnOldCacheIsNotAnAddedLanguage(t *testing.T) {
	for _, names := range [][]string{{}, {langpack.LexiconFile}, {langpack.LexiconFile, ".gobble-ABCDEFG234"}} {
		c, _ := sharedFolder(t, names...)
		if pack, err := c.Find("de"); err != nil || pack.Dir != "" || !slices.Equal(c.Codes(), New().Codes()) {
			t.Errorf("with %q: got %v, and the codes %q", names, err, c.Codes())
		}
		own, err := langpack.Read("de", os.DirFS(storedFolder))
		must(t, err)
		_, err = c.Add(t.Context(), own, false)
		must(t, err)
		if !c.isAdded("de") {
			t.Errorf("with %q: German cannot be added", names)
		}
	}
}

func TestADamagedAddedLanguageIsNotTakenForAnOldCache(t *testing.T) {
	c, german := sharedFolder(t, langpack.LexiconFile, langpack.WordsFile)
	if _, err := c.Open("de"); !errors.As(err, new(*BrokenError)) {
		t.Errorf("got %v, want a broken language", err)
	}
	must(t, c.UseBuiltIn("de"))
	if _, err := c.Summary("de"); err != nil {
		t.Error(err)
	}
	for _, name := range []string{langpack.LexiconFile, langpack.WordsFile} {
		if data, err := os.ReadFile(filepath.Join(german, name)); string(data) != "haus\n" {
			t.Errorf("compiling the built-in German changed %s (%v)", name, err)
		}
	}
}
