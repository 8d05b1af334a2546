package console

import (
	"io/fs"
	"os"
)

// IsTerminalPath reports whether a path, such as /dev/tty, leads to a terminal.
func IsTerminalPath(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false
	}
	defer device.Close()
	return IsTerminal(device)
}
