package catalog

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"gobble/dict"
	"gobble/internal/system/storage"
	"gobble/internal/words/langpack"
	"gobble/internal/words/spelling"
)

// openSpellings returns the book in an added language's folder. Without one, a language such as de or de-club uses the
// book of the built-in language. A damaged book causes only a note, because the words can still be played.
func (c *Catalog) openSpellings(p *Pack) *spelling.Book {
	if data := p.OwnFile(langpack.SpellingsFile); data != nil {
		book, err := spelling.Open(bytes.NewReader(data), int64(len(data)))
		if err != nil && c.note != nil {
			c.note(fmt.Sprintf("the %s of %s is not used: %v", langpack.SpellingsFile, p.Language.Name, err))
		}
		return book
	}
	base, _, _ := strings.Cut(p.Language.Code, "-")
	book := Spellings(base)
	if dir, err := c.cacheDir(); err == nil && book != nil {
		useCachedIndex(book, filepath.Join(dir, cacheFolder, base, spellingIndexFile))
	}
	return book
}

// spellingIndexFile is the cached index of a built-in language's book.
const spellingIndexFile = "spellings.bin"

// useCachedIndex gives a book its index from a file, which it writes first if necessary. Errors do not matter, because
// a book without an index is only slower.
func useCachedIndex(book *spelling.Book, path string) {
	if data, unmap, err := mapFile(path); err == nil {
		if book.UseIndex(data) {
			return
		}
		unmap()
	}
	// Create an empty file first, so that the index is not built on every run if it cannot be saved.
	if os.MkdirAll(filepath.Dir(path), 0o755) != nil || storage.WriteFile(path, nil) != nil {
		return
	}
	if data, err := book.MarshalIndex(); err == nil && book.UseIndex(data) {
		_ = storage.WriteFile(path, data)
	}
}

// Spellings returns the book of the built-in language with this code, or nil if it has none. It reads the embedded book
// without copying it, and ignores errors because a test checks every book.
func Spellings(code string) *spelling.Book {
	file, err := dict.Spellings.Open(code + "/" + langpack.SpellingsFile)
	if err != nil {
		return nil
	}
	info, _ := file.Stat()
	book, _ := spelling.Open(file.(io.ReaderAt), info.Size())
	return book
}
