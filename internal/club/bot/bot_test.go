//go:build !windows

package bot

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const code = "en:pers/latg/sine/ters"

func TestTurns(t *testing.T) {
	for _, test := range []struct {
		command, words, remark string
	}{
		{`cat | tr :/ '  '; echo $WORD`, "en pers latg sine ters tears", ""},
		{`printf '1. sit, net\r\n\033[1mgnat\033[0m sit\nte\0a'`, "sit net gnat tea", ""},
		{`true`, "", ""},
		{`echo sit; echo first >&2; echo last >&2; exit 3`, "sit", "failed (exit status 3: last)"},
		{`echo sit; kill -KILL $$`, "sit", "failed (signal: killed)"},
		{`echo sit; exit 127`, "sit", "failed (exit status 127)"},
		{`echo sit; yes "$(printf '%0999d' 0) plasterers"`, "sit plasterers", "was stopped for printing over 4 MiB"},
		{`echo sit; yes | tr -d '\n'`, "sit", "was stopped for printing over 4 MiB"},
		{`yes | head -c 1000000 >&2; echo sit`, "sit", ""},
	} {
		turn, err := Play(t.Context(), test.command, append(os.Environ(), "WORD=tears"), code)
		if err != nil || strings.Join(turn.Words, " ") != test.words || turn.Remark() != test.remark {
			t.Errorf("%s: got %.99q, %q, %v; want %q, %q",
				test.command, turn.Words, turn.Remark(), err, test.words, test.remark)
		}
	}
}

func TestACommandThatCannotRunHasNoTurn(t *testing.T) {
	_, err := Play(t.Context(), "./no-such-bot", os.Environ(), code)
	if err == nil || !strings.Contains(err.Error(), "no-such-bot") {
		t.Errorf("got %v", err)
	}
}

// timeUp is a context whose deadline comes when it is cancelled.
type timeUp struct{ context.Context }

func (c timeUp) Err() error {
	if c.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

// playHolding plays a command whose processes hold a named pipe open. It calls ready when they write a line to the
// pipe, and fails the test unless all of them end.
func playHolding(ctx context.Context, t *testing.T, command string, ready func()) (Turn, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	closed := make(chan error, 1)
	go func() {
		pipe, err := os.Open(path)
		if err == nil {
			defer pipe.Close()
			_, err = bufio.NewReader(pipe).ReadString('\n')
			ready()
			_, _ = io.ReadAll(pipe)
		}
		closed <- err
	}()
	turn, err := Play(ctx, `exec 3>"$PIPE"; `+command, append(os.Environ(), "PIPE="+path), code)
	select {
	case pipeErr := <-closed:
		if pipeErr != nil {
			t.Fatal(pipeErr)
		}
	case <-time.After(30 * time.Second):
		t.Fatalf("%s: a child is still running", command)
	}
	return turn, err
}

func TestAProgramThatHangsIsStoppedWithItsChildren(t *testing.T) {
	commands := []string{`trap '' TERM INT; echo sit; sleep 60 & echo >&3; sleep 60; echo late`}
	if _, err := exec.LookPath("timeout"); err == nil && runtime.GOOS == "linux" {
		commands = append(commands, `echo sit; timeout 60 sh -c 'echo >&3; sleep 60'; echo late`)
	}
	for _, command := range commands {
		ctx, cancel := context.WithCancel(t.Context())
		turn, err := playHolding(timeUp{ctx}, t, command, cancel)
		if err != nil || turn.Ending != OutOfTime || !slices.Equal(turn.Words, []string{"sit"}) {
			t.Errorf("%s: got %+v, %v", command, turn, err)
		}
	}
}

func TestChildrenLeftBehindAreStopped(t *testing.T) {
	turn, err := playHolding(t.Context(), t, `sleep 60 & echo >&3; echo sit`, func() {})
	if err != nil || turn.Ending != Finished || !slices.Equal(turn.Words, []string{"sit"}) {
		t.Errorf("got %+v, %v", turn, err)
	}
}

func TestAnInterruptedTurnDoesNotCount(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if turn, err := playHolding(ctx, t, `echo sit; echo >&3; sleep 60`, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", turn, err)
	}
}
