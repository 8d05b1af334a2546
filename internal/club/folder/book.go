// Package folder keeps a tournament as a folder of plain files:
//
//	tournament.yaml      the rules, the players, each round's board and tables
//	language.yaml        the language, if it is an added one
//	words.txt            the word list, if it is not the built-in one
//	blocked.txt          the organiser's own blocked words, if any
//	allow.txt, deny.txt  rulings
//	round-01/ann.txt     a player's list; any other file there may be a sheet of several
//
// No score is stored. A folder may come from anybody, so the manifest holds no
// paths and no commands, and no link in the folder is followed.
package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input"
	"gobble/internal/storage"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// The files at the top of a folder.
const (
	manifestFile = "tournament.yaml"
	languageFile = langpack.ManifestFile
	wordsFile    = langpack.WordsFile
	blockedFile  = langpack.BlockedFile
	allowFile    = "allow.txt"
	denyFile     = "deny.txt"
	// lockFile is the one that storage.Locked makes for the manifest.
	lockFile = "." + manifestFile + ".lock"
)

// Book is an open folder.
type Book struct {
	Dir string
	*tournament.Event
	Title    string
	Rules    rules.Rules
	Duration time.Duration
	// Choice names the files of the word list, and List is made of them.
	Choice wordlist.Choice
	List   wordlist.List

	languages *catalog.Catalog
	note      func(string)
}

// Open reads a folder's manifest and word list. Whatever in the folder is
// passed over or doubtful, now or later, is told to note.
func Open(dir string, languages *catalog.Catalog, note func(string)) (*Book, error) {
	b := &Book{Dir: dir, languages: languages, note: note}
	m, _, err := b.readManifest()
	if err != nil {
		return nil, err
	}
	pack, err := b.adopt(m)
	if err != nil {
		return nil, err
	}
	return b, b.loadWords(pack, m)
}

// Change lets change alter the players and the tables as they now are on disk, and stores them.
func (b *Book) Change(change func() error) error {
	return b.locked(func() error {
		m, document, err := b.readManifest()
		if err != nil {
			return err
		}
		if _, err := b.adopt(m); err != nil {
			return err
		}
		before, err := updated(document, b.Event)
		if err != nil {
			return err
		}
		if err := change(); err != nil {
			return err
		}
		text, err := updated(document, b.Event)
		if err != nil || bytes.Equal(text, before) {
			return err
		}
		return storage.WriteFile(b.ManifestPath(), text)
	})
}

// Quiet returns the same book, without its notes.
func (b *Book) Quiet() *Book {
	quiet := *b
	quiet.note = func(string) {}
	return &quiet
}

// JudgeOf returns the judge of a round's words.
func (b *Book) JudgeOf(round tournament.Round) scoring.Judge {
	return b.List.Judge(&round.Board, b.Rules)
}

// Reads reports whether a file at path would be one of those that make up the tournament.
func (b *Book) Reads(path string) bool {
	in := func(dir string) bool {
		parent, parentErr := os.Stat(filepath.Dir(path))
		other, otherErr := os.Stat(dir)
		return parentErr == nil && otherErr == nil && os.SameFile(parent, other)
	}
	name, atTop := strings.ToLower(filepath.Base(path)), in(b.Dir)
	if atTop && slices.Contains([]string{manifestFile, languageFile, wordsFile, blockedFile, allowFile, denyFile}, name) {
		return true
	}
	return slices.ContainsFunc(b.Rounds, func(round tournament.Round) bool {
		return in(b.RoundDir(round)) || (atTop && strings.HasPrefix(name, roundName(round)+"."))
	})
}

// ManifestPath returns where the manifest is.
func (b *Book) ManifestPath() string { return b.path(manifestFile) }

func (b *Book) path(name string) string { return filepath.Join(b.Dir, name) }

func (b *Book) notef(format string, args ...any) { b.note(fmt.Sprintf(format, args...)) }

func (b *Book) locked(change func() error) error {
	if _, err := hasFile(b.path(lockFile)); err != nil {
		return err
	}
	return storage.Locked(b.ManifestPath(), change)
}

var errNotPlain = errors.New("this is not a plain file; a tournament follows no links, so put the file itself here")

// hasFile reports whether there is a plain file at path. Anything else there is an error.
func hasFile(path string) (bool, error) {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, &input.Error{File: path, Err: errors.Unwrap(err)}
	case !info.Mode().IsRegular():
		return false, &input.Error{File: path, Err: errNotPlain}
	}
	return true, nil
}
