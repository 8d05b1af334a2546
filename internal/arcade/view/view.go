// Package view shows the side games full-screen. A view turns keys, clicks and
// ticks into calls on its game's engine, and draws what the engine holds.
package view

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/term/console"
	"gobble/internal/term/terminal"
)

// Game is one game on the screen.
type Game interface {
	// update handles a message. It hears of the window's size before it is drawn.
	update(w *window, msg tea.Msg) tea.Cmd
	draw(w *window, c *terminal.Canvas)
	// leave keeps whatever should outlast the game.
	leave() error
}

// window is what the games know of the terminal.
type window struct {
	size image.Point
	look terminal.Look
	bell bool
}

func (w *window) holds(size image.Point) bool { return w.size.X >= size.X && w.size.Y >= size.Y }

func (w *window) ring() tea.Cmd {
	if !w.bell {
		return nil
	}
	return terminal.Bell
}

// Play runs one game until the player leaves it.
func Play(c *console.Console, game Game, bell bool) error {
	return (&model{window: window{bell: bell}, game: game}).run(c)
}

// Menu offers some games, and returns to the list after each.
func Menu(c *console.Console, choices []Choice, bell bool) error {
	return (&model{window: window{bell: bell}, menu: &menu{choices: choices}}).run(c)
}

// model shows the game if there is one, and otherwise the menu.
type model struct {
	window window
	menu   *menu
	game   Game
	err    error
}

func (m *model) run(c *console.Console) error {
	_, err := terminal.Run(c, m)
	if m.game != nil {
		m.err = m.game.leave()
	}
	if m.err != nil {
		return m.err
	}
	return err
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case terminal.Look:
		m.window.look = msg
		return m, nil
	case tea.WindowSizeMsg:
		m.window.size = image.Pt(msg.Width, msg.Height)
	}
	switch key := keyOf(msg); {
	case key == "q" || key == "esc":
		return m, m.back()
	case m.game != nil:
		return m, m.game.update(&m.window, msg)
	case m.menu != nil:
		if choice, chosen := m.menu.update(&m.window, msg); chosen {
			return m, m.open(choice)
		}
	}
	return m, nil
}

func (m *model) open(choice Choice) tea.Cmd {
	game, err := choice.Open()
	if err != nil {
		return m.fail(err)
	}
	m.game = game
	return game.update(&m.window, tea.WindowSizeMsg{Width: m.window.size.X, Height: m.window.size.Y})
}

func (m *model) back() tea.Cmd {
	if m.game == nil || m.menu == nil {
		return tea.Quit
	}
	if err := m.game.leave(); err != nil {
		return m.fail(err)
	}
	m.game = nil
	return nil
}

// fail ends the program, so that the error can be read in the shell.
func (m *model) fail(err error) tea.Cmd {
	m.game, m.menu, m.err = nil, nil, err
	return tea.Quit
}

func (m *model) View() tea.View { return m.canvas().View() }

func (m *model) canvas() *terminal.Canvas {
	c := terminal.NewCanvas(m.window.size.X, m.window.size.Y)
	if m.game != nil {
		m.game.draw(&m.window, c)
	} else if m.menu != nil {
		m.menu.draw(&m.window, c)
	}
	return c
}

// keyOf returns the name of the key that a message reports, or "". Caps Lock makes no difference.
func keyOf(msg tea.Msg) string {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		return strings.ToLower(key.String())
	}
	return ""
}

// clickOf returns the cell on which a message reports the left button pressed.
func clickOf(msg tea.Msg) (image.Point, bool) {
	click, ok := msg.(tea.MouseClickMsg)
	return image.Pt(click.X, click.Y), ok && click.Button == tea.MouseLeft
}

// timer sends a tick after a time. Bubble Tea cannot call a tick back, so the
// timer numbers them and knows only its latest.
type timer struct{ serial int }

type tick struct {
	timer  *timer
	serial int
}

func (t *timer) start(after time.Duration) tea.Cmd {
	t.stop()
	due := tick{t, t.serial}
	return tea.Tick(after, func(time.Time) tea.Msg { return due })
}

func (t *timer) stop() { t.serial++ }

func (t *timer) sent(msg tea.Msg) bool {
	got, ok := msg.(tick)
	return ok && got == tick{t, t.serial}
}
