// Package terminal runs a Bubble Tea model full-screen, and gives it a canvas to draw on.
//
// It does not use lipgloss or bubbles, because they do work at start-up that would slow down every command.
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

// Look is a message that tells a model what the terminal can show. It is the model's first message, and is sent again
// when the terminal reports its background colour.
type Look struct {
	// Colour is false under NO_COLOR or --color never. Colours are then dropped, but bold, dim, reverse and underline
	// still show.
	Colour bool
	// Basic is true if the terminal has only 16 colours. Other colours are rounded to those.
	Basic bool
	Light bool
}

// Suspending is sent to a model when Ctrl-Z is pressed, before the program stops, so that the model can pause.
type Suspending struct{}

// ErrNoScreen is the error of Run when the console cannot show a full-screen program.
var ErrNoScreen = errors.New("this needs a terminal that can move its cursor, on both standard input and output")

// IsScreen reports whether a console can show a full-screen program.
func IsScreen(c *console.Console) bool {
	return console.IsTerminal(c.In) && console.IsTerminal(c.Out) && os.Getenv("TERM") != "dumb"
}

// Bell is a Bubble Tea command that rings the terminal's bell.
func Bell() tea.Msg { return tea.RawMsg{Msg: "\a"} }

// Run shows a model on the alternate screen until it quits, and returns the final model. It always restores the
// terminal, even after a panic. After Ctrl-C, SIGHUP or SIGTERM it returns console.Interrupted, and the caller still
// has time to save.
func Run(c *console.Console, model tea.Model) (tea.Model, error) {
	if !IsScreen(c) {
		return model, ErrNoScreen
	}
	colours := colourProfile(c)
	look := Look{Colour: colours > colorprofile.ASCII, Basic: colours == colorprofile.ANSI}
	w := &wrapper{model: model, look: look}
	program := tea.NewProgram(w,
		tea.WithInput(c.In), tea.WithOutput(c.Out), tea.WithColorProfile(colours), tea.WithoutSignalHandler())

	// A closing window sends SIGHUP twice. The console would exit at the second one, before anything is saved, so take
	// SIGHUP away from it.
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
		w.interrupted.Store(true)
		program.Send(tea.QuitMsg{})
	}()

	_, err := program.Run()
	if terminalClosed := !console.IsTerminal(c.In); terminalClosed || w.interrupted.Load() {
		err = console.Interrupted
	}
	return w.model, err
}

func colourProfile(c *console.Console) colorprofile.Profile {
	if !c.Style(c.Out).Colour {
		return colorprofile.ASCII
	}
	// The console has already decided between NO_COLOR and --color, so hide NO_COLOR from the library.
	return max(colorprofile.Detect(c.Out, append(os.Environ(), "NO_COLOR=")), colorprofile.ANSI)
}

// wrapper adds to a model what all the full-screen programs share: the alternate screen, Ctrl-C and Ctrl-Z.
type wrapper struct {
	model       tea.Model
	look        Look
	interrupted atomic.Bool
}

func (w *wrapper) Init() tea.Cmd {
	return tea.Batch(w.forward(w.look), w.model.Init(), tea.RequestBackgroundColor)
}

func (w *wrapper) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		msg = normalizeKey(key)
	}
	switch msg := msg.(type) {
	case tea.BackgroundColorMsg:
		w.look.Light = !msg.IsDark()
		return w, w.forward(w.look)
	case tea.KeyPressMsg:
		switch msg.String() {
		case "ctrl+c":
			w.interrupted.Store(true)
			return w, tea.Quit
		case "ctrl+z":
			cmd := w.forward(Suspending{})
			if canSuspend() {
				cmd = tea.Batch(cmd, tea.Suspend)
			}
			return w, cmd
		}
	}
	return w, w.forward(msg)
}

func (w *wrapper) forward(msg tea.Msg) (cmd tea.Cmd) {
	w.model, cmd = w.model.Update(msg)
	return cmd
}

func (w *wrapper) View() tea.View {
	view := w.model.View()
	view.AltScreen, view.KeyboardEnhancements.ReportAlternateKeys = true, true
	return view
}
