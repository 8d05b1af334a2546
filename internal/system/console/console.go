// Package console is a program's standard streams: whether each is a terminal,
// whether it takes colour, and how the program ends.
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

// The ways to decide on colour.
const (
	AutoColour   ColourMode = "auto"
	AlwaysColour ColourMode = "always"
	NeverColour  ColourMode = "never"
)

// Set takes the flag's value.
func (m *ColourMode) Set(text string) error {
	mode := ColourMode(strings.ToLower(text))
	if mode != AutoColour && mode != AlwaysColour && mode != NeverColour {
		return fmt.Errorf("choose from %s, %s, %s", AutoColour, AlwaysColour, NeverColour)
	}
	*m = mode
	return nil
}

func (m *ColourMode) String() string { return string(*m) }

// Type names the flag's value in the help.
func (m *ColourMode) Type() string { return "WHEN" }

// Console is the streams of one run.
type Console struct {
	// Program starts each error message.
	Program  string
	In       io.Reader
	Out, Err io.Writer
	Colour   ColourMode

	errMutex    sync.Mutex
	statusShown bool
	// held gathers what is said while a full-screen view would be torn by it.
	held       *strings.Builder
	interrupts interrupts
}

// System returns the process's own streams.
func System(program string) *Console {
	return &Console{Program: program, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Colour: AutoColour}
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Style returns how to show text on a stream.
func (c *Console) Style(stream io.Writer) styling.Style {
	const usualWidth, widestComfortable = 80, 100
	style := styling.Style{Colour: c.Colour == AlwaysColour, Width: usualWidth}
	if file, ok := stream.(*os.File); ok && IsTerminal(file) {
		if c.Colour == AutoColour {
			style.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && takesColour(file)
		}
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			style.Width = min(width, widestComfortable)
		}
	}
	return style
}

// Say writes text to standard error as it is. Like Note and Complain, it is safe for concurrent use.
func (c *Console) Say(text string) {
	c.errMutex.Lock()
	defer c.errMutex.Unlock()
	if c.held != nil {
		c.held.WriteString(text)
		return
	}
	if c.statusShown {
		text, c.statusShown = clearTheLine+text, false
	}
	_, _ = io.WriteString(c.Err, text) // there is nowhere left to report it
}

// Hold keeps back all that is said until work is done. Nothing else may speak as it starts or ends.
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

// Complain reports an error.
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

// DropTyping discards a line that is half typed at the terminal, which would otherwise
// go to the shell. Somebody who was cut off is first given a moment to notice.
func (c *Console) DropTyping(cutOff bool) {
	const toNotice = 700 * time.Millisecond
	if file, ok := c.In.(*os.File); ok && IsTerminal(file) {
		if cutOff {
			time.Sleep(toNotice)
		}
		_ = flushInput(file) // at worst the letters stay
	}
}
