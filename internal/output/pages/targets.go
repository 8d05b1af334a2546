package pages

import (
	"fmt"
	"math"

	"gobble/internal/game/scoring"
)

// The most words that a sheet asks for by itself, of an adult and of a child.
const (
	usualReach = 30
	childReach = 12
)

// unlimited is the room on a puzzle whose words are written elsewhere.
const unlimited = math.MaxInt

// target is a number of words to aim for.
type target struct {
	name  string
	count int
	// amount is the count in words.
	amount string
}

// reach returns the highest target that suits a puzzle. An easy board has the most words, but is for those who find the
// fewest, so the levels go by what a hard board holds, and the easy one asks for the least.
func (p Puzzle) reach(lines int) int {
	reach := usualReach
	if p.Terms.List.Kids {
		reach = childReach
	}
	if step := p.Level.Step(); step > 0 {
		reach = max((min(reach, lines, p.sparsest)*(3+step)+5)/6, 3)
	}
	return reach
}

// targetsFor returns the three targets of a puzzle that has so many lines, or none if it has no words.
func (c *canvas) targetsFor(p Puzzle, lines int) []target {
	scores := func(a answer) bool { return a.Length >= p.Terms.Rules.MinLength }
	say, usual, all := p.wording(), count(p.usual(), scores), count(p.answers, scores)
	top := min(usual, p.reach(lines), lines)
	counts := [3]int{(top + 2) / 3, (2*top + 2) / 3, top}
	if asked := c.design.Targets; asked != nil && asked[0] > 0 {
		if counts = *asked; counts[2] > min(all, lines) {
			counts[2], c.lowered = min(all, lines), c.lowered+1
		}
	} else if top == usual {
		counts = scoring.Targets(usual)
	}
	if counts[2] == 0 {
		return nil
	}
	targets := make([]target, len(counts))
	for i := len(counts) - 1; i >= 0; i-- {
		if i < 2 {
			counts[i] = max(min(counts[i], counts[i+1]-1), 1)
		}
		targets[i] = target{say.Targets[i], counts[i], say.Words.Of(counts[i])}
	}
	if last := &targets[2]; last.count == usual && usual < all {
		last.amount = say.CommonWords.Of(usual)
	} else if last.count != all {
		last.name = say.Super
	}
	return targets
}

func count[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// targets draws a band with a circle to tick for each target. Its print goes by its height.
func (c *canvas) targets(area rect, p Puzzle, lines int) {
	targets, unit := c.targetsFor(p, lines), area.h/targetsHeight
	c.box(area, 10*unit, tint, pen{})
	if len(targets) == 0 {
		s := style{regular, 11 * unit, ink}
		c.text(area.midX(), s.centredOn(area.midY()), centre, s, p.wording().NoWords)
	}
	for i, t := range targets {
		column := area.inset(6*unit).column(i, len(targets), 0)
		if i > 0 {
			c.line(column.x, column.y+2, column.x, column.bottom()-2, pen{1.2, white})
		}
		c.circle(column.x+22*unit, column.midY(), 9*unit, white, pen{1, ink})
		x := column.x + 40*unit
		c.fitted(x, column.midY()-2*unit, column.right()-x, left, style{bold, 12 * unit, ink}, t.name)
		c.fitted(x, column.midY()+11*unit, column.right()-x, left, style{regular, 10 * unit, ink}, t.amount)
	}
}

// targetLine returns the targets in few words.
func (c *canvas) targetLine(p Puzzle, lines int) string {
	t := c.targetsFor(p, lines)
	if len(t) == 0 {
		return p.wording().NoWords
	}
	return fmt.Sprintf("%s %d  ·  %s %d  ·  %s %s", t[0].name, t[0].count, t[1].name, t[1].count, t[2].name, t[2].amount)
}

// level marks a puzzle with one to three small dots that end at x. They mean something only to the teacher.
func (c *canvas) level(x, y float64, p Puzzle) {
	const radius, pitch = 1.6, 5
	for i := range p.Level.Step() {
		c.circle(x-radius-float64(i)*pitch, y, radius, muted, pen{})
	}
}
