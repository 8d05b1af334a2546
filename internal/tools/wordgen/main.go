// Wordgen builds the word lists and meanings of each built-in language from pinned packages. It works in the language
// folders under the current directory, where it reads the blocked and unfit words and writes its results. Run it with
//
//	go generate ./dict
//
// docs/word-lists.md describes the sources and the method.
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"gobble/internal/words/langpack"
	"gobble/internal/words/meaning"
)

// vocabulary is one language's words. kids is a subset of common, and common is a subset of all.
type vocabulary struct {
	all, common, kids wordSet
	meanings          meanings
	// extra holds the lists that only this language has, by file name.
	extra map[string]wordSet
}

func main() {
	keep := flag.String("packages", "", "keep the downloads in this `directory` and reuse them")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *keep, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "wordgen:", err)
		os.Exit(1)
	}
}

// run builds the languages in only, or every language if only is empty. English and Finnish are always built together.
func run(ctx context.Context, downloads string, only []string) (err error) {
	if downloads == "" {
		if downloads, err = os.MkdirTemp("", "wordgen"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(downloads)) }()
	}
	zipf, err := readFrequencies(ctx, downloads)
	if err != nil {
		return err
	}
	for _, lang := range packedLanguages() {
		if len(only) > 0 && !slices.Contains(only, lang.code) {
			continue
		}
		if err := lang.build(ctx, downloads, zipf); err != nil {
			return fmt.Errorf("%s: %w", lang.code, err)
		}
	}
	if len(only) > 0 && !slices.Contains(only, "en") && !slices.Contains(only, "fi") {
		return nil
	}
	englishRude, englishErr := readRude("en")
	finnishRude, finnishErr := readRude("fi")
	if err := errors.Join(englishErr, finnishErr); err != nil {
		return err
	}

	// Build both before writing either, so that a failure changes nothing.
	en, err := buildEnglish(ctx, downloads, zipf["en"], newRudeFilter(englishRude, nil))
	if err != nil {
		return fmt.Errorf("en: %w", err)
	}
	fi, err := buildFinnish(ctx, downloads, zipf["fi"], newRudeFilter(finnishRude, englishRude))
	if err != nil {
		return fmt.Errorf("fi: %w", err)
	}
	return errors.Join(en.write("en"), fi.write("fi"))
}

// readRude returns a language's blocked and unfit words.
func readRude(dir string) (wordSet, error) {
	blocked, blockedErr := os.ReadFile(filepath.Join(dir, langpack.BlockedFile))
	unfit, unfitErr := os.ReadFile(filepath.Join(dir, langpack.UnfitFile))
	return parseList(string(blocked) + "\n" + string(unfit)), errors.Join(blockedErr, unfitErr)
}

func (v vocabulary) write(dir string) error {
	// Drop the meanings of long rare words. They are hardly ever on a board, and would be a fifth of the file.
	const longestRare = 10
	maps.DeleteFunc(v.meanings, func(word string, _ []meaning.Sense) bool {
		base := v.meanings.base(word)
		return utf8.RuneCountInString(cmp.Or(base, word)) > longestRare && !v.common[word] && !v.common[base]
	})
	for name, words := range v.extra {
		if err := words.write(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	var book bytes.Buffer
	if err := meaning.Write(&book, v.meanings); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%s: %d words, %d common, %d for children, %d with a meaning\n",
		dir, len(v.all), len(v.common), len(v.kids), len(v.meanings))
	return errors.Join(
		v.all.write(filepath.Join(dir, langpack.WordsFile)),
		v.common.write(filepath.Join(dir, langpack.CommonFile)),
		v.kids.write(filepath.Join(dir, langpack.KidsFile)),
		os.WriteFile(filepath.Join(dir, langpack.MeaningsFile), book.Bytes(), 0o644),
	)
}
