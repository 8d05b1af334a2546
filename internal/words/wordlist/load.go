package wordlist

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
)

// Load reads the chosen words. Entries that are skipped are told to note.
func Load(pack *catalog.Pack, choice Choice, note func(string)) (list List, err error) {
	list = List{Language: pack.Language, pack: pack, PlayersDecide: slices.Contains(choice.Sources, None), Kids: choice.Kids}
	list.describe(choice, pack)
	list.Sources = slices.DeleteFunc(slices.Clone(choice.Sources), func(source string) bool { return source == Builtin || source == None })
	if list.Words, err = choice.gather(pack, list.Sources, note); err != nil {
		return List{}, err
	}
	denied, err := readHouseWords(choice.Deny, pack.Language, note)
	if err != nil {
		return List{}, err
	}
	if len(denied) > 0 {
		if list.Denied, err = lexicon.Union(denied); err != nil {
			return List{}, err
		}
		list.Words = list.Words.Without(list.Denied)
	}
	if choice.Family {
		if err := list.screen(choice, note); err != nil {
			return List{}, err
		}
	}
	if choice.CommonOnly {
		if err := list.NeedCommon("--common"); err != nil {
			return List{}, err
		}
		list.Words = list.Words.CommonOnly()
	}
	list.findFit()
	if choice.Kids {
		err = list.NeedCommon("--vocabulary kids")
	}
	return list, err
}

// gather unites the dictionaries and the allowed words.
func (c Choice) gather(pack *catalog.Pack, files []string, note func(string)) (*lexicon.Lexicon, error) {
	own, err := c.ownWords(pack)
	if err != nil {
		return nil, err
	}
	var parts []*lexicon.Lexicon
	for _, path := range files {
		part, err := c.readDictionary(path, pack.Language, note)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part.WithCommonOf(own))
	}
	if len(files) < len(c.Sources) {
		parts = append(parts, own)
	}
	allowed, err := readHouseWords(c.Allow, pack.Language, note)
	if err != nil {
		return nil, err
	}
	return lexicon.Union(append(parts, allowed...))
}

// ownWords returns the language's list, with the chosen vocabulary as its common words.
func (c Choice) ownWords(pack *catalog.Pack) (*lexicon.Lexicon, error) {
	own, err := pack.Lexicon()
	if err != nil || !c.Kids {
		return own, err
	}
	kids, err := pack.Optional(langpack.KidsFile)
	if kids == nil && pack.Dir == "" {
		return nil, fmt.Errorf("%s has no list of children's words yet; give --vocabulary common, and --family to keep rude words out",
			pack.Language.Name)
	} else if kids == nil {
		return nil, cmp.Or(err, fmt.Errorf("--vocabulary kids needs a list of children's words, and %s has none; "+
			"add the language again with --kids-file FILE, or give --vocabulary common", pack.Language.Name))
	}
	return own.WithCommonOnlyOf(kids), nil
}

// screen takes the blocked words out, and reads the unfit ones.
func (l *List) screen(choice Choice, note func(string)) (err error) {
	switch l.Blocked, err = loadBlocked(l.pack, choice.Block, note); {
	case err != nil:
		return err
	case l.Blocked == nil && !choice.Kids:
		return fmt.Errorf("--family needs a list of blocked words, and %s has none; give one with --block FILE", l.Language.Name)
	case l.Blocked == nil:
		// The children's words are still worth having.
		l.Blocked = new(lexicon.Builder).Build()
		if note != nil {
			note(l.Language.Name + " has no list of blocked words, so none is kept off the boards; give one with --block FILE")
		}
	}
	l.Words = l.Words.Without(l.Blocked)
	l.unfit, err = l.pack.Optional(langpack.UnfitFile)
	return err
}

func (c Choice) readDictionary(path string, lang *language.Language, note func(string)) (*lexicon.Lexicon, error) {
	kind := lists.Dictionary(catalog.HeaderLabels(lang.Code))
	if path != Stdin || c.Stdin == nil {
		return lists.ReadLexiconFile(path, lang, kind, note)
	}
	data, err := c.Stdin()
	if err != nil {
		return nil, err
	}
	return lists.ReadLexicon(textfile.Source{Name: textfile.Stdin, Reader: bytes.NewReader(data), Note: note}, lang, kind)
}

// loadBlocked returns a language's blocked words with those in files, or nil if there is no list at all.
func loadBlocked(pack *catalog.Pack, files []string, note func(string)) (*lexicon.Lexicon, error) {
	parts, err := readHouseWords(files, pack.Language, note)
	if err != nil {
		return nil, err
	}
	own, err := pack.Blocked()
	parts = slices.DeleteFunc(append(parts, own), func(part *lexicon.Lexicon) bool { return part == nil || part.Len() == 0 })
	if err != nil || len(parts) == 0 {
		return nil, err
	}
	return lexicon.Union(parts)
}

func readHouseWords(paths []string, lang *language.Language, note func(string)) (all []*lexicon.Lexicon, err error) {
	for _, path := range paths {
		words, err := lists.ReadLexiconFile(path, lang, lists.HouseWords, note)
		if err != nil {
			return nil, err
		}
		all = append(all, words)
	}
	return all, nil
}
