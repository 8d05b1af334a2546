package bot

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// shell spells out the command line, as cmd.exe does not follow the usual rules of quoting.
// A process group of its own keeps Ctrl-C from the program.
func shell(command string) *exec.Cmd {
	cmd := exec.Command(cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	// By itself cmd /c exits 1 for a command that it cannot find. The caret puts off reading the level until the command has run.
	line := `cmd.exe /d /s /c "` + command + ` & call exit %^errorlevel%"`
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: line, CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	return cmd
}

// start starts a command in a job, which its children join, and returns a function that kills the job.
func start(cmd *exec.Cmd) (stop func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// The errors below are for a program that has ended already.
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = cmd.Process.Kill()
	}, nil
}

func couldNotRun(status int) bool {
	const notFound = 9009
	return status == notFound
}
