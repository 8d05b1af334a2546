package catalog

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"gobble/dict"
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
	return Spellings(base)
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
