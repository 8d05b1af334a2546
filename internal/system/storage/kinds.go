package storage

import (
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
)

// IsOrdinary reports whether a file holds plain data, and so is not a folder, a link, a pipe or a device. Use it in
// place of FileMode.IsRegular, because Go can report a file that OneDrive manages as irregular (golang/go#61893).
func IsOrdinary(info fs.FileInfo) bool {
	return info.Mode().IsRegular() || info.Mode().Type() == fs.ModeIrregular && !isJunction(info)
}

// IsOrdinaryEntry is IsOrdinary for an entry of a folder.
func IsOrdinaryEntry(entry fs.DirEntry) bool {
	if entry.Type() != fs.ModeIrregular {
		return entry.Type().IsRegular()
	}
	info, err := entry.Info()
	return err == nil && IsOrdinary(info)
}

// IsMissing reports whether an error means that there is no such file. That includes a name such as "z*.txt", which
// no file on Windows can have.
func IsMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) || isInvalidName(err) }

// IsDeviceName reports whether this system takes a path for a device in any folder, as Windows does "nul" and "aux".
func IsDeviceName(path string) bool {
	name := filepath.Base(path)
	// Apart from these few characters, the only reason for a single name not to be local is that it is reserved.
	return runtime.GOOS == "windows" && strings.Trim(name, `.\`) != "" && !strings.Contains(name, ":") &&
		!filepath.IsLocal(name)
}
