package view

import (
	"fmt"
	"image"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/term/terminal"
)

// Choice is a line of the menu.
type Choice struct {
	Name, About string
	Open        func() (Game, error)
}

type menu struct {
	choices []Choice
	current int
}

const menuWidth, nameWidth, aboutWidth = 22, 16, 32

// list returns the area of the choices, and the rows that each has.
func (m *menu) list(w *window) (area image.Rectangle, rows int) {
	size, rows := image.Pt(menuWidth, len(m.choices)), 1
	if w.size.X >= menuWidth+aboutWidth+2 {
		size.X += aboutWidth
	}
	if w.size.Y >= 2*size.Y+5 {
		size.Y, rows = 2*size.Y+1, 2
	}
	return centred(size, w.size.Sub(image.Pt(0, 1))), rows
}

func (m *menu) update(w *window, msg tea.Msg) (choice Choice, chosen bool) {
	count := len(m.choices)
	area, rows := m.list(w)
	if cell, ok := clickOf(msg); ok && cell.In(area) {
		m.current, chosen = max(cell.Y-area.Min.Y-rows+1, 0)/rows, true
	}
	switch key := keyOf(msg); key {
	case "up", "shift+tab":
		m.current = (m.current + count - 1) % count
	case "down", "tab":
		m.current = (m.current + 1) % count
	case "enter", "space":
		chosen = true
	default:
		if n, err := strconv.Atoi(key); err == nil && n >= 1 && n <= count {
			m.current, chosen = n-1, true
		}
	}
	return m.choices[m.current], chosen
}

func (m *menu) draw(w *window, c *terminal.Canvas) {
	if least := image.Pt(menuWidth+2, len(m.choices)+3); !w.holds(least) {
		c.TooSmall(least.X, least.Y)
		return
	}
	area, rows := m.list(w)
	drawFrame(c, area, dim)
	drawCentred(c, area.Min.Y-1, span{" GOBBLE ARCADE ", terminal.Style{Fg: terminal.RGB(0x2fa84f), Bold: true}})
	for i, choice := range m.choices {
		y := area.Min.Y + (i+1)*rows - 1
		style := terminal.Style{Bold: i == m.current, Reverse: i == m.current}
		x := c.Put(area.Min.X+1, y, fmt.Sprintf(" %d  %-*s", i+1, nameWidth, choice.Name), style)
		if area.Dx() > menuWidth {
			c.Put(x+2, y, choice.About, terminal.Style{Dim: i != m.current})
		}
	}
	drawKeys(c, "Enter: play", "↑ ↓: choose")
}
