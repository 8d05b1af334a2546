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

// BrokenError says that the folder of an added language cannot be used.
type BrokenError struct {
	Code, Dir string
	Err       error
}

func (e *BrokenError) Error() string {
	return fmt.Sprintf("the language %q cannot be used: %v", e.Code, e.Err)
}

func (e *BrokenError) Unwrap() error { return e.Err }

// FixedError says that a language is built in and cannot be replaced.
type FixedError struct{ Code, Name string }

func (e *FixedError) Error() string { return e.Name + " is built in and cannot be replaced" }

// InstalledError says that an added language already has a code.
type InstalledError struct{ Code string }

func (e *InstalledError) Error() string {
	return fmt.Sprintf("the language %q is installed already", e.Code)
}

// Dir returns the folder that holds the added languages. It need not exist.
func (c *Catalog) Dir() (string, error) {
	dir, err := c.dataDir()
	return filepath.Join(dir, addedFolder), err
}

// languageDir is the path of one language's folder, which need not exist.
type languageDir string

func (c *Catalog) folderOf(code string) (languageDir, error) {
	if !langpack.IsCode(code) {
		return "", fmt.Errorf(
			"%q is not a language code; use two or three letters, perhaps with a suffix: sv, pt-br", code)
	}
	if storage.IsDeviceName(code) {
		return "", fmt.Errorf("this system allows no folder to be named %q; choose another code, such as %s-1",
			code, code)
	}
	dir, err := c.Dir()
	return languageDir(filepath.Join(dir, code)), err
}

// The suffixes of the hidden files and folders next to a language's folder, such as ".sv.new". They are outside the
// folder so that a copy of the folder does not include them.
const (
	draftSuffix   = "new"     // the new folder, while it is being written
	oldSuffix     = "old"     // the folder that a draft is replacing
	deletedSuffix = "gone"    // a folder that is being deleted
	receiptSuffix = "checked" // see compiledList
)

func (d languageDir) sibling(suffix string) string {
	dir, code := filepath.Split(string(d))
	return filepath.Join(dir, "."+code+"."+suffix)
}

func (d languageDir) file(name string) string { return filepath.Join(string(d), name) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isInstalled reports whether the folder holds an added language. If another process is replacing the folder, it waits
// for that to finish. If a replacement was interrupted, it restores the old folder.
func (d languageDir) isInstalled() bool {
	if !exists(string(d)) && exists(d.sibling(oldSuffix)) {
		_ = d.locked(func() error { return nil }) // if this fails, the folder stays missing
	}
	return exists(string(d)) && !d.isOldCache()
}

// locked runs change while no other gobble process can change the folder. Before and after, it cleans up whatever an
// unfinished change has left.
func (d languageDir) locked(change func() error) error {
	cleanUp := func() error {
		if !exists(string(d)) && exists(d.sibling(oldSuffix)) {
			if err := storage.Rename(d.sibling(oldSuffix), string(d)); err != nil {
				return err
			}
		}
		return errors.Join(
			storage.RemoveAll(d.sibling(draftSuffix)),
			storage.RemoveAll(d.sibling(oldSuffix)),
			storage.RemoveAll(d.sibling(deletedSuffix)),
		)
	}
	return storage.Locked(string(d), func() error {
		if err := cleanUp(); err != nil {
			return err
		}
		return errors.Join(change(), cleanUp())
	})
}

func (c *Catalog) addedCodes() []string {
	dir, err := c.Dir()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // the folder is missing until a language is added
	var codes []string
	for _, entry := range entries {
		code := entry.Name()
		if langpack.IsCode(code) && !IsFixed(code) && !languageDir(filepath.Join(dir, code)).isOldCache() {
			codes = append(codes, code)
		}
	}
	return codes
}

func (c *Catalog) openAdded(code string) (*Pack, error) {
	at, err := c.folderOf(code)
	if err != nil || !at.isInstalled() {
		return nil, &UnknownError{code, c.Codes()}
	}
	// Take the stamp before reading the manifest, so that a change in between makes the receipt fail to match.
	manifest := fileStamp(at.file(langpack.ManifestFile))
	pack, err := c.openFolder(code, os.DirFS(string(at)))
	if err != nil {
		return nil, &BrokenError{code, string(at), err}
	}
	pack.Dir = string(at)
	pack.compiled = &compiledList{at: at, language: pack.Language, manifest: manifest, note: c.note}
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return pack.compiled.load(nil) })
	return pack, nil
}

