//go:build !windows

package bot

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// shell gives the command a session of its own, which its children share and no terminal reaches.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// start starts a command, and returns a function that kills it with its children.
func start(cmd *exec.Cmd) (stop func(), err error) {
	return func() { killSession(cmd.Process.Pid) }, cmd.Start()
}

// killSession ignores errors: they are for processes that are gone already.
func killSession(leader int) {
	_ = unix.Kill(-leader, unix.SIGKILL)
	// A child such as timeout(1) makes a process group of its own. Only a system with /proc can list those.
	processes, _ := os.ReadDir("/proc")
	for _, process := range processes {
		pid, err := strconv.Atoi(process.Name())
		if err != nil {
			continue
		}
		if session, err := unix.Getsid(pid); err == nil && session == leader {
			_ = unix.Kill(-pid, unix.SIGKILL)
			_ = unix.Kill(pid, unix.SIGKILL)
		}
	}
}

func couldNotRun(status int) bool {
	const notExecutable, notFound = 126, 127
	return status == notExecutable || status == notFound
}
