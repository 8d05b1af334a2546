// Package tui has the full-screen views: the game, the board on a wall, and the referee. Each draws a round, and sends it
// what the player wants.
package tui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

// Host deals the games and keeps what comes of them. The player is shown its
// errors and plays on, with whatever Game it then has.
type Host interface {
	Game() session.Game
	Pane() []session.Setting
	// Change gives a row of the Pane another of its choices.
	Change(row, choice int) error
	NewBoard() (session.Search, error)
	SameBoard() error
	// Keep stores a round that is over. It is called again when the round may have changed.
	Keep() error
	// Allow accepts a refused word, and remembers it.
	Allow(word string) error
}

// Play runs the game until the player leaves. A round that is cut short is left for the caller to end.
func Play(c *console.Console, host Host) error {
	_, err := terminal.Run(c, newModel(host))
	return err
}

const (
	frameTime = 100 * time.Millisecond
	// flashTime is how long a word's path stays lit after Enter.
	flashTime = 600 * time.Millisecond
	// guardTime is how long after time is up the keys that leave the result do nothing.
	guardTime = time.Second
)

type tick struct{}

// searched is the end of a search.
type searched struct{ take func() error }

type model struct {
	host Host
	session.Game
	look   terminal.Look
	window image.Point
	now    time.Time
	frames ticker
	// targets are the things to click, as they were last drawn.
	targets []target
	// settings is the pane, and settingRow the row that the arrows change.
	settings   []session.Setting
	settingRow int
	// searchedSince is when the search for a new board began, and zero if there is none.
	searchedSince time.Time

	roundView
}

// roundView is what starts afresh with each round.
type roundView struct {
	entry  entry
	list   list
	notice notice
	// turns counts the board's quarter turns, clockwise.
	turns int
	// lit is a path shown for a moment, or with no end until the next word.
	lit      highlight
	litUntil time.Time
	// stepBack is set while a press on the last cube may still be a click and not the start of a drag.
	dragging, stepBack bool
	endedAt            time.Time
	missed             []section
	// duel is set when a round that answers a challenge is over.
	duel *report.Duel
}

type highlight struct {
	path board.Path
	tone tone
}

type notice struct {
	text string
	tone tone
}

type target struct {
	area image.Rectangle
	run  func() tea.Cmd
}

func newModel(host Host) *model {
	m := &model{host: host, now: time.Now()}
	m.load(nil)
	return m
}

// load takes the host's game after a request that ended with err.
func (m *model) load(err error) {
	game := m.host.Game()
	if game.Round != m.Round {
		m.roundView = roundView{entry: entry{board: game.Solution.Board}}
	}
	m.Game, m.settings = game, m.host.Pane()
	if err != nil {
		m.notice = notice{err.Error(), bad}
	}
}

func (m *model) state() round.State { return m.Round.State(m.now) }

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.now = time.Now()
	// Time may have run out since the last frame, and what was pressed must meet the guard.
	cmds := []tea.Cmd{m.noticeEnd()}
	switch msg := msg.(type) {
	case tick:
	case searched:
		m.searchedSince = time.Time{}
		m.load(msg.take())
	case terminal.Look:
		m.look = msg
	case terminal.Suspending:
		m.Round.Pause(m.now)
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
	default:
		if _, fits := m.layout(); fits {
			cmds = append(cmds, m.input(msg))
		} else if key, ok := msg.(tea.KeyPressMsg); ok && key.Code == tea.KeyEscape && m.state() == round.Ready {
			return m, tea.Quit
		}
	}
	if _, fits := m.layout(); !fits {
		m.Round.Pause(m.now)
	}
	return m, tea.Batch(append(cmds, m.noticeEnd(), m.frames.next(msg, m.moves()))...)
}

// moves reports whether the screen changes by itself.
func (m *model) moves() bool {
	return m.state() == round.Ready || m.state() == round.Playing || m.guarded() || m.searching() || m.now.Before(m.litUntil)
}

func (m *model) searching() bool { return !m.searchedSince.IsZero() }

func (m *model) guarded() bool {
	return m.state() == round.Over && m.Round.Ending(m.now) == round.TimeUp && m.now.Sub(m.endedAt) < guardTime
}

// noticeEnd does what is due, once, when the round is over.
func (m *model) noticeEnd() tea.Cmd {
	if m.state() != round.Over || !m.endedAt.IsZero() {
		return nil
	}
	m.endedAt, m.list, m.lit, m.notice = m.now, list{}, highlight{}, notice{}
	if !m.Round.TakesWords(m.now) {
		m.entry.clear()
	}
	m.load(m.host.Keep())
	if duel, ok := m.Duel(m.now); ok {
		m.duel = &duel
	}
	if m.Bell && m.Round.Ending(m.now) == round.TimeUp {
		return terminal.Bell
	}
	return nil
}
