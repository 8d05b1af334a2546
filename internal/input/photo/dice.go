package photo

import (
	"image"

	"gobble/internal/game/board"
)

// This file reads a board of dice, whose tiles are turned in all directions.

func (m *model) readDice(picture *image.RGBA, g grid, tiles []tileScores, o Options) (Reading, error) {
	var dice []die
	for i, cell := range cellsOf(g.area()) {
		dice = append(dice, die{cell, tiles[i]})
	}
	shape := g.Size
	if o.Size == (board.Size{}) {
		if shape, dice = m.trimEmptyEdges(shape, dice); shape.Rows != shape.Cols {
			return Reading{}, &SizeError{Found: shape}
		}
	} else if shape != o.Size {
		shape, dice = rotateAnticlockwise(shape, dice)
	}
	texts := parallelMap(dice, func(d die) odds[string] {
		texts := m.guesses(d.scores, style{turn: anyTurn}, o.Language)
		unknown := m.probabilityOfUnknownLetter(picture, g, d)
		for i := range texts {
			texts[i].probability *= 1 - unknown
		}
		texts.add(unknownLetter, unknown)
		return texts.ranked()
	})
	return chooseTiles(o.Language, shape, texts)
}

type die struct {
	cell   image.Point
	scores tileScores
}

// probabilityOfUnknownLetter turns a die upright and asks the text network, because the reader takes any letter for one
// that it knows.
func (m *model) probabilityOfUnknownLetter(picture *image.RGBA, g grid, d die) float64 {
	upright, best := quarterTurn(0), 0.0
	for _, turns := range d.scores {
		for turn, score := range turns {
			if score > best {
				upright, best = quarterTurn(turn), score
			}
		}
	}
	// The text network has never seen dice, and takes many a blurred letter for an unknown one. So it must be sure.
	const sure = 0.9
	if p := m.readText(picture, g.aroundSeenTile(d.cell).compose(upright), 1).of(unknownLetter); p > sure {
		return p
	}
	return 0
}

// trimEmptyEdges removes the outer rows and columns in which the reader sees few tiles.
func (m *model) trimEmptyEdges(size board.Size, tiles []die) (board.Size, []die) {
	const minEmptyShare = 0.3
	for range quarterTurns {
		for size.Rows > smallestSide {
			sum := 0.0
			for _, tile := range tiles[:size.Cols] {
				sum += m.probabilityOfNoTile(tile.scores)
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
