// Wordgen builds words.txt and common.txt for each built-in language from
// pinned packages. It writes under the working directory, and is run by
//
//	go generate ./dict
//
// docs/word-lists.md describes the sources and the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
)

// vocabulary is one language's words; common is a subset of all.
type vocabulary struct {
	all, common wordSet
}

func main() {
	keep := flag.String("packages", "", "keep the downloads in this `directory` and reuse them")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *keep)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "wordgen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, downloads string) (err error) {
	if downloads == "" {
		if downloads, err = os.MkdirTemp("", "wordgen"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(downloads)) }()
	}

	// Build both before writing either, so that a failure changes nothing.
	en, err := buildEnglish(ctx, downloads)
	if err != nil {
		return fmt.Errorf("en: %w", err)
	}
	fi, err := buildFinnish(ctx, downloads)
	if err != nil {
		return fmt.Errorf("fi: %w", err)
	}
	return errors.Join(en.write("en"), fi.write("fi"))
}

func (v vocabulary) write(dir string) error {
	if err := v.all.write(filepath.Join(dir, "words.txt")); err != nil {
		return err
	}
	if err := v.common.write(filepath.Join(dir, "common.txt")); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%s: %d words, %d common\n", dir, len(v.all), len(v.common))
	return nil
}
