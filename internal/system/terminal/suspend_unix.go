//go:build !windows

package terminal

import "golang.org/x/sys/unix"

// canSuspend reports whether a shell with job control can resume the program. Without one, as under "ssh -t host gobble
// play", Bubble Tea would wait for ever.
func canSuspend() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && session != group
}
