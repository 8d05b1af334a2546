package folder

import (
	"bytes"
	"slices"
	"strings"

	"gobble/internal/club/manifest"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/spec"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// copyWords returns a new folder's word files by name, and the manifest's dict and fingerprint.
func copyWords(plan Plan, note func(string)) (files map[string][]byte, dict, fingerprint string, err error) {
	pack, choice := plan.Pack, plan.Game.Words
	files = map[string][]byte{
		allowFile: []byte("# Rulings: words that count although the word list lacks them, one a line.\n"),
		denyFile:  []byte("# Rulings: words that do not count, one a line.\n"),
	}
	if len(choice.Block) > 0 {
		files[blockedFile] = []byte("# Words that are never shown, one a line.\n")
	}
	if choice.VocabularyFile != "" {
		if files[vocabularyFile], err = copyVocabulary(pack, choice.VocabularyFile, note); err != nil {
			return nil, "", "", err
		}
	}
	for _, house := range []struct {
		name  string
		paths []string
		kind  lists.ListKind
	}{
		{allowFile, choice.Allow, lists.OwnWords},
		{denyFile, choice.Deny, lists.HouseWords},
		{blockedFile, choice.Block, lists.HouseWords},
	} {
		for _, path := range house.paths {
			words, err := lists.ReadLexiconFile(path, pack.Language, house.kind, note)
			if err != nil {
				return nil, "", "", err
			}
			files[house.name] = appendWords(files[house.name], pack, words)
		}
	}
	// Loading fails if the language lacks the lists for a family game or for the vocabulary.
	builtIn := choice
	builtIn.Dict, builtIn.Deny = []string{spec.Builtin}, nil
	withAllowed, err := wordlist.Load(pack, builtIn, wordlist.Options{})
	if err != nil {
		return nil, "", "", err
	}
	list, err := wordlist.Load(pack, spec.Words{Dict: choice.Dict}, wordlist.Options{Stdin: plan.Stdin, Note: note})
	if err != nil {
		return nil, "", "", err
	}
	if typed := append(withAllowed.TypedWords(), list.TypedWords()...); len(typed) > 0 {
		files[spellingsFile] = []byte(strings.Join(typed, "\n") + "\n")
	}
	switch {
	case list.PlayersDecide:
		return files, spec.None, "", nil
	case slices.Equal(choice.Dict, builtIn.Dict) && pack.Dir == "":
		// Only a built-in language's list is on every computer. An added language's list is copied below.
		return files, spec.Builtin, list.Words.Fingerprint(), nil
	}
	// The lists are merged into one file, which any program can read. The file does not mark common words.
	files[wordsFile] = appendWords(nil, pack, list.Words)
	copied, err := lists.ReadLexicon(textfile.Source{Name: wordsFile, Reader: bytes.NewReader(files[wordsFile])},
		pack.Language, lists.Dictionary(catalog.HeaderLabels(pack.Language.Code)))
	if err != nil {
		return nil, "", "", err
	}
	return files, wordsFile, copied.Fingerprint(), nil
}

// copyVocabulary returns the words of a learner's vocabulary as they were typed, one on each line.
func copyVocabulary(pack *catalog.Pack, path string, note func(string)) (text []byte, err error) {
	kind := lists.Vocabulary(catalog.HeaderLabels(pack.Language.Code)).KeepingSpellings(func(word string) {
		text = append(append(text, word...), '\n')
	})
	_, err = lists.ReadLexiconFile(path, pack.Language, kind, note)
	return text, err
}

func appendWords(dst []byte, pack *catalog.Pack, words *lexicon.Lexicon) []byte {
	for word := range words.Words() {
		dst = append(pack.Language.AppendText(dst, word...), '\n')
	}
	return dst
}

// loadWords builds the word list from the folder's own files.
func (t *Tournament) loadWords(pack *catalog.Pack, m *manifest.Manifest) (err error) {
	words := m.Game.Words
	if words.Dict[0] == wordsFile {
		words.Dict = []string{t.path(wordsFile)}
		if _, err := hasFile(t.path(wordsFile)); err != nil {
			return err
		}
	}
	if words.Allow, err = t.ifItHasWords(allowFile); err != nil {
		return err
	}
	if words.Deny, err = t.ifItHasWords(denyFile); err != nil {
		return err
	}
	if words.Block, err = t.ifItHasWords(blockedFile); err != nil {
		return err
	}
	if !words.Family {
		// The file came with an added language, and is not in use.
		words.Block = nil
	}
	if words.VocabularyFile != "" {
		words.VocabularyFile = t.path(vocabularyFile)
		if _, err := hasFile(words.VocabularyFile); err != nil {
			return err
		}
	}
	t.Game.Words = words
	if t.List, err = wordlist.Load(pack, words, wordlist.Options{Note: t.note, Warn: t.Warn}); err != nil {
		return err
	}
	if err := t.loadSpellings(); err != nil {
		return err
	}
	return t.compareFingerprint(pack, m)
}

func (t *Tournament) loadSpellings() error {
	if found, err := hasFile(t.path(spellingsFile)); !found {
		return err
	}
	var typed []string
	err := textfile.ReadFile(t.path(spellingsFile), t.note, func(source textfile.Source) error {
		return lists.EachWord(source, func(word string) error {
			typed = append(typed, word)
			return nil
		})
	})
	t.List = t.List.WithSpellings(typed...)
	return err
}

// ifItHasWords returns the path of a file of house words, or nil if the file is missing or has no words.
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

func (t *Tournament) compareFingerprint(pack *catalog.Pack, m *manifest.Manifest) error {
	if m.Fingerprint == "" || m.Game.Words.PlayersDecide() {
		return nil
	}
	words, err := pack.Lexicon()
	name := "the built-in " + pack.Language.Name + " list"
	if m.Game.Words.Dict[0] == wordsFile {
		name = t.path(wordsFile)
		kind := lists.Dictionary(catalog.HeaderLabels(pack.Language.Code))
		words, err = lists.ReadLexiconFile(name, pack.Language, kind, nil)
	}
	if err == nil && words.Fingerprint() != m.Fingerprint {
		t.Warnf("%s has changed since this tournament began: its fingerprint is %s, and was %s. "+
			"Scores may differ from earlier ones; settle any word in %s or %s",
			name, words.Fingerprint(), m.Fingerprint, allowFile, denyFile)
	}
	return err
}
