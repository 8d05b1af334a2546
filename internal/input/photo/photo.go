// Package photo reads a board from a picture of dice, a screen or a page.
//
// A small neural network, the finder, marks the centres of tiles (find.go). A grid is fitted to those marks
// (lattice.go), and a second network, the reader, identifies each tile (faces.go).
package photo

import (
	"errors"
	"fmt"
	"image"
	"image/draw"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// Side is the largest useful length of a picture's longer side, in pixels.
const Side = 1600

// Reading is the board that was found in a picture. Board.Unsure lists the cells of the Doubts.
type Reading struct {
	Board  board.Board
	Doubts []Doubt
	// MoreBoards is set if the picture also shows another board.
	MoreBoards bool
}

// Doubt describes a tile that may have been misread.
type Doubt struct {
	Cell     int
	RunnerUp language.Tile
	// Foreign is set if the tile looks most like a letter that the language does not have. It is that letter.
	Foreign string
}

// ErrNoBoard reports that no board was found in a picture.
var ErrNoBoard = errors.New("no board was found in this picture; take it from above and close up, " +
	"with every tile in view, the lid off and no glare")

// A tile with a probability below minCertainProbability is reported as a Doubt.
const minCertainProbability = 0.9

// Read finds the board in a picture. If size is not zero, the board must have that size.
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
	g := m.findBoard(picture, size)
	if 3*len(g.centres) <= 2*g.Cells() {
		return Reading{}, ErrNoBoard
	}
	if size == (board.Size{}) {
		g = g.withoutSideFaces()
	} else if whole := m.straighten(picture, g, board.Size{}); 3*whole.score > 4*g.score {
		return Reading{}, fmt.Errorf("the picture shows a %s board, but --size is %s; leave the flag out", whole.Size, size)
	}
	g = g.alignWithPicture()
	var cells []image.Point
	for cell := range g.Cells() {
		cells = append(cells, image.Pt(cell%g.Cols, cell/g.Cols))
	}
	tiles := parallelMap(cells, func(cell image.Point) tileScores { return m.readTile(picture, g, cell) })
	shape := g.Size
	if size == (board.Size{}) {
		shape, tiles = m.trimEmptyEdges(shape, tiles)
	}
	style := m.likeliestStyle(tiles)
	if shape.Rows != shape.Cols && style.turn == anyTurn && size == (board.Size{}) {
		return Reading{}, fmt.Errorf("%d by %d dice were found; take the picture from above "+
			"with the whole board in view, or give its --size", shape.Rows, shape.Cols)
	}
	guesses := make([][]guess, len(tiles))
	for i, tile := range tiles {
		guesses[i] = m.guesses(tile, style, lang)
	}
	// Turn a page so that its letters are upright. Turn dice so that the board has the requested shape.
	for turn := 0; turn < style.turn || (style.turn == anyTurn && size.Rows != 0 && shape != size); turn++ {
		shape, guesses = rotateAnticlockwise(shape, guesses)
	}
	reading, err := chooseTiles(lang, shape, guesses)
	reading.MoreBoards = 4*g.secondBestScore > 3*g.score
	return reading, err
}

// withBackground returns a copy of the picture in which the background shows through the transparent parts.
func withBackground(picture *image.RGBA, background *image.Uniform) *image.RGBA {
	opaque := image.NewRGBA(picture.Rect)
	draw.Draw(opaque, opaque.Rect, background, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, picture, picture.Rect.Min, draw.Over)
	return opaque
}

// trimEmptyEdges removes the outer rows and columns in which the reader sees few tiles.
func (m *model) trimEmptyEdges(size board.Size, tiles []tileScores) (board.Size, []tileScores) {
	const minEmptyShare = 0.3
	for range quarterTurns {
		for size.Rows > smallestSide {
			sum := 0.0
			for _, tile := range tiles[:size.Cols] {
				sum += m.probabilityOfNoTile(tile)
			}
			if sum < minEmptyShare*float64(size.Cols) {
				break
			}
			size.Rows, tiles = size.Rows-1, tiles[size.Cols:]
		}
		size, tiles = rotateAnticlockwise(size, tiles)
	}
	return size, tiles
}

// rotateAnticlockwise returns the size and the tiles after a quarter turn anticlockwise.
func rotateAnticlockwise[T any](size board.Size, tiles []T) (board.Size, []T) {
	turned := make([]T, len(tiles))
	for cell, tile := range tiles {
		row, col := size.Position(cell)
		turned[(size.Cols-1-col)*size.Rows+row] = tile
	}
	return board.Size{Rows: size.Cols, Cols: size.Rows}, turned
}

// chooseTiles picks for each tile the likeliest guess that the language has. It returns ErrNoBoard if fewer than about
// half of the tiles are letters.
func chooseTiles(lang *language.Language, size board.Size, guesses [][]guess) (Reading, error) {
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
			return Reading{}, fmt.Errorf("only Latin letters are read from a picture, and %s has none; type the board in",
				lang.Name)
		}
		r.Board.Tiles = append(r.Board.Tiles, tiles[0])
		if best.probability < minCertainProbability {
			doubt := Doubt{Cell: cell, RunnerUp: tiles[1]}
			if all[0] != best && all[0].text != nothingLabel {
				doubt.Foreign = all[0].text
			}
			r.Doubts, r.Board.Unsure = append(r.Doubts, doubt), append(r.Board.Unsure, cell)
		}
		if all[0].text != nothingLabel && all[0].text != blockLabel {
			letters += all[0].probability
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
