package catalog

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"

	"gobble/internal/game/lexicon"
	"gobble/internal/system/storage"
	"gobble/internal/words/langpack"
)

// BrokenError is an added language whose folder cannot be used.
type BrokenError struct {
	Code, Dir string
	Err       error
}

func (e *BrokenError) Error() string {
	return fmt.Sprintf("the language %q cannot be used: %v; mend it in %s, add it again with --force, or run: gobble lang remove %s",
		e.Code, e.Err, e.Dir, e.Code)
}

func (e *BrokenError) Unwrap() error { return e.Err }

// Dir returns the folder that holds the added languages. It need not exist.
func (c *Catalog) Dir() (string, error) {
	dir, err := c.dataDir()
	return filepath.Join(dir, addedFolder), err
}

// place is the path of an added language's folder, whether or not it is there.
type place string

func (c *Catalog) place(code string) (place, error) {
	if !langpack.IsCode(code) {
		return "", fmt.Errorf("%q is not a language code; use two or three letters, perhaps with a suffix: sv, pt-br", code)
	}
	if storage.IsDeviceName(code) {
		return "", fmt.Errorf("this system allows no folder to be named %q; choose another code, such as %s-1", code, code)
	}
	dir, err := c.Dir()
	return place(filepath.Join(dir, code)), err
}

// What is kept beside a folder, and so never travels with a copy of it.
const (
	draftSuffix   = "new"     // the folder, while it is written
	formerSuffix  = "old"     // the folder that a draft is replacing
	rubbishSuffix = "gone"    // a folder that is being deleted
	receiptSuffix = "checked" // see compiledList
)

func (p place) beside(suffix string) string {
	dir, code := filepath.Split(string(p))
	return filepath.Join(dir, "."+code+"."+suffix)
}

func (p place) file(name string) string { return filepath.Join(string(p), name) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isTaken reports whether the folder is there. A replacement that is halfway is
// waited for, and one that was cut short is undone.
func (p place) isTaken() bool {
	if !exists(string(p)) && exists(p.beside(formerSuffix)) {
		_ = p.locked(func() error { return nil }) // a failure leaves the folder missing, which is the answer
	}
	return exists(string(p)) && !p.isOldCache()
}

// locked runs change while no other gobble changes the folder. Before and after,
// it clears up whatever a change left unfinished.
func (p place) locked(change func() error) error {
	tidy := func() error {
		if !exists(string(p)) && exists(p.beside(formerSuffix)) {
			if err := storage.Rename(p.beside(formerSuffix), string(p)); err != nil {
				return err
			}
		}
		return errors.Join(storage.RemoveAll(p.beside(draftSuffix)), storage.RemoveAll(p.beside(formerSuffix)), storage.RemoveAll(p.beside(rubbishSuffix)))
	}
	return storage.Locked(string(p), func() error {
		if err := tidy(); err != nil {
			return err
		}
		return errors.Join(change(), tidy())
	})
}

func (c *Catalog) addedCodes() []string {
	dir, err := c.Dir()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // no folder, no languages
	var codes []string
	for _, entry := range entries {
		if code := entry.Name(); langpack.IsCode(code) && !IsFixed(code) && !place(filepath.Join(dir, code)).isOldCache() {
			codes = append(codes, code)
		}
	}
	return codes
}

func (c *Catalog) openAdded(code string) (*Pack, error) {
	at, err := c.place(code)
	if err != nil || !at.isTaken() {
		return nil, &UnknownError{code, c.Codes()}
	}
	// Taken before the manifest is read, so that a change in between is not vouched for.
	manifest := identify(at.file(langpack.ManifestFile))
	pack, err := c.openFolder(code, os.DirFS(string(at)))
	if err != nil {
		return nil, &BrokenError{code, string(at), err}
	}
	pack.Dir = string(at)
	pack.compiled = &compiledList{at: at, language: pack.Language, manifest: manifest, note: c.note}
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return pack.compiled.load(nil) })
	return pack, nil
}

// CheckFree refuses a code that Add would refuse, before any work is spent on the language.
func (c *Catalog) CheckFree(code string, replace bool) error {
	if pack, err := New().Find(code); err == nil && IsFixed(pack.Language.Code) && !strings.Contains(code, "-") {
		return fmt.Errorf("%s is built in and cannot be replaced; choose another code, such as %s-club, or use --dict",
			pack.Language.Name, pack.Language.Code)
	}
	at, err := c.place(code)
	if err == nil && !replace && at.isTaken() {
		return fmt.Errorf("the language %q is installed already; --force replaces it, and its seeds may then deal other boards", code)
	}
	return err
}

// Add installs a language, whole or not at all, and returns its folder.
func (c *Catalog) Add(ctx context.Context, contents langpack.Contents, replace bool) (string, error) {
	code := contents.Language.Code
	if err := c.CheckFree(code, replace); err != nil {
		return "", err
	}
	at, err := c.place(code)
	if err != nil {
		return "", err
	}
	defer c.forget(code)
	return string(at), at.locked(func() error {
		// Another gobble may have taken the code while this one waited for the lock.
		if err := c.CheckFree(code, replace); err != nil {
			return err
		}
		draft := place(at.beside(draftSuffix))
		if err := os.Mkdir(string(draft), 0o755); err != nil {
			return err
		}
		if err := errors.Join(contents.Write(string(draft)), ctx.Err()); err != nil {
			return err
		}
		receipt := draft.seal(draft.sources(identify(draft.file(langpack.ManifestFile))))
		if err := storage.Rename(string(at), at.beside(formerSuffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := storage.Rename(string(draft), string(at)); err != nil {
			return err
		}
		_ = at.keep(receipt) // without one, the next run compiles the list again
		return nil
	})
}

// Remove deletes an added language, whole or not at all. It need not be usable.
func (c *Catalog) Remove(code string) error {
	if c.isBuiltIn(code) {
		return fmt.Errorf("the language %q is built in and cannot be removed", code)
	}
	at, err := c.place(code)
	if err != nil {
		return err
	}
	if !at.isTaken() {
		return &UnknownError{code, c.Codes()}
	}
	defer c.forget(code)
	return at.locked(func() error {
		if err := storage.Rename(string(at), at.beside(rubbishSuffix)); err != nil {
			return err
		}
		return storage.RemoveAll(at.beside(receiptSuffix))
	})
}

func (c *Catalog) forget(code string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.open, code)
}

// CodeToRemove returns the code of the language that a name means. Unlike Find, it never takes "sv-kids" for "sv".
func (c *Catalog) CodeToRemove(name string) (string, error) {
	code := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	if c.isAdded(code) {
		return code, nil
	}
	pack, err := c.Find(name)
	if err != nil || strings.ContainsAny(code, "-.") {
		return "", fmt.Errorf("there is no language %q to remove; those installed are %s", name, strings.Join(c.Codes(), ", "))
	}
	return pack.Language.Code, nil
}

// Borrow makes an added language's code mean the language in a folder, for this
// run alone. It installs nothing. An installed one that is defined alike lends its compiled list.
func (c *Catalog) Borrow(code, dir string) (*Pack, error) {
	pack, err := c.openFolder(code, langpack.Received(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if installed, err := c.Open(code); err == nil && installed.Dir != "" && reflect.DeepEqual(installed.Manifest, pack.Manifest) {
		alike := *installed
		alike.folder, alike.Wording = pack.folder, pack.Wording
		return &alike, nil
	}
	pack.Dir = dir
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) {
		words, err := langpack.Compile(pack.Language, pack.folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
		return words, nil
	})
	c.keep(pack)
	return pack, nil
}
