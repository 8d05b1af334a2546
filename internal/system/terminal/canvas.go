package terminal

import (
	"fmt"
	"image"
	"image/color"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
)

// Style is the appearance of a cell. The zero value is the terminal's default.
type Style struct {
	// Fg and Bg are nil for the terminal's default colours. Others are rounded to the colours that it can show.
	Fg, Bg                        color.Color
	Bold, Dim, Reverse, Underline bool
	// Link is a URL that the text links to, in terminals that support links.
	Link string
}

// RGB returns the colour 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func (s Style) cell() uv.Cell {
	cell := uv.Cell{Style: uv.Style{Fg: s.Fg, Bg: s.Bg}, Link: uv.Link{URL: s.Link}}
	if s.Bold {
		cell.Style.Attrs |= uv.AttrBold
	}
	if s.Dim {
		cell.Style.Attrs |= uv.AttrFaint
	}
	if s.Reverse {
		cell.Style.Attrs |= uv.AttrReverse
	}
	if s.Underline {
		cell.Style.Underline = uv.UnderlineSingle
	}
	return cell
}

// Canvas is a grid of cells, with (0, 0) at the top left. Anything drawn outside it is clipped.
type Canvas struct {
	Width, Height int
	cells         *uv.Buffer
}

// NewCanvas returns a blank canvas.
func NewCanvas(width, height int) *Canvas {
	width, height = max(width, 0), max(height, 0)
	return &Canvas{width, height, uv.NewBuffer(width, height)}
}

// Put writes one line of text, leaving out control characters, and returns the column after the text.
func (c *Canvas) Put(x, y int, text string, style Style) int {
	cell := style.cell()
	for text = phrase.Clean(text); text != ""; text = text[len(cell.Content):] {
		cell.Content, cell.Width = ansi.FirstGraphemeCluster(text, ansi.WcWidth)
		if cell.Width > 0 && x >= 0 && x+cell.Width <= c.Width {
			c.cells.SetCell(x, y, &cell)
		}
		x += cell.Width
	}
	return x
}

// Centre writes one line of text, centred on column x.
func (c *Canvas) Centre(x, y int, text string, style Style) {
	c.Put(x-ansi.StringWidth(text)/2, y, text, style)
}

// Fill covers an area with a character one column wide.
func (c *Canvas) Fill(area image.Rectangle, char rune, style Style) {
	cell := style.cell()
	cell.Content, cell.Width = string(char), 1
	c.cells.FillArea(&cell, area.Intersect(c.cells.Bounds()))
}

// TooSmall clears the canvas and asks for a window of at least the given size.
func (c *Canvas) TooSmall(width, height int) {
	c.cells.Clear()
	lines := []string{
		"Window too small",
		fmt.Sprintf("It is %dx%d", c.Width, c.Height),
		fmt.Sprintf("and needs %dx%d", width, height),
	}
	top := max((c.Height-len(lines))/2, 0)
	for i, line := range lines {
		c.Put(max((c.Width-len(line))/2, 0), top+i, line, Style{Bold: i == 0})
	}
}

// String returns the text without styles.
func (c *Canvas) String() string { return c.cells.String() }

// Render returns the text with its escape codes.
func (c *Canvas) Render() string { return c.cells.Render() }

// View returns the canvas as a Bubble Tea view that receives clicks, drags and the mouse wheel.
func (c *Canvas) View() tea.View {
	return tea.View{Content: c.Render(), MouseMode: tea.MouseModeCellMotion}
}
