package catalog

import (
	"os"
	"path/filepath"
	"slices"

	"gobble/internal/input/textfile"
	"gobble/internal/words/langpack"
)

// The data folder and the cache folder are the same folder on Windows, so these two names must differ.
const (
	addedFolder = "languages" // in the data folder: the languages that the user has added
	cacheFolder = "compiled"  // in the cache folder: the compiled word lists of the packed languages
)

// isOldCache reports whether the folder is only an earlier release's cache of a packed language. That release kept its
// cache in addedFolder, where on Windows it looks like a broken added language. An added language always has files
// besides the compiled word list, so it is never mistaken for a cache.
func (d languageDir) isOldCache() bool {
	if !isPacked(filepath.Base(string(d))) {
		return false
	}
	entries, err := os.ReadDir(string(d))
	return err == nil && !slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return entry.Name() != langpack.LexiconFile && !textfile.IsLitter(entry.Name())
	})
}

// removeOldCache frees the space that an old cache takes. Errors do not matter, because an old cache is ignored.
func (d languageDir) removeOldCache() {
	if d.isOldCache() && os.Remove(d.file(langpack.LexiconFile)) == nil {
		_ = os.Remove(d.sibling(receiptSuffix))
		_ = os.Remove(string(d))
	}
}
