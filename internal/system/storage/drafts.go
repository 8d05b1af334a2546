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

const (
	draftPrefix = ".gobble-"
	draftRandom = 10
)

// swept holds the folders that this run has cleared of abandoned drafts.
var swept sync.Map

// newDraftFile makes a draft's file, held so that no other run takes it for abandoned.
func newDraftFile(dir string) (*os.File, error) {
	if _, done := swept.LoadOrStore(dir, true); !done {
		sweep(dir)
	}
	for {
		file, err := os.OpenFile(filepath.Join(dir, draftPrefix+rand.Text()[:draftRandom]), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return nil, err
		}
		holdDraft(file)
		if _, err := os.Lstat(file.Name()); !errors.Is(err, fs.ErrNotExist) {
			return file, nil
		}
		_ = file.Close() // another run swept it away before it was held
	}
}

// sweep removes the drafts that killed runs have left in a folder. It is only tidying, and ignores errors.
func sweep(dir string) {
	const base32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		random, ok := strings.CutPrefix(entry.Name(), draftPrefix)
		if ok && len(random) == draftRandom && strings.Trim(random, base32) == "" && IsOrdinaryEntry(entry) {
			removeIfAbandoned(filepath.Join(dir, entry.Name()))
		}
	}
}
