package gamescreen

import (
	"image"
	"slices"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/language"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
)

func (m *model) handleInput(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if cmd, found := tui.HandleKey(m.actions(), msg); found {
			return cmd
		}
		m.typeText(msg.Text)
	case tea.PasteMsg:
		m.typeText(msg.Content)
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			return m.handleClick(image.Pt(msg.X, msg.Y))
		}
	case tea.MouseMotionMsg:
		m.handleDrag(image.Pt(msg.X, msg.Y))
	case tea.MouseReleaseMsg:
		if m.undoOnRelease && m.acceptsWords() {
			m.entry.undo()
		}
		m.dragging, m.undoOnRelease = false, false
	case tea.MouseWheelMsg:
		switch msg.Button {
		case tea.MouseWheelDown:
			m.list.scroll(1)
		case tea.MouseWheelUp:
			m.list.scroll(-1)
		}
	}
	return nil
}

func (m *model) typeText(text string) {
	if !m.acceptsWords() {
		return
	}
	for _, r := range text {
		if language.IsLetter(r) {
			m.startWord()
			m.entry.typeLetter(r)
		} else if unicode.IsSpace(r) || r == ',' {
			m.submit()
		}
	}
}

// startWord clears the selection, so that the board shows the word being entered. The last notice stays readable.
func (m *model) startWord() { m.highlight, m.list.selected = boardview.Highlight{}, "" }

func (m *model) handleClick(at image.Point) tea.Cmd {
	if m.isResultLocked() {
		return nil
	}
	for _, b := range slices.Backward(m.buttons) {
		if at.In(b.area) {
			return b.run()
		}
	}
	l, _ := m.layout()
	cell, _, found := l.grid.CubeAt(at)
	if !found || !m.acceptsWords() {
		return nil
	}
	m.startWord()
	m.dragging, m.undoOnRelease = true, cell == m.entry.lastCell()
	if !m.undoOnRelease && !m.entry.addCell(cell) {
		m.dragging, m.notice = false, notice{"The next cube must touch the last, and be unused", tui.Quiet}
	}
	return nil
}

func (m *model) handleDrag(at image.Point) {
	l, _ := m.layout()
	// Only the centre of a cube counts. Otherwise a diagonal drag would pick up the cubes on either side.
	cell, nearCentre, found := l.grid.CubeAt(at)
	if !m.dragging || !found || !nearCentre || !m.acceptsWords() || cell == m.entry.lastCell() {
		return
	}
	m.undoOnRelease = false
	if path := m.entry.path; len(path) > 1 && cell == path[len(path)-2] {
		m.entry.undo()
	} else {
		m.entry.addCell(cell)
	}
}
