package folder

import (
	"bytes"
	"fmt"
	"slices"

	"gobble/internal/game/lexicon"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// copyWords returns a new folder's word files by name, and the manifest's dict and fingerprint.
func copyWords(pack *catalog.Pack, choice wordlist.Choice, note func(string)) (
	files map[string][]byte, dict, fingerprint string, err error) {
	files = map[string][]byte{
		allowFile: []byte("# Rulings: words that count although the word list lacks them, one a line.\n"),
		denyFile:  []byte("# Rulings: words that do not count, one a line.\n"),
	}
	if len(choice.Block) > 0 {
		files[blockedFile] = []byte("# Words that are never shown, one a line.\n")
	}
	for _, house := range []struct {
		name  string
		paths []string
	}{{allowFile, choice.Allow}, {denyFile, choice.Deny}, {blockedFile, choice.Block}} {
		for _, path := range house.paths {
			words, err := lists.ReadLexiconFile(path, pack.Language, lists.HouseWords, note)
			if err != nil {
				return nil, "", "", err
			}
			files[house.name] = appendWords(files[house.name], pack, words)
		}
	}
	// Loading also refuses --family or a vocabulary for a language that cannot have it.
	family := wordlist.Choice{Sources: []string{wordlist.Builtin}, Family: choice.Family, Block: choice.Block, Kids: choice.Kids}
	if _, err := wordlist.Load(pack, family, nil); err != nil {
		return nil, "", "", err
	}
	list, err := wordlist.Load(pack, wordlist.Choice{Sources: choice.Sources, Stdin: choice.Stdin}, note)
	switch {
	case err != nil:
		return nil, "", "", err
	case list.PlayersDecide:
		return files, wordlist.None, "", nil
	case slices.Equal(choice.Sources, []string{wordlist.Builtin}) && pack.Dir == "": // an added language's list is the organiser's own
		return files, wordlist.Builtin, list.Words.Fingerprint(), nil
	}
	// Several lists become one, which any program can be handed. Which words are common is not kept.
	files[wordsFile] = appendWords(nil, pack, list.Words)
	copied, err := lists.ReadLexicon(textfile.Source{Name: wordsFile, Reader: bytes.NewReader(files[wordsFile])},
		pack.Language, lists.Dictionary(catalog.HeaderLabels(pack.Language.Code)))
	if err != nil {
		return nil, "", "", err
	}
	return files, wordsFile, copied.Fingerprint(), nil
}

func appendWords(dst []byte, pack *catalog.Pack, words *lexicon.Lexicon) []byte {
	for word := range words.Words() {
		dst = append(pack.Language.AppendText(dst, word...), '\n')
	}
	return dst
}

// loadWords puts the word list together from the folder's own files.
func (t *Tournament) loadWords(pack *catalog.Pack, m manifest) (err error) {
	kids := m.Vocabulary == kidsVocabulary
	t.Choice = wordlist.Choice{Sources: []string{m.Dict}, Family: m.Family || kids, Kids: kids}
	if m.Dict == wordsFile {
		t.Choice.Sources = []string{t.path(wordsFile)}
		if _, err := hasFile(t.path(wordsFile)); err != nil {
			return err
		}
	}
	if t.Choice.Allow, err = t.ifItHasWords(allowFile); err != nil {
		return err
	}
	if t.Choice.Deny, err = t.ifItHasWords(denyFile); err != nil {
		return err
	}
	if t.Choice.Block, err = t.ifItHasWords(blockedFile); err != nil {
		return err
	}
	if t.List, err = wordlist.Load(pack, t.Choice, t.note); err != nil {
		return err
	}
	return t.compareFingerprint(pack, m)
}

// ifItHasWords returns the path of a file of house words, or nothing if it would change nothing.
func (t *Tournament) ifItHasWords(name string) (paths []string, err error) {
	path := t.path(name)
	if found, err := hasFile(path); !found {
		return nil, err
	}
	err = textfile.ReadFile(path, nil, func(source textfile.Source) error {
		return lists.EachWord(source, func(string) error {
			paths = []string{path}
			return nil
		})
	})
	return paths, err
}

func (t *Tournament) compareFingerprint(pack *catalog.Pack, m manifest) error {
	if m.Fingerprint == "" || m.Dict == wordlist.None {
		return nil
	}
	words, err := pack.Lexicon()
	name := "the built-in " + pack.Language.Name + " list"
	if m.Dict == wordsFile {
		name = t.path(wordsFile)
		words, err = lists.ReadLexiconFile(name, pack.Language, lists.Dictionary(catalog.HeaderLabels(pack.Language.Code)), nil)
	}
	if err == nil && words.Fingerprint() != m.Fingerprint {
		t.notef("%s has changed since this tournament began: its fingerprint is %s, and was %s. "+
			"Scores may differ from earlier ones; settle any word in %s or %s",
			name, words.Fingerprint(), m.Fingerprint, allowFile, denyFile)
	}
	return err
}

// copyLanguage adds what makes a new folder that of its added language too, so that it opens on any machine.
func copyLanguage(pack *catalog.Pack, files map[string][]byte) error {
	var definition bytes.Buffer
	if err := pack.Manifest.Write(&definition); err != nil {
		return err
	}
	files[languageFile] = definition.Bytes()
	if wording := pack.OwnFile(langpack.WordingFile); wording != nil {
		files[langpack.WordingFile] = wording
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
func (t *Tournament) openLanguage(m manifest) (*catalog.Pack, error) {
	code := m.Language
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
	if m.Dict != wordsFile {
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
