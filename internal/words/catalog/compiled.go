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
// The solver follows the links in a lexicon without checking them, so a damaged or malicious file could crash it.
// Checking the whole file at every start would be slow. Instead, a file is used only if this user's own gobble has
// compiled the folder's word lists to exactly those bytes.
//
// A receipt next to the folder records that. It holds a stamp (see fileStamp) of the manifest, the word lists and the
// lexicon. Editing, copying or damaging a file changes its stamp, and the receipt then fails to match. In that case the
// lists are compiled again, and the old file is only compared with the result, never used.
type compiledList struct {
	at       languageDir
	language *language.Language
	// manifest is the stamp of the manifest file from which language was made.
	manifest string
	note     func(string)
}

// receiptHeading holds the version of the receipt's format. A receipt of another version simply fails to match.
const receiptHeading = "gobble receipt 1\n"

// load returns the word list, and rebuilds the file if necessary. If check is not nil, the file must pass check as well
// as match its receipt.
func (l *compiledList) load(check func([]byte) bool) (*lexicon.Lexicon, error) {
	if words, _ := l.at.mapIfVerified(l.at.describeSources(l.manifest), check); words != nil {
		return words, nil
	}
	sources := l.at.describeSources(l.manifest)
	words, err := langpack.Compile(l.language, os.DirFS(string(l.at)))
	if err != nil {
		return nil, &BrokenError{l.language.Code, string(l.at), err}
	}
	rebuilt, err := l.at.store(words.Marshal(), sources)
	if rebuilt {
		l.note(fmt.Sprintf("the compiled %s word list was missing, damaged or out of date; it has been rebuilt",
			l.language.Name))
	}
	if err != nil {
		l.note(fmt.Sprintf("%v; the %s word list will be compiled again at every start", err, l.language.Name))
	}
	return words, nil
}

// mapIfVerified maps the lexicon file into memory if it matches its receipt, and otherwise returns nil.
func (d languageDir) mapIfVerified(sources string, check func([]byte) bool) (_ *lexicon.Lexicon, unmap func()) {
	path := d.file(langpack.LexiconFile)
	before := fileStamp(path)
	receipt, err := os.ReadFile(d.sibling(receiptSuffix))
	if err != nil || string(receipt) != sources+before {
		return nil, nil
	}
	data, unmap, err := mapFile(path)
	if err != nil {
		return nil, nil
	}
	words, err := lexicon.Open(data)
	if err != nil || fileStamp(path) != before || (check != nil && !check(data)) {
		unmap()
		return nil, nil
	}
	return words, unmap
}

// store writes data to the lexicon file, unless the file already has that content, and saves a receipt. It reports
// whether it wrote the file.
func (d languageDir) store(data []byte, sources string) (written bool, err error) {
	path := d.file(langpack.LexiconFile)
	if written = !hasContent(path, data); written {
		// Remove the file first. It may be a link that came with the folder, and writing would follow the link.
		if err := storage.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
		if err := storage.WriteFile(path, data); err != nil {
			return false, err
		}
	}
	return written, d.saveReceipt(d.completeReceipt(sources))
}

func hasContent(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(data)) {
		return false
	}
	stored, err := os.ReadFile(path)
	return err == nil && bytes.Equal(stored, data)
}

// describeSources returns the first part of a receipt: the stamps of the files that the lexicon is compiled from.
func (d languageDir) describeSources(manifest string) string {
	return receiptHeading + manifest +
		fileStamp(d.file(langpack.WordsFile)) + fileStamp(d.file(langpack.CommonFile))
}

// completeReceipt adds the lexicon file's stamp to a receipt. It first backdates a new file, because a later write
// within the same tick of the file system's clock would otherwise leave the stamp unchanged.
func (d languageDir) completeReceipt(sources string) string {
	const coarsestTimestamp = 2 * time.Second
	path := d.file(langpack.LexiconFile)
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) < coarsestTimestamp {
		// This fails only for another user's file.
		_ = os.Chtimes(path, time.Time{}, info.ModTime().Add(-coarsestTimestamp))
	}
	return sources + fileStamp(path)
}

func (d languageDir) saveReceipt(receipt string) error {
	return storage.WriteFile(d.sibling(receiptSuffix), []byte(receipt))
}

// noFile is the stamp of a file that does not exist.
const noFile = "none\n"

// mapFile maps a file into memory, so that only the parts that are used are read from the disk.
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
