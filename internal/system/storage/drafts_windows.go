package storage

import (
	"os"
	"time"
)

// holdDraft has nothing to do, as an open file cannot be removed.
func holdDraft(*os.File) {}

// removeIfAbandoned spares a fresh draft, which may be between its closing and its renaming.
func removeIfAbandoned(path string) {
	if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > time.Minute {
		_ = os.Remove(path)
	}
}

// moveDraft closes a draft first, as an open file cannot be renamed.
func moveDraft(file *os.File, target string) error {
	if err := file.Close(); err != nil {
		return err
	}
	return Rename(file.Name(), target)
}
