package tui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/language"
)

func (m *model) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		for _, a := range m.actions() {
			if slices.Contains(strings.Fields(a.keys), msg.String()) {
				return a.run()
			}
		}
		m.typeText(msg.Text)
	case tea.PasteMsg:
		m.typeText(msg.Content)
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			return m.press(image.Pt(msg.X, msg.Y))
		}
	case tea.MouseMotionMsg:
		m.drag(image.Pt(msg.X, msg.Y))
	case tea.MouseReleaseMsg:
		if m.stepBack && m.takesWords() {
			m.entry.back()
		}
		m.dragging, m.stepBack = false, false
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
	if !m.takesWords() {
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

// startWord gives the board over to the word being built. The last notice stays, to be read.
func (m *model) startWord() { m.lit, m.list.chosen = highlight{}, "" }

func (m *model) press(at image.Point) tea.Cmd {
	if m.guarded() {
		return nil
	}
	for _, t := range slices.Backward(m.targets) {
		if at.In(t.area) {
			return t.run()
		}
	}
	l, _ := m.layout()
	cell, _, found := l.cubeAt(at)
	if !found || !m.takesWords() {
		return nil
	}
	m.startWord()
	m.dragging, m.stepBack = true, cell == m.entry.last()
	if !m.stepBack && !m.entry.step(cell) {
		m.dragging, m.notice = false, notice{"The next cube must touch the last, and be unused", quiet}
	}
	return nil
}

func (m *model) drag(at image.Point) {
	l, _ := m.layout()
	// Only the middle of a cube counts, or a diagonal drag would catch the cubes beside it.
	cell, middle, found := l.cubeAt(at)
	if !m.dragging || !found || !middle || !m.takesWords() || cell == m.entry.last() {
		return
	}
	m.stepBack = false
	if path := m.entry.path; len(path) > 1 && cell == path[len(path)-2] {
		m.entry.back()
	} else {
		m.entry.step(cell)
	}
}
