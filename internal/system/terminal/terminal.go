// Package terminal runs a Bubble Tea model full-screen, and gives it a canvas to draw on.
//
// It stays clear of lipgloss and bubbles, which do work at start-up that every
// command would pay for.
package terminal

import (
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"gobble/internal/system/console"
)

// Look tells a model how the terminal shows things. It is the first message,
// and comes again if the terminal turns out to be light.
type Look struct {
	// Colour is false under NO_COLOR or --color never. Colours are then dropped;
	// bold, dim, reverse and underline stay.
	Colour bool
	// Basic is true where there are only 16 colours, to which others are rounded.
	Basic bool
	Light bool
}

// Suspending tells a model of Ctrl-Z before the program stops, so that it can pause.
type Suspending struct{}

// ErrNoScreen refuses to run where nothing can be drawn.
var ErrNoScreen = errors.New("this needs a terminal that can move its cursor, on both standard input and output")

// IsScreen reports whether a console can show a full-screen program.
func IsScreen(c *console.Console) bool {
	return console.IsTerminal(c.In) && console.IsTerminal(c.Out) && os.Getenv("TERM") != "dumb"
}

// Bell is the command that rings the bell.
func Bell() tea.Msg { return tea.RawMsg{Msg: "\a"} }

// Run shows a model on the alternate screen until it quits, and returns it as it then is.
// However it ends, by a panic too, the terminal is restored. After Ctrl-C, a hang-up
// or a request to terminate the error is console.Interrupted, and there is time to save.
func Run(c *console.Console, model tea.Model) (tea.Model, error) {
	if !IsScreen(c) {
		return model, ErrNoScreen
	}
	colours := profile(c)
	f := &frame{model: model, look: Look{Colour: colours > colorprofile.ASCII, Basic: colours == colorprofile.ANSI}}
	program := tea.NewProgram(f, tea.WithInput(c.In), tea.WithOutput(c.Out), tea.WithColorProfile(colours), tea.WithoutSignalHandler())

	// A closing window sends two hang-ups, and the console would exit at the second with nothing saved.
	hangUps := make(chan os.Signal, 1)
	interrupt, finished := c.CatchInterrupt(), make(chan struct{})
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Ignore(syscall.SIGHUP)
		signal.Notify(hangUps, syscall.SIGHUP)
	}
	defer close(finished)
	c.OnInterrupt(program.Kill)
	go func() {
		select {
		case <-finished:
			return
		case <-interrupt.Done():
		case <-hangUps:
		}
		f.interrupted.Store(true)
		program.Send(tea.QuitMsg{})
	}()

	_, err := program.Run()
	if gone := !console.IsTerminal(c.In); gone || f.interrupted.Load() {
		err = console.Interrupted
	}
	return f.model, err
}

func profile(c *console.Console) colorprofile.Profile {
	if !c.Style(c.Out).Colour {
		return colorprofile.ASCII
	}
	// The console has weighed NO_COLOR against --color already.
	return max(colorprofile.Detect(c.Out, append(os.Environ(), "NO_COLOR=")), colorprofile.ANSI)
}

// frame gives a model the keys and the screen that every program here has.
type frame struct {
	model       tea.Model
	look        Look
	interrupted atomic.Bool
}

func (f *frame) Init() tea.Cmd {
	return tea.Batch(f.pass(f.look), f.model.Init(), tea.RequestBackgroundColor)
}

func (f *frame) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		msg = asOnAnyTerminal(key)
	}
	switch msg := msg.(type) {
	case tea.BackgroundColorMsg:
		f.look.Light = !msg.IsDark()
		return f, f.pass(f.look)
	case tea.KeyPressMsg:
		switch msg.String() {
		case "ctrl+c":
			f.interrupted.Store(true)
			return f, tea.Quit
		case "ctrl+z":
			cmd := f.pass(Suspending{})
			if canSuspend() {
				cmd = tea.Batch(cmd, tea.Suspend)
			}
			return f, cmd
		}
	}
	return f, f.pass(msg)
}

func (f *frame) pass(msg tea.Msg) (cmd tea.Cmd) {
	f.model, cmd = f.model.Update(msg)
	return cmd
}

func (f *frame) View() tea.View {
	view := f.model.View()
	view.AltScreen, view.KeyboardEnhancements.ReportAlternateKeys = true, true
	return view
}
