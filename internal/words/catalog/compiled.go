package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/system/storage"
	"gobble/internal/words/langpack"
)

// compiledList is the lexicon file of an added language.
//
// The solver follows a lexicon's links unchecked, and reading a whole file at
// every start would be slow. So a file is used only if this user's gobble has
// compiled the folder's lists to those very bytes. A receipt beside the folder
// remembers that, as what the file system says of each file. Any edit, copy or
// damage changes what it says; then the lists are compiled again, and the file
// is compared with the result but never interpreted.
type compiledList struct {
	at       place
	language *language.Language
	// manifest identifies the file that language was made from.
	manifest string
	note     func(string)
}

// receiptHeading carries the receipt's version. Any other receipt just fails to match.
const receiptHeading = "gobble receipt 1\n"

// load returns the list. A file that has a receipt must also pass check, unless that is nil.
func (l *compiledList) load(check func([]byte) bool) (*lexicon.Lexicon, error) {
	if words, _ := l.at.mapTrusted(l.at.sources(l.manifest), check); words != nil {
		return words, nil
	}
	sources := l.at.sources(l.manifest)
	words, err := langpack.Compile(l.language, os.DirFS(string(l.at)))
	if err != nil {
		return nil, &BrokenError{l.language.Code, string(l.at), err}
	}
	rebuilt, err := l.at.store(words.Marshal(), sources)
	if rebuilt {
		l.note(fmt.Sprintf("the compiled %s word list was missing, damaged or out of date; it has been rebuilt", l.language.Name))
	}
	if err != nil {
		l.note(fmt.Sprintf("%v; the %s word list will be compiled again at every start", err, l.language.Name))
	}
	return words, nil
}

// mapTrusted returns nothing unless the file matches its receipt.
func (p place) mapTrusted(sources string, check func([]byte) bool) (_ *lexicon.Lexicon, unmap func()) {
	path := p.file(langpack.LexiconFile)
	before := identify(path)
	receipt, err := os.ReadFile(p.beside(receiptSuffix))
	if err != nil || string(receipt) != sources+before {
		return nil, nil
	}
	data, unmap, err := mapFile(path)
	if err != nil {
		return nil, nil
	}
	words, err := lexicon.Open(data)
	if err != nil || identify(path) != before || (check != nil && !check(data)) {
		unmap()
		return nil, nil
	}
	return words, unmap
}

// store makes the file hold data, and keeps a receipt for it. It reports whether the file had to be written.
func (p place) store(data []byte, sources string) (written bool, err error) {
	path := p.file(langpack.LexiconFile)
	if written = !holds(path, data); written {
		// Removed first, since writing would follow a link that came with the folder.
		if err := storage.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
		if err := storage.WriteFile(path, data); err != nil {
			return false, err
		}
	}
	return written, p.keep(p.seal(sources))
}

func holds(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(data)) {
		return false
	}
	stored, err := os.ReadFile(path)
	return err == nil && bytes.Equal(stored, data)
}

// sources returns the start of a receipt: all that the lexicon is compiled from.
func (p place) sources(manifest string) string {
	return receiptHeading + manifest + identify(p.file(langpack.WordsFile)) + identify(p.file(langpack.CommonFile))
}

// seal completes a receipt. It backdates a new lexicon, as a write within the
// same tick of the file system's clock would otherwise leave no trace.
func (p place) seal(sources string) string {
	const longestTick = 2 * time.Second
	path := p.file(langpack.LexiconFile)
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) < longestTick {
		_ = os.Chtimes(path, time.Time{}, info.ModTime().Add(-longestTick)) // refused only for another's file
	}
	return sources + identify(path)
}

func (p place) keep(receipt string) error {
	return storage.WriteFile(p.beside(receiptSuffix), []byte(receipt))
}

// noFile is the identity of a file that is not there.
const noFile = "none\n"

// mapFile returns a file's bytes, which are read from the disk only as they are touched.
func mapFile(path string) (data []byte, unmap func(), err error) {
	file, err := storage.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, nil, err
	}
	return mapOpenFile(file, info.Size())
}
