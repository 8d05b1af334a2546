package catalog

import (
	"io"
	"sync"

	"gobble/dict"
	"gobble/internal/words/langpack"
	"gobble/internal/words/meaning"
)

// books holds each language's book by its code, once it is asked for.
var books sync.Map

// Meanings returns a language's book, or nil for one that has none. Only built-in languages have one.
func Meanings(code string) *meaning.Book {
	book, ok := books.Load(code)
	if !ok {
		book, _ = books.LoadOrStore(code, openBook(code))
	}
	return book.(*meaning.Book)
}

// openBook reads the book where it lies in the program. A test finds any fault but its absence.
func openBook(code string) *meaning.Book {
	file, err := dict.Meanings.Open(code + "/" + langpack.MeaningsFile)
	if err != nil {
		return nil
	}
	info, _ := file.Stat()
	book, _ := meaning.Open(file.(io.ReaderAt), info.Size())
	return book
}
