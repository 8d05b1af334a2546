package bot

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// shell builds the command line itself, because cmd.exe does not follow the usual rules of quoting. The new process
// group keeps Ctrl-C from reaching the program.
func shell(command string) *exec.Cmd {
	cmd := exec.Command(cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	// Plain cmd /c exits with 1 if it cannot find the command, so the line passes on the real error level. The caret
	// delays reading that level until the command has run.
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
	// An error below means that the program has ended already.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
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
