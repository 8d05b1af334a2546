package four

import "gobble/internal/base/seeded"

// position is a board in the form that the search needs. Every line of four
// places keeps count of its pieces, so a move updates the threats and the
// score by visiting only the lines through its own place, 16 at most.
//
// Sides are 0 for the one who started and 1 for the other. A cell is col*rows + row.
type position struct {
	rows, cols int
	heights    []int
	played     int
	lines      []line
	cells      []cell
	// hash identifies the position in the table of results.
	hash uint64
	// scores is what each side's open lines and threats are worth.
	scores [2]int
}

type line struct {
	pieces [2]int8
	// gaps is the sum of the empty cells, and so the cell itself when one is left.
	gaps int16
}

type cell struct {
	lines []int16
	// threats counts the lines that a piece here would complete, for each side.
	threats [2]int8
	// threatWorth is what it is worth to each side to have a threat here.
	threatWorth [2]int
	hashes      [2]uint64
}

// lineWorth is what a line is worth by its pieces, while the opponent has none in it.
var lineWorth = [inARow + 1]int{0, 1, 4, 6, 0}

// When the board fills up, the side that started is left the odd rows (counting
// from 1) and the other side the even ones, so a threat there tends to decide the game.
const ownRowThreat, otherRowThreat = 40, 14

func newPosition(b *Board) *position {
	p := &position{rows: b.rows, cols: b.cols, heights: make([]int, b.cols), cells: make([]cell, b.rows*b.cols)}
	random := seeded.New("hashes")
	for i := range p.cells {
		start := Place{i % b.rows, i / b.rows}
		p.cells[i].hashes = [2]uint64{random.Uint64(), random.Uint64()}
		p.cells[i].threatWorth = [2]int{otherRowThreat, otherRowThreat}
		p.cells[i].threatWorth[start.Row%2] = ownRowThreat
		for _, step := range directions() {
			if end := start.plus(step, inARow-1); end.Row >= 0 && end.Row < b.rows && end.Col < b.cols {
				p.addLine(i, step.Col*b.rows+step.Row)
			}
		}
	}
	for _, col := range b.moves {
		p.play(col)
	}
	return p
}

func (p *position) addLine(start, step int) {
	var l line
	for n := range inARow {
		c := &p.cells[start+n*step]
		c.lines = append(c.lines, int16(len(p.lines)))
		l.gaps += int16(start + n*step)
	}
	p.lines = append(p.lines, l)
}

func (p *position) side() int { return p.played & 1 }

// wins reports whether a side would win with a piece some rows above the top of a column.
func (p *position) wins(side, col, above int) bool {
	row := p.heights[col] + above
	return row < p.rows && p.cells[col*p.rows+row].threats[side] > 0
}

func (p *position) play(col int) {
	p.update(col*p.rows+p.heights[col], 1)
	p.heights[col]++
	p.played++
}

func (p *position) undo(col int) {
	p.played--
	p.heights[col]--
	p.update(col*p.rows+p.heights[col], -1)
}

// update adds (sign 1) or takes away (sign -1) a piece of the side to move.
func (p *position) update(at, sign int) {
	me, you := p.side(), 1-p.side()
	p.hash ^= p.cells[at].hashes[me]
	for _, index := range p.cells[at].lines {
		l := &p.lines[index]
		// mine and gaps describe the line without the piece, whichever way the change goes.
		mine, yours, gaps := l.pieces[me], l.pieces[you], int(l.gaps)
		if sign < 0 {
			mine, gaps = mine-1, gaps+at
		}
		l.pieces[me] += int8(sign)
		l.gaps -= int16(sign * at)
		switch {
		case yours == 0:
			p.scores[me] += sign * (lineWorth[mine+1] - lineWorth[mine])
			if mine == inARow-2 {
				p.threaten(me, gaps-at, sign)
			}
		case mine == 0:
			p.scores[you] -= sign * lineWorth[yours]
			if yours == inARow-1 {
				p.threaten(you, at, -sign)
			}
		}
	}
}

// threaten adds or takes away a threat. A cell scores once, however many lines it would complete.
func (p *position) threaten(side, at, sign int) {
	c := &p.cells[at]
	before := c.threats[side]
	c.threats[side] += int8(sign)
	if before == 0 || c.threats[side] == 0 {
		p.scores[side] += sign * c.threatWorth[side]
	}
}
