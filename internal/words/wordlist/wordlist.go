// Package wordlist puts together the word list in use from the built-in list
// and the user's files.
package wordlist

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
)

// The sources that are not files.
const (
	// Builtin is the language's own list.
	Builtin = "builtin"
	// None lets the players decide what is a word.
	None = "none"
	// Stdin is what Choice.Stdin returns.
	Stdin = "-"
)

// Choice says which words are wanted.
type Choice struct {
	// Sources are Builtin and files, which unite; or just None.
	Sources []string
	// Stdin returns all of standard input, as often as it is asked.
	Stdin func() ([]byte, error)
	// Allow and Deny are files of house words. Deny wins.
	Allow, Deny []string
	// CommonOnly leaves out the words that are neither common nor allowed.
	CommonOnly bool
	// Family leaves out the language's blocked words, and those in the Block files.
	Family bool
	Block  []string
}

// List is a word list, ready for use.
type List struct {
	Language *language.Language
	// pack is nil for a list that was not loaded from a language.
	pack *catalog.Pack
	// Words is what boards are solved with. When the players decide, it is the built-in list.
	Words *lexicon.Lexicon
	// Denied holds the struck house words, or is nil.
	Denied *lexicon.Lexicon
	// Blocked holds the words that are never shown. It is nil unless Family was chosen.
	Blocked       *lexicon.Lexicon
	PlayersDecide bool
	// Sources are the dictionaries that it is made of, if any are files.
	Sources []string
	// Name is for machine formats: "builtin", "builtin+club.txt-struck.txt", "none".
	Name string
	// Description is for people: "the built-in English list, with club.txt".
	Description string
}

// With returns the list with one more word, which must be folded and in the alphabet.
func (l List) With(word string) (_ List, err error) {
	var one lexicon.Builder
	letters, _ := l.Language.Spell(nil, word)
	if err := one.Add(letters, true); err != nil {
		return l, err
	}
	l.Words, err = lexicon.Unite([]*lexicon.Lexicon{l.Words, one.Build()})
	return l, err
}

// Unprintable returns the words that pages leave out with or without Family, or nil if the language lists none.
func (l List) Unprintable() (*lexicon.Lexicon, error) {
	if l.Blocked != nil || l.pack == nil {
		return l.Blocked, nil
	}
	return l.pack.Blocked()
}

// Load reads the chosen words. Entries that are skipped are told to note.
func Load(pack *catalog.Pack, choice Choice, note func(string)) (List, error) {
	builtin, err := pack.Lexicon()
	if err != nil {
		return List{}, err
	}
	list := List{Language: pack.Language, pack: pack, PlayersDecide: slices.Contains(choice.Sources, None)}
	list.describe(choice, pack)
	files := slices.DeleteFunc(slices.Clone(choice.Sources), func(source string) bool { return source == Builtin || source == None })

	list.Sources = files
	var parts []*lexicon.Lexicon
	for _, path := range files {
		part, err := choice.readDictionary(path, pack.Language, note)
		if err != nil {
			return List{}, err
		}
		parts = append(parts, part.WithCommonOf(builtin))
	}
	if len(files) < len(choice.Sources) {
		parts = append(parts, builtin)
	}
	allowed, err := readHouseWords(choice.Allow, pack.Language, note)
	if err != nil {
		return List{}, err
	}
	if list.Words, err = lexicon.Unite(append(parts, allowed...)); err != nil {
		return List{}, err
	}

	denied, err := readHouseWords(choice.Deny, pack.Language, note)
	if err != nil {
		return List{}, err
	}
	if len(denied) > 0 {
		if list.Denied, err = lexicon.Unite(denied); err != nil {
			return List{}, err
		}
		list.Words = list.Words.Without(list.Denied)
	}
	if choice.Family {
		if list.Blocked, err = loadBlocked(pack, choice.Block, note); err != nil {
			return List{}, err
		}
		if list.Blocked == nil {
			return List{}, fmt.Errorf("--family needs a list of blocked words, and %s has none; give one with --block FILE", pack.Language.Name)
		}
		list.Words = list.Words.Without(list.Blocked)
	}
	if choice.CommonOnly {
		if list.Words.CommonLen() == 0 {
			return List{}, noCommonWords(pack)
		}
		list.Words = list.Words.CommonOnly()
	}
	return list, nil
}

func (c Choice) readDictionary(path string, lang *language.Language, note func(string)) (*lexicon.Lexicon, error) {
	kind := lists.Dictionary(catalog.HeaderLabels())
	if path != Stdin || c.Stdin == nil {
		return lists.ReadLexiconFile(path, lang, kind, note)
	}
	data, err := c.Stdin()
	if err != nil {
		return nil, err
	}
	return lists.ReadLexicon(textfile.Source{Name: textfile.Stdin, Reader: bytes.NewReader(data), Note: note}, lang, kind)
}

func noCommonWords(pack *catalog.Pack) error {
	own, err := pack.Lexicon()
	if err == nil && own.CommonLen() == 0 {
		return fmt.Errorf("--common needs a list of common words, and %s has none; add the language again with --common-file FILE",
			pack.Language.Name)
	}
	return errors.New("--common leaves nothing: no word of the list in use is marked as common")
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
	return lexicon.Unite(parts)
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

func (l *List) describe(choice Choice, pack *catalog.Pack) {
	own := "the built-in " + l.Language.Name + " list"
	if pack.Dir != "" {
		own = "the added " + l.Language.Name + " list"
	}
	sources, allow, deny := baseNames(choice.Sources), baseNames(choice.Allow), baseNames(choice.Deny)
	l.Name = strings.Join(append([]string{strings.Join(slices.Concat(sources, allow), "+")}, deny...), "-")
	for i, source := range choice.Sources {
		if source == Builtin || source == None {
			sources[i] = own
		}
	}
	l.Description = strings.Join(sources, " and ")
	if choice.CommonOnly {
		l.Name += " (common)"
		l.Description = "common words of " + l.Description
	}
	if len(allow) > 0 {
		l.Description += ", with " + strings.Join(allow, " and ")
	}
	if len(deny) > 0 {
		l.Description += ", without " + strings.Join(deny, " and ")
	}
	if choice.Family {
		l.Name += " (family)"
		l.Description += ", without blocked words"
	}
}

func baseNames(paths []string) []string {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
		if path == Stdin {
			names[i] = textfile.Stdin
		}
	}
	return names
}
