// Package wordlist puts together the word list in use from the built-in list
// and the user's files.
package wordlist

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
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

// The names of the vocabularies, as settings and tournaments store them.
const (
	CommonVocabulary = "common"
	KidsVocabulary   = "kids"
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
	// Kids takes the children's words for the common ones. It goes with Family.
	Kids bool
}

// List is a word list, ready for use.
type List struct {
	Language *language.Language
	// pack is nil for a list that was not loaded from a language.
	pack *catalog.Pack
	// wording is set instead of pack by WithoutWords.
	wording *langpack.Wording
	// Words are those that count. When the players decide, it is the built-in list.
	Words *lexicon.Lexicon
	// These are nil unless Family was chosen and the language lists unfit words. fit is Words without them.
	unfit, fit *lexicon.Lexicon
	// Kids says that the common words are the children's, and that nobody is expected to find any other.
	Kids bool
	// Denied holds the struck house words, or is nil.
	Denied *lexicon.Lexicon
	// Blocked holds the words that are never shown. It is nil unless Family was chosen.
	Blocked       *lexicon.Lexicon
	PlayersDecide bool
	// Sources are the dictionaries that it is made of, if any are files.
	Sources []string
	// Name is for machine formats: "builtin", "builtin+club.txt-struck.txt", "none".
	Name string
	// plainName is Name without the marks of Kids and Family, which pages word for themselves.
	plainName string
	// Description is for people: "the built-in English list, with club.txt".
	Description string
}

// With returns the list with more words, which must be folded and in the alphabet.
func (l List) With(words ...string) (_ List, err error) {
	var more lexicon.Builder
	for _, word := range words {
		letters, _ := l.Language.Spell(nil, word)
		if err := more.Add(letters, true); err != nil {
			return l, err
		}
	}
	if l.Words, err = lexicon.Union([]*lexicon.Lexicon{l.Words, more.Build()}); err == nil {
		l.findFit()
	}
	return l, err
}

// WithoutWords returns a list that can still be described, but that keeps no words in memory.
func (l List) WithoutWords() List {
	empty := new(lexicon.Builder).Build()
	l.wording = l.Wording()
	l.pack, l.Words, l.unfit, l.fit, l.Denied = nil, empty, nil, nil, nil
	if l.Blocked != nil { // this marks a family list
		l.Blocked = empty
	}
	return l
}

func (l *List) findFit() {
	if l.unfit != nil {
		l.fit = l.Words.Without(l.unfit)
	}
}

// Answers returns what boards are solved with: Words, but under Family without the unfit ones.
func (l List) Answers() *lexicon.Lexicon { return cmp.Or(l.fit, l.Words) }

// Unfit returns the words that score but are never offered. It is nil unless Family was chosen.
func (l List) Unfit() *lexicon.Lexicon { return l.unfit }

// Unprintable returns the words that pages leave out with or without Family, or nil if the language lists none.
func (l List) Unprintable() (*lexicon.Lexicon, error) {
	if l.Blocked != nil || l.pack == nil {
		return l.Blocked, nil
	}
	return l.pack.Blocked()
}

// NeedCommon refuses a flag that needs common words, if the list has none.
func (l List) NeedCommon(flag string) error {
	if l.Words.CommonLen() > 0 {
		return nil
	}
	if own, err := l.pack.Lexicon(); err == nil && own.CommonLen() == 0 && !l.Kids {
		return fmt.Errorf("%s needs a list of common words, and %s has none; add the language again with --common-file FILE",
			flag, l.Language.Name)
	}
	return fmt.Errorf("%s leaves nothing: no word of the list in use is marked as common", flag)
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
		l.Description += ", without the words of " + strings.Join(deny, " and ")
	}
	l.plainName = l.Name
	if choice.Kids {
		l.Name += " (kids)"
		l.Description += ", for children"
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
