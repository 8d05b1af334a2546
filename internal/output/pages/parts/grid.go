package parts

import (
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

const (
	// trayEdge is the rim around the tiles, and tileGap is the space between two tiles. Both are fractions of a cell.
	trayEdge = 0.09
	tileGap  = 0.11
	// MinCell is the smallest cell that a person can play on, about 4 mm.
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
	// Rules decide whether the tiles show values and bonuses.
	Rules rules.Rules
	// Cell is the distance from one tile to the next.
	Cell float64
}

// FitGrid returns a puzzle's board at the largest size that fits.
func FitGrid(p puzzle.Puzzle, width, height float64) Grid {
	const maxCell = 100
	cell := min(width/(float64(p.Board.Cols)+2*trayEdge), height/(float64(p.Board.Rows)+2*trayEdge), maxCell)
	return Grid{p.Board, p.Ruleset.Rules, cell}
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
		switch {
		case g.IsBlank() || slices.Contains(path, cell):
		case g.Rules.ByValue() && path == nil:
			// The letters are a little smaller and lower, to leave the top corners free.
			letterArea := die(cell).Below(die(cell).Y + g.Cell*0.12).Inset(g.Cell * 0.06)
			c.tileLetters(letterArea, g.Language, g.Tiles[cell], letterShade)
			c.valueAndBonus(die(cell), g.Rules.Face(g.Board, cell))
		default:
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

// valueAndBonus draws a tile's value in its top right corner, and its bonus in its top left corner. A bonus on the
// word is white on black, and a bonus on the letter is black in a round frame.
func (c Canvas) valueAndBonus(die canvas.Rect, face rules.Face) {
	style := canvas.Bold.At(max(die.W*0.18, c.MinSize))
	top := die.Y + die.W*0.05
	baseline := style.BaselineFor(top + style.Size*0.58)
	c.Text(die.Right()-die.W*0.08, baseline, canvas.Right, style, face.Value)
	if face.Bonus == "" {
		return
	}
	badge := canvas.NewRect(die.X+die.W*0.05, top, c.Width(style, face.Bonus)+style.Size*0.5, style.Size*1.16)
	if face.OnWord {
		c.Box(badge, badge.H/5, canvas.Black, canvas.Pen{})
		style.Shade = canvas.White
	} else {
		c.Box(badge, badge.H/2, canvas.LightGrey, canvas.Black.Pen(die.W*0.012))
	}
	c.Text(badge.MidX(), baseline, canvas.Centre, style, face.Bonus)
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
	if minSize := c.MinSize; max(c.Width(style.Face.At(minSize), text), minSize) > die.W {
		// Letters must stay on their tile even if that makes them too small for a press.
		c.MinSize, c.context.hasTinyLetters = 0, true
		defer func() { c.MinSize = minSize }()
	}
	style.Size = max(style.Size, c.MinSize)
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
