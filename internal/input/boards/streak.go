package boards

import (
	"gobble/internal/game/board"
)

// A line of 9, 16, 25 or 36 tiles is read as a whole board, and is answered at once. But a run of such lines may
// really be the rows of one large board, such as 12 rows of 9 tiles. This file counts the run, and when it ends, gives
// a note if it has a likely shape for one board.

// streak describes the one-line boards that came directly before the current line.
type streak struct {
	// boards counts all of them, including codes and lines that were refused.
	boards int
	run    rowRun
}

// rowRun is a run of one-line boards with the same number of tiles and no marks between their rows.
type rowRun struct {
	lines, tiles, firstLine int
	// boardsAtLastLine is streak.boards after the last line of the run. It shows when another kind of line interrupts.
	boardsAtLastLine int
	doubleSpaced     bool
	// handWritten is set if a line is not plain lower-case letters, which is how programs write one board to a line.
	handWritten bool
}

// addToRun records that the board just emitted was a line of tiles that could also be a row.
func (p *parser) addToRun(tiles, number int, afterBlank, handWritten bool) {
	run := &p.streak.run
	if run.lines == 1 {
		run.doubleSpaced = afterBlank
	}
	if run.tiles != tiles || run.boardsAtLastLine != p.streak.boards-1 || run.doubleSpaced != afterBlank {
		p.noteRun()
		*run = rowRun{tiles: tiles, firstLine: number}
	}
	run.lines++
	run.boardsAtLastLine, run.handWritten = p.streak.boards, run.handWritten || handWritten
}

func (p *parser) endStreak() {
	p.noteRun()
	p.streak = streak{}
}

func (p *parser) noteRun() {
	run := p.streak.run
	if !run.mayBeOneBoard() || p.Size != (board.Size{}) || p.interactive {
		return
	}
	p.noteSize(run.firstLine, MaybeOneBoard, board.Size{Rows: run.lines, Cols: run.tiles},
		"%d lines of %d tiles are read as %d boards", run.lines, run.tiles, run.lines)
}

func (r rowRun) mayBeOneBoard() bool {
	const maxRows, maxWidthToHeight = 100, 3
	if r.tiles != nine && !r.handWritten {
		// Lists of boards in this form are far more common than wide boards, so only a square gets a note.
		return r.lines > 1 && r.lines == r.tiles
	}
	return r.lines >= smallestSide && r.lines <= maxRows && r.lines*maxWidthToHeight >= r.tiles
}
