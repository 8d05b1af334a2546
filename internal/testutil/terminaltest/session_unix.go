//go:build !windows

package terminaltest

import "syscall"

// ownSession makes the pseudo-terminal the program's controlling one, which sends it signals.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
