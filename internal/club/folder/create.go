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

	"gobble/internal/club/manifest"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
)

// Plan is everything that is stored in a new folder.
type Plan struct {
	Event *tournament.Event
	// Title may be "".
	Title string
	Pack  *catalog.Pack
	// Game names the organiser's word lists, wherever they are. The folder gets copies of them.
	Game spec.Game
	// Stdin returns standard input, if the game's dictionary is there.
	Stdin func() ([]byte, error)
	// DealsLater says that a referee will deal boards during the game, so Game.Dealing must be stored too.
	DealsLater bool
}

// Exists reports whether a folder holds a tournament.
func Exists(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, manifestFile))
	return err == nil
}

// CheckFree returns an error if no new tournament can be created in a folder.
func CheckFree(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; a tournament needs a folder", dir)
	}
	if Exists(dir) {
		return fmt.Errorf("%s holds a tournament already; choose another folder", dir)
	}
	return nil
}

// skipWritten removes from files those that already exist with the right content, as they do after an interrupted
// run. An existing file with other content is an error.
func (t *Tournament) skipWritten(files map[string][]byte) error {
	for _, name := range wordFiles(files[languageFile] != nil) {
		info, err := os.Lstat(t.path(name))
		if err != nil {
			continue
		}
		var text []byte
		if storage.IsOrdinary(info) && info.Size() == int64(len(files[name])) {
			text, _ = os.ReadFile(t.path(name)) // a file that cannot be read counts as different
		}
		if len(text) == 0 || !bytes.Equal(text, files[name]) {
			return fmt.Errorf("%s is in the way, as a tournament has its own %s; move it, or choose another folder",
				t.path(name), name)
		}
		delete(files, name)
	}
	return nil
}

// Create makes a tournament in a folder, which need not exist. It replaces nothing.
func Create(dir string, plan Plan, note func(string)) error {
	files, dict, fingerprint, err := copyWords(plan, note)
	if err != nil {
		return err
	}
	if plan.Pack.Dir != "" {
		if err := copyLanguage(plan.Pack, files); err != nil {
			return err
		}
	}
	m := manifest.Manifest{Title: plan.Title, Game: plan.Game, Fingerprint: fingerprint}
	m.Game.Language, m.Game.Words.Dict = plan.Pack.Language.Code, []string{dict}
	if m.Game.Words.VocabularyFile != "" {
		m.Game.Words.VocabularyFile = vocabularyFile
	}
	if files[manifestFile], err = m.Create(plan.Event, plan.DealsLater); err != nil {
		return err
	}
	t := &Tournament{Dir: dir, Event: plan.Event}
	return t.withLock(func() error {
		if err := cmp.Or(CheckFree(dir), t.skipWritten(files)); err != nil {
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

// writeNew writes the manifest last, so that a folder with a manifest is always complete.
func (t *Tournament) writeNew(files map[string][]byte) error {
	for _, round := range t.Rounds {
		if err := t.makeRoundDir(round); err != nil {
			return err
		}
	}
	isManifest := func(name string) bool { return name == manifestFile }
	others := slices.DeleteFunc(slices.Collect(maps.Keys(files)), isManifest)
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
