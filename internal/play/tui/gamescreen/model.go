// Package gamescreen is the screen of gobble play and gobble study. It draws a round, and passes the player's keys and
// clicks on to it.
//
// The screen follows the state of the round. Before the start it is a lobby with the settings, then the game itself,
// and then the result. It is a Bubble Tea model: Update handles one message, and View draws the whole screen again.
package gamescreen

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/play/practice"
	"gobble/internal/play/session"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

// Host deals the games and stores their results. If it returns an error, the screen shows the error and carries on
// with whatever Game the host has at that point.
type Host interface {
	Game() session.Game
	// Pane returns the settings that the lobby shows.
	Pane() []session.Setting
	// Change selects another choice for one row of the Pane.
	Change(row, choice int) error
	NewBoard() (session.Search, error)
	SameBoard() error
	// Keep stores a round that is over. It is called again when the round may have changed.
	Keep() error
	// Allow accepts a refused word, and remembers it.
	Allow(word string) error
}

// Run runs the game until the player quits. If they quit during a round, the caller must end that round.
// smallWindowTip tells a player whose window is too small how to play without the full screen.
func Run(c *console.Console, host Host, smallWindowTip string) error {
	_, err := terminal.Run(c, newModel(host, smallWindowTip))
	return err
}

const (
	// flashTime is how long a word's path stays highlighted after Enter.
	flashTime = 600 * time.Millisecond
	// lockTime is how long the result ignores the keys that would leave it, after the time runs out. A player who is
	// still typing would otherwise dismiss the result by accident.
	lockTime = time.Second
)

type model struct {
	// Either host is set, for a game, or practice is set.
	practice       *practice.Session
	host           Host
	smallWindowTip string
	session.Game
	look   terminal.Look
	window image.Point
	now    time.Time
	ticker tui.Ticker
	// buttons are the clickable areas of the last frame.
	buttons []button
	// settings are the rows in the lobby, and settingRow is the one that the arrow keys change.
	settings   []session.Setting
	settingRow int
	// searchStart is when the search for a new board began. It is zero when no search is running.
	searchStart time.Time

	roundView
}

// roundView is the state that is reset for each round.
type roundView struct {
	entry  entry
	list   listPosition
	notice notice
	// turns counts the board's quarter turns, clockwise.
	turns int
	// highlight is shown until highlightUntil or, if that is zero, until the next word is begun.
	highlight      boardview.Highlight
	highlightUntil time.Time
	dragging       bool
	// undoOnRelease is set while the mouse button is down on the word's last cube and has not moved to another cube.
	undoOnRelease bool
	// endedAt is zero until the end of the round has been handled.
	endedAt time.Time
	// missed is empty until the player asks to see the missed words.
	missed []section
	// duel is set when a round that answers a challenge is over.
	duel *report.Duel
}

// notice is the message under the board.
type notice struct {
	text string
	tone tui.Tone
}

type button struct {
	area image.Rectangle
	run  func() tea.Cmd
}

func newModel(host Host, smallWindowTip string) *model {
	m := &model{host: host, smallWindowTip: smallWindowTip, now: time.Now()}
	m.reload(nil)
	return m
}

// reload fetches the host's game after a request to the host, and shows the request's error if there was one.
func (m *model) reload(requestErr error) {
	game := m.host.Game()
	if game.Round != m.Round {
		m.roundView = roundView{entry: entry{board: game.Solution.Board}}
	}
	m.Game, m.settings = game, m.host.Pane()
	if requestErr != nil {
		m.notice = notice{requestErr.Error(), tui.Bad}
	}
}

func (m *model) state() round.State { return m.Round.State(m.now) }

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.now = time.Now()
	// The time may have run out since the last frame. Check that first, so that lockTime applies to this message too.
	cmds := []tea.Cmd{m.handleRoundEnd()}
	switch msg := msg.(type) {
	case tui.Tick:
	case tui.SearchDone:
		m.searchStart = time.Time{}
		m.reload(msg.Apply())
	case terminal.Look:
		m.look = msg
	case terminal.Suspending:
		m.stopClock()
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
	default:
		if m.fitsWindow() {
			cmds = append(cmds, m.handleInput(msg))
		} else if key, ok := msg.(tea.KeyPressMsg); ok && key.Code == tea.KeyEscape && m.canQuitAtOnce() {
			return m, tea.Quit
		}
	}
	if !m.fitsWindow() {
		m.stopClock()
	}
	return m, tea.Batch(append(cmds, m.handleRoundEnd(), m.ticker.Next(msg, m.isAnimated()))...)
}

// stopClock pauses the round when the player cannot see it. A practice card has no time limit, so it goes on.
func (m *model) stopClock() {
	if m.practice == nil {
		m.Round.Pause(m.now)
	}
}

// isAnimated reports whether the screen changes without any input.
func (m *model) isAnimated() bool {
	return m.state() == round.Ready || m.state() == round.Playing ||
		m.isResultLocked() || m.isSearching() || m.now.Before(m.highlightUntil)
}

// canQuitAtOnce reports whether quitting would lose nothing.
func (m *model) canQuitAtOnce() bool { return m.state() == round.Ready || m.practice != nil }

func (m *model) isSearching() bool { return !m.searchStart.IsZero() }

func (m *model) isResultLocked() bool {
	return m.state() == round.Over && m.Round.Ending(m.now) == round.TimeUp && m.now.Sub(m.endedAt) < lockTime
}

// handleRoundEnd stores the round and rings the bell, the first time that it is called after the round is over.
func (m *model) handleRoundEnd() tea.Cmd {
	if m.state() != round.Over || !m.endedAt.IsZero() {
		return nil
	}
	m.endedAt, m.list, m.highlight, m.notice = m.now, listPosition{}, boardview.Highlight{}, notice{}
	if !m.Round.TakesWords(m.now) {
		m.entry.clear()
	}
	if m.practice != nil {
		m.showAnswer()
		return nil
	}
	m.reload(m.host.Keep())
	if duel, ok := m.Duel(m.now); ok {
		m.duel = &duel
	}
	if m.Bell && m.Round.Ending(m.now) == round.TimeUp {
		return terminal.Bell
	}
	return nil
}
