package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/solver"
)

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
	if e.spareU = false; (spareU && letter == "u") || utf8.RuneCountInString(e.word) >= maxEntry {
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
