package terminaltest

import "syscall"

func ownSession() *syscall.SysProcAttr { return nil }
