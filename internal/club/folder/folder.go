// Package folder keeps a tournament as a folder of plain files:
//
//	tournament.yaml      the rules, the players, each round's board and tables
//	language.yaml        the language, if it is an added one
//	words.txt            the word list, if it is not the built-in one
//	blocked.txt          the organiser's own blocked words, if any
//	allow.txt, deny.txt  rulings
//	round-01/ann.txt     a player's list; any other file there may be a sheet of several
//	evening.xlsx         any spreadsheet here may hold several rounds
//	turns.jsonl          how long each program took, and how it ended
//
// No score is stored. A folder may come from anybody, so the manifest holds no
// paths and no commands, and no link in the folder is followed.
package folder

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"gobble/internal/club/handin"
	"gobble/internal/club/manifest"
	"gobble/internal/club/turns"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// The files at the top of a folder.
const (
	manifestFile   = manifest.FileName
	languageFile   = langpack.ManifestFile
	wordsFile      = langpack.WordsFile
	blockedFile    = langpack.BlockedFile
	allowFile      = "allow.txt"
	denyFile       = "deny.txt"
	vocabularyFile = manifest.VocabularyFile
	// spellingsFile has the words of the organiser's lists as they were typed. The other files have them folded.
	spellingsFile = "typed-words.txt"
	turnsFile     = turns.FileName
	// lockFile is the one that storage.Locked makes for the manifest.
	lockFile = "." + manifestFile + ".lock"
)

// wordFiles returns the names of the files that say which words count. If withLanguage is set, it includes the files
// that come with an added language.
func wordFiles(withLanguage bool) []string {
	names := []string{languageFile, wordsFile, blockedFile, allowFile, denyFile, vocabularyFile, spellingsFile}
	if withLanguage {
		names = append(names, langpack.CommonFile, langpack.UnfitFile, langpack.KidsFile, langpack.WordingFile,
			langpack.SpellingsFile)
	}
	return names
}

// Tournament is an open folder.
type Tournament struct {
	Dir string
	*tournament.Event
	Title string
	// Game names the word lists by their paths in the folder. Ruleset has the lists themselves.
	Game spec.Game
	wordlist.Ruleset

	// Warn receives a note about everything in the folder that is doubtful or is not counted.
	Warn func(problem error)

	languages *catalog.Catalog
}

// Open reads a folder's manifest and word list. The tournament calls warn, now or later, about everything in the folder
// that is doubtful or is not counted. It gives each note only once.
func Open(dir string, languages *catalog.Catalog, warn func(error)) (*Tournament, error) {
	// A round may be read more than once.
	var seen sync.Map
	t := &Tournament{Dir: dir, languages: languages, Warn: func(problem error) {
		if _, again := seen.LoadOrStore(problem.Error(), true); !again {
			warn(problem)
		}
	}}
	return t, t.load()
}

func (t *Tournament) load() error {
	m, err := t.readManifest()
	if err != nil {
		return err
	}
	pack, err := t.apply(m)
	if err != nil {
		return err
	}
	return t.loadWords(pack, m)
}

// readManifest returns the manifest.
func (t *Tournament) readManifest() (m *manifest.Manifest, err error) {
	path := t.ManifestPath()
	if info, err := os.Stat(t.Dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; give the tournament's folder", t.Dir)
	}
	found, err := hasFile(path)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, fmt.Errorf(
			"%s is not a tournament, as there is no %s; start one with gobble tournament new", t.Dir, path)
	}
	err = textfile.ReadFile(path, t.note, func(source textfile.Source) error {
		text, err := textfile.ReadText(source, manifest.MaxBytes)
		if err != nil {
			return err
		}
		if m, err = manifest.Parse(text); err != nil {
			return &textfile.Error{File: path, Err: err}
		}
		return nil
	})
	return m, err
}

// apply copies everything but the word list from a manifest into the tournament, and returns its language.
func (t *Tournament) apply(m *manifest.Manifest) (*catalog.Pack, error) {
	pack, err := t.openLanguage(m)
	if err != nil {
		return nil, err
	}
	event, err := m.Event(pack.Language)
	if err != nil {
		return nil, &textfile.Error{File: t.ManifestPath(), Err: err}
	}
	dir, _ := filepath.Abs(t.Dir) // it is only needed for the default title
	t.Event, t.Title = event, cmp.Or(m.Title, filepath.Base(dir))
	words := t.Game.Words // loadWords has put the paths of the folder's files here
	t.Game, t.Rules = m.Game, m.Game.Rules
	t.Game.Words = words
	return pack, nil
}

// SaveError is a valid change that could not be stored, for example because the disk is full or the folder is damaged.
type SaveError struct{ Err error }

func (e *SaveError) Error() string { return e.Err.Error() }

func (e *SaveError) Unwrap() error { return e.Err }

// asSaveError wraps an error in a SaveError, unless it is nil.
func asSaveError(err error) error {
	if err == nil {
		return nil
	}
	return &SaveError{err}
}

// Change reloads the manifest, lets edit alter the players and the rounds, and stores the result.
func (t *Tournament) Change(edit func() error) error {
	return t.withLock(func() error { return t.changeWhileLocked(edit) })
}

func (t *Tournament) changeWhileLocked(edit func() error) error {
	m, err := t.readManifest()
	if err == nil {
		_, err = t.apply(m)
	}
	if err != nil {
		return asSaveError(err)
	}
	before, err := m.Update(t.Event)
	if err != nil {
		return asSaveError(err)
	}
	if err = edit(); err == nil {
		var after []byte
		if after, err = m.Update(t.Event); err == nil && !bytes.Equal(after, before) {
			err = storage.WriteFile(t.ManifestPath(), after)
		}
		err = asSaveError(err)
	}
	if err != nil {
		// Undo the edit in memory, so that the tournament matches what is on disk.
		if m, readErr := t.readManifest(); readErr == nil {
			_, _ = t.apply(m) // the same manifest was applied a moment ago
		}
	}
	return err
}

// ManifestPath returns where the manifest is.
func (t *Tournament) ManifestPath() string { return t.path(manifestFile) }

func (t *Tournament) path(name string) string { return filepath.Join(t.Dir, name) }

// Warnf passes a formatted note to Warn.
func (t *Tournament) Warnf(format string, args ...any) { t.Warn(fmt.Errorf(format, args...)) }

func (t *Tournament) note(text string) { t.Warn(errors.New(text)) }

// withLock runs work while no other gobble process can change the folder.
func (t *Tournament) withLock(work func() error) error {
	if _, err := hasFile(t.path(lockFile)); err != nil {
		return asSaveError(err)
	}
	var workErr error
	err := storage.Locked(t.ManifestPath(), func() error {
		workErr = work()
		return workErr
	})
	return cmp.Or(workErr, asSaveError(err))
}

// hasFile reports whether there is a plain file at path. Anything else there is an error.
func hasFile(path string) (bool, error) { return has(path, storage.IsOrdinary, handin.ErrNotPlain) }

func has(path string, isRightKind func(fs.FileInfo) bool, otherKind error) (bool, error) {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, &textfile.Error{File: path, Err: errors.Unwrap(err)}
	case !isRightKind(info):
		return false, &textfile.Error{File: path, Err: otherKind}
	}
	return true, nil
}
