package folder

import (
	"bytes"
	"fmt"
	"slices"

	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
)

// copyLanguage adds what makes a new folder that of its added language too, so that it opens on any machine.
func copyLanguage(pack *catalog.Pack, files map[string][]byte) error {
	var definition bytes.Buffer
	if err := pack.Manifest.Write(&definition); err != nil {
		return err
	}
	files[languageFile] = definition.Bytes()
	if files[wordsFile] == nil { // the players decide, but the referee's answers need a list
		words, err := pack.Lexicon()
		if err != nil {
			return err
		}
		files[wordsFile] = appendWords(nil, pack, words)
	}
	blocked, err := pack.Blocked()
	if blocked != nil {
		files[blockedFile] = appendWords(files[blockedFile], pack, blocked)
	}
	return err
}

// openLanguage returns the folder's own language if it has one, and else the installed one.
func (t *Tournament) openLanguage(code string) (*catalog.Pack, error) {
	hasOwn, err := hasFile(t.path(languageFile))
	if err != nil {
		return nil, err
	}
	if hasOwn && langpack.IsCode(code) && !catalog.IsBuiltIn(code) {
		for _, name := range []string{wordsFile, blockedFile, langpack.CommonFile} {
			if _, err := hasFile(t.path(name)); err != nil {
				return nil, err
			}
		}
		return t.languages.Borrow(code, t.Dir)
	}
	// An added language is a folder, so only a known code may be opened.
	if installed := t.languages.Codes(); !slices.Contains(installed, code) {
		return nil, &textfile.Error{File: t.ManifestPath(), Err: fmt.Errorf("language: %w", &catalog.UnknownError{Name: code, Installed: installed})}
	}
	return t.languages.Open(code)
}
