package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gobble/internal/storage"
)

// File is a history file, which need not exist. Each line stands alone, so damage to one costs no other.
type File struct{ Path string }

// Default returns the history file in the data folder.
func Default() (File, error) {
	dir, err := storage.DataDir()
	return File{filepath.Join(dir, "history.jsonl")}, err
}

// Read returns the rounds in the order they ended, and the numbers of the lines that are damaged.
func (f File) Read() (rounds []Round, damaged []int, err error) {
	text, err := f.text()
	if err != nil {
		return nil, nil, err
	}
	return f.parse(text)
}

func (f File) text() ([]byte, error) {
	info, err := os.Stat(f.Path)
	// A device, such as a link to /dev/null, holds no rounds and may never end.
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Mode()&fs.ModeDevice != 0) {
		return nil, nil
	}
	return os.ReadFile(f.Path)
}

func (f File) parse(text []byte) (rounds []Round, damaged []int, err error) {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		var r Round
		err := json.Unmarshal(line, &r)
		if err != nil {
			// A newer line may not fit a Round, but still has a version.
			_ = json.Unmarshal(line, &struct{ Version *int }{&r.Version})
		}
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case r.Version > Version:
			return nil, nil, fmt.Errorf("%s, line %d: it is from a newer gobble (format %d, and this one reads %d); upgrade gobble", f.Path, number, r.Version, Version)
		case err != nil || r.Version < 1 || r.Board == "" || r.Points < 0:
			damaged = append(damaged, number)
		default:
			rounds = append(rounds, r)
		}
	}
	return rounds, damaged, nil
}

// Put adds a round, or brings it up to date if it is there: one with the same time and board.
func (f File) Put(r Round) error {
	r.Version = Version
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	line = append(line, '\n')
	// A line starts with its version, time and board, which tell it from every other.
	identity, _, _ := bytes.Cut(line, []byte(`,"language":`))
	return storage.Locked(f.Path, func() error {
		text, err := f.text()
		if err != nil {
			return err
		}
		if _, _, err := f.parse(text); err != nil {
			return err
		}
		if before, rest, found := bytes.Cut(text, identity); found {
			_, after, _ := bytes.Cut(rest, []byte("\n"))
			return storage.WriteFile(f.Path, bytes.Join([][]byte{before, line, after}, nil))
		}
		if len(text) > 0 && text[len(text)-1] != '\n' {
			// A write was cut short, and this line must not be joined to it.
			line = append([]byte("\n"), line...)
		}
		return f.append(line)
	})
}

func (f File) append(line []byte) error {
	file, err := os.OpenFile(f.Path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(line)
	return errors.Join(err, file.Close())
}
