//go:build !windows

package bot

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// shell runs the command in a new session. Its children share the session, and signals from the terminal do not reach
// it.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// start starts a command, and returns a function that kills it with its children.
func start(cmd *exec.Cmd) (stop func(), err error) {
	return func() { killSession(cmd.Process.Pid) }, cmd.Start()
}

// killSession kills every process in a session. It ignores errors, which mean that a process has ended already.
func killSession(leader int) {
	_ = unix.Kill(-leader, unix.SIGKILL)
	// A child such as timeout(1) starts its own process group. Such groups can be found only through /proc.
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
