package catalog

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"gobble/internal/game/lexicon"
	"gobble/internal/words/langpack"
)

const storedFolder = "../../../testdata/stored/language-v1"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// home is a data folder with Swedish added.
type home struct {
	dir     string
	at      languageDir
	swedish langpack.Contents
	notes   []string
}

func newHome(t testing.TB) *home {
	t.Helper()
	swedish, err := langpack.Read("sv", os.DirFS(storedFolder))
	must(t, err)
	h := &home{dir: t.TempDir(), swedish: swedish}
	dir, err := h.start().Add(t.Context(), swedish, false)
	must(t, err)
	h.at = languageDir(dir)
	return h
}

// start returns the catalog of a new run of the program.
func (h *home) start() *Catalog {
	h.notes = nil
	dataDir := func() (string, error) { return h.dir, nil }
	return WithAdded(dataDir, func(note string) { h.notes = append(h.notes, note) })
}

// words returns the list as a new run sees it, and whether that run could trust the file at once.
func (h *home) words(t *testing.T) (words *lexicon.Lexicon, trusted bool) {
	t.Helper()
	pack, err := h.start().Open("sv")
	must(t, err)
	// Do not call load here, because it keeps the file mapped, and Windows cannot delete a mapped file.
	if _, unmap := h.at.mapIfVerified(h.at.describeSources(pack.compiled.manifest), nil); unmap != nil {
		unmap()
		words, err = langpack.Compile(pack.Language, pack.folder)
		must(t, err)
		if !hasContent(h.at.file(langpack.LexiconFile), words.Marshal()) {
			t.Fatal("a file that differs from its lists is trusted")
		}
		return words, true
	}
	words, err = pack.Lexicon()
	must(t, err)
	return words, false
}

func (h *home) edit(t *testing.T, name string, change func([]byte) []byte) {
	t.Helper()
	data, err := os.ReadFile(h.at.file(name))
	must(t, err)
	must(t, os.WriteFile(h.at.file(name), change(data), 0o644))
}

func TestFind(t *testing.T) {
	c := newHome(t).start()
	for name, want := range map[string]string{
		"fi": "fi", "FI": "fi", "fi_FI.UTF-8": "fi", "Suomi": "fi", "english": "en",
		"en-US": "en", "sv_SE": "sv", "Svenska": "sv",
	} {
		if pack, err := c.Find(name); err != nil || pack.Language.Code != want {
			t.Errorf("Find(%q): %v, want %s", name, err, want)
		}
	}
	for name, want := range map[string]string{
		"it": "gobble lang add it FILE", "../sv": "gobble lang add CODE FILE", "": "choose from en, fi, sv",
	} {
		if _, err := c.Find(name); !errors.As(err, new(*UnknownError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q): %v, want an error with %q", name, err, want)
		}
	}
	if got := c.WithLetter('Ä') + "," + c.WithLetter('ж'); got != "fi," {
		t.Errorf("WithLetter gives %q", got)
	}
	if got := New().Codes(); !slices.Equal(got, []string{"en", "fi", "de", "es", "fr", "nl"}) {
		t.Errorf("the built-in languages are %q", got)
	}
}

// corruptLink points the link to the root's children far outside the array, and then corrects the checksum.
func corruptLink(data []byte) []byte {
	const checksumAt, rootLinkAt = 12, 44
	binary.LittleEndian.PutUint32(data[rootLinkAt:], 1<<30)
	binary.LittleEndian.PutUint32(data[checksumAt:], crc32.ChecksumIEEE(data[checksumAt+4:]))
	return data
}

func TestABadLexiconIsRebuilt(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":      func([]byte) []byte { return nil },
		"cut short":  func(data []byte) []byte { return data[:len(data)-8] },
		"one bit":    func(data []byte) []byte { data[len(data)-4] ^= 1; return data },
		"a bad link": corruptLink,
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			if _, trusted := h.words(t); !trusted {
				t.Fatal("a language that was just added is compiled again")
			}
			h.edit(t, langpack.LexiconFile, damage)
			words, trusted := h.words(t)
			if trusted || words.Fingerprint() != h.swedish.Words.Fingerprint() || len(h.notes) != 1 {
				t.Fatalf("trusted: %t; notes: %q", trusted, h.notes)
			}
			if _, trusted := h.words(t); !trusted {
				t.Error("the rebuilt file is not remembered")
			}
		})
	}
}

func TestACopiedFolderIsCheckedOnce(t *testing.T) {
	h := newHome(t)
	copied := filepath.Join(t.TempDir(), "sv")
	must(t, os.CopyFS(copied, os.DirFS(string(h.at))))
	must(t, os.RemoveAll(string(h.at)))
	must(t, os.Rename(copied, string(h.at)))
	if _, trusted := h.words(t); trusted || h.notes != nil {
		t.Errorf("trusted: %t; notes: %q", trusted, h.notes)
	}
	if _, trusted := h.words(t); !trusted {
		t.Error("the check is not remembered")
	}
}

