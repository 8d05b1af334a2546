// Package langbuild makes a language from a word list: its alphabet, its dice
// and its compiled words.
package langbuild

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/hunspell"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/spelling"
)

// Options supply what cannot be learned from a word list. Only Code is required.
type Options struct {
	Code                  string
	Name, Source, Licence string
	// Alphabet, if set, lists the letters in order. Words with any other letter are skipped.
	Alphabet string
	Folds    Folds
	// Tiles lists the pairs of letters that share a face. If it is nil, the language gets a Qu tile if Q is nearly
	// always followed by U.
	Tiles []string
	// KeepCapitals keeps words that start with a capital. Otherwise they are skipped as names.
	KeepCapitals bool
	// Common, Kids, Block and Dice are paths of files.
	Common, Kids string
	Block, Dice  []string
	// Progress, if set, is called at the start of each stage after the list has been read.
	Progress func(stage string)
}

// Stages is the number of times that Build calls Options.Progress.
const Stages = 3

// Result is a new language, with an account of what happened to the entries of its list.
type Result struct {
	langpack.Contents
	// Entries counts all the entries of the list. Each of them either became a word or is counted in Skipped.
	Entries int
	Skipped []Skipped
}

// KidsWords counts the children's words that are in the word list.
func (r *Result) KidsWords() int { return r.Words.WithOnlyCommon(r.Words.Find(r.Kids)).CommonLen() }

// Build makes a language from a word list.
func Build(list textfile.Source, opts Options) (*Result, error) {
	return fromEntries(list, opts, func(use func(string) error) error {
		return lists.EachEntry(list, catalog.HeaderLabels(opts.Code), use)
	})
}

// Expand makes a language from the stems and the affixes of a Hunspell dictionary.
func Expand(dictionary hunspell.Dictionary, note func(string), opts Options) (*Result, error) {
	return fromEntries(textfile.Source{Name: dictionary.Stems, Note: note}, opts, func(use func(string) error) error {
		return dictionary.Each(note, func(word string) error { return use(norm.NFC.String(word)) })
	})
}

func fromEntries(list textfile.Source, opts Options, each func(use func(entry string) error) error) (*Result, error) {
	stage := func(name string) {
		if opts.Progress != nil {
			opts.Progress(name)
		}
	}
	known := findKnown(opts.Code)
	entries, err := readEntries(each)
	if err != nil {
		return nil, err
	}

	stage("Finding the alphabet")
	speller := newSpeller(opts, entries.casing(opts))
	kept, written := entries.selectWords(speller, opts.KeepCapitals)
	if kept.count == 0 {
		return nil, list.Errorf(0, "there are no words in it")
	}
	alphabet, err := speller.alphabet(countLetters(kept), known.order)
	if err != nil {
		return nil, &textfile.Error{File: list.Name, Err: err}
	}

	stage("Compiling the words")
	manifest := langpack.Manifest{
		Format: langpack.Format, Name: cmp.Or(opts.Name, known.name, opts.Code), Aliases: known.aliases(),
		Source: cmp.Or(opts.Source, filepath.Base(list.Name)), Licence: cmp.Or(opts.Licence, "unknown"),
		Alphabet: string(alphabet), Fold: speller.folds(alphabet), StripAccents: opts.Folds.Accents,
	}
	words, err := compile(kept, alphabet, &entries.skipped)
	if err != nil {
		return nil, &textfile.Error{File: list.Name, Err: err}
	}

	stage("Deriving the dice")
	if err := setTilesAndWeights(&manifest, words, opts.Tiles); err != nil {
		return nil, err
	}
	result := &Result{
		Contents: langpack.Contents{Manifest: manifest, Words: words}, Entries: entries.count,
		Skipped: entries.skipped.list(),
	}
	result.Notice = fmt.Sprintf("%s word list\nSource: %s\nLicence: %s\n",
		manifest.Name, manifest.Source, manifest.Licence)
	if err := result.addFiles(opts, list.Note); err != nil {
		return nil, err
	}
	return result, result.addSpellings(written)
}

// addSpellings stores how the list writes its words, if that differs from how they are played.
func (r *Result) addSpellings(written *packedWords) error {
	typed := spelling.NewTyped(r.Language)
	for word := range written.all() {
		typed.Add(word)
	}
	if len(typed.All()) == 0 {
		return nil
	}
	var book bytes.Buffer
	err := spelling.Write(&book, typed.All())
	r.Spellings = book.Bytes()
	return err
}

// compile builds a lexicon of the words. It counts the words that the alphabet cannot spell, and the duplicates.
func compile(words *packedWords, alphabet []rune, skipped *skipCounts) (*lexicon.Lexicon, error) {
	lang, err := minimalLanguage(alphabet)
	if err != nil {
		return nil, err
	}
	var (
		builder lexicon.Builder
		letters []language.Letter
		ok      bool
	)
	for word := range words.all() {
		if letters, ok = lang.Spell(letters[:0], word); !ok {
			skipped.add(foreignLetter, word)
		} else if err := builder.Add(letters, false); err != nil {
			return nil, err
		}
	}
	if builder.Len() == 0 {
		return nil, fmt.Errorf("no word in it can be spelled with the letters %s", string(alphabet))
	}
	compiled := builder.Build()
	skipped[duplicate].Count = builder.Len() - compiled.Len()
	return compiled, nil
}

// addFiles creates r.Language, and reads the dice and the lists of common, children's and blocked words.
func (r *Result) addFiles(opts Options, note func(string)) (err error) {
	if r.Language, err = r.Manifest.Language(opts.Code); err != nil {
		return err
	}
	for _, path := range opts.Dice {
		if err := textfile.ReadFile(path, note, r.addDice); err != nil {
			return err
		}
	}
	if opts.Common != "" {
		common, err := r.readList(opts.Common, note)
		if err != nil {
			return err
		}
		r.Words = r.Words.WithCommonOf(common)
		if !r.Words.HasCommon() {
			return &textfile.Error{File: opts.Common, Err: errors.New("none of these common words is in the word list")}
		}
	}
	if opts.Kids != "" {
		if r.Kids, err = r.readList(opts.Kids, note); err != nil {
			return err
		}
		if r.KidsWords() == 0 {
			err := errors.New("none of these children's words is in the word list")
			return &textfile.Error{File: opts.Kids, Err: err}
		}
	}
	var blocked []*lexicon.Lexicon
	for _, path := range opts.Block {
		list, err := r.readList(path, note)
		if err != nil {
			return err
		}
		blocked = append(blocked, list)
	}
	if len(blocked) > 0 {
		r.Blocked, err = lexicon.Union(blocked)
	}
	return err
}

func (r *Result) readList(path string, note func(string)) (*lexicon.Lexicon, error) {
	list, err := lists.ReadLexiconFile(path, r.Language, lists.HouseWords, note)
	if err == nil && list.Len() == 0 {
		err = fmt.Errorf("%s: there are no %s words in it", path, r.Language.Name)
	}
	return list, err
}

// splitItems splits values at commas and spaces, so that an option can be repeated or given as a list.
func splitItems(values []string) []string {
	return strings.Fields(strings.ReplaceAll(textfile.Tidy(strings.Join(values, " ")), ",", " "))
}
