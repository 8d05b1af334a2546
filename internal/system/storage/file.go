package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// Draft is a file that is being written. The data goes to a temporary file, which replaces the target only on Commit.
type Draft struct {
	file *os.File
	// name is the path as the user gave it. target is the path to which Commit renames the temporary file. target is ""
	// for a device or a pipe, which is written directly.
	name, target string
}

// Create starts a draft. If the draft replaces a file, the file keeps its permissions, and a symbolic link to the file
// still points to it.
func Create(path string) (*Draft, error) {
	info, err := os.Stat(path)
	exists := err == nil
	if exists && info.IsDir() {
		return nil, fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if exists {
		// A rename would replace even a write-protected file, so check first that the file can be opened for writing.
		file, err := openFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return nil, writeError(path, err)
		}
		if !IsOrdinary(info) || strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/") {
			return &Draft{file: file, name: path}, nil
		}
		_ = file.Close() // nothing was written
	}
	target := Target(path)
	file, err := newDraftFile(filepath.Dir(target))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(target))
	}
	if err != nil {
		return nil, writeError(path, err)
	}
	if exists {
		_ = file.Chmod(info.Mode().Perm()) // some file systems have no permissions
	}
	return &Draft{file: file, name: path, target: target}, nil
}

// CheckWritable finds out, before any work is done, whether Create would fail. It changes nothing.
func CheckWritable(path string) error {
	draft, err := Create(path)
	if err == nil {
		draft.Discard()
	}
	return err
}

// Links returns path, followed by each path in its chain of symbolic links. The last need not exist.
func Links(path string) []string {
	const maxLinks = 40
	chain := []string{path}
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(next) {
			next = filepath.Join(dir, next)
		}
		path, chain = next, append(chain, next)
	}
	return chain
}

// Target returns the file that writing to path would change, after following symbolic links.
func Target(path string) string {
	chain := Links(path)
	return chain[len(chain)-1]
}

// SameFile reports whether two paths lead to the same existing file or folder.
func SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (d *Draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	return n, writeError(d.name, err)
}

// Commit puts the finished file in place.
func (d *Draft) Commit() error {
	if d.target == "" {
		return writeError(d.name, d.file.Close())
	}
	err := d.file.Sync()
	if err == nil {
		err = moveDraft(d.file, d.target)
	}
	d.Discard()
	if mayBeInUse(err) {
		return fmt.Errorf("%w (if another program has it open, close it there and try again)", writeError(d.name, err))
	}
	return writeError(d.name, err)
}

// Discard removes the temporary file. After Commit it does nothing.
func (d *Draft) Discard() {
	_ = d.file.Close() // its content is not wanted
	if d.target != "" {
		_ = Remove(d.file.Name()) // gone already after Commit
	}
}

// WriteFile replaces a file, whole or not at all.
func WriteFile(path string, data []byte) error {
	draft, err := Create(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.Commit()
}

// Locked runs change while it holds a lock, so that no other gobble process changes the file at path. It creates the
// file's folder, and leaves an empty lock file there.
func Locked(path string, change func() error) error {
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(filepath.Clean(dir), 0o755); err != nil {
		return writeError(path, err)
	}
	lock := flock.New(filepath.Join(dir, "."+name+".lock"))
	if err := lock.Lock(); err != nil {
		return writeError(path, err)
	}
	return errors.Join(change(), lock.Unlock())
}

// writeError returns an error that names the user's file instead of the temporary one.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
