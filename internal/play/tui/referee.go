package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/play/referee"
	"gobble/internal/system/console"
	"gobble/internal/system/styling"
	"gobble/internal/system/terminal"
)

// Referee shows a game at a real table, until it is left.
func Referee(c *console.Console, g *referee.Game, bell bool) error {
	_, err := terminal.Run(c, &refereeModel{Game: g, bell: bell, now: time.Now()})
	return err
}

type refereeModel struct {
	*referee.Game
	bell   bool
	look   terminal.Look
	window image.Point
	now    time.Time
	frames ticker
	line   []rune
	reply  referee.Reply
}

func (m *refereeModel) Init() tea.Cmd { return nil }

func (m *refereeModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmds []tea.Cmd
	m.now = time.Now()
	if reply := m.Tick(m.now); len(reply.Lines) > 0 {
		cmds = append(cmds, m.hear(reply))
	}
	switch msg := msg.(type) {
	case terminal.Look:
		m.look = msg
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
	case tea.PasteMsg:
		cmds = append(cmds, m.typeText(strings.ReplaceAll(msg.Content, "\r\n", "\n")))
	case tea.KeyPressMsg:
		cmd, found := press(m.actions(), msg)
		if !found {
			cmd = m.typeText(msg.Text)
		}
		cmds = append(cmds, cmd)
	}
	return m, tea.Batch(append(cmds, m.frames.next(msg, m.Phase == referee.Running))...)
}

func (m *refereeModel) actions() []action {
	enter := action{keys: "enter ctrl+j", run: func() tea.Cmd { return m.typeText("\n") }}
	if len(m.line) > 0 {
		return []action{
			enter,
			{keys: "backspace ctrl+h", run: do(func() { m.line = m.line[:len(m.line)-1] })},
			{keys: "esc ctrl+u", run: do(func() { m.line = nil })},
		}
	}
	actions := []action{enter, {keys: "ctrl+d ctrl+q", run: quit}, {keys: "esc", run: do(func() { m.reply = referee.Reply{} })}}
	if m.Phase == referee.Running {
		actions = append(actions, action{keys: "space", run: func() tea.Cmd { return m.typeText("/pause\n") }})
	}
	return actions
}

func (m *refereeModel) typeText(text string) tea.Cmd {
	const longestLine = 4000
	var cmds []tea.Cmd
	for _, r := range text {
		if r == '\n' || r == '\r' {
			cmds, m.line = append(cmds, m.hear(m.Do(m.now, string(m.line)))), nil
		} else if len(m.line) < longestLine {
			m.line = append(m.line, r)
		}
	}
	return tea.Batch(cmds...)
}

func (m *refereeModel) hear(reply referee.Reply) tea.Cmd {
	switch m.reply = reply; {
	case reply.Quit:
		return tea.Quit
	case reply.Bell && m.bell:
		return terminal.Bell
	}
	return nil
}

func (m *refereeModel) View() tea.View {
	const leastWidth, leastHeight, replyRows = 40, 12, 3
	c := terminal.NewCanvas(m.window.X, m.window.Y)
	if c.Width < leastWidth || c.Height < leastHeight {
		c.TooSmall(leastWidth, leastHeight)
		return c.View()
	}
	all := image.Rect(1, 0, c.Width-1, c.Height)
	drawHeader(c, all, fmt.Sprintf("Round %d", m.Number), m.Scores().Totals())
	body := image.Rect(all.Min.X, 1, all.Max.X, all.Max.Y-2-replyRows)
	rest := m.drawBoard(c, body)
	switch {
	case m.Phase == referee.Running:
		drawClock(c, rest, m.Clock, m.now, m.look)
	case m.Phase == referee.Collecting && !m.reply.Scores:
		m.drawLists(c, rest)
	default:
		p := pen{canvas: c, free: rest.Inset(1)}
		for i, line := range strings.Split(m.Scores().Text(styling.Style{Width: p.free.Dx()}), "\n") {
			p.say(line, map[bool]tone{true: accent, false: plain}[i == 0 || strings.HasSuffix(line, ":")])
		}
	}
	m.drawReply(c, image.Rect(all.Min.X, 1, all.Max.X, all.Max.Y-2))
	label, hint := m.Prompt()
	x := c.Put(all.Min.X, all.Max.Y-2, shorten(label, all.Dx()/3)+"> ", accent.text())
	line := string(m.line)
	line = ansi.TruncateLeft(line, max(ansi.StringWidth(line)-(all.Max.X-x-1), 0), "")
	c.Put(c.Put(x, all.Max.Y-2, line, strong.text()), all.Max.Y-2, " ", terminal.Style{Reverse: true})
	const help = "  /help"
	if x = c.Put(all.Min.X, all.Max.Y-1, shorten(hint, all.Dx()), quiet.text()); x+len(help) <= all.Max.X {
		c.Put(all.Max.X-len(help), all.Max.Y-1, help, strong.text())
	}
	view := c.View()
	view.MouseMode = tea.MouseModeNone // a file's name may be selected and pasted
	return view
}

