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
)

// Options are what Load needs besides the description of the game's words.
type Options struct {
	// CommonOnly leaves out the words that are neither common nor allowed.
	CommonOnly bool
	// Stdin returns all of standard input, each time that it is called. It is needed for the dictionary spec.Stdin.
	Stdin func() ([]byte, error)
	// Note, if it is set, is told about entries that are skipped.
	Note func(string)
}

// loader reads the lists of one language.
type loader struct {
	pack  *catalog.Pack
	words spec.Words
	Options
}

// Load reads the word lists of a game and combines them.
func Load(pack *catalog.Pack, words spec.Words, options Options) (list List, err error) {
	l := loader{pack, words, options}
	list = List{Language: pack.Language, pack: pack, PlayersDecide: words.PlayersDecide(), Kids: words.Kids}
	list.spellings = pack.Spellings
	list.describe(words, options.CommonOnly)
	list.Sources = slices.DeleteFunc(slices.Clone(words.Dict), spec.IsKeyword)
	if list.Words, err = l.acceptedWords(list.Sources); err != nil {
		return List{}, err
	}
	denied, err := l.readHouseWords(words.Deny)
	if err != nil {
		return List{}, err
	}
	if len(denied) > 0 {
		if list.Denied, err = lexicon.Union(denied); err != nil {
			return List{}, err
		}
		list.Words = list.Words.Without(list.Denied)
	}
	if words.Family {
		if err := l.applyFamily(&list); err != nil {
			return List{}, err
		}
	}
	if options.CommonOnly {
		if err := list.NeedCommon(""); err != nil {
			return List{}, err
		}
		list.Words = list.Words.CommonOnly()
	}
	list.removeUnfit()
	if words.Kids {
		err = list.NeedCommon(spec.Vocabulary)
	}
	return list, err
}

// acceptedWords combines the dictionaries and the allowed house words. files are the dictionaries that are files.
func (l loader) acceptedWords(files []string) (*lexicon.Lexicon, error) {
	own, err := l.languageWords()
	if err != nil {
		return nil, err
	}
	var parts []*lexicon.Lexicon
	for _, path := range files {
		part, err := l.readDictionary(path)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part.WithCommonOf(own))
	}
	if len(files) < len(l.words.Dict) {
		parts = append(parts, own)
	}
	allowed, err := l.readHouseWords(l.words.Allow)
	if err != nil {
		return nil, err
	}
	return lexicon.Union(append(parts, allowed...))
}

// languageWords returns the language's own list, with the chosen vocabulary as its common words.
func (l loader) languageWords() (*lexicon.Lexicon, error) {
	own, err := l.pack.Lexicon()
	if err != nil || !l.words.Kids {
		return own, err
	}
	kids, err := l.pack.Optional(langpack.KidsFile)
	if err != nil {
		return nil, err
	}
	if kids == nil {
		return nil, &NoKidsWordsError{Language: l.pack.Language.Name, IsAdded: l.pack.Dir != ""}
	}
	return own.WithCommonOnlyOf(kids), nil
}

// applyFamily removes the blocked words from a list, and reads the unfit words.
func (l loader) applyFamily(list *List) (err error) {
	if list.Blocked, err = l.blockedWords(); err != nil {
		return err
	}
	if list.Blocked == nil {
		missing := &NoBlockedWordsError{Language: list.Language.Name}
		if !l.words.Kids {
			return missing
		}
		// The children's words are useful even without a list of blocked words.
		list.Blocked = new(lexicon.Builder).Build()
		if l.Note != nil {
			l.Note(missing.Error() + ", so none is kept off the boards; give one with --block FILE")
		}
	}
	list.Words = list.Words.Without(list.Blocked)
	list.unfit, err = l.pack.Optional(langpack.UnfitFile)
	return err
}

// blockedWords combines the language's blocked words with the user's. It returns nil if there are none at all.
func (l loader) blockedWords() (*lexicon.Lexicon, error) {
	parts, err := l.readHouseWords(l.words.Block)
	if err != nil {
		return nil, err
	}
	own, err := l.pack.Blocked()
	isEmpty := func(part *lexicon.Lexicon) bool { return part == nil || part.Len() == 0 }
	if parts = slices.DeleteFunc(append(parts, own), isEmpty); err != nil || len(parts) == 0 {
		return nil, err
	}
	return lexicon.Union(parts)
}

func (l loader) readDictionary(path string) (*lexicon.Lexicon, error) {
	lang := l.pack.Language
	kind := lists.Dictionary(catalog.HeaderLabels(lang.Code))
	if path != spec.Stdin || l.Stdin == nil {
		return lists.ReadLexiconFile(path, lang, kind, l.Note)
	}
	data, err := l.Stdin()
	if err != nil {
		return nil, err
	}
	source := textfile.Source{Name: textfile.Stdin, Reader: bytes.NewReader(data), Note: l.Note}
	return lists.ReadLexicon(source, lang, kind)
}

func (l loader) readHouseWords(paths []string) (all []*lexicon.Lexicon, err error) {
	for _, path := range paths {
		words, err := lists.ReadLexiconFile(path, l.pack.Language, lists.HouseWords, l.Note)
		if err != nil {
			return nil, err
		}
		all = append(all, words)
	}
	return all, nil
}
