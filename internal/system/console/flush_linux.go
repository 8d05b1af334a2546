package console

import (
	"os"

	"golang.org/x/sys/unix"
)

func flushInput(file *os.File) error {
	return unix.IoctlSetInt(int(file.Fd()), unix.TCFLSH, unix.TCIFLUSH)
}
