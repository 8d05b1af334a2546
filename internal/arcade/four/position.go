package four

import "gobble/internal/base/seeded"

// position is a board in the form that the search needs. A line is any four places in a row, and each line keeps a
// count of its pieces. A threat is an empty cell in which a side would complete a line. A move updates the threats
// and the score by visiting only the lines through its own cell, of which there are at most 16.
//
// Side 0 is the side that started and side 1 is the other. A cell's index is col*rows + row.
type position struct {
	rows, cols int
	heights    []int
	played     int
	lines      []line
	cells      []cell
	// hash identifies the position in the transposition table.
	hash uint64
	// scores is what each side's open lines and threats are worth.
	scores [2]int
}

type line struct {
	pieces [2]int8
	// gaps is the sum of the indexes of the empty cells. When only one cell is empty, it is that cell's index.
	gaps int16
}

type cell struct {
	lines []int16
	// threats counts the lines that a piece here would complete, for each side.
	threats [2]int8
	// threatValue is what a threat in this cell is worth to each side.
	threatValue [2]int
	hashes      [2]uint64
}

// lineValue is what a line is worth to a side, indexed by the side's pieces in it, if the opponent has none there.
var lineValue = [inARow + 1]int{0, 1, 4, 6, 0}

// As the board fills up, the side that started gets the odd rows (counting from 1) and the other side gets the even
// rows. So a threat on a side's own row tends to decide the game, and is worth more.
const ownRowThreat, otherRowThreat = 40, 14

func newPosition(b *Board) *position {
	p := &position{rows: b.rows, cols: b.cols, heights: make([]int, b.cols), cells: make([]cell, b.rows*b.cols)}
	random := seeded.New("hashes")
	for i := range p.cells {
		start := Place{i % b.rows, i / b.rows}
		p.cells[i].hashes = [2]uint64{random.Uint64(), random.Uint64()}
		p.cells[i].threatValue = [2]int{otherRowThreat, otherRowThreat}
		p.cells[i].threatValue[start.Row%2] = ownRowThreat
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

// wins reports whether a side would win with a piece in a column, the given number of rows above its first free cell.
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

// update adds (sign 1) or removes (sign -1) a piece of the side to move.
func (p *position) update(at, sign int) {
	me, you := p.side(), 1-p.side()
	p.hash ^= p.cells[at].hashes[me]
	for _, index := range p.cells[at].lines {
		l := &p.lines[index]
		// mine and gaps describe the line without the piece, whether the piece is being added or removed.
		mine, yours, gaps := l.pieces[me], l.pieces[you], int(l.gaps)
		if sign < 0 {
			mine, gaps = mine-1, gaps+at
		}
		l.pieces[me] += int8(sign)
		l.gaps -= int16(sign * at)
		switch {
		case yours == 0:
			p.scores[me] += sign * (lineValue[mine+1] - lineValue[mine])
			if mine == inARow-2 {
				p.updateThreat(me, gaps-at, sign)
			}
		case mine == 0:
			p.scores[you] -= sign * lineValue[yours]
			if yours == inARow-1 {
				p.updateThreat(you, at, -sign)
			}
		}
	}
}

// updateThreat adds (sign 1) or removes (sign -1) a threat. A cell scores once, however many lines it would complete.
func (p *position) updateThreat(side, at, sign int) {
	c := &p.cells[at]
	before := c.threats[side]
	c.threats[side] += int8(sign)
	if before == 0 || c.threats[side] == 0 {
		p.scores[side] += sign * c.threatValue[side]
	}
}
