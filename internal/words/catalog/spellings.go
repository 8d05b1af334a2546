package catalog

import (
	"io"
	"sync"

	"gobble/dict"
	"gobble/internal/words/langpack"
	"gobble/internal/words/spelling"
)

// spellingBooks caches the spellings of each built-in language by its code.
var spellingBooks sync.Map

// Spellings returns the spellings of the built-in language with this code. It returns nil, which is an empty book, if
// the language has none. It does not check whether an added language has replaced the built-in one.
func Spellings(code string) *spelling.Book {
	book, ok := spellingBooks.Load(code)
	if !ok {
		book, _ = spellingBooks.LoadOrStore(code, openSpellings(code))
	}
	return book.(*spelling.Book)
}

// openSpellings reads the embedded book without copying it. A test checks that every embedded book opens.
func openSpellings(code string) *spelling.Book {
	file, err := dict.Spellings.Open(code + "/" + langpack.SpellingsFile)
	if err != nil {
		return nil
	}
	info, _ := file.Stat()
	book, _ := spelling.Open(file.(io.ReaderAt), info.Size())
	return book
}
