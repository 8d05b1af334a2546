//go:build !windows

package terminaltest

import "syscall"

// newSession makes the pseudo-terminal the program's controlling terminal, so that the program gets its signals.
func newSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
