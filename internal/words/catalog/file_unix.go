//go:build unix

package catalog

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// identify returns a line that changes whenever a file does. No program can set
// the inode or the time of its last change, so a copy never has the same line.
func identify(path string) string {
	var info unix.Stat_t
	if err := unix.Stat(path, &info); err != nil {
		return noFile
	}
	return fmt.Sprintln(info.Size, info.Mtim.Nano(), info.Ctim.Nano(), info.Ino)
}

func mapOpenFile(file *os.File, size int64) (data []byte, unmap func(), err error) {
	data, err = unix.Mmap(int(file.Fd()), 0, int(size), unix.PROT_READ, unix.MAP_SHARED)
	return data, func() { _ = unix.Munmap(data) }, err
}
