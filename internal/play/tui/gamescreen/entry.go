package gamescreen

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/solver"
)

// maxWordLength stops a held key or a paste from making an endless word.
const maxWordLength = 100

// entry is the word that the player is entering, with the keyboard, the mouse or both. It keeps a path on the board in
// step with the letters. Typing "tex" on a board that has T and E side by side but no X gives the word "tex" and the
// path T, E; the word is then off the board.
type entry struct {
	board board.Board
	word  string
	// path spells as much of the word as the board allows. The word may end half-way through a cube.
	path board.Path
	// expectsU is set when a typed Q has just been completed to Qu, so that a U typed next is ignored.
	expectsU bool
}

func (e *entry) clear() { *e = entry{board: e.board} }

// openLetter stands in the word for a wild or either-or cube that was clicked, until the word is submitted.
const openLetter = '@'

func (e *entry) pathText() string { return e.spell(e.path) }

// spell returns the text of a path. A wild or either-or cube takes its letter from the word if it can.
func (e *entry) spell(path board.Path) string {
	word, text := []rune(e.word), []rune(string(e.board.AppendSpelling(nil, path)))
	for i, cell := range path {
		if at := e.board.CountLetters(path[:i]); at < len(word) && e.board.Tiles[cell].IsChoice() {
			letter, ok := e.board.Language.Letter(word[at])
			if ok && e.board.Tiles[cell].Starts([]language.Letter{letter}) {
				text[at] = word[at]
			}
		}
	}
	return string(text)
}

// completed returns the word with its open letters chosen so that it is the first of the candidates that the path can
// spell. If there is no such candidate, the letters stay open.
func (e *entry) completed(candidates []board.Word) string {
	if !strings.ContainsRune(e.word, openLetter) {
		return e.word
	}
	agrees := func(entered, letter rune) bool { return entered == openLetter || entered == letter }
	for _, candidate := range candidates {
		trial := entry{board: e.board, word: candidate.Key, path: e.path}
		if slices.EqualFunc([]rune(e.word), []rune(trial.word), agrees) && trial.pathText() == trial.word {
			return trial.word
		}
	}
	return e.word
}

// isOffBoard reports whether the word has letters that the path could not follow.
func (e *entry) isOffBoard() bool { return !strings.HasPrefix(e.pathText(), e.word) }

func (e *entry) typeLetter(typed rune) {
	letter, expectsU := e.board.Language.Fold(string(typed)), e.expectsU
	e.expectsU = false
	if (expectsU && letter == "u") || utf8.RuneCountInString(e.word) >= maxWordLength {
		return
	}
	// Folding the whole word joins an accent that comes after its letter.
	e.word = e.board.Language.Fold(e.word + letter)
	e.findPath()
	if letter == "q" && e.pathText() == e.word+"u" {
		e.word, e.expectsU = e.word+"u", true
	}
}

// findPath finds a path for the word. It extends the current path if it can, so that the highlight does not jump.
func (e *entry) findPath() {
	if e.pathText() == e.word {
		return
	}
	if len(e.path) > 0 {
		for cell := range e.board.Neighbours(e.lastCell()) {
			if e.canAddCell(cell) && e.spell(append(slices.Clip(e.path), cell)) == e.word {
				e.path = append(e.path, cell)
				return
			}
		}
	}
	// The word may end half-way through a cube, so try it with the rest of each such cube too.
	words := []string{e.word}
	for _, tile := range e.board.Tiles {
		letters := tile.AppendLetters(nil)
		for typed := 1; typed < tile.Len(); typed++ {
			if strings.HasSuffix(e.word, e.board.Language.Text(letters[:typed])) {
				words = append(words, e.word+e.board.Language.Text(letters[typed:]))
			}
		}
	}
	for _, word := range words {
		if letters, ok := e.board.Language.Spell(nil, word); ok {
			// If the search hits its limit, the path stays as it is. The judge reports that error later.
			if path, _ := solver.Trace(e.board, letters); path != nil {
				e.path = path
				return
			}
		}
	}
}

// lastCell returns the cell where the path ends, or -1 if the path is empty.
func (e *entry) lastCell() int {
	if len(e.path) == 0 {
		return -1
	}
	return e.path[len(e.path)-1]
}

// canAddCell reports whether a cube can come next: it must be unused, have letters and touch the last cube. No cube can
// come before a prefix or after a suffix.
func (e *entry) canAddCell(cell int) bool {
	tile := e.board.Tiles[cell]
	if tile == language.Blocked || len(e.path) == 0 {
		return tile != language.Blocked
	}
	return tile.Kind() != language.Prefix && e.board.Tiles[e.lastCell()].Kind() != language.Suffix &&
		!slices.Contains(e.path, cell) && slices.Contains(slices.Collect(e.board.Neighbours(e.lastCell())), cell)
}

// addCell adds a cube to the word if it can come next, and reports whether it did.
func (e *entry) addCell(cell int) bool {
	if e.isOffBoard() || !e.canAddCell(cell) {
		return false
	}
	e.path = append(e.path, cell)
	e.word, e.expectsU = e.pathText(), false
	return true
}

// undo removes the last cube or, if the word is off the board, the last letter.
func (e *entry) undo() {
	e.expectsU = false
	if e.isOffBoard() {
		_, size := utf8.DecodeLastRuneInString(e.word)
		e.word = e.word[:len(e.word)-size]
	} else if len(e.path) > 0 {
		e.path = e.path[:len(e.path)-1]
		e.word = e.pathText()
	}
}
