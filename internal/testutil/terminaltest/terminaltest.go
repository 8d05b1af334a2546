// Package terminaltest runs a program in a real pseudo-terminal, and reads its screen with an emulator.
package terminaltest

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// The bytes that a terminal sends for keys. After Esc, wait for its effect before sending more, because Esc followed at
// once by another key is read as Alt with that key.
const (
	Enter     = "\r"
	Tab       = "\t"
	Esc       = "\x1b"
	Backspace = "\x7f"
	Delete    = "\x1b[3~"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
)

// Ctrl returns what a terminal sends for Ctrl with a lower-case letter.
func Ctrl(letter rune) string { return string(letter - 'a' + 1) }

// timeout is how long a screen may take to appear on a busy machine.
const timeout = 30 * time.Second

// Terminal is a running program and its screen. Columns and rows count from 0.
type Terminal struct {
	t            testing.TB
	cmd          *exec.Cmd
	master       *os.File
	initialState *term.State
	// changed receives a value whenever there is new output.
	changed chan struct{}
	// outputEnded is closed at the end of the output. exited is closed when the program has exited.
	outputEnded, exited chan struct{}

	mutex    sync.Mutex
	emulator *vt.Emulator
	output   strings.Builder
	bells    int
	modes    map[ansi.Mode]bool
}

// Start runs a command in a terminal with 256 colours. The command's environment is only TERM, PATH and cmd.Env, which
// may override TERM. The command is killed when the test ends.
func Start(t testing.TB, cmd *exec.Cmd, width, height int) *Terminal {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no pseudo-terminal of this kind")
	}
	master, slave, err := pty.Open()
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	defer slave.Close()
	s := &Terminal{
		t: t, cmd: cmd, master: master, emulator: vt.NewEmulator(width, height), modes: map[ansi.Mode]bool{},
		changed: make(chan struct{}, 1), outputEnded: make(chan struct{}), exited: make(chan struct{}),
	}
	s.emulator.SetCallbacks(vt.Callbacks{
		Bell:        func() { s.bells++ },
		EnableMode:  func(mode ansi.Mode) { s.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { s.modes[mode] = false },
	})
	s.Resize(width, height)
	s.initialState, _ = term.GetState(int(master.Fd()))
	cmd.Env = append([]string{"TERM=xterm-256color", "PATH=" + os.Getenv("PATH")}, cmd.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = slave, slave, slave, newSession()
	s.check(cmd.Start())

	go s.readOutput()
	go s.answerQueries()
	go func() {
		_ = cmd.Wait() // Wait reads the status
		close(s.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended already
		<-s.exited
		_ = master.Close()
		if replies, ok := s.emulator.InputPipe().(io.Closer); ok {
			_ = replies.Close()
		}
	})
	return s
}

func (s *Terminal) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *Terminal) readOutput() {
	defer close(s.outputEnded)
	buffer := make([]byte, 1<<15)
	for {
		n, err := s.master.Read(buffer)
		s.mutex.Lock()
		s.output.Write(buffer[:n])
		_, _ = s.emulator.Write(buffer[:n]) // it fails only once closed
		s.mutex.Unlock()
		select {
		case s.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

func (s *Terminal) answerQueries() {
	_, _ = io.Copy(s.master, s.emulator)
	// The emulator blocks until its answers are read, so keep reading them after the program has exited.
	_, _ = io.Copy(io.Discard, s.emulator)
}

// Send types text and keys.
func (s *Terminal) Send(keys ...string) {
	s.t.Helper()
	_, err := s.master.WriteString(strings.Join(keys, ""))
	s.check(err)
}

func (s *Terminal) mouse(button, x, y int, final rune) {
	s.t.Helper()
	s.Send(fmt.Sprintf("\x1b[<%d;%d;%d%c", button, x+1, y+1, final))
}

// Press presses the left mouse button.
func (s *Terminal) Press(x, y int) { s.mouse(0, x, y, 'M') }

// Drag moves the mouse with the left button down.
func (s *Terminal) Drag(x, y int) { s.mouse(32, x, y, 'M') }

// Release releases the left mouse button.
func (s *Terminal) Release(x, y int) { s.mouse(0, x, y, 'm') }

// Click is Press and Release.
func (s *Terminal) Click(x, y int) {
	s.Press(x, y)
	s.Release(x, y)
}

// Resize changes the size of the window.
func (s *Terminal) Resize(width, height int) {
	s.t.Helper()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.emulator.Resize(width, height)
	s.check(pty.Setsize(s.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

// Signal sends the program a signal.
func (s *Terminal) Signal(signal os.Signal) {
	s.t.Helper()
	s.check(s.cmd.Process.Signal(signal))
}

// Screen returns the text on the screen.
func (s *Terminal) Screen() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.emulator.String()
}

// Output returns all that the program has written, escape codes included.
func (s *Terminal) Output() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.output.String()
}

// Bells returns how often the bell has rung.
func (s *Terminal) Bells() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.bells
}

// WaitUntil returns the first screen for which passes returns true. If none comes, it fails the test with a message
// that includes what.
func (s *Terminal) WaitUntil(what string, passes func(screen string) bool) string {
	s.t.Helper()
	deadline := time.After(timeout)
	for ended := false; ; {
		screen := s.Screen()
		if passes(screen) {
			return screen
		}
		if ended {
			s.t.Fatalf("gave up waiting for %s; the screen is:\n%s", what, screen)
		}
		select {
		case <-s.changed:
		case <-s.outputEnded:
			ended = true
		case <-deadline:
			ended = true
		}
	}
}

// WaitFor waits for a text, and returns where it first starts.
func (s *Terminal) WaitFor(text string) (x, y int) {
	s.t.Helper()
	screen := s.WaitUntil(fmt.Sprintf("%q", text), func(screen string) bool { return strings.Contains(screen, text) })
	x, y, _ = Find(screen, text)
	return x, y
}

// WaitGone waits until a text is not on the screen.
func (s *Terminal) WaitGone(text string) {
	s.t.Helper()
	s.WaitUntil(fmt.Sprintf("%q to go", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// Find returns where a text first starts on a screen.
func Find(screen, text string) (x, y int, found bool) {
	before, _, found := strings.Cut(screen, text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n"), found
}

// Wait returns the program's exit status. It fails the test if the terminal was not restored.
func (s *Terminal) Wait() int {
	s.t.Helper()
	for _, done := range []chan struct{}{s.exited, s.outputEnded} {
		select {
		case <-done:
		case <-time.After(timeout):
			s.t.Fatalf("the program did not end; the screen is:\n%s", s.Screen())
		}
	}
	if err := s.Restored(); err != nil {
		s.t.Errorf("the terminal was not restored: %v", err)
	}
	return s.cmd.ProcessState.ExitCode()
}

// Restored returns an error if the terminal is not in the state that a shell expects.
func (s *Terminal) Restored() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// On some systems the state cannot be read once the program has gone.
	now, err := term.GetState(int(s.master.Fd()))
	switch {
	case s.emulator.IsAltScreen():
		return errors.New("the alternate screen is on")
	case s.emulator.CursorHidden():
		return errors.New("the cursor is hidden")
	case s.modes[ansi.ModeMouseButtonEvent] || s.modes[ansi.ModeMouseAnyEvent]:
		return errors.New("the mouse is reported")
	case err == nil && s.initialState != nil && *now != *s.initialState:
		return errors.New("it is in raw mode")
	}
	return nil
}
