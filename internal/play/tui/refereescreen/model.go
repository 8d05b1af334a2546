// Package refereescreen is the screen of gobble referee. It passes each typed line to a referee.Game, and draws the
// board, the clock, the players' lists and the reply.
package refereescreen

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/play/referee"
	"gobble/internal/play/tui"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

// Run shows a game at a real table until the user quits. bell says whether to ring the bell when the time is up.
func Run(c *console.Console, g *referee.Game, bell bool) error {
	_, err := terminal.Run(c, &model{Game: g, bell: bell, now: time.Now()})
	return err
}

type model struct {
	*referee.Game
	bell   bool
	look   terminal.Look
	window image.Point
	now    time.Time
	ticker tui.Ticker
	// line is what has been typed since the last Enter.
	line []rune
	// reply is the latest reply, which stays on the screen until the next one.
	reply referee.Reply
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmds []tea.Cmd
	m.now = time.Now()
	if reply := m.Tick(m.now); len(reply.Lines) > 0 {
		cmds = append(cmds, m.handleReply(reply))
	}
	switch msg := msg.(type) {
	case terminal.Look:
		m.look = msg
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
	case tea.PasteMsg:
		cmds = append(cmds, m.typeText(strings.ReplaceAll(msg.Content, "\r\n", "\n")))
	case tea.KeyPressMsg:
		cmd, found := tui.HandleKey(m.actions(), msg)
		if !found {
			cmd = m.typeText(msg.Text)
		}
		cmds = append(cmds, cmd)
	}
	return m, tea.Batch(append(cmds, m.ticker.Next(msg, m.Phase == referee.Running))...)
}

func (m *model) actions() []tui.Action {
	enter := tui.Unlisted("enter ctrl+j", func() tea.Cmd { return m.typeText("\n") })
	if len(m.line) > 0 {
		return []tui.Action{
			enter,
			tui.Unlisted("backspace ctrl+h", tui.Do(func() { m.line = m.line[:len(m.line)-1] })),
			tui.Unlisted("esc ctrl+u", tui.Do(func() { m.line = nil })),
		}
	}
	actions := []tui.Action{
		enter,
		tui.Unlisted("ctrl+d ctrl+q", tui.Quit),
		tui.Unlisted("esc", tui.Do(func() { m.reply = referee.Reply{} })),
	}
	if m.Phase == referee.Running {
		actions = append(actions, tui.Unlisted("space", func() tea.Cmd { return m.typeText("/pause\n") }))
	}
	return actions
}

// typeText adds text to the line, and sends the line to the game at every line break.
func (m *model) typeText(text string) tea.Cmd {
	const maxLineLength = 4000
	var cmds []tea.Cmd
	for _, r := range text {
		if r == '\n' || r == '\r' {
			cmds = append(cmds, m.handleReply(m.Do(m.now, string(m.line))))
			m.line = nil
		} else if len(m.line) < maxLineLength {
			m.line = append(m.line, r)
		}
	}
	return tea.Batch(cmds...)
}

func (m *model) handleReply(reply referee.Reply) tea.Cmd {
	m.reply = reply
	switch {
	case reply.Quit:
		return tea.Quit
	case reply.Bell && m.bell:
		return terminal.Bell
	}
	return nil
}
