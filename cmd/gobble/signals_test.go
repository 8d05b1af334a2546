//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"gobble/internal/testutil/clitest"
)

func command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "gobble", args...)
	cmd.Dir = t.TempDir()
	for name, value := range clitest.Environment(t.TempDir()) {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

// startAndReadLine returns once the command has written a line to a pipe.
func startAndReadLine(t *testing.T, cmd *exec.Cmd, pipe func() (io.ReadCloser, error)) io.Closer {
	t.Helper()
	output, err := pipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		_, err = bufio.NewReader(output).ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	cmd := command(t, "generate", "--seed", "1", "-n", "1000000000000")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	startAndReadLine(t, cmd, cmd.StdoutPipe).Close()
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("got %v and %q", err, &stderr)
	}
}

// startSolving starts "gobble solve", waits until it has begun to write its output file, and returns its standard
// input.
func startSolving(t *testing.T, cmd *exec.Cmd) io.WriteCloser {
	t.Helper()
	boards, err := cmd.StdinPipe()
	if err == nil {
		// The error message for this board shows that the output file has been started.
		_, err = io.WriteString(boards, "en:ab/c\n")
	}
	if err != nil {
		t.Fatal(err)
	}
	startAndReadLine(t, cmd, cmd.StderrPipe)
	return boards
}

func TestInterruptLeavesNoPartialFile(t *testing.T) {
	cmd := command(t, "solve", "-o", "words.txt")
	startSolving(t, cmd)
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	waitErr := cmd.Wait()
	if left, err := os.ReadDir(cmd.Dir); cmd.ProcessState.ExitCode() != 130 || len(left) > 0 || err != nil {
		t.Errorf("got %v, and the folder holds %v, %v", waitErr, left, err)
	}
}

func TestIgnoredHangupStaysIgnored(t *testing.T) {
	cmd := command(t)
	const script = `trap "" HUP; exec "$0" solve -f summary -o summary.txt`
	cmd.Path, cmd.Args = "/bin/sh", []string{"sh", "-c", script, cmd.Path}
	boards := startSolving(t, cmd)
	if err := cmd.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	_, writeErr := io.WriteString(boards, "en:pers/latg/sine/ters\n")
	boards.Close()
	waitErr := cmd.Wait()
	summary, err := os.ReadFile(filepath.Join(cmd.Dir, "summary.txt"))
	if !bytes.HasPrefix(summary, []byte("en:pers")) {
		t.Errorf("got %q: %v", summary, errors.Join(writeErr, waitErr, err))
	}
}
