//go:build !windows

package storage

import (
	"os"

	"golang.org/x/sys/unix"
)

// lockDraft locks a draft until it is closed or the process dies. On a file system without locks this fails, but so
// does the lock in removeIfAbandoned, and no draft is removed.
func lockDraft(file *os.File) { _ = unix.Flock(int(file.Fd()), unix.LOCK_EX) }

func removeIfAbandoned(path string) {
	file, err := os.OpenFile(path, os.O_WRONLY|unix.O_NOFOLLOW|unix.O_NONBLOCK, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil {
		_ = os.Remove(path)
	}
}

// moveDraft renames a draft while it is still open and locked.
func moveDraft(file *os.File, target string) error { return os.Rename(file.Name(), target) }
