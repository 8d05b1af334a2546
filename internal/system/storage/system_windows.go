package storage

import (
	"errors"
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

// isJunction reports whether an irregular file is a junction or a mount point. These are links to folders, but Go
// gives them the same mode as a OneDrive file.
func isJunction(info fs.FileInfo) bool {
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&windows.FILE_ATTRIBUTE_DIRECTORY != 0
}

func isInvalidName(err error) bool { return errors.Is(err, windows.ERROR_INVALID_NAME) }

// isInUse reports whether an error says that another program has the file open.
func isInUse(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

// mayBeInUse is isInUse for renaming and removing. Windows says only "access denied" when the file to be replaced is
// open, or when a folder has an open file in it.
func mayBeInUse(err error) bool {
	return isInUse(err) || errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_DIR_NOT_EMPTY)
}