// drawBoard draws the board, or blank cubes, and returns the room that is left. A clock with no board has it all.
func (m *refereeModel) drawBoard(c *terminal.Canvas, area image.Rectangle) image.Rectangle {
	b, lit := m.Board(), bar{}
	l, rest, fits := wallLayout(b.Size, area, m.look)
	if m.Phase == referee.Running {
		lit = barOf(m.Clock, m.now, 0, m.look)
		fits = fits && !b.IsBlank()
	}
	if !fits {
		return area
	}
	l.numbered = m.Lit != nil
	drawCubes(c, &l, m.look, lit, func(cell int) cube {
		if b.IsBlank() || m.Covered || (m.Phase == referee.Running && m.Clock.State(m.now) == round.Paused) {
			return cube{tone: quiet}
		}
		return cubeOf(b, cell, highlight{m.Lit, accent})
	})
	return rest
}

// drawLists has a column for each player, as far as there is room, with their latest words.
func (m *refereeModel) drawLists(c *terminal.Canvas, area image.Rectangle) {
	const narrowest, widest = 12, 26
	players := m.Players()
	count := min(max(area.Dx()/narrowest, 1), len(players))
	first, width := max(slices.Index(players, m.Player)+1-count, 0), min(area.Dx()/count, widest)
	for i, player := range players[first : first+count] {
		p, list := pen{canvas: c, free: image.Rect(0, 0, width-2, area.Dy()).Add(area.Min).Add(image.Pt(i*width, 0))}, m.List(player)
		heading, points := strong, strconv.Itoa(list.Points)
		if player == m.Player {
			heading = accent
		}
		p.line(shorten(player, p.free.Dx()-len(points)-1), heading, points, strong)
		p.say(strings.Repeat("─", p.free.Dx()), quiet)
		for _, v := range list.Words[max(len(list.Words)-p.free.Dy(), 0):] {
			mark, t := strconv.Itoa(v.Points), plain
			if v.Status.IsWrong() {
				mark, t = "✗", bad
			} else if v.Status != scoring.OK {
				mark, t = "=", quiet
			}
			p.line(shorten(v.Spelling, p.free.Dx()-ansi.StringWidth(mark)-1), t, mark, t)
		}
	}
}

// drawReply writes at the bottom of an area, and runs upwards over the rest if it must. Verdicts share a row.
func (m *refereeModel) drawReply(c *terminal.Canvas, area image.Rectangle) {
	const shortLine, gap = 36, 3
	var rows [][]notice
	used := area.Dx()
	for _, line := range m.reply.Lines {
		t, width := map[referee.Mood]tone{referee.Good: good, referee.Bad: bad}[line.Mood], ansi.StringWidth(line.Text)
		switch {
		case line.Mood == referee.Spoken:
		case width <= shortLine && used+width <= area.Dx() && line.Text[0] != ' ':
			rows[len(rows)-1], used = append(rows[len(rows)-1], notice{line.Text, t}), used+width+gap
		default:
			for part := range strings.SplitSeq(ansi.Wrap(line.Text, area.Dx(), ""), "\n") {
				rows = append(rows, []notice{{part, t}})
			}
			if used = width + gap; width > shortLine {
				used = area.Dx()
			}
		}
	}
	rows = rows[:min(len(rows), area.Dy())]
	for i, row := range rows {
		x, y := area.Min.X, area.Max.Y-len(rows)+i
		c.Fill(image.Rect(x, y, area.Max.X, y+1), ' ', terminal.Style{})
		for _, n := range row {
			x = c.Put(x, y, n.text, n.tone.text()) + gap
		}
	}
}
