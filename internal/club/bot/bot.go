// Package bot runs programs that play in a tournament.
package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
)

const (
	// MaxOutput is the most that a program may print for one board, in bytes. The whole English or Finnish word list
	// fits in it.
	MaxOutput = 4 << 20
	// maxWordBytes is far longer than any word. Longer output is not a word, and is dropped.
	maxWordBytes = 200
	// maxStderrBytes is how much of the end of standard error is kept.
	maxStderrBytes = 400
	// roomForRemark is subtracted from the limit on words, to leave room for the remark at the top of a list.
	roomForRemark = 600
	// pipeGrace is how long a pipe may stay open after the program is stopped. Only a process that has left the
	// program's session can keep it open for that long.
	pipeGrace = time.Second
)

// Ending is why a program's turn ended.
type Ending int

// The ways that a turn ends.
const (
	Finished Ending = iota
	Crashed
	OutOfTime
	Flooded
)

// Turn is what a program did with a board.
type Turn struct {
	// Words has each word once, in the order given.
	Words  []string
	Ending Ending
	// Crash says how the program failed, with its last line of standard error.
	Crash string
	// Took is how long the program ran.
	Took time.Duration
}

// Record returns the turn in the form in which it is logged.
func (t Turn) Record() tournament.Turn {
	record := tournament.Turn{Seconds: round.Seconds(t.Took), Ended: tournament.Failed}
	switch t.Ending {
	case Finished:
		record.Ended = tournament.EndedOK
	case OutOfTime:
		record.Ended = tournament.TimedOut
	case Crashed, Flooded:
	}
	return record
}

// Remark says what went wrong, or is "".
func (t Turn) Remark() string {
	switch t.Ending {
	case Crashed:
		return "failed (" + t.Crash + ")"
	case OutOfTime:
		return "was stopped when the time was up"
	case Flooded:
		return fmt.Sprintf("was stopped for printing over %d MiB", MaxOutput>>20)
	default:
		return ""
	}
}

// Play runs a command in the shell, with a board on standard input, until it exits or ctx ends. It then stops every
// process that the command started.
//
// Reaching the deadline of ctx is not an error. It is an error if ctx is cancelled or if the shell cannot run the
// command, because the program then did not get a fair turn.
func Play(ctx context.Context, command string, env []string, board string) (Turn, error) {
	if err := ctx.Err(); err != nil {
		return Turn{}, err
	}
	cmd := shell(command)
	cmd.Env, cmd.Stdin, cmd.WaitDelay = env, strings.NewReader(board+"\n"), pipeGrace
	var printed, errorText []byte
	flood := make(chan struct{})
	stdout, err := newOutputPipe(func(r io.Reader) {
		printed, _ = io.ReadAll(io.LimitReader(r, MaxOutput+1))
		if len(printed) > MaxOutput {
			close(flood)
		}
	})
	if err != nil {
		return Turn{}, err
	}
	defer stdout.close()
	stderr, err := newOutputPipe(func(r io.Reader) { errorText = readEnd(r) })
	if err != nil {
		return Turn{}, err
	}
	defer stderr.close()
	cmd.Stdout, cmd.Stderr = stdout.writer, stderr.writer
	began := time.Now()
	stop, err := start(cmd)
	if err != nil {
		return Turn{}, fmt.Errorf("cannot start the shell: %w", err)
	}

	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // all that matters is in cmd.ProcessState
		close(exited)
	}()
	var turn Turn
	select {
	case <-exited:
	case <-flood:
	case <-ctx.Done():
		turn.Ending = OutOfTime
	}
	turn.Took = time.Since(began)
	stop()
	<-exited
	stdout.close()
	stderr.close()
	if turn.Ending == OutOfTime && errors.Is(ctx.Err(), context.Canceled) {
		return Turn{}, ctx.Err()
	}
	return turn.complete(cmd, printed, errorText)
}

func (t Turn) complete(cmd *exec.Cmd, printed, errorText []byte) (Turn, error) {
	if len(printed) > MaxOutput {
		// The last word may be cut short.
		t.Ending, printed = Flooded, printed[:bytes.LastIndexAny(printed, " \t\r\n,")+1]
	}
	var unreadable error
	t.Words, unreadable = readWords(printed)
	if t.Ending == Finished && cmd.ProcessState.Success() && unreadable != nil {
		t.Ending, t.Crash = Crashed, unreadable.Error()
	}
	if t.Ending != Finished || cmd.ProcessState.Success() {
		return t, nil
	}
	t.Ending, t.Crash = Crashed, cmd.ProcessState.String()
	if text := strings.TrimSpace(string(errorText)); text != "" {
		t.Crash += ": " + cleanLine(text[strings.LastIndexByte(text, '\n')+1:])
	}
	if len(t.Words) == 0 && couldNotRun(cmd.ProcessState.ExitCode()) {
		return Turn{}, fmt.Errorf("the shell cannot run the command (%s)", t.Crash)
	}
	return t, nil
}

// readWords reads a program's output as a word list, up to the first error. The words have no control characters, so
// they are safe to save.
func readWords(printed []byte) (all []string, err error) {
	seen, count := map[string]bool{}, 0
	source := textfile.Source{Name: "its output", Reader: bytes.NewReader(printed), LongestLine: MaxOutput}
	err = lists.EachWord(source, func(word string) error {
		if word = phrase.Clean(word); !seen[word] && len(word) <= maxWordBytes {
			seen[word], all = true, append(all, word)
			count += lists.CountWords(word)
		}
		if count >= lists.MaxWords-roomForRemark {
			return lists.ErrTooManyWords
		}
		return nil
	})
	return all, err
}

func cleanLine(text string) string {
	return phrase.Clean(textfile.Tidy(strings.ToValidUTF8(text, "\ufffd")))
}

// readEnd reads a stream to its end, and returns the last bytes.
func readEnd(r io.Reader) (end []byte) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := r.Read(buffer)
		end = append(end, buffer[max(n-maxStderrBytes, 0):n]...)
		end = end[max(len(end)-maxStderrBytes, 0):]
		if err != nil {
			return end
		}
	}
}

// outputPipe is a pipe that a goroutine reads. If package exec made the pipe, waiting for a program would also wait for
// every child that the program left running.
type outputPipe struct {
	writer *os.File
	// close waits until the pipe has been read.
	close func()
}

func newOutputPipe(read func(io.Reader)) (outputPipe, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return outputPipe{}, err
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		read(reader)
	}()
	return outputPipe{writer, sync.OnceFunc(func() {
		_ = writer.Close() // nothing was written to this copy
		select {
		case <-done:
		case <-time.After(pipeGrace):
		}
		_ = reader.Close() // this ends a read that is still waiting
		<-done
	})}, nil
}
