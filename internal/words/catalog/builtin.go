package catalog

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"gobble/dict"
	"gobble/internal/game/lexicon"
	"gobble/internal/words/langpack"
)

// There are two kinds of built-in language. A fixed language (English, Finnish) has its compiled word list in the
// program, and cannot be replaced. A packed language has gzipped lists in the program, which are compiled on first use
// and kept in the cache. The user can add a language with the same code, which is then used instead.

// IsFixed reports whether code belongs to a built-in language that cannot be replaced.
func IsFixed(code string) bool { return dict.Lexicons()[code] != nil }

func fixedCodes() []string { return slices.Sorted(maps.Keys(dict.Lexicons())) }

func packedCodes() (codes []string) {
	entries, _ := dict.Packed.ReadDir(".") // reading an embedded file cannot fail
	for _, entry := range entries {
		codes = append(codes, entry.Name())
	}
	return codes
}

func isPacked(code string) bool { return slices.Contains(packedCodes(), code) }

func (c *Catalog) openBuiltIn(code string) (*Pack, error) {
	folder, err := fs.Sub(dict.Files, code)
	if err != nil {
		return nil, err
	}
	pack, err := c.openFolder(code, folder)
	if err != nil {
		return nil, fmt.Errorf("language %s: %w", code, err)
	}
	pack.Wording = func() *langpack.Wording { return Wording(code) }
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) {
		if IsFixed(code) {
			return lexicon.Open(dict.Lexicons()[code])
		}
		return c.loadPacked(pack)
	})
	return pack, nil
}

// UseBuiltIn makes code refer to the built-in language for this run, even if the user has added a language with that
// code. It does nothing if there is no such built-in language.
func (c *Catalog) UseBuiltIn(code string) error {
	if !isPacked(code) {
		return nil
	}
	pack, err := c.openBuiltIn(code)
	if err == nil {
		c.remember(pack)
	}
	return err
}

// loadPacked returns a packed language's word list from the cache, or else compiles it. If the cache cannot be written,
// the list is compiled on every run.
func (c *Catalog) loadPacked(pack *Pack) (*lexicon.Lexicon, error) {
	packed, err := fs.Sub(dict.Packed, pack.Language.Code)
	if err != nil {
		return nil, err
	}
	folder := langpack.Unpacking{FS: packed}
	dir, err := c.cacheDir()
	if err != nil {
		return langpack.Compile(pack.Language, folder)
	}
	at := languageDir(filepath.Join(dir, cacheFolder, pack.Language.Code))
	sources := receiptHeading + pack.Manifest.Alphabet + checksums(packed)
	if words, _ := at.mapIfVerified(sources, nil); words != nil {
		return words, nil
	}
	languageDir(filepath.Join(dir, addedFolder, pack.Language.Code)).removeOldCache()
	words, err := langpack.Compile(pack.Language, folder)
	if err == nil && os.MkdirAll(string(at), 0o755) == nil {
		_, _ = at.store(words.Marshal(), sources) // without the cache, a run is only slower
	}
	return words, err
}

// checksums returns a line that differs between releases with different word lists. It uses the last eight bytes of
// each gzip file, which are the checksum and the length of the contents.
func checksums(packed fs.FS) (sums string) {
	for _, name := range []string{langpack.WordsFile, langpack.CommonFile} {
		var end [8]byte
		if file, err := packed.Open(name + langpack.Packed); err == nil {
			info, _ := file.Stat()
			// Reading an embedded file cannot fail.
			_, _ = file.(io.ReaderAt).ReadAt(end[:], info.Size()-int64(len(end)))
		}
		sums += fmt.Sprintf(" %x", end)
	}
	return sums + "\n"
}
