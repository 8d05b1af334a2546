package folder

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gobble/internal/game/rules"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Plan is everything that a new folder freezes.
type Plan struct {
	Event *tournament.Event
	// Title may be "".
	Title    string
	Pack     *catalog.Pack
	Rules    rules.Rules
	Duration time.Duration
	// Words are the organiser's lists, wherever they are. The folder gets copies.
	Words wordlist.Choice
}

// Exists reports whether a folder holds a tournament.
func Exists(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, manifestFile))
	return err == nil
}

// CheckFree refuses a folder that cannot take a new tournament, whatever its plan.
func CheckFree(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; a tournament needs a folder", dir)
	}
	if Exists(dir) {
		return fmt.Errorf("%s holds a tournament already; choose another folder", dir)
	}
	return nil
}

// dropWritten drops the files that are there already just as they should be, as after an interrupted run. Any other is in the way.
func (t *Tournament) dropWritten(files map[string][]byte) error {
	for _, name := range wordFiles(files[languageFile] != nil) {
		info, err := os.Lstat(t.path(name))
		if err != nil {
			continue
		}
		var text []byte
		if storage.IsOrdinary(info) && info.Size() == int64(len(files[name])) {
			text, _ = os.ReadFile(t.path(name)) // one that cannot be read differs
		}
		if len(text) == 0 || !bytes.Equal(text, files[name]) {
			return fmt.Errorf("%s is in the way, as a tournament has its own %s; move it, or choose another folder", t.path(name), name)
		}
		delete(files, name)
	}
	return nil
}

// Create makes a tournament in a folder, which need not exist. It replaces nothing.
func Create(dir string, plan Plan, note func(string)) error {
	files, dict, fingerprint, err := copyWords(plan.Pack, plan.Words, note)
	if err != nil {
		return err
	}
	if plan.Pack.Dir != "" {
		if err := copyLanguage(plan.Pack, files); err != nil {
			return err
		}
	}
	document, err := newDocument(plan, dict, fingerprint)
	if err != nil {
		return err
	}
	if files[manifestFile], err = updated(document, plan.Event); err != nil {
		return err
	}
	t := &Tournament{Dir: dir, Event: plan.Event}
	return t.locked(func() error {
		if err := cmp.Or(CheckFree(dir), t.dropWritten(files)); err != nil {
			return err
		}
		err := t.writeNew(files)
		if err != nil {
			for name := range files {
				_ = os.Remove(t.path(name)) // it may never have been written
			}
		}
		return err
	})
}

// writeNew writes the manifest last, so that a folder that has one is whole.
func (t *Tournament) writeNew(files map[string][]byte) error {
	for _, round := range t.Rounds {
		if err := t.makeRoundDir(round); err != nil {
			return err
		}
	}
	others := slices.DeleteFunc(slices.Collect(maps.Keys(files)), func(name string) bool { return name == manifestFile })
	for _, name := range append(others, manifestFile) {
		if err := storage.WriteFile(t.path(name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tournament) makeRoundDir(round tournament.Round) error {
	found, err := t.hasRoundDir(round)
	if err != nil || found {
		return err
	}
	if err := os.Mkdir(t.RoundDir(round), 0o755); err != nil {
		return &textfile.Error{File: t.RoundDir(round), Err: errors.Unwrap(err)}
	}
	return nil
}
