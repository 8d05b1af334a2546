package pages

import (
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

const (
	// trayEdge is the rim round the tiles, and tileGap the space between two, in cells.
	trayEdge = 0.09
	tileGap  = 0.11
	// leastCell, about 4 mm, is the smallest cell that a person can play on.
	leastCell = 11
	// turnable letters look like one another from another side of the table, and
	// are underlined as on dice. The last four are Greek.
	turnable = "MWNZΜΣΝΖ"
)

// grid is a board at a scale.
type grid struct {
	board.Board
	cell float64
}

// fitGrid returns a board at the largest scale that fits.
func fitGrid(b board.Board, width, height float64) grid {
	const largestCell = 100
	return grid{b, min(width/(float64(b.Cols)+2*trayEdge), height/(float64(b.Rows)+2*trayEdge), largestCell)}
}

func (g grid) width() float64  { return g.cell * (float64(g.Cols) + 2*trayEdge) }
func (g grid) height() float64 { return g.cell * (float64(g.Rows) + 2*trayEdge) }

// grid draws dice in a tray, with its top left corner at x, y.
func (c *canvas) grid(x, y float64, g grid) {
	if g.cell < leastCell && (c.tinyTile == 0 || g.cell < c.tinyTile) {
		c.tinyTile = g.cell
	}
	c.box(rect{x, y, g.width(), g.height()}, g.cell*0.27, tint, pen{g.cell * 0.028, ink})
	for cell := range g.Cells() {
		row, col := g.Position(cell)
		die := rect{x + g.cell*(trayEdge+float64(col)), y + g.cell*(trayEdge+float64(row)), g.cell, g.cell}.inset(g.cell * tileGap / 2)
		fill := white
		if !g.IsBlank() && g.Tiles[cell] == language.Blocked {
			fill = muted
		}
		c.box(die, g.cell*0.14, fill, pen{g.cell * 0.016, ink})
		if !g.IsBlank() {
			c.tileFace(die, g.Language, g.Tiles[cell])
		}
	}
}

func (c *canvas) tileFace(die rect, lang *language.Language, tile language.Tile) {
	face := lang.TileFace(tile)
	if !c.has(bold, face) {
		face = lang.TileText(tile) // the font has ß but not its capital
	}
	s := style{bold, die.w * 0.62, ink}
	if width, room := c.width(s, face), die.w*0.72; width > room {
		s.size *= room / width
	}
	baseline := s.centredOn(die.midY())
	c.text(die.midX(), baseline, centre, s, face)
	if tile.Len() == 1 && strings.Contains(turnable, face) {
		y := baseline + die.w*0.1
		c.line(die.midX()-die.w*0.2, y, die.midX()+die.w*0.2, y, pen{die.w * 0.04, ink})
	}
}

// leastCodeSize is the smallest print that can still be typed in.
const leastCodeSize = 5.5

// code sets a board's code on one line if it can, or else on up to some lines.
func (m *metrics) code(b board.Board, size, width float64, lines int) (code paragraph, fits bool) {
	code = m.shrunk(style{mono, size, ink}, leastCodeSize, 1, width, b.Code())
	return code, len(code.lines) <= lines
}

// caption returns a board's code, or for one that is too long, where to find it.
func (d *Document) caption(p Puzzle, size, width float64, lines int) paragraph {
	if p.Board.IsBlank() {
		return paragraph{}
	}
	code, fits := d.metrics.code(p.Board, size, width, lines)
	if fits {
		return code
	}
	if !slices.ContainsFunc(d.longCodes, func(q Puzzle) bool { return q.label() == p.label() && q.Board.Equal(p.Board) }) {
		d.longCodes = append(d.longCodes, p)
	}
	return d.metrics.wrap(style{regular, size, muted}, width, p.wording().CodeIsAtEnd)
}

// addLongCodes prints the codes that had no room beside their boards.
func (d *Document) addLongCodes() {
	if len(d.longCodes) == 0 {
		return
	}
	f := d.newFlow(d.longCodes[0].wording().Codes, d.title)
	for _, p := range d.longCodes {
		f.need(50)
		f.fitted(f.rest.x, f.take(18).y+11, f.rest.w, left, style{bold, 12, ink}, p.label())
		code := f.wrap(style{mono, 7, ink}, f.rest.w, p.Board.Code())
		for _, line := range code.lines {
			f.need(code.leading())
			f.text(f.rest.x, code.centredOn(f.take(code.leading()).midY()), left, code.style, line)
		}
		f.take(14)
	}
	d.longCodes = nil
}
