// Package tui has the small parts that the full-screen views share: styles of text, keys, panels and frame timing.
// Its subpackages have one job each:
//
//	pixel          pictures and large letters, made of half-block characters
//	boardview      a board's cubes, the timer around them, and the large clock
//	gamescreen     the screen of gobble play
//	wallscreen     the screen of gobble show, for a projector
//	refereescreen  the screen of gobble referee
package tui

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Action is something that the user can do at the moment. One list of actions defines a screen's keys and its footer.
type Action struct {
	// The footer shows KeyLabel and then Label, as in "Tab turn". An action with no Label is not shown.
	KeyLabel, Label string
	// Keys are named as Bubble Tea names them, and separated by spaces.
	Keys string
	Run  func() tea.Cmd
}

// Listed returns an action that is shown in the footer.
func Listed(keyLabel, label, keys string, run func() tea.Cmd) Action {
	return Action{KeyLabel: keyLabel, Label: label, Keys: keys, Run: run}
}

// Unlisted returns an action that is not shown in the footer.
func Unlisted(keys string, run func() tea.Cmd) Action { return Action{Keys: keys, Run: run} }

// Do turns a plain function into an action's Run.
func Do(work func()) func() tea.Cmd {
	return func() tea.Cmd {
		work()
		return nil
	}
}

// Quit is the Run of an action that ends the program.
func Quit() tea.Cmd { return tea.Quit }

// HandleKey runs the first action that is bound to a key.
func HandleKey(actions []Action, key tea.KeyPressMsg) (cmd tea.Cmd, found bool) {
	for _, action := range actions {
		if slices.Contains(strings.Fields(action.Keys), key.String()) {
			return action.Run(), true
		}
	}
	return nil, false
}

const frameTime = 100 * time.Millisecond

// Tick is the message that asks a screen to draw its next frame.
type Tick struct{}

// Ticker schedules frames while a screen is animated. It never has more than one Tick on its way.
type Ticker struct{ waiting bool }

// Next must be called with every message. It returns the command that schedules a frame, or nil if none is needed.
func (t *Ticker) Next(msg tea.Msg, animated bool) tea.Cmd {
	if _, arrived := msg.(Tick); arrived {
		t.waiting = false
	}
	if t.waiting || !animated {
		return nil
	}
	t.waiting = true
	return tea.Tick(frameTime, func(time.Time) tea.Msg { return Tick{} })
}

// SearchDone is the message that a search for a new board has ended.
type SearchDone struct {
	// Apply makes the new board the current one, or returns the error of the search.
	Apply func() error
}

// SearchInBackground returns a command that runs a search for a board while the screen stays responsive.
func SearchInBackground(search func() func() error) tea.Cmd {
	return func() tea.Msg { return SearchDone{search()} }
}
