package gamescreen

import (
	"fmt"
	"image"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/play/tui"
	"gobble/internal/system/terminal"
)

// drawPanel draws the text beside or under the board: the settings, the score or the result, and the list of words.
func (m *model) drawPanel(c *terminal.Canvas, area image.Rectangle) {
	const roomyRows = 14
	p := &tui.Panel{Canvas: c, Free: area, Roomy: area.Dy() >= roomyRows}
	if m.practice != nil {
		m.drawCardPanel(p)
		return
	}
	switch m.state() {
	case round.Ready:
		m.drawLobby(p)
	case round.Paused:
		m.drawScore(p)
		p.Gap()
		p.Line("Paused", tui.Accent)
		p.Line("The clock is stopped.", tui.Plain)
	case round.Playing:
		m.drawScore(p)
		if m.Round.Duration() == round.Untimed {
			m.drawProgress(p)
		}
		p.Divider()
		if len(m.Round.Words()) == 0 {
			m.drawHowTo(p)
		}
		m.drawList(c, p.Free)
	case round.Over:
		m.drawResult(p)
		p.Divider()
		if m.isSearching() {
			elapsed := m.now.Sub(m.searchStart).Truncate(time.Second)
			p.SplitLine("Making a new board…", tui.Accent, phrase.Clock(elapsed), tui.Quiet)
		} else {
			m.drawList(c, p.Free)
		}
	}
}

// highScoreText gives the score to beat, or says why this round cannot set a high score.
func (m *model) highScoreText() string {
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

func (m *model) streakText() string {
	if m.Streak == 0 {
		return ""
	}
	return "Daily streak " + phrase.Count(m.Streak, "day")
}

func (m *model) drawLobby(p *tui.Panel) {
	const nameWidth, valueWidth = 12, 16
	p.Gap()
	p.SplitLine(m.highScoreText(), tui.Strong, m.streakText(), tui.Good)
	p.Divider()
	for i, setting := range m.settings {
		x, y := p.Free.Min.X, p.Free.Min.Y
		value, style := setting.Choices[setting.Chosen], tui.Plain.Style()
		if len(setting.Choices) == 1 {
			style = tui.Quiet.Style()
		}
		if i == m.settingRow && m.canChangeSettings() {
			p.Canvas.Put(x, y, "▸", tui.Accent.Style())
			style.Bold = true
		}
		p.Canvas.Put(x+2, y, setting.Name, style)
		x += nameWidth
		previous, next := tui.Do(func() { m.changeSetting(i, -1) }), tui.Do(func() { m.changeSetting(i, 1) })
		if len(setting.Choices) > 1 {
			m.drawButton(p.Canvas, x-1, y, " ‹ ", tui.Accent.Style(), previous)
			m.drawButton(p.Canvas, x+valueWidth, y, " ›", tui.Accent.Style(), next)
		}
		m.drawButton(p.Canvas, x+2, y, tui.Shorten(value, valueWidth-2), style, next)
		p.Free.Min.Y++
	}
	if p.Roomy {
		p.Divider()
		m.drawHowTo(p)
	}
}

func (m *model) drawHowTo(p *tui.Panel) {
	rules := m.Ruleset.Rules
	p.Line(fmt.Sprintf("Make words of %d+ letters from", rules.MinLength), tui.Quiet)
	p.Line("cubes that touch. Type them,", tui.Quiet)
	p.Line("or click or drag, then Enter.", tui.Quiet)
	p.Gap()
	if rules.ByValue() {
		p.Line("The cubes' values add up.", tui.Quiet)
		p.Line("2L doubles a letter, and 3W", tui.Quiet)
		p.Line("triples the word.", tui.Quiet)
		return
	}
	var columns [][]int
	for length := rules.MinLength; length < rules.MinLength+7; length++ {
		columns = append(columns, []int{length, rules.PointsForLength(length)})
	}
	p.Table([]string{"Letters", "Points"}, columns, tui.Quiet)
}

func (m *model) drawScore(p *tui.Panel) {
	score := fmt.Sprintf("Score %d · %s", m.Round.Score(), phrase.Count(len(m.Round.Words()), "word"))
	p.Gap()
	if m.Best > 0 && m.IsHighScore() {
		p.SplitLine(score, tui.Strong, "New best!", tui.Good)
	} else {
		p.SplitLine(score, tui.Strong, m.highScoreText(), tui.Quiet)
	}
}

func (m *model) drawProgress(p *tui.Panel) {
	var columns [][]int
	for _, count := range m.Round.Progress(m.Expected()) {
		columns = append(columns, []int{count.Length, count.Found, count.Total})
	}
	p.Gap()
	p.Table([]string{"Letters", "Found", "Of"}, columns, tui.Plain)
}

func (m *model) drawResult(p *tui.Panel) {
	headline := "Round over"
	if m.Round.Ending(m.now) == round.TimeUp {
		headline = "Time is up!"
	}
	p.Gap()
	if m.IsHighScore() && !m.Entered {
		p.SplitLine(headline, tui.Accent, "★ New high score!", tui.Good)
	} else {
		p.SplitLine(headline, tui.Accent, m.highScoreText(), tui.Quiet)
	}
	coverage := m.Coverage()
	if m.duel != nil {
		p.Line(m.duel.Headline(), tui.Good)
	}
	p.SplitLine(fmt.Sprintf("Score %d", m.Round.Score()), tui.Strong, report.Bonus(coverage), tui.Good)
	if rank := report.Rank(coverage); rank != "" {
		p.Line(rank+"! "+report.Found(coverage), tui.Good)
	} else {
		p.Line(report.Found(coverage), tui.Plain)
	}
	if next := report.NextRank(coverage); next != "" && p.Roomy {
		p.Line(next, tui.Quiet)
	}
	if late := m.Round.Late(); len(late) > 0 {
		words, points := phrase.Count(len(late), "word"), phrase.Count(m.Round.LateScore(), "point")
		p.Line(fmt.Sprintf("Late: %s, %s", words, points), tui.Plain)
	}
	if m.Streak > 0 && p.Roomy {
		p.Line(m.streakText(), tui.Good)
	}
}
