package storage

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestOneDriveFilesAreOrdinary(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0:                                 true,
		fs.ModeIrregular:                  true,
		fs.ModeDir:                        false,
		fs.ModeDir | fs.ModeIrregular:     false,
		fs.ModeSymlink:                    false,
		fs.ModeNamedPipe:                  false,
		fs.ModeDevice | fs.ModeCharDevice: false,
	} {
		info, err := fstest.MapFS{"a": {Mode: mode | 0o666}}.Lstat("a")
		must(t, err)
		if IsOrdinary(info) != want || IsOrdinaryEntry(fs.FileInfoToDirEntry(info)) != want {
			t.Errorf("mode %v: want ordinary to be %t", mode, want)
		}
	}
}
