package terminal

func canSuspend() bool { return false }
