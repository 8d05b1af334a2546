//go:build !windows

package console

import (
	"errors"
	"os"
	"syscall"
)

func takesColour(*os.File) bool { return true }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
