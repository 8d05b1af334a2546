// Package textfile finds and opens the files that a user names, and turns their bytes into lines of text. Its errors
// and notes name the file and the line.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gobble/internal/system/storage"
)

// Stdin is the name of standard input in messages.
const Stdin = "stdin"

// Arguments is the name of the command line as a source. Its lines are the arguments.
const Arguments = "arguments"

// Source is a named stream of text in any common encoding, perhaps gzipped.
type Source struct {
	Name   string
	Reader io.Reader
	// Note, if set, receives a message about every guess that could be wrong.
	Note func(text string)
	// LongestLine raises the limit on the length of a line, if it is more than MaxLine.
	LongestLine int
}

// Notef reports a guess about a line, or about the whole source if line is 0.
func (s Source) Notef(line int, format string, args ...any) {
	if s.Note != nil {
		s.Note(describePlace(s.Name, line) + ": " + fmt.Sprintf(format, args...))
	}
}

// Errorf returns an error about a line, or about the whole source if line is 0.
func (s Source) Errorf(line int, format string, args ...any) error {
	return &Error{s.Name, line, fmt.Errorf(format, args...)}
}

// Size returns the size in bytes of an ordinary file, and 0 for any other stream.
func (s Source) Size() int64 {
	if file, ok := s.Reader.(*os.File); ok {
		if info, err := file.Stat(); err == nil && storage.IsOrdinary(info) {
			return info.Size()
		}
	}
	return 0
}

// Error is an error at a place in a source.
type Error struct {
	File string
	// Line counts from 1. It is 0 for an error about the whole file.
	Line int
	Err  error
}

func (e *Error) Error() string { return describePlace(e.File, e.Line) + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

func describePlace(file string, line int) string {
	switch {
	case line == 0:
		return file
	case file == Arguments:
		return fmt.Sprintf("argument %d", line)
	}
	return fmt.Sprintf("%s, line %d", file, line)
}

// LimitError says that a file has too many of something, such as words.
type LimitError struct {
	Most int
	Of   string
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("it is over the limit of %d %s", e.Most, e.Of)
}

type missingError struct{}

func (missingError) Error() string { return "no such file" }

func (missingError) Unwrap() error { return fs.ErrNotExist }

// ReadFile opens a file and calls read with it.
func ReadFile(path string, note func(string), read func(Source) error) error {
	file, err := storage.Open(path)
	if storage.IsMissing(err) {
		return &Error{File: path, Err: missingError{}}
	}
	if err != nil {
		return &Error{File: path, Err: errors.Unwrap(err)}
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return &Error{File: path, Err: errors.New("this is a folder, not a file")}
	}
	return read(Source{Name: path, Reader: file, Note: note})
}

// LazyPattern compiles a regular expression on first use, so that start-up does not pay for it.
func LazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Excerpt quotes the start of a text for a message.
func Excerpt(text string) string {
	const most = 40
	if utf8.RuneCountInString(text) > most {
		text = fmt.Sprintf("%.*s…", most, text)
	}
	return strconv.Quote(text)
}

// CheckExists returns an error if there is no file at path. It does not open the file, because a named pipe can be
// opened only once.
func CheckExists(path string) error {
	if _, err := os.Stat(path); storage.IsMissing(err) {
		return &Error{File: path, Err: missingError{}}
	}
	return nil
}

// StatArgument is os.Stat for an argument that may be either a file's name or a word. A broken link counts as a file.
// A name that Windows reserves for a device, such as "nul" or "con", counts as a word, so no such file exists.
func StatArgument(arg string) (fs.FileInfo, error) {
	if !storage.IsDeviceName(arg) {
		if info, err := os.Stat(arg); err == nil {
			return info, nil
		}
		if info, err := os.Lstat(arg); !storage.IsMissing(err) {
			return info, err
		}
	}
	return nil, &Error{File: arg, Err: missingError{}}
}

// LostLetters explains why a ? may appear in place of a letter.
const LostLetters = "PowerShell 5 pipes a letter such as ä as ?; if that is the cause, " +
	"name the file instead, or first run: $OutputEncoding = [Text.UTF8Encoding]::new()"

// Opener opens the files that a user names, where "-" is standard input.
type Opener struct {
	In   io.Reader
	Note func(text string)
}

// Read opens a file, or standard input for "-", and calls read with it.
func (o Opener) Read(path string, read func(Source) error) error {
	if taken, ok := o.In.(Taken); ok && path == "-" {
		return &Error{File: Stdin, Err: taken.Err}
	}
	if path == "-" {
		return read(Source{Name: Stdin, Reader: o.In, Note: o.Note})
	}
	return ReadFile(path, o.Note, read)
}

// Taken replaces standard input once it is reserved for something else, such as the word list. Reading it returns Err.
type Taken struct{ Err error }

func (t Taken) Read([]byte) (int, error) { return 0, t.Err }

// ReadStdin returns all the bytes of standard input.
func ReadStdin(in io.Reader) ([]byte, error) {
	const limit = 256 << 20
	data, err := io.ReadAll(io.LimitReader(in, limit+1))
	if len(data) > limit {
		err = &LimitError{limit >> 20, "MiB"}
	}
	if err != nil {
		return nil, &Error{File: Stdin, Err: err}
	}
	return data, nil
}

// IsCapitalised reports whether a word has an upper-case letter and then only lower-case letters.
func IsCapitalised(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && strings.ContainsFunc(word[size:], unicode.IsLower) &&
		!strings.ContainsFunc(word[size:], unicode.IsUpper)
}
