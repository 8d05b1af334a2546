package storage

import (
	"os"
	"time"
)

// lockDraft has nothing to do, because Windows does not remove an open file.
func lockDraft(*os.File) {}

// removeIfAbandoned leaves a recent draft alone, because its writer may have closed it and be about to rename it.
func removeIfAbandoned(path string) {
	if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > time.Minute {
		_ = os.Remove(path)
	}
}

// moveDraft closes the draft first, because Windows does not rename an open file.
func moveDraft(file *os.File, target string) error {
	if err := file.Close(); err != nil {
		return err
	}
	return Rename(file.Name(), target)
}
