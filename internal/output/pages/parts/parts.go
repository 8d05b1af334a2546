// Package parts draws the parts of a puzzle that several layouts share: the grid, the word bank, the targets, the
// rules and the answers as running text. The layouts in package pages decide where each part goes.
package parts

import (
	"fmt"

	"gobble/internal/base/phrase"
	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// Options say how the parts look.
type Options struct {
	// Lowercase puts small letters on the tiles and in the word bank.
	Lowercase bool
	// Underline marks the letters that look like another letter from the other side of a table.
	Underline bool
	// Bank may be empty, for no word bank.
	Bank puzzle.Bank
	// ForPress keeps lines, greys and text strong enough for a print-on-demand press.
	ForPress bool
	// MaxTarget limits the targets of every puzzle, unless it is 0.
	MaxTarget int
}

// Context is what all the pages of a document share: the options, the fonts, and a record of what did not fit.
type Context struct {
	options Options
	fonts   *canvas.Fonts

	// smallestTile is the size of the smallest tile that was too small to play on, or 0 if there was none.
	smallestTile float64
	// loweredTargets counts the puzzles that could not have the requested targets.
	loweredTargets int
	bankWasCut     bool
	// hasTinyLetters is true if a tile could not hold its letters at MinPressTextSize.
	hasTinyLetters bool
	// lowestHardTarget is explained at LowestHardTarget.
	lowestHardTarget int
}

// MinPressTextSize is the smallest font size that print-on-demand services allow.
const MinPressTextSize = 7

// NewContext returns the context for a new document.
func NewContext(options Options) *Context {
	fonts := canvas.NewFonts()
	if options.ForPress {
		fonts.MinSize = MinPressTextSize
	}
	return &Context{options: options, fonts: fonts, lowestHardTarget: puzzle.NoLineLimit}
}

// Fonts returns the fonts that all the context's canvases use.
func (c *Context) Fonts() *canvas.Fonts { return c.fonts }

// Canvas is a canvas that can also draw the parts of a puzzle.
type Canvas struct {
	*canvas.Canvas
	context *Context
}

// NewCanvas returns an empty canvas.
func (c *Context) NewCanvas() Canvas {
	return Canvas{&canvas.Canvas{Fonts: c.fonts, ForPress: c.options.ForPress}, c}
}

// Notes tells the user what did not come out as requested, such as a character that the font lacks.
func (c *Context) Notes() []string {
	const maxNamed, pointsPerMM = 8, 72 / 25.4
	var notes, missing []string
	for _, r := range c.fonts.Missing() {
		missing = append(missing, fmt.Sprintf("%c (%U)", r, r))
	}
	if len(missing) > 0 {
		notes = append(notes, fmt.Sprintf("the font lacks %s; %c is printed instead",
			phrase.JoinAtMost(missing, maxNamed), canvas.Placeholder))
	}
	if c.smallestTile > 0 {
		notes = append(notes, fmt.Sprintf(
			"some tiles are only %.1f mm wide; smaller boards, or fewer to a page, are easier to read",
			c.smallestTile/pointsPerMM))
	}
	if c.hasTinyLetters {
		notes = append(notes, fmt.Sprintf(
			"the letters on some tiles are under the %d points that print on demand needs; "+
				"put fewer boards on a page", MinPressTextSize))
	}
	if c.loweredTargets > 0 {
		notes = append(notes, fmt.Sprintf(
			"the targets of %s are lowered, to the number of words on the board or of lines for them",
			phrase.Count(c.loweredTargets, "puzzle")))
	}
	if c.bankWasCut {
		notes = append(notes, "a word bank has no room for all its words, and ends in …; "+
			"put fewer boards on a page, or fewer words on a board")
	}
	return notes
}

// SectionHeading draws a small heading at the top of an area, and returns the area below the heading.
func (c Canvas) SectionHeading(area canvas.Rect, text string) canvas.Rect {
	c.Text(area.X, area.Y+10, canvas.Left, canvas.Bold.At(12), text)
	return area.Below(area.Y + 17)
}
