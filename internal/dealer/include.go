package dealer

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/language"
	"gobble/internal/input/boards"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
)

// ReadIncluded returns the different words, folded, in values that are words or name files of them. An order that
// plants only perBoard words on each board can do without those that the language cannot spell.
func ReadIncluded(values []string, perBoard int, lang *language.Language, languages *catalog.Catalog,
	files textfile.Opener) ([]string, error) {
	var words, leftOut []string
	entries, err := Included(values, lang, files)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if _, ok := lang.Spell(nil, lang.Fold(entry)); ok {
			words = append(words, lang.Fold(entry))
		} else {
			leftOut = append(leftOut, entry)
		}
	}
	// Sorting makes the boards the same however the list is arranged.
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	switch {
	case len(leftOut) > 0 && (perBoard == 0 || perBoard > len(words)):
		return nil, unspellable(languages, lang, leftOut[0])
	case perBoard > len(words):
		return nil, &config.Error{Err: fmt.Errorf("--include-any %d: --include has only %s", perBoard, phrase.Count(len(words), "word"))}
	case len(leftOut) > 0:
		files.Note(fmt.Sprintf("--include: left out %s, which no %s board can spell", SomeWords(leftOut), lang.Name))
	}
	return words, nil
}

// Included returns the words of every --include, as they are written.
func Included(values []string, lang *language.Language, files textfile.Opener) (all []string, err error) {
	for _, value := range values {
		entries, err := includeEntries(files, value, lang)
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	return all, nil
}

func unspellable(languages *catalog.Catalog, lang *language.Language, entry string) error {
	word := []rune(lang.Fold(entry))
	foreign := word[slices.IndexFunc(word, func(r rune) bool { _, ok := lang.Letter(r); return !ok })]
	advice := "leave the word out"
	if code := languages.WithLetter(foreign); code != "" {
		advice += ", or give --lang " + code
	}
	return fmt.Errorf("--include: %q has %q, which is not a letter in %s; %s", entry, string(foreign), lang.Name, advice)
}

// includeEntries returns the words of one --include, as they are written.
func includeEntries(files textfile.Opener, value string, lang *language.Language) (entries []string, err error) {
	if !namesFile(value) {
		entries = lists.AppendWords(nil, value)
		if len(entries) == 0 {
			err = &config.Error{Origin: "--include", Err: fmt.Errorf("there are no words in %q; write winter,snow,sled or name a file", value)}
		}
		return entries, err
	}
	if isBareWord(value) {
		files.Note("--include " + value + " is read as a file; to plant the word, put a comma after it")
	}
	err = files.Read(value, func(source textfile.Source) (err error) {
		entries, err = lists.ReadSpellingList(source, catalog.HeaderLabels(lang.Code))
		return err
	})
	return entries, err
}

// namesFile reports whether a value of --include means a file, be it one that does
// not exist: a mistyped name must never be planted.
func namesFile(value string) bool {
	if info, err := textfile.StatArgument(value); err == nil {
		return !info.IsDir() || !isBareWord(value)
	}
	looksLikeName := strings.ContainsAny(value, `/\_0123456789`) && !strings.ContainsAny(value, ", \n")
	return value == "-" || looksLikeName || boards.IsFile(value)
}

func isBareWord(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return !language.IsLetter(r) })
}
