package terminaltest

import "syscall"

func newSession() *syscall.SysProcAttr { return nil }