// CheckFree returns the error that Add would return for a code, so that the caller can check before building a
// language.
func (c *Catalog) CheckFree(code string, replace bool) error {
	if pack, err := New().Find(code); err == nil && IsFixed(pack.Language.Code) && !strings.Contains(code, "-") {
		return &FixedError{pack.Language.Code, pack.Language.Name}
	}
	at, err := c.folderOf(code)
	if err == nil && !replace && at.isInstalled() {
		return &InstalledError{code}
	}
	return err
}

// Add installs a language, whole or not at all, and returns its folder.
func (c *Catalog) Add(ctx context.Context, contents langpack.Contents, replace bool) (string, error) {
	code := contents.Language.Code
	if err := c.CheckFree(code, replace); err != nil {
		return "", err
	}
	at, err := c.folderOf(code)
	if err != nil {
		return "", err
	}
	defer c.forget(code)
	return string(at), at.locked(func() error {
		// Another process may have added the language while this one waited for the lock.
		if err := c.CheckFree(code, replace); err != nil {
			return err
		}
		draft := languageDir(at.sibling(draftSuffix))
		if err := os.Mkdir(string(draft), 0o755); err != nil {
			return err
		}
		if err := errors.Join(contents.Write(string(draft)), ctx.Err()); err != nil {
			return err
		}
		receipt := draft.completeReceipt(draft.describeSources(fileStamp(draft.file(langpack.ManifestFile))))
		if err := storage.Rename(string(at), at.sibling(oldSuffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := storage.Rename(string(draft), string(at)); err != nil {
			return err
		}
		_ = at.saveReceipt(receipt) // without a receipt, the next run compiles the list again
		return nil
	})
}

// Remove deletes an added language, whole or not at all. The language may be a broken one.
func (c *Catalog) Remove(code string) error {
	if c.isBuiltIn(code) {
		return fmt.Errorf("the language %q is built in and cannot be removed", code)
	}
	at, err := c.folderOf(code)
	if err != nil {
		return err
	}
	if !at.isInstalled() {
		return &UnknownError{code, c.Codes()}
	}
	defer c.forget(code)
	return at.locked(func() error {
		if err := storage.Rename(string(at), at.sibling(deletedSuffix)); err != nil {
			return err
		}
		return storage.RemoveAll(at.sibling(receiptSuffix))
	})
}

func (c *Catalog) forget(code string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.open, code)
}

// CodeToRemove returns the code of the language with the given name. Unlike Find, it never falls back from "sv-kids" to
// "sv".
func (c *Catalog) CodeToRemove(name string) (string, error) {
	code := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	if c.isAdded(code) {
		return code, nil
	}
	pack, err := c.Find(name)
	if err != nil || strings.ContainsAny(code, "-.") {
		return "", fmt.Errorf("there is no language %q to remove; those installed are %s",
			name, strings.Join(c.Codes(), ", "))
	}
	return pack.Language.Code, nil
}

// Borrow makes code refer to the language in the folder dir for this run only, without installing it. If an installed
// language has the same code and manifest, Borrow uses that language's compiled word list.
func (c *Catalog) Borrow(code, dir string) (*Pack, error) {
	pack, err := c.openFolder(code, langpack.Received(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	installed, err := c.Open(code)
	if err == nil && installed.Dir != "" && reflect.DeepEqual(installed.Manifest, pack.Manifest) {
		pack.Language, pack.Lexicon, pack.Dir = installed.Language, installed.Lexicon, installed.Dir
		pack.compiled = installed.compiled
		return pack, nil
	}
	pack.Dir = dir
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) {
		words, err := langpack.Compile(pack.Language, pack.folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
		return words, nil
	})
	c.remember(pack)
	return pack, nil
}
