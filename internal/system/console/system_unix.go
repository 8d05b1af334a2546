//go:build !windows

package console

import (
	"errors"
	"os"
	"syscall"
)

// EndOfInputKey is what a person presses to end the input at a terminal.
const EndOfInputKey = "Ctrl-D"

func enableColour(*os.File) bool { return true }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
