package folder

import (
	"bytes"
	"fmt"
	"slices"

	"gobble/internal/club/manifest"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
)

// This file keeps an added language in the folder, and finds the language of a folder.

// copyLanguage adds the files of an added language to a new folder, so that the tournament opens on a computer that
// lacks the language.
func copyLanguage(pack *catalog.Pack, files map[string][]byte) error {
	var definition bytes.Buffer
	if err := pack.Manifest.Write(&definition); err != nil {
		return err
	}
	files[languageFile] = definition.Bytes()
	for _, name := range []string{langpack.WordingFile, langpack.SpellingsFile} {
		if data := pack.OwnFile(name); data != nil {
			files[name] = data
		}
	}
	if files[wordsFile] == nil { // the players decide, but the referee's answers need a list
		words, err := pack.Lexicon()
		if err != nil {
			return err
		}
		files[wordsFile] = appendWords(nil, pack, words)
	}
	for _, name := range []string{blockedFile, langpack.UnfitFile, langpack.KidsFile} {
		list, err := pack.Optional(name)
		if err != nil {
			return err
		}
		if list != nil {
			files[name] = appendWords(files[name], pack, list)
		}
	}
	return nil
}

// openLanguage returns the folder's own language if it has one, and else the installed one.
func (t *Tournament) openLanguage(m *manifest.Manifest) (*catalog.Pack, error) {
	code := m.Game.Language
	hasOwn, err := hasFile(t.path(languageFile))
	if err != nil {
		return nil, err
	}
	if hasOwn && langpack.IsCode(code) && !catalog.IsFixed(code) {
		for _, name := range []string{wordsFile, blockedFile, langpack.CommonFile} {
			if _, err := hasFile(t.path(name)); err != nil {
				return nil, err
			}
		}
		return t.languages.Borrow(code, t.Dir)
	}
	// A tournament that began with a built-in language keeps it, whatever has been added since.
	if m.Game.Words.Dict[0] != wordsFile {
		if err := t.languages.UseBuiltIn(code); err != nil {
			return nil, err
		}
	}
	// An added language is a folder, so only a known code may be opened.
	if installed := t.languages.Codes(); !slices.Contains(installed, code) {
		return nil, &textfile.Error{File: t.ManifestPath(), Err: fmt.Errorf("language: %w",
			&catalog.UnknownError{Name: code, Installed: installed})}
	}
	return t.languages.Open(code)
}
