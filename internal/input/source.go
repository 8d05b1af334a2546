// Package input reads boards and word lists as people type and save them.
//
// Every reader works in the same order: decode the text (lines.go), drop
// decoration, split what is left, and infer the shape. What is ambiguous gets a
// note or a refusal; nothing is guessed in silence.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// Stdin is the name of standard input in messages.
const Stdin = "stdin"

// Source is a named stream of text in any common encoding, perhaps gzipped.
type Source struct {
	Name   string
	Reader io.Reader
	// Note, if set, is told of every guess that could be wrong.
	Note func(text string)
}

func (s Source) notef(line int, format string, args ...any) {
	if s.Note != nil {
		s.Note(place(s.Name, line) + ": " + fmt.Sprintf(format, args...))
	}
}

// size returns the bytes of a regular file, and 0 for any other stream.
func (s Source) size() int64 {
	if file, ok := s.Reader.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// Error is a fault at a place in a source.
type Error struct {
	File string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line int
	Err  error
}

func (e *Error) Error() string { return place(e.File, e.Line) + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

func place(file string, line int) string {
	switch {
	case line == 0:
		return file
	case file == Arguments:
		return fmt.Sprintf("argument %d", line)
	}
	return fmt.Sprintf("%s, line %d", file, line)
}

type missingError struct{}

func (missingError) Error() string { return "no such file" }

func (missingError) Unwrap() error { return fs.ErrNotExist }

// ReadFile opens a file and hands it to read.
func ReadFile(path string, note func(string), read func(Source) error) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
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

var extension = lazyPattern(`.\.[A-Za-z][A-Za-z0-9]{1,4}$`)

// IsFile reports whether an argument that could be a board means a file, be it
// one that does not exist: a mistyped name must never be solved as a board.
func IsFile(arg string) bool {
	if _, _, isCode := cutCode(arg); (isCode && filepath.VolumeName(arg) == "") || arg == "/" {
		return false
	}
	if _, err := os.Lstat(arg); err == nil || (extension().MatchString(arg) && !isSquareOfRows(arg)) || filepath.IsAbs(arg) {
		return true
	}
	first, _, hasFolder := strings.Cut(filepath.ToSlash(arg), "/")
	if !hasFolder {
		return false
	}
	info, err := os.Stat(first)
	return first == "" || first == "~" || (err == nil && info.IsDir())
}

// isSquareOfRows tells "snrt oiel eqtt r.at", whose dot is a blocked cell, from a file's name.
func isSquareOfRows(arg string) bool {
	runs, _ := tokenize(arg)
	return len(runs) >= smallestSide && !slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".gz"}, filepath.Ext(arg)) &&
		!slices.ContainsFunc(runs, func(run string) bool { return utf8.RuneCountInString(run) != len(runs) })
}

// lazyPattern compiles a pattern on first use, to keep it out of start-up.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// excerpt quotes the start of a text for a message.
func excerpt(text string) string {
	const most = 40
	if utf8.RuneCountInString(text) > most {
		text = fmt.Sprintf("%.*s…", most, text)
	}
	return strconv.Quote(text)
}

// CheckExists refuses a path with nothing there. It opens nothing, since opening a named pipe uses it up.
func CheckExists(path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return &Error{File: path, Err: missingError{}}
	}
	return nil
}
