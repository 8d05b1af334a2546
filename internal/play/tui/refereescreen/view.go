package refereescreen

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/play/referee"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
	"gobble/internal/system/styling"
	"gobble/internal/system/terminal"
)

func (m *model) View() tea.View {
	const minWidth, minHeight = 40, 12
	const replyRows, promptRows = 3, 2
	c := terminal.NewCanvas(m.window.X, m.window.Y)
	if c.Width < minWidth || c.Height < minHeight {
		c.TooSmall(minWidth, minHeight)
		return c.View()
	}
	screen := image.Rect(1, 0, c.Width-1, c.Height)
	tui.DrawHeader(c, screen, fmt.Sprintf("Round %d", m.Number), m.Scores().Totals())
	rest := m.drawBoard(c, image.Rect(screen.Min.X, 1, screen.Max.X, screen.Max.Y-promptRows-replyRows))
	switch {
	case m.Phase == referee.Running:
		boardview.DrawClock(c, rest, m.Clock, m.now, m.look)
	case m.Phase == referee.Collecting && !m.reply.Scores:
		m.drawLists(c, rest)
	default:
		m.drawScores(c, rest.Inset(1))
	}
	m.drawReply(c, image.Rect(screen.Min.X, 1, screen.Max.X, screen.Max.Y-promptRows))
	m.drawPrompt(c, screen)
	view := c.View()
	view.MouseMode = tea.MouseModeNone // so that the user can select and paste the name of a file
	return view
}

// drawBoard draws the board, with blank cubes while it is hidden, and returns the area that is left.
// If the clock is running and no board has been entered, it draws nothing, so the clock gets the whole area.
func (m *model) drawBoard(c *terminal.Canvas, area image.Rectangle) image.Rectangle {
	b, isRunning := m.Board(), m.Phase == referee.Running
	wall, fits := boardview.FitWall(b, m.Club.Rules, area, m.look)
	if !fits || (isRunning && b.IsBlank()) {
		return area
	}
	var timer boardview.Timer
	if isRunning {
		timer = boardview.NewTimer(m.Clock, m.now, 0, m.look)
	}
	isHidden := b.IsBlank() || m.Covered || (isRunning && m.Clock.State(m.now) == round.Paused)
	wall.ShowsPath = m.Highlight != nil
	wall.Draw(c, m.look, timer, func(cell int) boardview.Cube {
		if isHidden {
			return boardview.BlankCube()
		}
		return boardview.CubeOf(b, m.Club.Rules, cell, boardview.Highlight{Path: m.Highlight, Tone: tui.Accent})
	})
	return wall.Rest
}

func (m *model) drawScores(c *terminal.Canvas, area image.Rectangle) {
	panel := tui.Panel{Canvas: c, Free: area}
	for i, line := range strings.Split(m.Scores().Text(styling.Style{Width: area.Dx()}), "\n") {
		if isHeading := i == 0 || strings.HasSuffix(line, ":"); isHeading {
			panel.Line(line, tui.Accent)
		} else {
			panel.Line(line, tui.Plain)
		}
	}
}

// drawLists draws a column with the latest words of each player who fits. The current player is always among them.
func (m *model) drawLists(c *terminal.Canvas, area image.Rectangle) {
	const minColumnWidth, maxColumnWidth = 12, 26
	players := m.Players()
	count := min(max(area.Dx()/minColumnWidth, 1), len(players))
	first, width := max(slices.Index(players, m.Player)+1-count, 0), min(area.Dx()/count, maxColumnWidth)
	for i, player := range players[first : first+count] {
		column := image.Rect(0, 0, width-2, area.Dy()).Add(area.Min).Add(image.Pt(i*width, 0))
		m.drawList(&tui.Panel{Canvas: c, Free: column}, player)
	}
}

func (m *model) drawList(panel *tui.Panel, player string) {
	list, width := m.List(player), panel.Free.Dx()
	nameTone, points := tui.Strong, strconv.Itoa(list.Points)
	if player == m.Player {
		nameTone = tui.Accent
	}
	panel.SplitLine(tui.Shorten(player, width-len(points)-1), nameTone, points, tui.Strong)
	if handicap := m.Handicap(player); !handicap.IsZero() {
		panel.Line(tui.Shorten(handicap.String(), width), tui.Accent)
	}
	panel.Line(strings.Repeat("─", width), tui.Quiet)
	for _, v := range list.Words[max(len(list.Words)-panel.Free.Dy(), 0):] {
		mark, tone := strconv.Itoa(v.Points), tui.Plain
		if v.Status.IsWrong() {
			mark, tone = "✗", tui.Bad
		} else if v.Status != scoring.OK {
			mark, tone = "=", tui.Quiet
		}
		panel.SplitLine(tui.Shorten(v.Spelling, width-ansi.StringWidth(mark)-1), tone, mark, tone)
	}
}

// drawReply writes the reply at the bottom of an area. A long reply grows upwards and covers whatever is there.
// Short lines, such as the verdicts on several words, share a row.
func (m *model) drawReply(c *terminal.Canvas, area image.Rectangle) {
	const maxShortLine, gap = 36, 3
	var rows [][]referee.Line
	usedWidth := area.Dx()
	for _, line := range m.reply.Lines {
		width := ansi.StringWidth(line.Text)
		switch {
		case line.Tone == referee.Spoken:
		case width <= maxShortLine && usedWidth+width <= area.Dx() && line.Text[0] != ' ':
			rows[len(rows)-1] = append(rows[len(rows)-1], line)
			usedWidth += width + gap
		default:
			for part := range strings.SplitSeq(ansi.Wrap(line.Text, area.Dx(), ""), "\n") {
				rows = append(rows, []referee.Line{{Text: part, Tone: line.Tone}})
			}
			if usedWidth = width + gap; width > maxShortLine {
				usedWidth = area.Dx()
			}
		}
	}
	tones := map[referee.Tone]tui.Tone{referee.Good: tui.Good, referee.Bad: tui.Bad}
	rows = rows[:min(len(rows), area.Dy())]
	for i, row := range rows {
		x, y := area.Min.X, area.Max.Y-len(rows)+i
		c.Fill(image.Rect(x, y, area.Max.X, y+1), ' ', terminal.Style{})
		for _, line := range row {
			x = c.Put(x, y, line.Text, tones[line.Tone].Style()) + gap
		}
	}
}

// drawPrompt uses the last two rows of an area for the line that is being typed and for a hint.
func (m *model) drawPrompt(c *terminal.Canvas, area image.Rectangle) {
	const help = "  /help"
	label, hint := m.Prompt()
	lineRow, hintRow := area.Max.Y-2, area.Max.Y-1
	x := c.Put(area.Min.X, lineRow, tui.Shorten(label, area.Dx()/3)+"> ", tui.Accent.Style())
	line := string(m.line)
	line = ansi.TruncateLeft(line, max(ansi.StringWidth(line)-(area.Max.X-x-1), 0), "")
	x = c.Put(x, lineRow, line, tui.Strong.Style())
	c.Put(x, lineRow, " ", terminal.Style{Reverse: true}) // the cursor

	x = c.Put(area.Min.X, hintRow, tui.Shorten(hint, area.Dx()), tui.Quiet.Style())
	if x+len(help) <= area.Max.X {
		c.Put(area.Max.X-len(help), hintRow, help, tui.Strong.Style())
	}
}
