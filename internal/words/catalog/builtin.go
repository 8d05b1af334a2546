package catalog

import (
	"compress/gzip"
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

// A built-in language is fixed or packed. A fixed one is compiled into the program, and cannot be replaced. A packed one
// is compiled on first use and kept in the cache, and gives way to a language that the user has added.

// IsFixed reports whether a code is that of a language that cannot be replaced.
func IsFixed(code string) bool { return dict.Lexicons()[code] != nil }

func fixedCodes() []string { return slices.Sorted(maps.Keys(dict.Lexicons())) }

func packedCodes() (codes []string) {
	entries, _ := dict.Packed.ReadDir(".") // it is part of the program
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
		return c.unpack(pack)
	})
	return pack, nil
}

// UseBuiltIn makes a code mean the built-in language for this run, if there is one, although another was added in its place.
func (c *Catalog) UseBuiltIn(code string) error {
	if !isPacked(code) {
		return nil
	}
	pack, err := c.openBuiltIn(code)
	if err == nil {
		c.keep(pack)
	}
	return err
}

// unpack returns a packed language's list from the cache, or compiles it. Where nothing can be written, it does so every time.
func (c *Catalog) unpack(pack *Pack) (*lexicon.Lexicon, error) {
	folder := packedFolder(pack.Language.Code)
	dir, err := c.cacheDir()
	if err != nil {
		return langpack.Compile(pack.Language, folder)
	}
	at := place(filepath.Join(dir, cacheFolder, pack.Language.Code))
	sources := receiptHeading + pack.Manifest.Alphabet + folder.checksums()
	if words, _ := at.mapTrusted(sources, nil); words != nil {
		return words, nil
	}
	place(filepath.Join(dir, addedFolder, pack.Language.Code)).removeOldCache()
	words, err := langpack.Compile(pack.Language, folder)
	if err == nil && os.MkdirAll(string(at), 0o755) == nil {
		_, _ = at.store(words.Marshal(), sources) // without the cache, a run is only slower
	}
	return words, err
}

// packedFolder has the long lists of the language with this code, unpacked as they are read.
type packedFolder string

func (code packedFolder) Open(name string) (fs.File, error) {
	file, err := dict.Packed.Open(string(code) + "/" + name + langpack.Packed)
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(file)
	return unpacking{file, text}, err
}

type unpacking struct {
	fs.File
	text io.Reader
}

func (u unpacking) Read(data []byte) (int, error) { return u.text.Read(data) }

// checksums tells one release's lists from another's, by the checksum and the length with which a gzipped file ends.
func (code packedFolder) checksums() (sums string) {
	for _, name := range []string{langpack.WordsFile, langpack.CommonFile} {
		var end [8]byte
		if file, err := dict.Packed.Open(string(code) + "/" + name + langpack.Packed); err == nil {
			info, _ := file.Stat()
			_, _ = file.(io.ReaderAt).ReadAt(end[:], info.Size()-int64(len(end))) // it is part of the program
		}
		sums += fmt.Sprintf(" %x", end)
	}
	return sums + "\n"
}
