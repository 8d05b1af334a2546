package view

import (
	"errors"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/arcade/four"
	"gobble/internal/base/seeded"
)

const (
	fallTimePerRow = 45 * time.Millisecond
	// resultTime is how long a finished game stays before the next begins.
	resultTime = 6 * time.Second
	// columnKeys are the keys of the columns, from the left.
	columnKeys = "1234567890"

	computerSide = four.Yellow
)

// Four is the view of Four in a Row.
type Four struct {
	Match *four.Match
	// Computer is the skill with which the computer plays Yellow, or "" for two people.
	Computer four.Skill
	Random   seeded.Random

	// cursor is the column that Enter plays, as an offset from the middle column.
	cursor int
	// falling is the position of the piece that is falling, or nil. The move is made on the board only when it lands.
	falling       *four.Place
	refusal       string
	timer         timer
	computerMoves uint64
}

// computerMove is the message that carries the computer's move. The board identifies the game that it is for.
type computerMove struct {
	board *four.Board
	col   int
}

func (f *Four) cursorCol() int {
	_, cols := f.Match.Board.Size()
	return ((cols-1)/2 + f.cursor%cols + cols) % cols
}

func (f *Four) isComputer(side four.Player) bool { return f.Computer != "" && side == computerSide }

func (f *Four) update(w *window, msg tea.Msg) tea.Cmd {
	board := f.Match.Board
	if move, ok := msg.(computerMove); ok && move.board == board {
		return f.startFall(w, move.col)
	}
	layout, fits := f.layout(w)
	switch key := keyOf(msg); {
	case f.timer.fired(msg) && f.falling != nil:
		return f.fall(w)
	case f.timer.fired(msg):
		return f.nextGame()
	case !fits:
	case key == "n", board.Over() && (key == "enter" || key == "space"):
		return f.nextGame()
	case key == "left":
		f.cursor, f.refusal = f.cursor-1, ""
	case key == "right":
		f.cursor, f.refusal = f.cursor+1, ""
	case key == "down" || key == "enter" || key == "space":
		return f.play(w, f.cursorCol())
	case len(key) == 1 && strings.Contains(columnKeys, key):
		return f.play(w, strings.Index(columnKeys, key))
	default:
		if cell, ok := clickOf(msg); ok {
			if col, ok := layout.columnAt(cell); ok {
				return f.play(w, col)
			}
		}
	}
	return nil
}

// play makes a person's move.
func (f *Four) play(w *window, col int) tea.Cmd {
	var landed tea.Cmd
	if f.falling != nil {
		// Land the previous piece at once, so that a quick player does not have to wait for it.
		landed = f.land(w)
	}
	if f.Match.Board.Over() || f.isComputer(f.Match.Board.Turn()) {
		return landed
	}
	if _, cols := f.Match.Board.Size(); col < cols {
		f.cursor += col - f.cursorCol()
	}
	return tea.Batch(landed, f.startFall(w, col))
}

// startFall starts a piece falling in a column, or tells the player why the move is refused.
func (f *Four) startFall(w *window, col int) tea.Cmd {
	if _, err := f.Match.Board.Landing(col); err != nil {
		f.refusal = fmt.Sprintf("Column %d is full", col+1)
		if errors.Is(err, four.ErrNoColumn) {
			f.refusal = fmt.Sprintf("No column %d", col+1)
		}
		return w.ringBell()
	}
	rows, _ := f.Match.Board.Size()
	f.falling, f.refusal = &four.Place{Row: rows - 1, Col: col}, ""
	return f.timer.start(fallTimePerRow)
}

func (f *Four) fall(w *window) tea.Cmd {
	if landing, _ := f.Match.Board.Landing(f.falling.Col); landing == *f.falling {
		return f.land(w)
	}
	f.falling.Row--
	return f.timer.start(fallTimePerRow)
}

func (f *Four) land(w *window) tea.Cmd {
	_ = f.Match.Board.Drop(f.falling.Col) // startFall has checked the column
	f.falling = nil
	if f.Match.Board.Over() {
		return tea.Batch(w.ringBell(), f.timer.start(resultTime))
	}
	return f.startTurn()
}

func (f *Four) nextGame() tea.Cmd {
	f.Match.NextGame()
	f.falling, f.refusal = nil, ""
	return f.startTurn()
}

// startTurn starts the computer's search in the background if it is the computer's turn. Sharing the board is safe,
// because nothing changes it until the move arrives.
func (f *Four) startTurn() tea.Cmd {
	f.timer.stop()
	board := f.Match.Board
	if !f.isComputer(board.Turn()) {
		return nil
	}
	f.computerMoves++
	skill, random := f.Computer, f.Random.Fork(f.computerMoves)
	return func() tea.Msg { return computerMove{board, skill.Choose(board, random)} }
}

func (f *Four) leave() error { return nil }
