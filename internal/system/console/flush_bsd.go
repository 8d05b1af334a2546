//go:build !linux && !windows

package console

import (
	"os"

	"golang.org/x/sys/unix"
)

func flushInput(file *os.File) error {
	return unix.IoctlSetPointerInt(int(file.Fd()), unix.TIOCFLUSH, unix.TCIFLUSH)
}
