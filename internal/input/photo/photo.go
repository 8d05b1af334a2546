// Package photo reads a board from a picture of dice, a screen or a page.
//
// One small network marks the middles of tiles, a lattice is fitted to those, and a second network reads each tile.
package photo

import (
	"errors"
	"fmt"
	"image"
	"image/draw"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// Side is the most pixels on a picture's longer side that are of any use.
const Side = 1600

// Reading is the board in a picture. Its Unsure has the cells of the Doubts.
type Reading struct {
	Board  board.Board
	Doubts []Doubt
	// MoreBoards says that the picture has another board too.
	MoreBoards bool
}

// Doubt is a tile that is worth a second look.
type Doubt struct {
	Cell     int
	RunnerUp language.Tile
	// Foreign, unless it is "", is what the tile looks most like, and the language lacks.
	Foreign string
}

// ErrNoBoard is a picture in which none was found.
var ErrNoBoard = errors.New("no board was found in this picture; take it from above and close up, " +
	"with every tile in view, the lid off and no glare")

// sure is the least odds of a tile that is not doubted.
const sure = 0.9

// Read finds the board in a picture. A size that is not zero settles its shape.
func Read(picture *image.RGBA, lang *language.Language, size board.Size) (Reading, error) {
	m, err := loadModel()
	if err != nil {
		return Reading{}, fmt.Errorf("the model for pictures is damaged: %w", err)
	}
	if picture.Opaque() {
		return m.read(picture, lang, size)
	}
	// A transparent picture was made for a background that it does not name. Dark letters need a light background,
	// and light letters a dark one, so both are tried unless the first gives a certain result.
	onWhite, whiteErr := m.read(withBackground(picture, image.White), lang, size)
	if whiteErr == nil && len(onWhite.Doubts) == 0 {
		return onWhite, nil
	}
	onBlack, blackErr := m.read(withBackground(picture, image.Black), lang, size)
	isBlackBetter := blackErr == nil && (whiteErr != nil || onBlack.certainTiles() > onWhite.certainTiles())
	if isBlackBetter || errors.Is(whiteErr, ErrNoBoard) {
		return onBlack, blackErr
	}
	return onWhite, whiteErr
}

func (r Reading) certainTiles() int { return r.Board.Cells() - len(r.Doubts) }

// read is Read for an opaque picture.
func (m *model) read(picture *image.RGBA, lang *language.Language, size board.Size) (Reading, error) {
	g := m.find(picture, size)
	if 3*len(g.middles) <= 2*g.Cells() {
		return Reading{}, ErrNoBoard
	}
	if size == (board.Size{}) {
		g = g.withoutSides()
	} else if whole := m.straighten(picture, g, board.Size{}); 3*whole.score > 4*g.score {
		return Reading{}, fmt.Errorf("the picture shows a %s board, but --size is %s; leave the flag out", whole.Size, size)
	}
	g = g.level()
	var cells []image.Point
	for cell := range g.Cells() {
		cells = append(cells, image.Pt(cell%g.Cols, cell/g.Cols))
	}
	tiles := sideBySide(cells, func(cell image.Point) odds { return m.look(picture, g, cell) })
	shape := g.Size
	if size == (board.Size{}) {
		shape, tiles = m.trim(shape, tiles)
	}
	style := m.styleOf(tiles)
	if shape.Rows != shape.Cols && style.turn == anyTurn && size == (board.Size{}) {
		return Reading{}, fmt.Errorf("%d by %d dice were found; take the picture from above with the whole board in view, or give its --size",
			shape.Rows, shape.Cols)
	}
	guesses := make([][]guess, len(tiles))
	for i, tile := range tiles {
		guesses[i] = m.guesses(tile, style, lang)
	}
	// A page is stood upright, and dice take the shape that was asked for.
	for turn := 0; turn < style.turn || (style.turn == anyTurn && size.Rows != 0 && shape != size); turn++ {
		shape, guesses = turnedBack(shape, guesses)
	}
	reading, err := settle(lang, shape, guesses)
	reading.MoreBoards = 4*g.rival > 3*g.score
	return reading, err
}

// withBackground returns a copy of the picture in which the background shows through the transparent parts.
func withBackground(picture *image.RGBA, background *image.Uniform) *image.RGBA {
	opaque := image.NewRGBA(picture.Rect)
	draw.Draw(opaque, opaque.Rect, background, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, picture, picture.Rect.Min, draw.Over)
	return opaque
}

// trim drops the outer rows and columns in which the reader sees few tiles.
func (m *model) trim(size board.Size, tiles []odds) (board.Size, []odds) {
	const empty = 0.3
	for range turns {
		for size.Rows > smallestSide {
			sum := 0.0
			for _, tile := range tiles[:size.Cols] {
				sum += m.emptiness(tile)
			}
			if sum < empty*float64(size.Cols) {
				break
			}
			size.Rows, tiles = size.Rows-1, tiles[size.Cols:]
		}
		size, tiles = turnedBack(size, tiles)
	}
	return size, tiles
}

// turnedBack returns tiles a quarter turn anticlockwise.
func turnedBack[T any](size board.Size, tiles []T) (board.Size, []T) {
	turned := make([]T, len(tiles))
	for cell, tile := range tiles {
		row, col := size.Position(cell)
		turned[(size.Cols-1-col)*size.Rows+row] = tile
	}
	return board.Size{Rows: size.Cols, Cols: size.Rows}, turned
}

// settle takes each tile's likeliest guess that the language has. It refuses what is hardly a board at all.
func settle(lang *language.Language, size board.Size, guesses [][]guess) (Reading, error) {
	r := Reading{Board: board.Board{Language: lang, Size: size, Unsure: []int{}}}
	letters := 0.0
	for cell, all := range guesses {
		var tiles []language.Tile
		var best guess
		for _, g := range all {
			if tile, ok := tileOf(lang, g.text); ok {
				if tiles = append(tiles, tile); len(tiles) == 1 {
					best = g
				}
			}
		}
		if len(tiles) < 2 {
			return Reading{}, fmt.Errorf("only Latin letters are read from a picture, and %s has none; type the board in", lang.Name)
		}
		r.Board.Tiles = append(r.Board.Tiles, tiles[0])
		if best.odds < sure {
			doubt := Doubt{Cell: cell, RunnerUp: tiles[1]}
			if all[0] != best && all[0].text != nothingLabel {
				doubt.Foreign = all[0].text
			}
			r.Doubts, r.Board.Unsure = append(r.Doubts, doubt), append(r.Board.Unsure, cell)
		}
		if all[0].text != nothingLabel && all[0].text != blockLabel {
			letters += all[0].odds
		}
	}
	if 2*letters < float64(size.Cells()) {
		return Reading{}, ErrNoBoard
	}
	return r, nil
}

func tileOf(lang *language.Language, text string) (language.Tile, bool) {
	if text == blockLabel {
		return language.Blocked, true
	}
	return lang.ParseTile(text)
}