func TestEditsAreCompiled(t *testing.T) {
	h := newHome(t)
	h.edit(t, langpack.WordsFile, func(data []byte) []byte { return append(data, "nyord\n"...) })
	if words, _ := h.words(t); words.Len() != h.swedish.Words.Len()+1 {
		t.Errorf("%d words after adding one", words.Len())
	}
	must(t, os.Remove(h.at.file(langpack.CommonFile)))
	before, _ := h.words(t)
	if before.CommonLen() != 0 {
		t.Errorf("%d common words with no list of them", before.CommonLen())
	}
	h.edit(t, langpack.ManifestFile, func(data []byte) []byte {
		return []byte(strings.Replace(string(data), "åäö", "öäåø", 1))
	})
	if after, _ := h.words(t); after.Fingerprint() == before.Fingerprint() {
		t.Error("a new alphabet left the letters' numbers as they were")
	}
}

func TestSilentCorruptionIsFoundByTheFullCheck(t *testing.T) {
	h := newHome(t)
	h.edit(t, langpack.LexiconFile, func(data []byte) []byte { data[len(data)-4] ^= 1; return data })
	must(t, h.at.saveReceipt(h.at.completeReceipt(h.at.describeSources(fileStamp(h.at.file(langpack.ManifestFile))))))
	pack, err := h.start().Open("sv")
	must(t, err)
	_, err = pack.CheckedLexicon()
	if err != nil || !hasContent(h.at.file(langpack.LexiconFile), h.swedish.Words.Marshal()) {
		t.Errorf("not repaired: %v", err)
	}
}

func TestRebuildingDoesNotWriteThroughALink(t *testing.T) {
	h := newHome(t)
	other := filepath.Join(t.TempDir(), "diary.txt")
	must(t, os.WriteFile(other, []byte("mine"), 0o644))
	must(t, os.Remove(h.at.file(langpack.LexiconFile)))
	// Wine reports success but makes no link, so check the result.
	_ = os.Symlink(other, h.at.file(langpack.LexiconFile))
	if _, err := os.Readlink(h.at.file(langpack.LexiconFile)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if h.words(t); !hasContent(other, []byte("mine")) {
		t.Error("the link's target was overwritten")
	}
}

func TestAListThatCannotBeStoredStillWorks(t *testing.T) {
	h := newHome(t)
	must(t, os.Remove(h.at.file(langpack.LexiconFile)))
	must(t, os.MkdirAll(filepath.Join(h.at.file(langpack.LexiconFile), "in the way"), 0o755))
	words, _ := h.words(t)
	if words.Len() != h.swedish.Words.Len() || len(h.notes) != 1 || !strings.Contains(h.notes[0], "at every start") {
		t.Errorf("%d words; notes: %q", words.Len(), h.notes)
	}
}

func TestAnUnfinishedReplacementKeepsTheOldLanguage(t *testing.T) {
	h := newHome(t)
	smaller := h.swedish
	var oneWord lexicon.Builder
	must(t, oneWord.Add([]byte{0, 1}, false))
	smaller.Words = oneWord.Build()
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := h.start().Add(interrupted, smaller, true)
	if !errors.Is(err, context.Canceled) || exists(h.at.sibling(draftSuffix)) {
		t.Fatalf("got %v, want an interruption that leaves no draft", err)
	}
	// A crash between the two renames leaves this.
	must(t, os.Rename(string(h.at), h.at.sibling(oldSuffix)))
	must(t, os.Mkdir(h.at.sibling(draftSuffix), 0o755))
	if words, _ := h.words(t); words.Len() != h.swedish.Words.Len() || exists(h.at.sibling(draftSuffix)) {
		t.Fatalf("%d words after a crash", words.Len())
	}
	_, err = h.start().Add(t.Context(), smaller, true)
	must(t, err)
	words, trusted := h.words(t)
	if words.Len() != smaller.Words.Len() || !trusted || exists(h.at.sibling(oldSuffix)) {
		t.Errorf("%d words after a replacement; trusted: %t", words.Len(), trusted)
	}
}

func TestOnlyOneOfSeveralConcurrentAddsSucceeds(t *testing.T) {
	h := newHome(t)
	must(t, h.start().Remove("sv"))
	if _, err := h.start().Open("sv"); !errors.As(err, new(*UnknownError)) {
		t.Fatalf("after removal: %v", err)
	}
	results := make([]error, 4)
	var group sync.WaitGroup
	for i := range results {
		c := h.start()
		group.Go(func() { _, results[i] = c.Add(t.Context(), h.swedish, false) })
	}
	group.Wait()
	if failed := slices.DeleteFunc(results, func(err error) bool { return err == nil }); len(failed) != 3 {
		t.Errorf("the failures are %v, want three", failed)
	}
}

func TestFixedLanguagesCannotBeReplacedOrRemoved(t *testing.T) {
	h := newHome(t)
	must(t, os.CopyFS(filepath.Join(h.dir, "languages", "en"), os.DirFS(storedFolder)))
	c := h.start()
	if lang, err := c.Language("en"); err != nil || lang.Name != "English" || len(c.Codes()) != 7 {
		t.Errorf("a folder took the place of English: %v, %q", err, c.Codes())
	}
	if c.CheckFree("en", true) == nil || c.CheckFree("fin", true) == nil ||
		c.Remove("fi") == nil || c.Remove("..") == nil {
		t.Error("a built-in language can be replaced or removed")
	}
	must(t, c.CheckFree("en-gb", false))
}
