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
	// Children also take these for one another.
	turnableSmall = "bdpqnu"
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
	c.gridWithPath(x, y, g, nil)
}

// gridWithPath also draws a path, from a ring round its first tile. The letters lie over it.
func (c *canvas) gridWithPath(x, y float64, g grid, path board.Path) {
	const trail shade = 0.74
	die := func(cell int) rect {
		row, col := g.Position(cell)
		return rect{x + g.cell*(trayEdge+float64(col)), y + g.cell*(trayEdge+float64(row)), g.cell, g.cell}.inset(g.cell * tileGap / 2)
	}
	c.box(rect{x, y, g.width(), g.height()}, g.cell*0.27, tint, pen{g.cell * 0.028, ink})
	for cell := range g.Cells() {
		fill, border := white, pen{g.cell * 0.016, ink}
		if !g.IsBlank() && g.Tiles[cell] == language.Blocked {
			fill = muted
		}
		if path != nil {
			border = pen{}
		}
		c.box(die(cell), g.cell*0.14, fill, border)
		if !g.IsBlank() && !slices.Contains(path, cell) {
			c.tileFace(die(cell), g.Language, g.Tiles[cell], map[bool]shade{true: ink, false: ruling}[path == nil])
		}
	}
	for i := 1; i < len(path); i++ {
		from, to := die(path[i-1]), die(path[i])
		c.line(from.midX(), from.midY(), to.midX(), to.midY(), pen{g.cell * 0.3, trail})
	}
	for i, cell := range path {
		ring := pen{}
		if i == 0 {
			ring = pen{g.cell * 0.07, ink}
		}
		c.circle(die(cell).midX(), die(cell).midY(), g.cell*0.42, trail, ring)
		c.tileFace(die(cell), g.Language, g.Tiles[cell], ink)
	}
}

// faceOf returns a tile as it is printed.
func (c *canvas) faceOf(lang *language.Language, tile language.Tile) string {
	// The font has ß but not its capital.
	if face := lang.TileFace(tile); !c.design.Lowercase && c.has(bold, face) {
		return face
	}
	return lang.TileText(tile)
}

func (c *canvas) tileFace(die rect, lang *language.Language, tile language.Tile, dark shade) {
	face, s := c.faceOf(lang, tile), style{bold, die.w * 0.62, dark}
	// A book and a newspaper are read one way up.
	underlined, drop := c.design.Layout != Book && strings.Contains(turnable, face), 0.1
	if c.design.Lowercase {
		s.face, s.size = school, die.w*0.66
		underlined, drop = strings.Contains(turnableSmall, face), 0.21
	}
	if width, room := c.width(s, face), die.w*0.72; width > room {
		s.size *= room / width
	}
	baseline := s.centredOn(die.midY())
	if c.design.Lowercase {
		baseline -= die.w * 0.07 // small letters sit lower, and have tails
	}
	c.text(die.midX(), baseline, centre, s, face)
	if underlined && tile.Len() == 1 && c.design.Layout != Plain {
		y := baseline + die.w*drop
		c.line(die.midX()-die.w*0.2, y, die.midX()+die.w*0.2, y, pen{die.w * 0.04, dark})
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
	if p.Board.IsBlank() || d.design.Layout == Book {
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
	f := d.newFlow(d.longCodes[0].wording().Codes, d.design.Title)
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
