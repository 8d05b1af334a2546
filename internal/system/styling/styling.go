// Package styling colours, wraps and aligns text for a terminal.
package styling

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"
)

// Style says how to show text on one stream. Colour is only for emphasis: the text must say the same without it.
type Style struct {
	Colour bool
	// Width is the number of columns to wrap at.
	Width int
}

// Bold marks what matters most.
func (s Style) Bold(text string) string { return s.paint(text, color.Bold) }

// Dim marks what can be skipped.
func (s Style) Dim(text string) string { return s.paint(text, color.Faint) }

// Good marks a success.
func (s Style) Good(text string) string { return s.paint(text, color.FgGreen, color.Bold) }

// Bad marks an error or a rejected word.
func (s Style) Bad(text string) string { return s.paint(text, color.FgRed) }

// Accent marks a heading or a label.
func (s Style) Accent(text string) string { return s.paint(text, color.FgCyan) }

func (s Style) paint(text string, attributes ...color.Attribute) string {
	if !s.Colour || text == "" {
		return text
	}
	// The library's global setting looks only at standard output, so turn colour on for this object explicitly.
	paint := color.New(attributes...)
	paint.EnableColor()
	return paint.Sprint(text)
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Wrap joins items with spaces, and breaks them into indented lines that fit the width.
func (s Style) Wrap(indent string, items []string) string {
	var text strings.Builder
	column := 0
	for _, item := range items {
		columns := ansi.StringWidth(item)
		if column > 0 && column+1+columns >= s.Width {
			text.WriteByte('\n')
			column = 0
		}
		gap := " "
		if column == 0 {
			gap = indent
		}
		text.WriteString(gap + item)
		column += len(gap) + columns
	}
	return text.String() + "\n"
}

// DimLines wraps a text to the width, or to 80 columns if that is less, and dims each line.
func (s Style) DimLines(text string) (lines string) {
	s.Width = min(s.Width, 80)
	for line := range strings.Lines(s.Wrap("", strings.Fields(text))) {
		lines += s.Dim(strings.TrimSuffix(line, "\n")) + "\n"
	}
	return lines
}

// Table aligns cells in columns. align has one letter for each column: 'l' for left or 'r' for right.
func Table(indent, align string, rows [][]string) string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if padding := spaces(widths[i] - ansi.StringWidth(cell)); align[i] == 'r' {
				cells[i] = padding + cell
			} else {
				cells[i] = cell + padding
			}
		}
		text.WriteString(strings.TrimRight(indent+strings.Join(cells, "  "), " ") + "\n")
	}
	return text.String()
}

// Header returns the styled cells of a table's header row.
func (s Style) Header(names ...string) (cells []string) {
	for _, name := range names {
		cells = append(cells, s.Accent(name))
	}
	return cells
}

// WrapAfter is like Wrap, but the first line starts with label, and the other lines are indented by the label's width.
func (s Style) WrapAfter(label string, items []string) string {
	indent := spaces(ansi.StringWidth(label))
	return label + s.Wrap(indent, items)[len(indent):]
}
