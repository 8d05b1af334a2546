// Package view shows the side games full-screen. A view turns keys, clicks and
// ticks into calls on its game's engine, and draws what the engine holds.
package view

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

// Game is one game on the screen.
type Game interface {
	// update handles a message. It always receives the window's size before draw is first called.
	update(w *window, msg tea.Msg) tea.Cmd
	draw(w *window, c *terminal.Canvas)
	// leave saves anything that should outlast the game, such as a high score.
	leave() error
}

// window is the information that the games need about the terminal.
type window struct {
	size image.Point
	look terminal.Look
	bell bool
}

func (w *window) hasRoomFor(size image.Point) bool { return w.size.X >= size.X && w.size.Y >= size.Y }

func (w *window) ringBell() tea.Cmd {
	if !w.bell {
		return nil
	}
	return terminal.Bell
}

// Play runs one game until the player leaves it.
func Play(c *console.Console, game Game, bell bool) error {
	return (&model{window: window{bell: bell}, game: game}).run(c)
}

// Menu shows a list of games to choose from, and returns to the list after each game.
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

// clickOf returns the clicked cell if the message is a press of the left mouse button.
func clickOf(msg tea.Msg) (image.Point, bool) {
	click, ok := msg.(tea.MouseClickMsg)
	return image.Pt(click.X, click.Y), ok && click.Button == tea.MouseLeft
}

// timer sends a tick message after a delay. Bubble Tea cannot cancel a tick, so the timer numbers its ticks and
// ignores all but the latest.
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

// fired reports whether a message is this timer's latest tick.
func (t *timer) fired(msg tea.Msg) bool {
	got, ok := msg.(tick)
	return ok && got == tick{t, t.serial}
}

// Choice is a line of the menu.
type Choice struct {
	Name, About string
	Open        func() (Game, error)
}

type menu struct {
	choices []Choice
	current int
}

const menuWidth, nameWidth, aboutWidth = 22, 16, 32

// layout returns the area of the list of choices, and the height in rows of each choice.
func (m *menu) layout(w *window) (area image.Rectangle, rows int) {
	size, rows := image.Pt(menuWidth, len(m.choices)), 1
	if w.size.X >= menuWidth+aboutWidth+2 {
		size.X += aboutWidth
	}
	if w.size.Y >= 2*size.Y+5 {
		size.Y, rows = 2*size.Y+1, 2
	}
	return centred(size, w.size.Sub(image.Pt(0, 1))), rows
}

func (m *menu) update(w *window, msg tea.Msg) (choice Choice, chosen bool) {
	count := len(m.choices)
	area, rows := m.layout(w)
	if cell, ok := clickOf(msg); ok && cell.In(area) {
		m.current, chosen = max(cell.Y-area.Min.Y-rows+1, 0)/rows, true
	}
	switch key := keyOf(msg); key {
	case "up", "shift+tab":
		m.current = (m.current + count - 1) % count
	case "down", "tab":
		m.current = (m.current + 1) % count
	case "enter", "space":
		chosen = true
	default:
		if n, err := strconv.Atoi(key); err == nil && n >= 1 && n <= count {
			m.current, chosen = n-1, true
		}
	}
	return m.choices[m.current], chosen
}

func (m *menu) draw(w *window, c *terminal.Canvas) {
	if minSize := image.Pt(menuWidth+2, len(m.choices)+3); !w.hasRoomFor(minSize) {
		c.TooSmall(minSize.X, minSize.Y)
		return
	}
	area, rows := m.layout(w)
	drawFrame(c, area, dim)
	drawCentred(c, area.Min.Y-1, span{" GOBBLE ARCADE ", terminal.Style{Fg: terminal.RGB(0x2fa84f), Bold: true}})
	for i, choice := range m.choices {
		y := area.Min.Y + (i+1)*rows - 1
		style := terminal.Style{Bold: i == m.current, Reverse: i == m.current}
		x := c.Put(area.Min.X+1, y, fmt.Sprintf(" %d  %-*s", i+1, nameWidth, choice.Name), style)
		if area.Dx() > menuWidth {
			c.Put(x+2, y, choice.About, terminal.Style{Dim: i != m.current})
		}
	}
	drawKeys(c, "Enter: play", "↑ ↓: choose")
}
