package storage

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// A draft is a temporary file with a name such as ".gobble-ABCDEFG234", in the folder of the file that it will replace.
const (
	draftPrefix       = ".gobble-"
	draftRandomLength = 10
)

// cleanedDirs holds the folders from which this process has already removed abandoned drafts.
var cleanedDirs sync.Map

// newDraftFile creates a draft's file, and locks it so that no other process takes it to be abandoned.
func newDraftFile(dir string) (*os.File, error) {
	if _, done := cleanedDirs.LoadOrStore(dir, true); !done {
		removeAbandonedDrafts(dir)
	}
	for {
		path := filepath.Join(dir, draftPrefix+rand.Text()[:draftRandomLength])
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return nil, err
		}
		lockDraft(file)
		if _, err := os.Lstat(file.Name()); !errors.Is(err, fs.ErrNotExist) {
			return file, nil
		}
		_ = file.Close() // another process removed it as abandoned before it was locked
	}
}

// removeAbandonedDrafts removes the drafts that killed processes have left in a folder. Nothing depends on it, so it
// ignores errors.
func removeAbandonedDrafts(dir string) {
	const base32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		random, ok := strings.CutPrefix(entry.Name(), draftPrefix)
		if ok && len(random) == draftRandomLength && strings.Trim(random, base32) == "" && IsOrdinaryEntry(entry) {
			removeIfAbandoned(filepath.Join(dir, entry.Name()))
		}
	}
}
