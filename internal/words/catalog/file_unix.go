//go:build unix

package catalog

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// fileStamp returns a line of text that changes whenever the file does. No program can set the inode number or the
// status change time, so a copy never has the same stamp.
func fileStamp(path string) string {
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
