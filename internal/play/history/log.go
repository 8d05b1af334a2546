package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gobble/internal/base/phrase"
	"gobble/internal/system/storage"
)

// Version is the format version of a line in any of this package's files.
const Version = 1

// ValuesVersion is the newest version. It is only for a round with house values, marks or special tiles, so that an
// older gobble can still read the history of a player who uses none of those.
const ValuesVersion = 2

// entry is the value of one line of a Log.
type entry interface {
	// version returns the format version that the line gives.
	version() int
	// isComplete reports whether the line has the values that every line needs.
	isComplete() bool
}

// Log is a file with one JSON object on each line, so that a damaged line does not affect the others. The file need not
// exist. If it has a line from a newer version of Gobble, it is neither read nor changed.
type Log[T entry] struct{ Path string }

func logInDataDir[T entry](name string) (Log[T], error) {
	dir, err := storage.DataDir()
	return Log[T]{filepath.Join(dir, name)}, err
}

// Read returns the entries in the order of the file, and the numbers of the lines that are damaged.
func (l Log[T]) Read() (entries []T, damaged []int, err error) {
	text, err := l.readBytes()
	if err != nil {
		return nil, nil, err
	}
	return l.parse(text)
}

// ReadWithNote is like Read, but it reports the damaged lines in a note.
func (l Log[T]) ReadWithNote(note func(string)) ([]T, error) {
	entries, damaged, err := l.Read()
	if len(damaged) > 0 {
		note(fmt.Sprintf("%s, line %d: skipped %s", l.Path, damaged[0], phrase.Count(len(damaged), "damaged line")))
	}
	return entries, err
}

func (l Log[T]) readBytes() ([]byte, error) {
	info, err := os.Stat(l.Path)
	// A device, such as a link to /dev/null, holds no entries and may never end.
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Mode()&fs.ModeDevice != 0) {
		return nil, nil
	}
	return storage.ReadFile(l.Path)
}

func (l Log[T]) parse(text []byte) (entries []T, damaged []int, err error) {
	number := 0
	// An editor on Windows may have put a byte order mark at the start.
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		number++
		var e T
		err := json.Unmarshal(line, &e)
		version := e.version()
		if err != nil {
			// A line in a newer format may not decode as a T, but it still has a version.
			_ = json.Unmarshal(line, &struct{ Version *int }{&version})
		}
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case version > ValuesVersion:
			return nil, nil, fmt.Errorf(
				"%s, line %d: it is from a newer gobble (format %d, and this one reads %d); upgrade gobble",
				l.Path, number, version, ValuesVersion)
		case err != nil || version < 1 || !e.isComplete():
			damaged = append(damaged, number)
		default:
			entries = append(entries, e)
		}
	}
	return entries, damaged, nil
}

// Append adds an entry at the end. The entry must have its Version.
func (l Log[T]) Append(e T) error {
	line, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return l.change(func([]byte) error { return storage.AppendLine(l.Path, line) })
}

// change calls write with the text of the file, while no other process can change the file.
func (l Log[T]) change(write func(text []byte) error) error {
	return storage.Locked(l.Path, func() error {
		text, err := l.readBytes()
		if err != nil {
			return err
		}
		if _, _, err := l.parse(text); err != nil {
			return err
		}
		return write(text)
	})
}
