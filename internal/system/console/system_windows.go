package console

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// EndOfInputKey is what a person presses to end the input at a terminal.
const EndOfInputKey = "Ctrl-Z and Enter"

// enableColour turns on colour codes in a console, and reports whether that worked. Older consoles lack them.
func enableColour(file *os.File) bool {
	handle := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

func flushInput(file *os.File) error {
	return windows.FlushConsoleInputBuffer(windows.Handle(file.Fd()))
}
