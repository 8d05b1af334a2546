package parts

import (
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/output/canvas"
)

const (
	// trayEdge is the rim around the tiles, and tileGap is the space between two tiles. Both are fractions of a cell.
	trayEdge = 0.09
	tileGap  = 0.11
	// MinCell, about 4 mm, is the smallest cell that a person can play on.
	MinCell = 11
	// These capitals look like one another when they are turned, so they are underlined as on real dice. The last four
	// are Greek.
	confusableCapitals = "MWNZΜΣΝΖ"
	// Children confuse these small letters.
	confusableSmallLetters = "bdpqnu"
)

// Grid is a board at a certain size.
type Grid struct {
	board.Board
	// Cell is the distance from one tile to the next.
	Cell float64
}

// FitGrid returns a board at the largest size that fits.
func FitGrid(b board.Board, width, height float64) Grid {
	const maxCell = 100
	return Grid{b, min(width/(float64(b.Cols)+2*trayEdge), height/(float64(b.Rows)+2*trayEdge), maxCell)}
}

// Width returns the width of the tray.
func (g Grid) Width() float64 { return g.Cell * (float64(g.Cols) + 2*trayEdge) }

// Height returns the height of the tray.
func (g Grid) Height() float64 { return g.Cell * (float64(g.Rows) + 2*trayEdge) }

// Grid draws a board as dice in a tray, with its top left corner at x, y.
func (c Canvas) Grid(x, y float64, g Grid) {
	if smallest := &c.context.smallestTile; g.Cell < MinCell && (*smallest == 0 || g.Cell < *smallest) {
		*smallest = g.Cell
	}
	c.GridWithPath(x, y, g, nil)
}

// GridWithPath draws a board with a word's path under its letters. The path's first tile has a ring around it, and the
// tiles that the path does not use are faint.
func (c Canvas) GridWithPath(x, y float64, g Grid, path board.Path) {
	const pathShade canvas.Shade = 0.74
	die := func(cell int) canvas.Rect {
		row, col := g.Position(cell)
		left, top := x+g.Cell*(trayEdge+float64(col)), y+g.Cell*(trayEdge+float64(row))
		return canvas.NewRect(left, top, g.Cell, g.Cell).Inset(g.Cell * tileGap / 2)
	}
	c.Box(canvas.NewRect(x, y, g.Width(), g.Height()), g.Cell*0.27, canvas.LightGrey, canvas.Black.Pen(g.Cell*0.028))
	border, letterShade := canvas.Black.Pen(g.Cell*0.016), canvas.Black
	if path != nil {
		border, letterShade = canvas.Pen{}, canvas.Grey
	}
	for cell := range g.Cells() {
		fill := canvas.White
		if !g.IsBlank() && g.Tiles[cell] == language.Blocked {
			fill = canvas.DarkGrey
		}
		c.Box(die(cell), g.Cell*0.14, fill, border)
		if !g.IsBlank() && !slices.Contains(path, cell) {
			c.tileLetters(die(cell), g.Language, g.Tiles[cell], letterShade)
		}
	}
	for i := 1; i < len(path); i++ {
		from, to := die(path[i-1]), die(path[i])
		c.Line(from.MidX(), from.MidY(), to.MidX(), to.MidY(), pathShade.Pen(g.Cell*0.3))
	}
	for i, cell := range path {
		ring := canvas.Pen{}
		if i == 0 {
			ring = canvas.Black.Pen(g.Cell * 0.07)
		}
		c.Circle(die(cell).MidX(), die(cell).MidY(), g.Cell*0.42, pathShade, ring)
		c.tileLetters(die(cell), g.Language, g.Tiles[cell], canvas.Black)
	}
}

// tileText returns what is printed on a tile. It uses the small letter if the font lacks the capital, as it does for ß.
func (c Canvas) tileText(lang *language.Language, tile language.Tile) string {
	capital, small := lang.TileFace(tile), lang.TileText(tile)
	if c.context.options.Lowercase || !c.Covers(canvas.Bold, capital) && c.Covers(canvas.Bold, small) {
		return small
	}
	return capital
}

// tileLetters draws a tile's letters in the middle of its die.
func (c Canvas) tileLetters(die canvas.Rect, lang *language.Language, tile language.Tile, shade canvas.Shade) {
	options, text := c.context.options, c.tileText(lang, tile)
	style, confusable, underlineDrop := canvas.Bold.At(die.W*0.62), confusableCapitals, 0.1
	if options.Lowercase {
		style, confusable, underlineDrop = canvas.School.At(die.W*0.66), confusableSmallLetters, 0.21
	}
	if width, room := c.Width(style, text), die.W*0.72; width > room {
		style.Size *= room / width
	}
	baseline := style.BaselineFor(die.MidY())
	if options.Lowercase {
		baseline -= die.W * 0.07 // Small letters are shorter and have tails, so they would look too low.
	}
	c.Text(die.MidX(), baseline, canvas.Centre, style.In(shade), text)
	if options.Underline && tile.Len() == 1 && strings.Contains(confusable, text) {
		y := baseline + die.W*underlineDrop
		c.Line(die.MidX()-die.W*0.2, y, die.MidX()+die.W*0.2, y, shade.Pen(die.W*0.04))
	}
}
