package wordlist

import (
	"bytes"
	"slices"

	"gobble/internal/game/lexicon"
	"gobble/internal/game/spec"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/spelling"
)

// Options are what Load needs besides the description of the game's words.
type Options struct {
	// CommonOnly leaves out the words that are neither common nor allowed.
	CommonOnly bool
	// Stdin returns all of standard input, each time that it is called. It is needed for the dictionary spec.Stdin.
	Stdin func() ([]byte, error)
	// Note, if it is set, is told about entries that are skipped.
	Note func(string)
	// Warn, if it is set, is told about a problem that does not stop the list from loading.
	Warn func(error)
}

// loader reads the lists of one language into a List.
type loader struct {
	List
	Options
	choice spec.Words
}

// Load reads the word lists of a game and combines them.
func Load(pack *catalog.Pack, choice spec.Words, options Options) (List, error) {
	l := loader{Options: options, choice: choice, List: List{
		Language: pack.Language, pack: pack,
		PlayersDecide: choice.PlayersDecide(), Kids: choice.Kids, vocabularyFile: choice.VocabularyFile,
		Sources: slices.DeleteFunc(slices.Clone(choice.Dict), spec.IsKeyword),
	}}
	for _, step := range []func() error{l.readAccepted, l.removeDenied, l.removeBlocked, l.keepCommon, l.removeUnfit} {
		if err := step(); err != nil {
			return List{}, err
		}
	}
	l.describe(choice, options.CommonOnly)
	if choice.Kids {
		return l.List, l.NeedCommon(spec.Vocabulary)
	}
	return l.List, nil
}

// readAccepted combines the dictionaries, the allowed house words and the learner's vocabulary.
func (l *loader) readAccepted() error {
	own, err := l.languageWords()
	if err != nil {
		return err
	}
	var parts []*lexicon.Lexicon
	for _, path := range l.Sources {
		part, err := l.readDictionary(path)
		if err != nil {
			return err
		}
		parts = append(parts, part.WithCommonOf(own))
	}
	if len(l.Sources) < len(l.choice.Dict) {
		parts, l.hasOwnWords = append(parts, own), true
	}
	for _, path := range l.choice.Allow {
		part, err := lists.ReadLexiconFile(path, l.Language, lists.OwnWords.KeepingSpellings(l.newTyped().Add), l.Note)
		if err != nil {
			return err
		}
		parts = append(parts, part)
	}
	if l.vocabularyFile != "" {
		part, err := l.readVocabulary()
		if err != nil {
			return err
		}
		parts = append(parts, part)
	}
	l.Words, err = lexicon.Union(parts)
	return err
}

// languageWords returns the language's own list, with the common words that the vocabulary and the region choose.
func (l *loader) languageWords() (*lexicon.Lexicon, error) {
	own, err := l.pack.Lexicon()
	if err != nil {
		return nil, err
	}
	if l.vocabularyFile != "" {
		return own.WithOnlyCommon(own.Find(nil)), nil // readAccepted adds the file's words as the common ones
	}
	if l.Kids {
		kids, err := l.pack.Nodes(langpack.KidsFile, own)
		if err != nil {
			return nil, err
		}
		if kids == nil {
			return nil, &NoKidsWordsError{Language: l.Language.Name, IsAdded: l.pack.Dir != ""}
		}
		own = own.WithOnlyCommon(kids)
	}
	if l.choice.Region == "" {
		return own, nil
	}
	foreignFile := langpack.USOnlyFile
	if l.choice.Region == spec.US {
		foreignFile = langpack.UKOnlyFile
	}
	// A language without regional spellings ignores the region, which may be a stored setting.
	foreign, err := l.pack.Nodes(foreignFile, own)
	if foreign != nil {
		own, l.region = own.WithRare(foreign), l.choice.Region
	}
	return own, err
}

func (l *loader) removeDenied() error {
	denied, err := l.readHouseWords(l.choice.Deny)
	if err != nil || len(denied) == 0 {
		return err
	}
	if l.Denied, err = lexicon.Union(denied); err == nil {
		l.Words = l.Words.Without(l.Denied)
	}
	return err
}

// removeBlocked removes the language's blocked words and the user's in a family game.
func (l *loader) removeBlocked() error {
	if !l.choice.Family {
		return nil
	}
	parts, err := l.readHouseWords(l.choice.Block)
	if err != nil {
		return err
	}
	for _, part := range parts {
		l.Words = l.Words.Without(part)
	}
	own, err := l.pack.Blocked()
	if err != nil {
		return err
	}
	isEmpty := func(part *lexicon.Lexicon) bool { return part == nil || part.Len() == 0 }
	if parts = slices.DeleteFunc(append(parts, own), isEmpty); len(parts) == 0 {
		if !l.Kids {
			return &NoBlockedWordsError{Language: l.Language.Name}
		}
		// The children's words are useful even without a list of blocked words.
		if l.Warn != nil {
			l.Warn(&NoBlockedWordsError{Language: l.Language.Name, IsOptional: true})
		}
	}
	if l.Blocked, err = lexicon.Union(parts); err != nil {
		return err
	}
	blocked, err := l.pack.Nodes(langpack.BlockedFile, l.Words)
	l.Words = l.Words.Hiding(blocked)
	return err
}

func (l *loader) keepCommon() error {
	if !l.CommonOnly {
		return nil
	}
	err := l.NeedCommon("")
	l.Words = l.Words.CommonOnly()
	return err
}

// newTyped adds a list of spellings that takes priority over those that were added before it.
func (l *loader) newTyped() *spelling.Typed {
	l.List = l.WithSpellings()
	return l.typed[0]
}

func (l *loader) readDictionary(path string) (*lexicon.Lexicon, error) {
	kind := lists.Dictionary(l.Labels()).KeepingSpellings(l.newTyped().Add)
	if path != spec.Stdin || l.Stdin == nil {
		return lists.ReadLexiconFile(path, l.Language, kind, l.Note)
	}
	data, err := l.Stdin()
	if err != nil {
		return nil, err
	}
	source := textfile.Source{Name: textfile.Stdin, Reader: bytes.NewReader(data), Note: l.Note}
	return lists.ReadLexicon(source, l.Language, kind)
}

func (l *loader) readVocabulary() (words *lexicon.Lexicon, err error) {
	kind := lists.Vocabulary(l.Labels()).KeepingSpellings(l.newTyped().Add)
	return lists.ReadLexiconFile(l.vocabularyFile, l.Language, kind, l.Note)
}

func (l *loader) readHouseWords(paths []string) (all []*lexicon.Lexicon, err error) {
	for _, path := range paths {
		words, err := lists.ReadLexiconFile(path, l.Language, lists.HouseWords, l.Note)
		if err != nil {
			return nil, err
		}
		all = append(all, words)
	}
	return all, nil
}
