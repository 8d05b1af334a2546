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

// Keys, as a terminal sends them. After Esc, wait for its effect: with the next key it would read as Alt.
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

// Ctrl returns a lower-case letter as it is sent with Ctrl held.
func Ctrl(letter rune) string { return string(letter - 'a' + 1) }

// patience is how long a screen may take to appear on a busy machine.
const patience = 30 * time.Second

// Terminal is a running program and its screen. Columns and rows count from 0.
type Terminal struct {
	t      testing.TB
	cmd    *exec.Cmd
	master *os.File
	before *term.State
	// changed has a value when there has been output since it was last read.
	changed chan struct{}
	// drained is closed at the end of the output, and exited at the end of the program.
	drained, exited chan struct{}

	mutex    sync.Mutex
	emulator *vt.Emulator
	output   strings.Builder
	bells    int
	modes    map[ansi.Mode]bool
}

// Start runs a command in a terminal of 256 colours. The command's Env is all that it
// inherits, and may set TERM. It is killed when the test ends.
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
		changed: make(chan struct{}, 1), drained: make(chan struct{}), exited: make(chan struct{}),
	}
	s.emulator.SetCallbacks(vt.Callbacks{
		Bell:        func() { s.bells++ },
		EnableMode:  func(mode ansi.Mode) { s.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { s.modes[mode] = false },
	})
	s.Resize(width, height)
	s.before, _ = term.GetState(int(master.Fd()))
	cmd.Env = append([]string{"TERM=xterm-256color", "PATH=" + os.Getenv("PATH")}, cmd.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = slave, slave, slave, ownSession()
	s.check(cmd.Start())

	go s.readOutput()
	go s.answerQueries()
	go func() {
		_ = cmd.Wait() // Wait reads the status
		close(s.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended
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
	defer close(s.drained)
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
	// The emulator blocks until its answers are read, even if nobody is left to hear them.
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

// Press puts the left button down.
func (s *Terminal) Press(x, y int) { s.mouse(0, x, y, 'M') }

// Drag moves the mouse with the left button down.
func (s *Terminal) Drag(x, y int) { s.mouse(32, x, y, 'M') }

// Release lets the left button up.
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

// WaitUntil returns the first screen that passes a test, or fails, saying what it waited for.
func (s *Terminal) WaitUntil(what string, passes func(screen string) bool) string {
	s.t.Helper()
	deadline := time.After(patience)
	for ended := false; ; {
		screen := s.Screen()
		if passes(screen) {
			return screen
		}
		if ended {
			s.t.Fatalf("waited in vain for %s; the screen is:\n%s", what, screen)
		}
		select {
		case <-s.changed:
		case <-s.drained:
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
	for _, done := range []chan struct{}{s.exited, s.drained} {
		select {
		case <-done:
		case <-time.After(patience):
			s.t.Fatalf("the program did not end; the screen is:\n%s", s.Screen())
		}
	}
	if err := s.Restored(); err != nil {
		s.t.Errorf("the terminal was not restored: %v", err)
	}
	return s.cmd.ProcessState.ExitCode()
}

// Restored says what about the terminal is not as a shell wants it.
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
	case err == nil && s.before != nil && *now != *s.before:
		return errors.New("it is in raw mode")
	}
	return nil
}
