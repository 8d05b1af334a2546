package tui

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/solver"
)

func (m *model) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if cmd, found := press(m.actions(), msg); found {
			return cmd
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

// maxEntry stops a held key or a paste from making a word without end.
const maxEntry = 100

// entry is the word being built, by keys, by the mouse or by both.
type entry struct {
	board board.Board
	word  string
	// path follows the word as far as the board does. It may end half-way through a two-letter cube.
	path board.Path
	// spareU is set when a Q has just brought its U along, so that a typed U is not a second one.
	spareU bool
}

func (e *entry) clear() { *e = entry{board: e.board} }

func (e *entry) spelled() string { return string(e.board.AppendSpelling(nil, e.path)) }

// strays reports whether the word has left the board.
func (e *entry) strays() bool { return !strings.HasPrefix(e.spelled(), e.word) }

func (e *entry) typeLetter(typed rune) {
	letter, spareU := e.board.Language.Fold(string(typed)), e.spareU
	e.spareU = false
	if (spareU && letter == "u") || utf8.RuneCountInString(e.word) >= maxEntry {
		return
	}
	// Folding the whole word joins an accent that comes after its letter.
	e.word = e.board.Language.Fold(e.word + letter)
	e.follow()
	if letter == "q" && e.spelled() == e.word+"u" {
		e.word, e.spareU = e.word+"u", true
	}
}

// follow finds a path for the word. It keeps to the one that is lit if it can, so that the light does not jump.
func (e *entry) follow() {
	spelled := e.spelled()
	if spelled == e.word {
		return
	}
	if len(e.path) > 0 {
		for cell := range e.board.Neighbours(e.last()) {
			if e.canStep(cell) && spelled+e.text(cell) == e.word {
				e.path = append(e.path, cell)
				return
			}
		}
	}
	words := []string{e.word}
	for cell, tile := range e.board.Tiles {
		if pair := []rune(e.text(cell)); tile.Len() == 2 && strings.HasSuffix(e.word, string(pair[0])) {
			words = append(words, e.word+string(pair[1]))
		}
	}
	for _, word := range words {
		if letters, ok := e.board.Language.Spell(nil, word); ok {
			// A search that gives up lights nothing; the judge reports it.
			if path, _ := solver.Trace(e.board, letters); path != nil {
				e.path = path
				return
			}
		}
	}
}

func (e *entry) text(cell int) string { return e.board.Language.TileText(e.board.Tiles[cell]) }

// last returns the cube that the path ends on, or -1.
func (e *entry) last() int {
	if len(e.path) == 0 {
		return -1
	}
	return e.path[len(e.path)-1]
}

// canStep reports whether a cube can be next: it is unused, has letters and touches the last.
func (e *entry) canStep(cell int) bool {
	return e.text(cell) != "" && !slices.Contains(e.path, cell) &&
		(len(e.path) == 0 || slices.Contains(slices.Collect(e.board.Neighbours(e.last())), cell))
}

// step adds a cube if it can be next.
func (e *entry) step(cell int) bool {
	if e.strays() || !e.canStep(cell) {
		return false
	}
	e.path = append(e.path, cell)
	e.word, e.spareU = e.spelled(), false
	return true
}

// back takes off the last cube, or the last letter of a word that has strayed.
func (e *entry) back() {
	e.spareU = false
	if e.strays() {
		_, size := utf8.DecodeLastRuneInString(e.word)
		e.word = e.word[:len(e.word)-size]
	} else if len(e.path) > 0 {
		e.path = e.path[:len(e.path)-1]
		e.word = e.spelled()
	}
}
