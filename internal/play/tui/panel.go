package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/system/terminal"
)

// pen writes a panel from the top down. What does not fit is left out.
type pen struct {
	canvas *terminal.Canvas
	// free is the part of the panel that is still blank.
	free image.Rectangle
	// roomy panels get blank lines and what is only nice to know.
	roomy bool
}

// line writes texts from the left and the right edge. The right one gives way.
func (p *pen) line(left string, leftTone tone, right string, rightTone tone) {
	if p.free.Empty() {
		return
	}
	end := p.canvas.Put(p.free.Min.X, p.free.Min.Y, shorten(left, p.free.Dx()), leftTone.text())
	if start := p.free.Max.X - ansi.StringWidth(right); start > end {
		p.canvas.Put(start, p.free.Min.Y, right, rightTone.text())
	}
	p.free.Min.Y++
}

func (p *pen) say(text string, t tone) { p.line(text, t, "", plain) }

func (p *pen) gap() {
	if p.roomy {
		p.free.Min.Y++
	}
}

func (p *pen) rule() {
	if p.roomy {
		p.say(strings.Repeat("─", p.free.Dx()), quiet)
	}
}

// table writes columns of numbers beside labels, in several bands if need be and if there is room.
func (p *pen) table(labels []string, columns [][]int, t tone) {
	for len(columns) > 0 && p.free.Dy() >= len(labels) {
		lines := make([]string, len(labels))
		for i, label := range labels {
			lines[i] = fmt.Sprintf("%-*s", len(labels[0]), label)
		}
		for ; len(columns) > 0; columns = columns[1:] {
			width := 1 + max(len(strconv.Itoa(slices.Max(columns[0]))), 2)
			if len(lines[0])+width > p.free.Dx() {
				break
			}
			for i, number := range columns[0] {
				lines[i] += fmt.Sprintf("%*d", width, number)
			}
		}
		p.say(lines[0], quiet)
		for _, line := range lines[1:] {
			p.say(line, t)
		}
		if !p.roomy {
			return
		}
	}
}

func (m *model) drawPanel(c *terminal.Canvas, area image.Rectangle) {
	const roomyRows = 14
	p := &pen{c, area, area.Dy() >= roomyRows}
	switch m.state() {
	case round.Ready:
		m.drawLobby(p)
	case round.Paused:
		m.drawScore(p)
		p.gap()
		p.say("Paused", accent)
		p.say("The clock is stopped.", plain)
	case round.Playing:
		m.drawScore(p)
		if m.Round.Duration() == round.Untimed {
			m.drawProgress(p)
		}
		p.rule()
		if len(m.Round.Words()) == 0 {
			m.drawHowTo(p)
		}
		m.drawList(c, p.free)
	case round.Over:
		m.drawResult(p)
		p.rule()
		if m.searching() {
			p.line("Making a new board…", accent, phrase.Clock(m.now.Sub(m.searchedSince).Truncate(time.Second)), quiet)
		} else {
			m.drawList(c, p.free)
		}
	}
}

// standing says what the round is up against.
func (m *model) standing() string {
	switch {
	case m.Entered:
		return ""
	case m.Replay:
		return "Replay: no high score"
	case m.Round.Hints() > 0:
		return "Hints: no high score"
	case m.Best == 0:
		return "No high score yet"
	}
	return fmt.Sprintf("Best %d", m.Best)
}

func (m *model) streak() string {
	if m.Streak == 0 {
		return ""
	}
	return "Daily streak " + phrase.Count(m.Streak, "day")
}

func (m *model) drawLobby(p *pen) {
	const nameWidth, valueWidth = 12, 16
	p.gap()
	p.line(m.standing(), strong, m.streak(), good)
	p.rule()
	for i, s := range m.settings {
		x, y := p.free.Min.X, p.free.Min.Y
		value, style := s.Choices[s.Chosen], plain.text()
		if len(s.Choices) == 1 {
			style = quiet.text()
		}
		if i == m.settingRow && m.hasChoices() {
			p.canvas.Put(x, y, "▸", accent.text())
			style.Bold = true
		}
		p.canvas.Put(x+2, y, s.Name, style)
		x += nameWidth
		if len(s.Choices) > 1 {
			m.button(p.canvas, x-1, y, " ‹ ", accent.text(), do(func() { m.change(i, -1) }))
			m.button(p.canvas, x+valueWidth, y, " ›", accent.text(), do(func() { m.change(i, 1) }))
		}
		m.button(p.canvas, x+2, y, shorten(value, valueWidth-2), style, do(func() { m.change(i, 1) }))
		p.free.Min.Y++
	}
	if p.roomy {
		p.rule()
		m.drawHowTo(p)
	}
}

func (m *model) drawHowTo(p *pen) {
	table := m.Terms.Rules
	p.say(fmt.Sprintf("Make words of %d+ letters from", table.MinLength), quiet)
	p.say("cubes that touch. Type them,", quiet)
	p.say("or click or drag, then Enter.", quiet)
	p.gap()
	var columns [][]int
	for length := table.MinLength; length < table.MinLength+7; length++ {
		columns = append(columns, []int{length, table.PointsForLength(length)})
	}
	p.table([]string{"Letters", "Points"}, columns, quiet)
}

func (m *model) drawScore(p *pen) {
	score := fmt.Sprintf("Score %d · %s", m.Round.Score(), phrase.Count(len(m.Round.Words()), "word"))
	p.gap()
	if m.Best > 0 && m.IsHighScore() {
		p.line(score, strong, "New best!", good)
	} else {
		p.line(score, strong, m.standing(), quiet)
	}
}

func (m *model) drawProgress(p *pen) {
	var columns [][]int
	for _, count := range m.Round.Progress(m.Expected()) {
		columns = append(columns, []int{count.Length, count.Found, count.Total})
	}
	p.gap()
	p.table([]string{"Letters", "Found", "Of"}, columns, plain)
}

func (m *model) drawResult(p *pen) {
	headline := "Round over"
	if m.Round.Ending(m.now) == round.TimeUp {
		headline = "Time is up!"
	}
	p.gap()
	if m.IsHighScore() && !m.Entered {
		p.line(headline, accent, "★ New high score!", good)
	} else {
		p.line(headline, accent, m.standing(), quiet)
	}
	measure := m.Measure()
	if m.duel != nil {
		p.say(m.duel.Headline(), good)
	}
	p.line(fmt.Sprintf("Score %d", m.Round.Score()), strong, report.Bonus(measure), good)
	if rank := report.Rank(measure); rank != "" {
		p.say(rank+"! "+report.Found(measure), good)
	} else {
		p.say(report.Found(measure), plain)
	}
	if next := report.NextRank(measure); next != "" && p.roomy {
		p.say(next, quiet)
	}
	if late := m.Round.Late(); len(late) > 0 {
		p.say(fmt.Sprintf("Late: %s, %s", phrase.Count(len(late), "word"), phrase.Count(m.Round.LateScore(), "point")), plain)
	}
	if m.Streak > 0 && p.roomy {
		p.say(m.streak(), good)
	}
}
