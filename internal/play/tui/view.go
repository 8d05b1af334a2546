package tui

import (
	"cmp"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/system/terminal"
)

func (m *model) View() tea.View { return m.draw().View() }

func (m *model) draw() *terminal.Canvas {
	c := terminal.NewCanvas(m.window.X, m.window.Y)
	m.targets = nil
	l, fits := m.layout()
	if !fits {
		c.TooSmall(l.all.Dx(), l.all.Dy())
		advice := map[round.State]string{round.Ready: "Esc quits; try --plain", round.Paused: "The clock is stopped"}
		c.Centre(c.Width/2, c.Height-1, advice[m.state()], quiet.text())
		return c
	}
	drawHeader(c, l.all, cmp.Or(m.Title, "Gobble"), m.Terms.Judging())
	m.drawBoard(c, &l)
	m.drawEntry(c, &l)
	m.drawPanel(c, l.panel)
	m.drawFooter(c, l.footer)
	m.drawNotice(c, &l)
	return c
}

// button writes text that can be clicked, and returns the column after it.
func (m *model) button(c *terminal.Canvas, x, y int, text string, style terminal.Style, run func() tea.Cmd) int {
	end := c.Put(x, y, text, style)
	m.targets = append(m.targets, target{image.Rect(x, y, end, y+1), run})
	return end
}

func shorten(text string, width int) string { return ansi.Truncate(text, max(width, 0), "…") }

// drawEntry draws the line under the board: the word between its two buttons, or what to do next.
func (m *model) drawEntry(c *terminal.Canvas, l *layout) {
	y, lang := l.ring.Max.Y, m.Solution.Board.Language
	pill := func(t tone) terminal.Style {
		return terminal.Style{Fg: terminal.RGB(0xffffff), Bg: t.cube(m.look).edge, Bold: true, Reverse: !m.look.Colour}
	}
	switch {
	case m.state() == round.Ready || m.state() == round.Paused:
		a := m.actions()[0]
		text := "  " + a.cap + " to " + a.label + "  "
		m.button(c, max(l.middle()-len(text)/2, 0), y, text, pill(good), a.run)
	case m.takesWords():
		const buttonWidth, narrowest = 5, 19
		left := l.middle() - max(l.ring.Dx(), narrowest)/2
		left = max(left, l.all.Min.X)
		right := left + max(l.ring.Dx(), narrowest) - buttonWidth
		m.button(c, left, y, "  ✗  ", pill(bad), do(m.entry.clear))
		m.button(c, right, y, "  ✓  ", pill(good), do(m.submit))
		text, style := m.entryText(right - left - buttonWidth)
		c.Centre((left+buttonWidth+right)/2, y, text, style)
	default:
		word := lang.Capitals(m.list.chosen)
		c.Put(max(l.middle()-ansi.StringWidth(word)/2, 0), y, word, strong.text())
	}
}

func (m *model) entryText(width int) (string, terminal.Style) {
	word := m.Solution.Board.Language.Capitals(m.entry.word)
	if over := ansi.StringWidth(word) - width; over > 0 {
		word = ansi.TruncateLeft(word, over+1, "…")
	}
	switch {
	case m.entry.strays():
		style := bad.text()
		style.Underline = true
		return word, style
	case word != "":
		return word, strong.text()
	case m.state() == round.Over:
		return shorten("late word?", width), quiet.text()
	}
	return shorten("type a word", width), quiet.text()
}

// drawNotice draws the answer to the last thing done, or else what the chosen word means.
// A long one, such as a warning that names a file, runs upwards over the rest.
func (m *model) drawNotice(c *terminal.Canvas, l *layout) {
	text, style := m.notice.text, m.notice.tone.text()
	if text == "" && m.list.chosen != "" && m.state() == round.Over {
		text, style = m.explain(m.list.chosen, l.all.Dx())
	}
	lines := strings.Split(ansi.Wrap(phrase.Clean(text), l.all.Dx(), ""), "\n")
	for i, line := range lines {
		y, width := l.ring.Max.Y+2-len(lines)+i, ansi.StringWidth(line)
		if len(lines) > 1 {
			c.Fill(image.Rect(l.all.Min.X, y, l.all.Max.X, y+1), ' ', terminal.Style{})
		}
		c.Put(max(l.middle()-width/2, l.all.Min.X), y, line, style)
	}
}

// explain returns a word's usual sense, or else its link. A sense may take the line of the word above it too, but none of the board's.
func (m *model) explain(word string, width int) (string, terminal.Style) {
	d := m.Dictionary().Define(word)
	if !d.Explains() {
		// The address is shown too, for terminals that cannot link.
		text := report.ReadableLink(d)
		if ansi.StringWidth(text) > width {
			text = "Wiktionary"
		}
		return text, terminal.Style{Underline: true, Link: d.Link}
	}
	text := d.Senses[0].Text
	if ansi.StringWidth(text) > width {
		lines := strings.Split(ansi.Wrap(m.Solution.Board.Language.Capitals(word)+": "+text, width, ""), "\n")
		text = lines[0] + " " + shorten(strings.Join(lines[1:], " "), width)
	}
	return text, terminal.Style{Link: d.Link}
}

func (m *model) drawFooter(c *terminal.Canvas, area image.Rectangle) {
	const gap = 2
	at := area.Min
	for _, a := range m.actions() {
		if a.label == "" {
			continue
		}
		if at.X+ansi.StringWidth(a.cap+" "+a.label) > area.Max.X {
			at = image.Pt(area.Min.X, at.Y+1)
		}
		at.X = m.button(c, at.X, at.Y, a.cap, strong.text(), a.run)
		at.X = m.button(c, at.X, at.Y, " "+a.label, quiet.text(), a.run) + gap
	}
}
