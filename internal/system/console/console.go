// Package console manages a program's standard streams and its exit. It knows whether each stream is a terminal and
// whether it can show colour, and it turns errors and signals into exit statuses.
package console

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"gobble/internal/base/phrase"
	"gobble/internal/system/styling"
)

// ColourMode is the value of --color.
type ColourMode string

// The values of a ColourMode.
const (
	AutoColour   ColourMode = "auto"
	AlwaysColour ColourMode = "always"
	NeverColour  ColourMode = "never"
)

// Set parses the flag's value.
func (m *ColourMode) Set(text string) error {
	mode := ColourMode(strings.ToLower(text))
	if mode != AutoColour && mode != AlwaysColour && mode != NeverColour {
		return fmt.Errorf("choose from %s, %s, %s", AutoColour, AlwaysColour, NeverColour)
	}
	*m = mode
	return nil
}

func (m *ColourMode) String() string { return string(*m) }

// Type returns the placeholder for the flag's value in the help.
func (m *ColourMode) Type() string { return "WHEN" }

// Console holds the standard streams of one run of a program.
type Console struct {
	// Program is the name at the start of each error message.
	Program  string
	In       io.Reader
	Out, Err io.Writer
	Colour   ColourMode

	errMutex      sync.Mutex
	progressShown bool
	// held collects messages while a full-screen view is showing, because they would garble it. See Hold.
	held       *strings.Builder
	interrupts interrupts
}

// System returns a Console on the process's real standard streams.
func System(program string) *Console {
	return &Console{Program: program, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Colour: AutoColour}
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Style returns the colour setting and the width to use for a stream.
func (c *Console) Style(stream io.Writer) styling.Style {
	const defaultWidth, maxWidth = 80, 100
	style := styling.Style{Colour: c.Colour == AlwaysColour, Width: defaultWidth}
	if file, ok := stream.(*os.File); ok && IsTerminal(file) {
		if c.Colour == AutoColour {
			style.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour(file)
		}
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			style.Width = min(width, maxWidth)
		}
	}
	return style
}

// Say writes text to standard error unchanged. Like Note and Complain, it is safe for concurrent use.
func (c *Console) Say(text string) {
	c.errMutex.Lock()
	defer c.errMutex.Unlock()
	if c.held != nil {
		c.held.WriteString(text)
		return
	}
	if c.progressShown {
		text, c.progressShown = clearLine+text, false
	}
	_, _ = io.WriteString(c.Err, text) // an error on standard error cannot be reported anywhere
}

// Hold runs work, and delays all messages until it returns. No other goroutine may write a message at the moment when
// work starts or ends.
func (c *Console) Hold(work func()) {
	held := new(strings.Builder)
	c.held = held
	work()
	c.held = nil
	c.Say(held.String())
}

// Note tells the user something that is neither a result nor an error.
func (c *Console) Note(text string) {
	c.Say(c.Style(c.Err).Accent("note:") + " " + phrase.CleanLines(strings.TrimSpace(text)) + "\n")
}

// Notef is Note with a format.
func (c *Console) Notef(format string, args ...any) { c.Note(fmt.Sprintf(format, args...)) }

// Complain prints an error on standard error.
func (c *Console) Complain(err error) {
	c.Say(c.Style(c.Err).Bad(c.Program+":") + " " + phrase.CleanLines(strings.TrimSpace(err.Error())) + "\n")
}

// IsTerminalPath reports whether a path, such as /dev/tty, leads to a terminal.
func IsTerminalPath(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false
	}
	defer device.Close()
	return IsTerminal(device)
}

// DropTyping discards a half-typed line at the terminal, which would otherwise go to the shell. If the person was
// interrupted while typing, it first gives them a moment to notice and stop.
func (c *Console) DropTyping(wasInterrupted bool) {
	const timeToStopTyping = 700 * time.Millisecond
	if file, ok := c.In.(*os.File); ok && IsTerminal(file) {
		if wasInterrupted {
			time.Sleep(timeToStopTyping)
		}
		_ = flushInput(file) // if this fails, the shell gets the letters
	}
}
