// Package wordlist builds the word list for a game from the language's own list and the user's files.
package wordlist

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/spec"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/spelling"
)

// List is a word list, ready for use.
type List struct {
	Language *language.Language
	// pack is nil for a list that was not loaded from a language.
	pack *catalog.Pack
	// wording is set instead of pack by WithoutWords.
	wording *langpack.Wording
	// typed holds the spellings in the user's own lists, the most important list first.
	typed []*spelling.Typed
	// Words are the words that count. When the players decide, they are the language's own list.
	Words *lexicon.Lexicon
	// fit is Words without the unfit words. It is nil except in a family game in a language that lists some.
	fit *lexicon.Lexicon
	// Kids says that the common words are the children's words.
	Kids bool
	// vocabularyFile is the path of the learner's own common words, or "".
	vocabularyFile string
	// region is spec.US or spec.UK if only that region's spellings are common, and otherwise "".
	region string
	// hasOwnWords is true if the language's own list is among the dictionaries.
	hasOwnWords bool
	// Denied holds the house words that are refused, or is nil.
	Denied *lexicon.Lexicon
	// Blocked holds the words that are never shown. It is nil unless Family was chosen.
	Blocked       *lexicon.Lexicon
	PlayersDecide bool
	// Sources are the paths of the dictionary files that the list was built from.
	Sources []string
	// Name is for machine formats: "builtin", "builtin+club.txt-struck.txt", "none".
	Name string
	// plainName is Name without "(kids)" and "(family)", because a page says those in its own language.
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
		err = l.removeUnfit()
	}
	return l, err
}

// ForFamily returns the list as a family game uses it. A language with no list of blocked words is not an error here.
func (l List) ForFamily() (_ List, err error) {
	if l.Blocked != nil || l.pack == nil {
		return l, nil
	}
	family := loader{List: l, choice: spec.Words{Family: true}}
	if err := family.removeBlocked(); errors.As(err, new(*NoBlockedWordsError)) {
		return l, nil
	} else if err != nil {
		return l, err
	}
	err = family.removeUnfit()
	return family.List, err
}

// WithoutWords returns a list that can still be described, but that keeps no words in memory.
func (l List) WithoutWords() List {
	empty := new(lexicon.Builder).Build()
	l.wording = l.Wording()
	l.pack, l.Words, l.fit, l.Denied, l.typed = nil, empty, nil, nil, nil
	if l.Blocked != nil { // this marks a family list
		l.Blocked = empty
	}
	return l
}

// removeUnfit sets fit in a family game.
func (l *List) removeUnfit() error {
	if l.Blocked == nil || l.pack == nil {
		return nil
	}
	unfit, err := l.pack.Nodes(langpack.UnfitFile, l.Words)
	if unfit != nil {
		l.fit = l.Words.Hiding(unfit)
	}
	return err
}

// ExpectsOnlyCommon reports whether the common words are a learner's vocabulary, so that nobody is expected to find any
// other word.
func (l List) ExpectsOnlyCommon() bool { return l.Kids || l.vocabularyFile != "" }

// Forms returns the sentence that says which inflected forms count. It returns "" if the words are from a list that the
// sentence was not written for.
func (l List) Forms() string {
	forms := l.Wording().Forms
	isInherited := l.pack != nil && l.pack.Dir != "" && forms == catalog.Wording(l.Language.Code).Forms
	if isInherited || !l.hasOwnWords {
		return ""
	}
	return forms
}

// Credit returns the source and the licence of the language's own list. It returns "" if that list is not in use.
func (l List) Credit() string {
	if l.pack == nil || !l.hasOwnWords || l.pack.Manifest.Source == "" {
		return ""
	}
	return strings.TrimSuffix(l.pack.Manifest.Source+"; "+l.pack.Manifest.Licence, "; ")
}

// Answers returns the words that boards are solved with. In a family game that is Words without the unfit words.
func (l List) Answers() *lexicon.Lexicon { return cmp.Or(l.fit, l.Words) }

// Unfit returns the words that score but are never offered. It is nil unless Family was chosen.
func (l List) Unfit() *lexicon.Lexicon {
	if l.fit == nil {
		return nil
	}
	unfit, _ := l.pack.Optional(langpack.UnfitFile) // removeUnfit has read it already
	return unfit
}

// Unprintable returns the blocked words, which pages leave out even if it is not a family game. It returns nil if
// the language has no such list.
func (l List) Unprintable() (*lexicon.Lexicon, error) {
	if l.Blocked != nil || l.pack == nil {
		return l.Blocked, nil
	}
	return l.pack.Blocked()
}

// ForStudy returns the words that a player may be told to learn. No blocked word is among them, even if it is not a
// family game. For a learner, only the words of their vocabulary are.
func (l List) ForStudy() (*lexicon.Lexicon, error) {
	words := l.Answers()
	if l.ExpectsOnlyCommon() {
		words = words.CommonOnly()
	}
	blocked, err := l.Unprintable()
	if blocked != nil && l.Blocked == nil { // a family list is without them already
		words = words.Without(blocked)
	}
	return words, err
}

// NeedCommon returns a *NoCommonWordsError if the list has no common words. field becomes the error's Field.
func (l List) NeedCommon(field string) error {
	if l.Words.HasCommon() {
		return nil
	}
	own, err := l.pack.Lexicon()
	languageHasNone := err == nil && !own.HasCommon() && !l.ExpectsOnlyCommon()
	return &NoCommonWordsError{Field: field, Language: l.Language.Name, LanguageHasNone: languageHasNone}
}

func (l *List) describe(choice spec.Words, commonOnly bool) {
	own := "the built-in " + l.Language.Name + " list"
	if l.pack.Dir != "" {
		own = "the added " + l.Language.Name + " list"
	}
	sources, allow, deny := baseNames(choice.Dict), baseNames(choice.Allow), baseNames(choice.Deny)
	l.Name = strings.Join(append([]string{strings.Join(slices.Concat(sources, allow), "+")}, deny...), "-")
	for i, source := range choice.Dict {
		if spec.IsKeyword(source) {
			sources[i] = own
		}
	}
	l.Description = strings.Join(sources, " and ")
	if commonOnly {
		l.Name += " (common)"
		l.Description = "common words of " + l.Description
	}
	if len(allow) > 0 {
		l.Description += ", with " + strings.Join(allow, " and ")
	}
	if len(deny) > 0 {
		l.Description += ", without the words of " + strings.Join(deny, " and ")
	}
	if l.vocabularyFile != "" {
		l.Name += " (" + filepath.Base(l.vocabularyFile) + ")"
		l.Description += ", with " + filepath.Base(l.vocabularyFile) + " as the common words"
	}
	if l.region != "" {
		l.Name += " (" + l.region + ")"
		l.Description += ", " + strings.ToUpper(l.region) + " spelling"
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
		if path == spec.Stdin {
			names[i] = textfile.Stdin
		}
	}
	return names
}
