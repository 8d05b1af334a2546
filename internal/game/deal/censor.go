package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// hides reports whether a word of a list lies inside word, forwards or backwards.
func hides(word []language.Letter, list *lexicon.Lexicon) bool {
	backwards := slices.Clone(word)
	slices.Reverse(backwards)
	for from := range word {
		for to := from + 1; to <= len(word); to++ {
			if list.Has(word[from:to]) || list.Has(backwards[from:to]) {
				return true
			}
		}
	}
	return false
}

// censor finds blocked words of any length. The solver will not do, as it stops
// at a word's first path: a word may be let through on one path and not on another.
type censor struct {
	blocked    *lexicon.Lexicon
	neighbours [][]int

	tiles   []language.Tile
	planted []board.Path
	path    board.Path
	steps   int
	// found holds every path of the last board that spells a blocked word and is not let through.
	found []board.Path
}

// mostCensorSteps stops a list such as "aaaa…" from exploding. A 100x100 board takes about 100,000 steps.
const mostCensorSteps = 5_000_000

// scan fills found with the paths from some cells, and fails if that is too much work.
func (c *censor) scan(tiles []language.Tile, starts []int, planted []board.Path) bool {
	c.tiles, c.planted, c.found, c.steps = tiles, planted, c.found[:0], 0
	first := c.blocked.Letters(lexicon.Root)
	for _, cell := range starts {
		// The shift leaves nothing for a blank.
		if first&(1<<tiles[cell].First()) != 0 {
			c.enter(cell, lexicon.Root)
		}
	}
	return c.steps <= mostCensorSteps
}

// enter moves onto a cell whose first letter is known to follow node.
func (c *censor) enter(cell int, node uint32) {
	c.steps++
	if c.steps > mostCensorSteps {
		return
	}
	tile := c.tiles[cell]
	node, ok := c.blocked.Child(node, tile.First())
	if tile.Len() == 2 {
		node, ok = c.blocked.Child(node, tile.Second())
	}
	if !ok {
		return
	}
	c.path = append(c.path, cell)
	if c.blocked.Nodes()[node].IsWord() && !slices.ContainsFunc(c.planted, c.runsAlong) {
		c.found = append(c.found, slices.Clone(c.path))
	}
	letters := c.blocked.Letters(node)
	for _, next := range c.neighbours[cell] {
		if letters&(1<<c.tiles[next].First()) != 0 && !slices.Contains(c.path, next) {
			c.enter(next, node)
		}
	}
	c.path = c.path[:len(c.path)-1]
}

// runsAlong reports whether the path in hand is a stretch of host, forwards or backwards.
func (c *censor) runsAlong(host board.Path) bool {
	at := slices.Index(host, c.path[0])
	for _, cell := range c.path[1:] {
		next := slices.Index(host, cell)
		if at < 0 || next < 0 || (next != at+1 && next != at-1) {
			return false
		}
		at = next
	}
	return at >= 0
}
