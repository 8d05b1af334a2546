package gamescreen

import (
	"math"
	"time"

	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
	"gobble/internal/system/terminal"
)

func (m *model) drawBoard(c *terminal.Canvas, grid *boardview.Grid) {
	progress := 0.0
	if m.Round.Duration() == round.Untimed {
		coverage := m.Coverage()
		progress = float64(coverage.Found) / float64(max(coverage.Common, 1))
	}
	timer := boardview.NewTimer(m.Round, m.now, progress, m.look)
	grid.Draw(c, m.look, timer, func(cell int) boardview.Cube { return m.cubeFor(cell, grid.Pitch) })
	clock := " " + boardview.ClockText(m.Round, m.now) + " "
	c.Centre(grid.MiddleColumn(), grid.Area.Min.Y, clock, terminal.Style{Bold: true})
}

func (m *model) cubeFor(cell, pitch int) boardview.Cube {
	switch {
	case m.state() == round.Ready:
		return m.lobbyCube(cell, pitch)
	case m.state() == round.Paused:
		return boardview.BlankCube()
	}
	highlight := m.highlight
	switch {
	case m.entry.isOffBoard():
		highlight = boardview.Highlight{Path: m.entry.path, Tone: tui.Bad}
	case m.entry.word != "":
		highlight = boardview.Highlight{Path: m.entry.path, Tone: tui.Accent}
	case !m.highlightUntil.IsZero() && !m.now.Before(m.highlightUntil):
		highlight = boardview.Highlight{}
	}
	cube := boardview.CubeOf(m.Solution.Board, m.Ruleset.Rules, cell, highlight)
	if cube.Tone == tui.Accent && cell == m.entry.lastCell() {
		cube.Tone = tui.Strong
	}
	return cube
}

// lobbyCube returns a cube of the lobby's animation. A wave runs across the board, and each cube rolls over to a new
// letter as the wave passes. The letters come from the alphabet, so they give away nothing about the real board.
func (m *model) lobbyCube(cell, pitch int) boardview.Cube {
	const (
		wavePeriod   = 2400 * time.Millisecond
		rollTime     = 500 * time.Millisecond
		delayPerCube = 150 * time.Millisecond
	)
	lang := m.Solution.Board.Language
	row, col := m.Solution.Board.Position(cell)
	clock := time.Duration(m.now.UnixNano()) - time.Duration(row+col)*delayPerCube
	// Each period begins in the middle of a roll, when the cube is at its thinnest.
	rolls, sinceMidRoll := uint64(clock/wavePeriod), clock%wavePeriod

	// Multiplying by a large odd number turns consecutive numbers into ones that look random.
	hash := (rolls*31 + uint64(cell)*uint64(cell+7)) * 0x9e3779b97f4a7c15 >> 40
	tones := [...]tui.Tone{tui.Plain, tui.Accent, tui.Plain, tui.Good, tui.Plain, tui.Bad, tui.Plain}
	cube := boardview.Cube{
		Face: rules.Face{Text: string(lang.Upper(lang.Alphabet()[hash%uint64(len(lang.Alphabet()))]))},
		Tone: tones[hash%uint64(len(tones))],
	}
	if fromMidRoll := min(sinceMidRoll, wavePeriod-sinceMidRoll); fromMidRoll < rollTime/2 {
		cube.Text = ""
		cube.Squash = int(math.Ceil(float64(pitch-1) * (1 - float64(fromMidRoll)/float64(rollTime/2))))
	}
	return cube
}
