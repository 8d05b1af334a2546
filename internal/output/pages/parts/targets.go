package parts

import (
	"fmt"

	"gobble/internal/game/deal"
	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// TargetsHeight is the usual height of the band of targets.
const TargetsHeight = 46

// targetsOf returns a puzzle's targets, and records if they had to be lowered.
func (c Canvas) targetsOf(p puzzle.Puzzle, lines int) []puzzle.Target {
	if limit := c.context.options.MaxTarget; limit > 0 {
		lines = min(lines, limit)
	}
	asHard := p
	asHard.Level = deal.Hard
	if hard, _ := asHard.Targets(lines); len(hard) > 0 && p.Level != deal.AnyDifficulty {
		c.context.lowestHardTarget = min(c.context.lowestHardTarget, hard[len(hard)-1].Count)
	}
	targets, lowered := p.Targets(lines)
	if lowered {
		c.context.loweredTargets++
	}
	return targets
}

// LowestHardTarget returns the highest target that every puzzle with a level would have allowed if it had been hard.
// With that number as Options.MaxTarget, a harder puzzle never has lower targets than an easier one.
func (c *Context) LowestHardTarget() int { return c.lowestHardTarget }

// Targets draws a band with a circle to tick for each target. Everything in it is scaled to the area's height.
// lines is the number of lines that the player has for writing words.
func (c Canvas) Targets(area canvas.Rect, p puzzle.Puzzle, lines int) {
	targets, scale := c.targetsOf(p, lines), area.H/TargetsHeight
	c.Box(area, 10*scale, canvas.LightGrey, canvas.Pen{})
	if len(targets) == 0 {
		style := canvas.Regular.At(11 * scale)
		c.Text(area.MidX(), style.BaselineFor(area.MidY()), canvas.Centre, style, p.Wording().NoWords)
	}
	for i, target := range targets {
		column := area.Inset(6*scale).Column(i, len(targets), 0)
		if i > 0 {
			c.Line(column.X, column.Y+2, column.X, column.Bottom()-2, canvas.White.Pen(1.2))
		}
		x, y := column.X+40*scale, column.MidY()
		c.Circle(column.X+22*scale, y, 9*scale, canvas.White, canvas.Black.Pen(1))
		c.FitText(x, y-2*scale, column.Right()-x, canvas.Left, canvas.Bold.At(12*scale), target.Name)
		c.FitText(x, y+11*scale, column.Right()-x, canvas.Left, canvas.Regular.At(10*scale), target.Description)
	}
}

// TargetsText returns the targets as one line of text, for layouts that have no room for the band. It leaves out the
// words, one step at a time, if the text would not fit the width even at the smallest font size.
func (c Canvas) TargetsText(p puzzle.Puzzle, lines int, width float64) string {
	t := c.targetsOf(p, lines)
	if len(t) == 0 {
		return p.Wording().NoWords
	}
	for _, text := range []string{
		fmt.Sprintf("%s %d  ·  %s %d  ·  %s %s",
			t[0].Name, t[0].Count, t[1].Name, t[1].Count, t[2].Name, t[2].Description),
		fmt.Sprintf("%s %d · %s %d · %s %d", t[0].Name, t[0].Count, t[1].Name, t[1].Count, t[2].Name, t[2].Count),
		fmt.Sprintf("%d · %d · %s", t[0].Count, t[1].Count, t[2].Description),
	} {
		if c.Width(canvas.Regular.At(c.MinSize), text) <= width {
			return text
		}
	}
	return fmt.Sprintf("%d · %d · %d", t[0].Count, t[1].Count, t[2].Count)
}

// LevelDots shows a puzzle's level as one to three small dots that end at x. Only the teacher knows what they mean.
func (c Canvas) LevelDots(x, y float64, p puzzle.Puzzle) {
	const radius, spacing = 1.6, 5
	for i := range p.Level.Step() {
		c.Circle(x-radius-float64(i)*spacing, y, radius, canvas.DarkGrey, canvas.Pen{})
	}
}
