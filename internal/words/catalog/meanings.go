package catalog

import (
	"io"
	"sync"

	"gobble/dict"
	"gobble/internal/words/langpack"
	"gobble/internal/words/meaning"
)

// books caches each language's book of definitions, by language code.
var books sync.Map

// Meanings returns a language's book of definitions, or nil if it has none. Only built-in languages have one.
func Meanings(code string) *meaning.Book {
	book, ok := books.Load(code)
	if !ok {
		book, _ = books.LoadOrStore(code, openBook(code))
	}
	return book.(*meaning.Book)
}

// openBook opens the book that is embedded in the program. It ignores errors, because a test checks every book.
func openBook(code string) *meaning.Book {
	file, err := dict.Meanings.Open(code + "/" + langpack.MeaningsFile)
	if err != nil {
		return nil
	}
	info, _ := file.Stat()
	book, _ := meaning.Open(file.(io.ReaderAt), info.Size())
	return book
}
