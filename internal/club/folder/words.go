package folder

import (
	"bytes"
	"slices"

	"gobble/internal/game/lexicon"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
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
	kids := m.Vocabulary == wordlist.KidsVocabulary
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
