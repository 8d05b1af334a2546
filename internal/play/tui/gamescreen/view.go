package gamescreen

import (
	"cmp"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
	"gobble/internal/system/terminal"
)

func (m *model) View() tea.View { return m.draw().View() }

func (m *model) draw() *terminal.Canvas {
	c := terminal.NewCanvas(m.window.X, m.window.Y)
	m.buttons = nil
	l, fits := m.layout()
	if !fits {
		c.TooSmall(l.whole.Dx(), l.whole.Dy())
		advice := ""
		if m.canQuitAtOnce() {
			advice = "Esc quits; " + m.smallWindowTip
		} else if m.state() == round.Paused {
			advice = "The clock is stopped"
		}
		c.Centre(c.Width/2, c.Height-1, advice, tui.Quiet.Style())
		return c
	}
	tui.DrawHeader(c, l.whole, cmp.Or(m.Title, "Gobble"), m.Ruleset.DescribeJudging())
	m.drawBoard(c, &l.grid)
	m.drawEntry(c, &l)
	m.drawPanel(c, l.panel)
	m.drawFooter(c, l.footer)
	m.drawNotice(c, &l)
	return c
}

// drawButton writes text that can be clicked, and returns the column after it.
func (m *model) drawButton(c *terminal.Canvas, x, y int, text string, style terminal.Style, run func() tea.Cmd) int {
	end := c.Put(x, y, text, style)
	m.buttons = append(m.buttons, button{image.Rect(x, y, end, y+1), run})
	return end
}

// drawEntry draws the line under the board: the word between its two buttons, or what to do next.
func (m *model) drawEntry(c *terminal.Canvas, l *layout) {
	y, lang := l.grid.Area.Max.Y, m.Solution.Board.Language
	buttonStyle := func(t tui.Tone) terminal.Style {
		background := boardview.ColoursOf(t, m.look).Edge
		return terminal.Style{Fg: terminal.RGB(0xffffff), Bg: background, Bold: true, Reverse: !m.look.Colour}
	}
	switch {
	case m.state() == round.Ready || m.state() == round.Paused:
		action := m.actions()[0]
		text := "  " + action.KeyLabel + " to " + action.Label + "  "
		m.drawButton(c, max(l.grid.MiddleColumn()-len(text)/2, 0), y, text, buttonStyle(tui.Good), action.Run)
	case m.acceptsWords():
		const buttonWidth, minWidth = 5, 19
		left := l.grid.MiddleColumn() - max(l.grid.Area.Dx(), minWidth)/2
		left = max(left, l.whole.Min.X)
		right := left + max(l.grid.Area.Dx(), minWidth) - buttonWidth
		m.drawButton(c, left, y, "  ✗  ", buttonStyle(tui.Bad), tui.Do(m.entry.clear))
		m.drawButton(c, right, y, "  ✓  ", buttonStyle(tui.Good), tui.Do(m.submit))
		text, style := m.entryText(right - left - buttonWidth)
		c.Centre((left+buttonWidth+right)/2, y, text, style)
	default:
		word := lang.Capitals(m.list.selected)
		c.Put(max(l.grid.MiddleColumn()-ansi.StringWidth(word)/2, 0), y, word, tui.Strong.Style())
	}
}

func (m *model) entryText(width int) (string, terminal.Style) {
	word := m.Solution.Board.Language.Capitals(m.entry.word)
	if excess := ansi.StringWidth(word) - width; excess > 0 {
		word = ansi.TruncateLeft(word, excess+1, "…")
	}
	switch {
	case m.entry.isOffBoard():
		style := tui.Bad.Style()
		style.Underline = true
		return word, style
	case word != "":
		return word, tui.Strong.Style()
	case m.state() == round.Over:
		return tui.Shorten("late word?", width), tui.Quiet.Style()
	}
	return tui.Shorten("type a word", width), tui.Quiet.Style()
}

// drawNotice draws the response to the player's last action or, if there is none, the meaning of the selected word. A
// long notice, such as a warning that names a file, grows upwards and covers whatever is there.
func (m *model) drawNotice(c *terminal.Canvas, l *layout) {
	text, style := m.notice.text, m.notice.tone.Style()
	if text == "" && m.list.selected != "" && m.state() == round.Over {
		text, style = m.meaningOf(m.list.selected, l.whole.Dx())
	}
	lines := strings.Split(ansi.Wrap(phrase.Clean(text), l.whole.Dx(), ""), "\n")
	for i, line := range lines {
		y, width := l.grid.Area.Max.Y+2-len(lines)+i, ansi.StringWidth(line)
		if len(lines) > 1 {
			c.Fill(image.Rect(l.whole.Min.X, y, l.whole.Max.X, y+1), ' ', terminal.Style{})
		}
		c.Put(max(l.grid.MiddleColumn()-width/2, l.whole.Min.X), y, line, style)
	}
}

// meaningOf returns a word's usual meaning or, if it has none, its link. A meaning is cut to two lines, so that it can
// cover the word above it but never the board.
func (m *model) meaningOf(word string, width int) (string, terminal.Style) {
	definition := m.Dictionary().Define(word)
	if !definition.Explains() {
		// The text is the address itself, for terminals that do not support links.
		text := report.ReadableLink(definition)
		if ansi.StringWidth(text) > width {
			text = "Wiktionary"
		}
		return text, terminal.Style{Underline: true, Link: definition.Link}
	}
	text := definition.Senses[0].Text
	if ansi.StringWidth(text) > width {
		lines := strings.Split(ansi.Wrap(m.Solution.Board.Language.Capitals(word)+": "+text, width, ""), "\n")
		text = lines[0] + " " + tui.Shorten(strings.Join(lines[1:], " "), width)
	}
	return text, terminal.Style{Link: definition.Link}
}

func (m *model) drawFooter(c *terminal.Canvas, area image.Rectangle) {
	const gap = 2
	at := area.Min
	for _, action := range m.actions() {
		if action.Label == "" {
			continue
		}
		if at.X+ansi.StringWidth(action.KeyLabel+" "+action.Label) > area.Max.X {
			at = image.Pt(area.Min.X, at.Y+1)
		}
		at.X = m.drawButton(c, at.X, at.Y, action.KeyLabel, tui.Strong.Style(), action.Run)
		at.X = m.drawButton(c, at.X, at.Y, " "+action.Label, tui.Quiet.Style(), action.Run) + gap
	}
}
