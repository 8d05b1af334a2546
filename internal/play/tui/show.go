package tui

import (
	"cmp"
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/play/session"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

// Show fills the screen with a session's boards and their clock, until the teacher leaves.
func Show(c *console.Console, host Host) error {
	m := &showModel{host: host, now: time.Now()}
	m.load(nil)
	_, err := terminal.Run(c, m)
	return err
}

type showModel struct {
	host Host
	session.Game
	look   terminal.Look
	window image.Point
	now    time.Time
	frames ticker
	// answers go by length, the shortest first, and shown counts the pages of them that have been revealed.
	answers         [][]board.Word
	shown           int
	searching, rung bool
	trouble         error
}

// load starts the host's game after a request that ended with err.
func (m *showModel) load(err error) {
	if m.searching, m.trouble = false, err; err != nil {
		return
	}
	var words []board.Word
	m.Game, m.shown, m.rung = m.host.Game(), 0, false
	words, m.trouble = m.InPublic()
	m.answers = scoring.ByLength(words)
	slices.Reverse(m.answers)
	m.Round.Start(m.now)
}

func (m *showModel) Init() tea.Cmd { return nil }

func (m *showModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	m.now = time.Now()
	switch msg := msg.(type) {
	case searched:
		m.load(msg.take())
	case terminal.Look:
		m.look = msg
	case terminal.Suspending:
		m.Round.Pause(m.now)
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
	case tea.KeyPressMsg:
		cmd, _ = press(m.actions(), msg)
	}
	if !m.rung && m.Round.State(m.now) == round.Over {
		if m.rung = true; m.Bell && m.Round.Ending(m.now) == round.TimeUp {
			cmd = tea.Batch(cmd, terminal.Bell)
		}
	}
	return m, tea.Batch(cmd, m.frames.next(msg, m.Round.State(m.now) == round.Playing))
}

func (m *showModel) actions() (actions []action) {
	leave := action{"Q", "quit", "q Q esc ctrl+q ctrl+d", quit}
	if m.searching {
		return []action{leave}
	}
	switch m.Round.State(m.now) {
	case round.Playing:
		actions = append(actions, action{"Space", "pause", "space", do(func() { m.Round.Pause(m.now) })})
	case round.Paused:
		actions = append(actions, action{"Space", "go on", "space", do(func() {
			m.shown = 0
			m.Round.Resume(m.now)
		})})
	case round.Ready, round.Over:
	}
	// A presenter's clicker sends Page Down and Page Up.
	if pages := len(m.pages()); m.shown < pages {
		actions = append(actions, action{"A", "answers", "a A enter right pgdown", do(func() {
			m.Round.Pause(m.now)
			m.shown++
		})})
	} else {
		m.shown = pages // the window may have grown
	}
	if m.shown > 0 {
		actions = append(actions, action{"←", "back", "left pgup backspace", do(func() { m.shown-- })})
	}
	return append(actions, action{"N", "next board", "n N", m.nextBoard},
		action{"R", "restart", "r R", do(func() { m.load(m.host.SameBoard()) })}, leave)
}

func (m *showModel) nextBoard() tea.Cmd {
	search, err := m.host.NewBoard()
	if m.trouble = err; err != nil {
		return nil
	}
	m.searching = true
	return func() tea.Msg { return searched{search()} }
}

func (m *showModel) layout() (layout, image.Rectangle, bool) {
	return wallLayout(m.Solution.Board.Size, image.Rect(1, 1, m.window.X-1, m.window.Y-1), m.look)
}

func (m *showModel) pages() []answerPage {
	_, rest, _ := m.layout()
	return paginate(m.answers, m.Solution.Board.Language, rest.Size())
}

func (m *showModel) View() tea.View {
	c, b := terminal.NewCanvas(m.window.X, m.window.Y), m.Solution.Board
	l, rest, fits := m.layout()
	if !fits {
		c.TooSmall(l.all.Dx()+2, l.all.Dy()+2)
		return c.View()
	}
	drawHeader(c, image.Rect(1, 0, c.Width-1, 1), cmp.Or(m.Title, b.Code()), m.Terms.Judging())
	drawCubes(c, &l, m.look, barOf(m.Round, m.now, 0, m.look), func(cell int) cube { return cubeOf(b, cell, highlight{}) })
	if pages := m.pages(); m.shown > 0 && len(pages) > 0 {
		pages[min(m.shown, len(pages))-1].draw(c, rest, m.look)
	} else {
		drawClock(c, rest, m.Round, m.now, m.look)
	}
	x, y := 1, c.Height-1
	if m.searching {
		x = c.Put(x, y, "Making a new board…  ", accent.text())
	} else if m.trouble != nil {
		x = c.Put(x, y, m.trouble.Error()+"  ", bad.text())
	}
	for _, a := range m.actions() {
		x = c.Put(c.Put(x, y, a.cap, strong.text()), y, " "+a.label+"  ", quiet.text())
	}
	return c.View()
}
