package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/system/terminal"
)

// Tone chooses the colours of a text or a cube. Colour is never the only signal: a word or a mark says the same thing.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Quiet
	Strong
	Accent
	Good
	Bad
)

// Style returns the style of text on the terminal's own background. The terminal's own green and red are readable on
// that background, and the blue is readable on any.
func (t Tone) Style() terminal.Style {
	return [...]terminal.Style{
		Plain:  {},
		Quiet:  {Dim: true},
		Strong: {Bold: true},
		Accent: {Fg: terminal.RGB(0x0087d7), Bold: true},
		Good:   {Fg: ansi.Green, Bold: true},
		Bad:    {Fg: ansi.Red, Bold: true},
	}[t]
}

// Shorten cuts a text to a width in columns, and ends it with an ellipsis if anything was cut.
func Shorten(text string, width int) string { return ansi.Truncate(text, max(width, 0), "…") }

// DrawHeader writes a title at the left of an area's first row, and details such as the rules at the right.
func DrawHeader(c *terminal.Canvas, area image.Rectangle, title, details string) {
	x := c.Put(area.Min.X, area.Min.Y, Shorten(title, area.Dx()), Accent.Style()) + 2
	details = Shorten(details, area.Max.X-x)
	c.Put(area.Max.X-ansi.StringWidth(details), area.Min.Y, details, Quiet.Style())
}

// Panel writes lines into an area from the top down. Lines that do not fit are left out.
type Panel struct {
	Canvas *terminal.Canvas
	// Free is the part of the area that is still blank.
	Free image.Rectangle
	// Roomy says that there is space for blank lines, dividers and optional details.
	Roomy bool
}

// Line writes one line.
func (p *Panel) Line(text string, tone Tone) { p.SplitLine(text, tone, "", Plain) }

// SplitLine writes a text at each edge of one line. The right text is left out if both do not fit.
func (p *Panel) SplitLine(left string, leftTone Tone, right string, rightTone Tone) {
	if p.Free.Empty() {
		return
	}
	end := p.Canvas.Put(p.Free.Min.X, p.Free.Min.Y, Shorten(left, p.Free.Dx()), leftTone.Style())
	if start := p.Free.Max.X - ansi.StringWidth(right); start > end {
		p.Canvas.Put(start, p.Free.Min.Y, right, rightTone.Style())
	}
	p.Free.Min.Y++
}

// Gap leaves a blank line in a roomy panel.
func (p *Panel) Gap() {
	if p.Roomy {
		p.Free.Min.Y++
	}
}

// Divider draws a horizontal line in a roomy panel.
func (p *Panel) Divider() {
	if p.Roomy {
		p.Line(strings.Repeat("─", p.Free.Dx()), Quiet)
	}
}

// Table writes a row for each label, followed by columns of numbers. The first label must be the longest.
// In a roomy panel, columns that do not fit continue in another table below.
func (p *Panel) Table(labels []string, columns [][]int, tone Tone) {
	for len(columns) > 0 && p.Free.Dy() >= len(labels) {
		lines := make([]string, len(labels))
		for i, label := range labels {
			lines[i] = fmt.Sprintf("%-*s", len(labels[0]), label)
		}
		for ; len(columns) > 0; columns = columns[1:] {
			width := 1 + max(len(strconv.Itoa(slices.Max(columns[0]))), 2)
			if len(lines[0])+width > p.Free.Dx() {
				break
			}
			for i, number := range columns[0] {
				lines[i] += fmt.Sprintf("%*d", width, number)
			}
		}
		p.Line(lines[0], Quiet)
		for _, line := range lines[1:] {
			p.Line(line, tone)
		}
		if !p.Roomy {
			return
		}
	}
}
